package api_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/test/cinematest"
)

func (f foyer) exchange(by client, old booking.Booking, payment obj, seats ...string) answer {
	return by.post("/v1/bookings", obj{"show_id": f.ShowID, "seats": seats, "replaces": obj{"booking_id": old.ID}, "payment": payment})
}

func TestStaffNeedATenderOnlyForACounterSalesDifference(t *testing.T) {
	f := openFoyer(t)
	cashier, support := f.staff(grant(auth.Cashier, f.ID)), f.staff(grant(auth.Support, f.ID))
	sale := decode[booking.Booking](cashier.post("/v1/bookings", obj{"show_id": f.ShowID, "seats": []string{"A1"}, "payment": byCard}).want(201))

	for _, by := range []client{cashier, support, f.admin()} {
		f.exchange(by, sale, obj{}, "A1", "A2").refused(422, "unknown_provider")
		sale = decode[booking.Booking](f.exchange(by, sale, obj{}, "A1").want(201))
		require.Equal(t, booking.Confirmed, sale.Status)
	}
	f.exchange(support, sale, byCard, "A1", "A2").refused(403, "forbidden")
	assert.Equal(t, cinematest.Price, decode[booking.Booking](f.exchange(cashier, sale, byCard, "A1", "A2").want(201)).AmountDue)

	online := f.Buy("B1")
	f.exchange(cashier, online, obj{}, "B2").refused(404, "booking_not_found")
	assert.Equal(t, online.CustomerID, decode[booking.Booking](f.exchange(support, online, obj{}, "B2").want(201)).CustomerID)
	assert.Len(t, f.admin().get("/v1/support/bookings?status=cancelled").items(), 5)
}

func TestAKeyExchangesItsOwnSaleAndRecordsTheDifferenceLater(t *testing.T) {
	f := openFoyer(t)
	old, path := f.held("A1")
	f.kiosk.post(path+"/payments", byCard).want(201)
	f.exchange(f.key("sell", f.ID), old, obj{}, "A2").refused(404, "booking_not_found")

	next := f.exchange(f.kiosk, old, obj{}, "A1", "A2").id()
	require.Equal(t, booking.Confirmed, f.Read(old.ID).Status)
	f.kiosk.post("/v1/bookings/"+next+"/payments", byCard).want(201)

	assert.True(t, f.Read(old.ID).EndedByExchange())
	assert.Equal(t, []string{"A1", "A2"}, f.Read(next).LiveSeats())
}
