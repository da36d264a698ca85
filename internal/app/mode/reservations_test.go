package mode

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/store"
)

func TestGoLiveKeepsReservationsWithoutTheirPlayMoney(t *testing.T) {
	h := newHouse(t)
	withCheckout := func(seat string) booking.Booking {
		b := h.Place(h.Reserving(h.Order(seat), time.Now().Add(24*time.Hour)))
		require.NoError(t, h.Store.SwitchPayment(t.Context(), b.ID, seat, "sandbox", payment.Terms{Method: "card"}))
		require.NoError(t, h.Store.RecordCheckout(t.Context(), seat, payment.Checkout{Ref: seat}, time.Now()))
		return h.Read(b.ID)
	}
	open, inCash, byLink := withCheckout("A1"), withCheckout("A2"), h.Pay(withCheckout("A3"))
	require.NoError(t, h.Store.PayReservation(t.Context(), inCash.ID, store.TakenPayment{ID: "cash", Tender: booking.Cash}))

	require.Equal(t, []string{byLink.ID}, h.goLive(true).BookingIDs)

	require.Equal(t, 1, h.count("payments"))
	require.Equal(t, inCash.Total, h.Read(inCash.ID).AmountPaid)
	require.Equal(t, booking.Held, h.Read(open.ID).Status)
	require.Nil(t, h.Read(open.ID).Payment)
}
