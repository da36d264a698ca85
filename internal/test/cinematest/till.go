package cinematest

import (
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/feed"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/programme"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/store"
)

// Till sells the seats of any show in a database.
type Till struct {
	Pool  *pgxpool.Pool
	Store *store.Store

	t       testing.TB
	changes *feed.Feed
}

// NewTill is for a test that makes its own cinemas and shows.
func NewTill(t testing.TB, pool *pgxpool.Pool, changes *feed.Feed) *Till {
	return &Till{Pool: pool, Store: store.New(pool, changes), t: t, changes: changes}
}

// Exec runs SQL that must succeed.
func (till *Till) Exec(sql string, args ...any) {
	till.t.Helper()
	_, err := till.Pool.Exec(till.t.Context(), sql, args...)
	require.NoError(till.t, err)
}

// OrderFor is a new customer's order for seats of a show, to change or to Place.
func (till *Till) OrderFor(showID string, seats ...string) booking.Order {
	till.t.Helper()
	customer := db.NewID()
	till.Exec(`INSERT INTO users (id) VALUES ($1)`, customer)
	return booking.Order{
		Selection: booking.Selection{ShowID: showID, Seats: seats}, ID: db.NewID(), Reference: booking.NewReference(),
		Channel: booking.Online, CustomerID: customer, Language: "en",
		Provider: "sandbox", Terms: payment.Terms{Method: "card"}, Hold: 8 * time.Minute, MaxUnpaidSeats: 20,
	}
}

// Try submits an order and runs its hold. It returns the refusal, if any, and may be called from any goroutine.
func (till *Till) Try(order booking.Order) error {
	ctx := till.t.Context()
	if err := till.Store.Submit(ctx, order, "fingerprint", time.Hour); err != nil {
		return err
	}
	if err := till.Store.Hold(ctx, order.ID); err != nil {
		return err
	}
	submission, err := till.Store.Submission(ctx, order.ID)
	if err == nil && submission.Refusal != nil {
		return submission.Refusal
	}
	return err
}

// Place holds an order that must win, and opens its payment.
func (till *Till) Place(order booking.Order) booking.Booking {
	till.t.Helper()
	require.NoError(till.t, till.Try(order))
	payments, err := till.Store.Payments(till.t.Context(), order.ID)
	require.NoError(till.t, err)
	for _, p := range payments {
		checkout := payment.Checkout{Ref: "ref-" + p.ID, Action: payment.Action{Type: "redirect", URL: "https://pay.example/" + p.ID}}
		require.NoError(till.t, till.Store.RecordCheckout(till.t.Context(), p.ID, checkout, time.Now()))
	}
	return till.Read(order.ID)
}

// Receipt is the provider's word that a booking was paid at some time.
func Receipt(b booking.Booking, at time.Time) payment.State {
	return payment.State{Status: payment.Paid, Amount: b.AmountDue, Currency: b.Currency, PaidAt: at, Transaction: "txn-" + b.Payment.ID}
}

// Pay records that a booking's payment was made just after its hold began.
func (till *Till) Pay(b booking.Booking) booking.Booking {
	till.t.Helper()
	return till.Record(b, Receipt(b, till.Read(b.ID).CreatedAt))
}

// Record follows the provider's word on a booking's payment.
func (till *Till) Record(b booking.Booking, state payment.State) booking.Booking {
	till.t.Helper()
	require.NoError(till.t, till.Store.RecordPayment(till.t.Context(), b.ID, b.Payment.ID, state))
	return till.Read(b.ID)
}

// Lapse moves a hold into the past, so that its deadline has gone and nothing has cleaned up.
func (till *Till) Lapse(b booking.Booking) {
	till.t.Helper()
	till.Exec(`
		WITH b AS (UPDATE bookings SET created_at = created_at - interval '9 minutes', expires_at = expires_at - interval '9 minutes' WHERE id = $1),
		     n AS (UPDATE notices SET received_at = received_at - interval '9 minutes' WHERE booking_id = $1)
		UPDATE show_seats SET held_until = held_until - interval '9 minutes' WHERE show_id = $2 AND booking_id = $1`, b.ID, b.ShowID)
}

// Refund has support void some tickets, or all that are left. The money is then owed.
func (till *Till) Refund(b booking.Booking, seats ...string) booking.Booking {
	till.t.Helper()
	require.NoError(till.t, till.Store.RefundTickets(till.t.Context(), store.RefundRequest{ID: db.NewID(), BookingID: b.ID, Seats: seats, Reason: booking.ByStaff}))
	return till.Read(b.ID)
}

// AnswerRefunds has the provider give one answer for every refund of a booking.
func (till *Till) AnswerRefunds(b booking.Booking, status payment.RefundStatus) booking.Booking {
	till.t.Helper()
	refunds, err := till.Store.Refunds(till.t.Context(), b.ID)
	require.NoError(till.t, err)
	for _, refund := range refunds {
		require.NoError(till.t, till.Store.RecordRefund(till.t.Context(), b.ID, refund, payment.RefundState{Status: status, Cause: "The card is closed."}))
	}
	return till.Read(b.ID)
}

// CancelShow stops a show's sales, and leaves its bookings as they are.
func (till *Till) CancelShow(showID, reason string) error {
	_, err := programme.Programme{Pool: till.Pool, Feed: till.changes}.CancelShow(till.t.Context(), showID, reason)
	return err
}

// Read returns a booking as it is now.
func (till *Till) Read(id string) booking.Booking {
	till.t.Helper()
	b, err := till.Store.Booking(till.t.Context(), id)
	require.NoError(till.t, err)
	return b
}
