package store_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/books/audit"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/store"
	"github.com/usher/usher/internal/test/cinematest"
)

func (c cinema) reserve(seats ...string) booking.Booking {
	return c.Place(c.Reserving(c.Order(seats...), time.Now().Add(24*time.Hour)))
}

func (c cinema) openCheckout(b booking.Booking) booking.Booking {
	c.t.Helper()
	id := db.NewID()
	require.NoError(c.t, c.Store.SwitchPayment(c.t.Context(), b.ID, id, "sandbox", payment.Terms{Method: "card"}))
	require.NoError(c.t, c.Store.RecordCheckout(c.t.Context(), id, payment.Checkout{Ref: id}, time.Now()))
	return c.Read(b.ID)
}

func TestNoCheckoutEndsAReservation(t *testing.T) {
	c := newCinema(t)
	b := c.openCheckout(c.reserve("A1", "A2"))
	require.Equal(t, booking.Held, c.Record(b, payment.State{Status: payment.Closed}).Status)

	b = c.openCheckout(b)
	short := cinematest.Receipt(b, time.Now())
	short.Amount--
	require.Equal(t, booking.Held, c.Record(b, short).Status)

	require.Equal(t, booking.Confirmed, c.Pay(c.openCheckout(b)).Status)
}

func TestAReservationPaidInEveryWayAtOnceHasOneSetOfTickets(t *testing.T) {
	c := newCinema(t)
	b := c.openCheckout(c.reserve("A1", "A2"))
	ways := []store.TakenPayment{{ID: "cash", Tender: "cash"}, {ID: "more-cash", Tender: "cash"}, {ID: "bank", Tender: booking.Transfer, Reference: "TX 1"}}

	outcomes := together(t, len(ways)+1, func(i int) error {
		if i < len(ways) {
			return c.Store.PayReservation(t.Context(), b.ID, ways[i])
		}
		return c.Store.RecordPayment(t.Context(), b.ID, b.Payment.ID, cinematest.Receipt(b, b.CreatedAt))
	})

	b = c.Read(b.ID)
	require.Len(t, b.Tickets, 2)
	require.GreaterOrEqual(t, outcomes["already_paid"], 1, "one of the two cashiers gives the cash back")
	require.Equal(t, int64(outcomes[""])*b.Total, b.AmountPaid)
	require.Equal(t, b.AmountPaid-b.Total, b.AmountOwed)
}

func TestACheckoutPaidAfterTheCounterGoesBackThroughItsProvider(t *testing.T) {
	c := newCinema(t)
	b := c.openCheckout(c.reserve("A1"))
	require.NoError(t, c.Store.PayReservation(t.Context(), b.ID, store.TakenPayment{ID: "card", Tender: "card"}))
	require.True(t, c.progress(b).PaymentToClose)

	requireRefund(t, c.Pay(b), booking.SurplusPayment, price)
	require.True(t, c.progress(b).RefundToPay)
}

func TestAReservationsWeeksStretchNothingElse(t *testing.T) {
	c := newCinema(t)
	b := c.openCheckout(c.reserve("A1"))
	payments, err := c.Store.Payments(t.Context(), b.ID)
	require.NoError(t, err)
	handles, err := c.Store.Handles(t.Context(), b.ID)
	require.NoError(t, err)
	_, err = c.Store.SaveWebhook(t.Context(), "sandbox", payment.Notice{EventID: "1", PaymentID: b.Payment.ID, Claim: "paid"})
	require.NoError(t, err)

	require.Equal(t, 32*time.Minute, payments[0].ExpiresAt.Sub(payments[0].CreatedAt))
	require.Equal(t, 8*time.Minute, handles[0].Hold)
	require.Equal(t, []string{"00:08:00"}, c.column(`SELECT (kept_until(id) - expires_at)::text FROM bookings`))
}

func TestAReminderIsWrittenOnceAndTheReconcilerFindsOneThatWasMissed(t *testing.T) {
	c := newCinema(t)
	b := c.reserve("A1")
	require.NoError(t, c.Store.Remind(t.Context(), b.ID))
	c.Exec(`UPDATE bookings SET remind_at = now() - interval '1 hour'`)
	overdue, err := c.Store.OverdueBookings(t.Context(), time.Minute, 10)
	require.NoError(t, err)
	require.Equal(t, []string{b.ID}, overdue)

	together(t, 4, func(int) error { return c.Store.Remind(t.Context(), b.ID) })

	require.Equal(t, []string{"reservation_made", "reservation_reminder"}, c.column(`SELECT kind FROM messages ORDER BY created_at`))
}

func TestTheAuditFindsAReservationThatOutlastsItsShow(t *testing.T) {
	c := newCinema(t)
	c.reserve("A1")
	c.startShowIn(time.Hour)

	report, err := audit.Run(t.Context(), c.Pool, nil)
	require.NoError(t, err)
	require.Len(t, report.Breaches, 1)
	require.Equal(t, "reservation_outlasts_show", report.Breaches[0].Check)
	c.startShowIn(48 * time.Hour)
}
