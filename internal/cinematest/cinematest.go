// Package cinematest gives tests a cinema whose seats they can hold, buy and
// refund straight through the store, with no Temporal and no provider.
package cinematest

import (
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/booking"
	"github.com/usher/usher/internal/db"
	"github.com/usher/usher/internal/feed"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/programme"
	"github.com/usher/usher/internal/seating"
	"github.com/usher/usher/internal/store"
)

// Price is what every seat costs, in fen.
const Price int64 = 4500

// Admin may do anything.
var Admin = auth.Caller{ID: "admin-token", Grants: []auth.Grant{{Role: auth.Admin}}}

// Cinema is in Shanghai, with one show two days from now. Its seats are A1 to
// F12, and the couple seats G1+G2 and G3+G4.
type Cinema struct {
	Pool      *pgxpool.Pool
	Store     *store.Store
	Programme programme.Programme

	ID, ScreenID, MovieID, ShowID string

	t testing.TB
}

// New adds a cinema to a migrated database.
func New(t testing.TB, pool *pgxpool.Pool) *Cinema {
	t.Helper()
	news := &feed.Feed{}
	c := &Cinema{
		Pool: pool, Store: store.New(pool, news), Programme: programme.Programme{Pool: pool, Feed: news, Post: func() {}},
		ID: db.NewID(), ScreenID: db.NewID(), MovieID: db.NewID(), t: t,
	}
	rows := []seating.Row{}
	for _, label := range "ABCDEF" {
		rows = append(rows, seating.Row{Label: string(label), Seats: strings.Repeat("S", 12)})
	}
	rows = append(rows, seating.Row{Label: "G", Seats: "CCCC"})
	ctx := t.Context()
	_, err := c.Programme.AddCinema(ctx, Admin, programme.NewCinema{ID: c.ID, Name: "Lantern", City: "Shanghai", TimeZone: "Asia/Shanghai", Currency: "CNY"})
	require.NoError(t, err)
	_, err = c.Programme.AddScreen(ctx, Admin, c.ID, programme.NewScreen{ID: c.ScreenID, Name: "Screen 1", Rows: rows})
	require.NoError(t, err)
	_, err = c.Programme.AddMovie(ctx, Admin, programme.NewMovie{ID: c.MovieID, Title: "Paper Tides", RuntimeMinutes: 100})
	require.NoError(t, err)
	c.ShowID = c.AddShow(time.Now().Add(48 * time.Hour))
	return c
}

// AddShow adds a show on the same screen.
func (c *Cinema) AddShow(startsAt time.Time) string {
	c.t.Helper()
	show := programme.NewShow{StartsAt: startsAt.Format(time.RFC3339)}
	show.MovieID, show.ScreenID, show.BasePrice = c.MovieID, c.ScreenID, Price
	added, err := c.Programme.AddShow(c.t.Context(), Admin, show)
	require.NoError(c.t, err)
	return added.ID
}

// Exec runs SQL that must succeed.
func (c *Cinema) Exec(sql string, args ...any) {
	c.t.Helper()
	_, err := c.Pool.Exec(c.t.Context(), sql, args...)
	require.NoError(c.t, err)
}

// Order is a new customer's order for seats of the show, to change or to Place.
func (c *Cinema) Order(seats ...string) booking.Order {
	c.t.Helper()
	customer := db.NewID()
	c.Exec(`INSERT INTO users (id) VALUES ($1)`, customer)
	return booking.Order{
		Selection: booking.Selection{ShowID: c.ShowID, Seats: seats}, ID: db.NewID(), CustomerID: customer, Language: "en",
		Provider: "sandbox", Terms: payment.Terms{Method: "card"}, Hold: 8 * time.Minute, MaxUnpaidSeats: 20,
	}
}

// Try submits an order and runs its hold. It returns the refusal, if any, and may be called from any goroutine.
func (c *Cinema) Try(order booking.Order) error {
	ctx := c.t.Context()
	if err := c.Store.Submit(ctx, order, "fingerprint", time.Hour); err != nil {
		return err
	}
	if err := c.Store.Hold(ctx, order.ID); err != nil {
		return err
	}
	submission, err := c.Store.Submission(ctx, order.ID)
	if err == nil && submission.Refusal != nil {
		return submission.Refusal
	}
	return err
}

// Place holds an order that must win, and opens its payment.
func (c *Cinema) Place(order booking.Order) booking.Booking {
	c.t.Helper()
	require.NoError(c.t, c.Try(order))
	payments, err := c.Store.Payments(c.t.Context(), order.ID)
	require.NoError(c.t, err)
	for _, p := range payments {
		checkout := payment.Checkout{Ref: "ref-" + p.ID, Action: payment.Action{Type: "redirect", URL: "https://pay.example/" + p.ID}}
		require.NoError(c.t, c.Store.RecordCheckout(c.t.Context(), p.ID, checkout))
	}
	return c.Read(order.ID)
}

// Hold holds seats for a new customer.
func (c *Cinema) Hold(seats ...string) booking.Booking {
	c.t.Helper()
	return c.Place(c.Order(seats...))
}

// Receipt is the provider's word that a booking was paid at some time.
func Receipt(b booking.Booking, at time.Time) payment.State {
	return payment.State{Status: payment.Paid, Amount: b.Total, Currency: b.Currency, PaidAt: at, Transaction: "txn-" + b.Payment.ID}
}

// Pay records that a booking's payment was made just after its hold began.
func (c *Cinema) Pay(b booking.Booking) booking.Booking {
	c.t.Helper()
	return c.Record(b, Receipt(b, c.Read(b.ID).CreatedAt))
}

// Record follows the provider's word on a booking's payment.
func (c *Cinema) Record(b booking.Booking, state payment.State) booking.Booking {
	c.t.Helper()
	require.NoError(c.t, c.Store.RecordPayment(c.t.Context(), b.ID, b.Payment.ID, state))
	return c.Read(b.ID)
}

// Buy holds and pays.
func (c *Cinema) Buy(seats ...string) booking.Booking {
	c.t.Helper()
	return c.Pay(c.Hold(seats...))
}

// Lapse moves a hold into the past, so that its deadline has gone and nothing has cleaned up.
func (c *Cinema) Lapse(b booking.Booking) {
	c.t.Helper()
	c.Exec(`
		WITH b AS (UPDATE bookings SET created_at = created_at - interval '9 minutes', expires_at = expires_at - interval '9 minutes' WHERE id = $1)
		UPDATE show_seats SET held_until = held_until - interval '9 minutes' WHERE show_id = $2 AND booking_id = $1`, b.ID, b.ShowID)
}

// Refund has support void some tickets, or all that are left. The money is then owed.
func (c *Cinema) Refund(b booking.Booking, seats ...string) booking.Booking {
	c.t.Helper()
	require.NoError(c.t, c.Store.RefundTickets(c.t.Context(), store.RefundRequest{ID: db.NewID(), BookingID: b.ID, Seats: seats, Reason: booking.ByStaff}))
	return c.Read(b.ID)
}

// AnswerRefunds has the provider give one answer for every refund of a booking.
func (c *Cinema) AnswerRefunds(b booking.Booking, status payment.RefundStatus) booking.Booking {
	c.t.Helper()
	refunds, err := c.Store.Refunds(c.t.Context(), b.ID)
	require.NoError(c.t, err)
	for _, refund := range refunds {
		require.NoError(c.t, c.Store.RecordRefund(c.t.Context(), b.ID, refund, payment.RefundState{Status: status, Cause: "The card is closed."}))
	}
	return c.Read(b.ID)
}

// Read returns a booking as it is now.
func (c *Cinema) Read(id string) booking.Booking {
	c.t.Helper()
	b, err := c.Store.Booking(c.t.Context(), id)
	require.NoError(c.t, err)
	return b
}
