package api_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/booking"
	"github.com/usher/usher/internal/db"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/store"
)

// venue is a playhouse that sells, through the real transitions. Its seats cost 1000.
type venue struct {
	playhouse
	t     *testing.T
	store *store.Store
}

func openVenue(t *testing.T) venue {
	h := openPlayhouse(t)
	return venue{h, t, h.site.Store}
}

func (v venue) in(city, zone, currency string) venue {
	v.cinema = v.site.admin().post("/v1/cinemas", obj{"name": "Lux " + city, "city": city, "time_zone": zone, "currency": currency}).id()
	v.client = v.hire(auth.Operator)
	return v
}

func (v venue) hire(role auth.Role) client { return v.site.staff(grant(role, v.cinema)) }

// showAt is on a screen of its own, with the seats A1 to B10.
func (v venue) showAt(start string) string {
	return v.post("/v1/shows", v.terms(obj{"screen_id": v.addScreen("SSSSSSSSSS", "SSSSSSSSSS"), "starts_at": start})).id()
}

func (v venue) showIn(d time.Duration) string {
	return v.showAt(time.Now().Add(d).Format(time.RFC3339))
}

func (v venue) read(id string) booking.Booking {
	v.t.Helper()
	b, err := v.store.Booking(v.t.Context(), id)
	require.NoError(v.t, err)
	return b
}

// order is a new guest's, for the sandbox.
func (v venue) order(show string, seats ...string) booking.Order {
	return booking.Order{
		Selection: booking.Selection{ShowID: show, Seats: seats}, ID: db.NewID(), CustomerID: v.site.guest().id,
		Language: "en", Provider: "sandbox", Terms: payment.Terms{Method: "card"}, Hold: time.Hour, MaxUnpaidSeats: 100,
	}
}

// place returns the payment to make, if there is one.
func (v venue) place(order booking.Order) (none payment.Order) {
	v.t.Helper()
	require.NoError(v.t, v.store.Submit(v.t.Context(), order, "", time.Minute))
	require.NoError(v.t, v.store.Hold(v.t.Context(), order.ID))
	v.read(order.ID)
	payments, err := v.store.Payments(v.t.Context(), order.ID)
	require.NoError(v.t, err)
	if len(payments) == 0 {
		return none
	}
	return payments[0].Order
}

func (v venue) record(bookingID string, p payment.Order, change ...func(*payment.State)) booking.Booking {
	v.t.Helper()
	state := payment.State{Status: payment.Paid, Amount: p.Amount, Currency: p.Currency, PaidAt: time.Now(), Transaction: "pi_Ab" + p.ID}
	for _, do := range change {
		do(&state)
	}
	require.NoError(v.t, v.store.RecordPayment(v.t.Context(), bookingID, p.ID, state))
	return v.read(bookingID)
}

func (v venue) buy(order booking.Order) booking.Booking { return v.record(order.ID, v.place(order)) }

func (v venue) sell(show string, seats ...string) booking.Booking {
	return v.buy(v.order(show, seats...))
}

func (v venue) sellAtCounter(cashier client, tender, show string, seats ...string) booking.Booking {
	order := v.order(show, seats...)
	order.CustomerID, order.Provider, order.Terms.Method = cashier.id, booking.Counter, tender
	v.place(order)
	return v.read(order.ID)
}

// refund returns the refund's id.
func (v venue) refund(bookingID string, by booking.Reason, seats ...string) string {
	v.t.Helper()
	request := store.RefundRequest{ID: db.NewID(), BookingID: bookingID, Seats: seats, AcceptFee: true, Reason: by}
	require.NoError(v.t, v.store.RefundTickets(v.t.Context(), request))
	return request.ID
}

func (v venue) failRefund(bookingID string) {
	v.t.Helper()
	refunds, err := v.store.Refunds(v.t.Context(), bookingID)
	require.NoError(v.t, err)
	require.NoError(v.t, v.store.RecordRefund(v.t.Context(), bookingID, refunds[0],
		payment.RefundState{Status: payment.RefundFailed, Cause: "The card is closed."}))
}

// everyPage reads a list one item at a time, and returns a member of each.
func (c client) everyPage(path, member string) []any {
	var all []any
	for cursor := ""; ; {
		list := decode[struct {
			Items []obj
			Next  *string `json:"next_cursor"`
		}](c.get(path + "&limit=1&cursor=" + cursor).want(200))
		for _, item := range list.Items {
			all = append(all, item[member])
		}
		if list.Next == nil {
			return all
		}
		cursor = *list.Next
	}
}
