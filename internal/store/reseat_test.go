package store_test

import (
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/store"
)

func (c cinema) reseating(b booking.Booking, from, to string) func() error {
	return func() error { return c.Store.Reseat(c.t.Context(), b.ID, map[string]string{from: to}) }
}

// inTurn has two calls meet at a lock, and returns their problem codes.
func (c cinema) inTurn(lock pgx.Tx, first, second func() error) []string {
	c.t.Helper()
	ahead, behind := c.inBackground(1, first), c.inBackground(2, second)
	require.NoError(c.t, lock.Commit(c.t.Context()))
	var codes []string
	for _, err := range []error{<-ahead, <-behind} {
		if codes = append(codes, problem.Code(err)); problem.Code(err) == "" {
			require.NoError(c.t, err)
		}
	}
	return codes
}

func TestAReseatAndARivalsHoldNeverShareASeat(t *testing.T) {
	c := newCinema(t)
	b := c.Buy("A1")
	lock := func(seat string) pgx.Tx { return c.blockOn(`SELECT FROM show_seats WHERE seat = $1 FOR UPDATE`, seat) }
	holding := func(seat string) func() error {
		order := c.Order(seat)
		return func() error { return c.Try(order) }
	}

	require.Equal(t, []string{"", "seats_taken"}, c.inTurn(lock("B1"), holding("B1"), c.reseating(b, "A1", "B1")))
	require.Equal(t, []string{"", "seats_taken"}, c.inTurn(lock("C1"), c.reseating(b, "A1", "C1"), holding("C1")))
	require.Equal(t, []string{"C1"}, c.Read(b.ID).LiveSeats())
}

func TestAReseatTakesTurnsWithARefundAndACheckIn(t *testing.T) {
	c := newCinema(t)
	b := c.Buy("A1", "A2", "A3", "A4")
	lock := func() pgx.Tx { return c.blockOn(`SELECT FROM tickets WHERE booking_id = $1 FOR UPDATE`, b.ID) }
	refunding := func(seat string) func() error {
		return func() error {
			return c.Store.RefundTickets(t.Context(), store.RefundRequest{ID: db.NewID(), BookingID: b.ID, Seats: []string{seat}, Reason: booking.ByCustomer})
		}
	}
	entering := func(i int) func() error {
		return func() error {
			return db.Tx(t.Context(), c.Pool, func(tx pgx.Tx) error {
				return store.UseTickets(t.Context(), tx, b.CustomerID, b.CreatedAt, b.Tickets[i].ID)
			})
		}
	}

	require.Equal(t, []string{"", "seat_not_in_booking"}, c.inTurn(lock(), refunding("A1"), c.reseating(b, "A1", "B1")))
	require.Equal(t, []string{"", "unknown_seat"}, c.inTurn(lock(), c.reseating(b, "A2", "B2"), refunding("A2")))
	require.Equal(t, []string{"", ""}, c.inTurn(lock(), entering(2), c.reseating(b, "A3", "B3")))
	require.Equal(t, []string{"", ""}, c.inTurn(lock(), c.reseating(b, "A4", "B4"), entering(3)))
	require.Equal(t, []string{"A1 void", "B2 valid", "B3 used", "B4 used"}, c.column(`SELECT seat || ' ' || status FROM tickets ORDER BY number`))
}

func TestAReseatTakesALapsedHoldsSeatAndItsPaymentGoesBack(t *testing.T) {
	c := newCinema(t)
	b, lapsed := c.Buy("A1"), c.Hold("B1", "B2")
	c.Lapse(lapsed)

	require.NoError(t, c.reseating(b, "A1", "B1")())

	lapsed = c.Pay(c.Read(lapsed.ID))
	require.Empty(t, lapsed.Tickets)
	require.Equal(t, lapsed.Total, lapsed.AmountOwed)
	require.Equal(t, []string{"B1"}, c.column(`SELECT seat FROM show_seats WHERE state <> 'available'`))
}

func TestAReseatNeverTurnsAnExchangeOnTheWrongSeat(t *testing.T) {
	c := newCinema(t)
	dearer := c.showAt(3, price+difference)
	old := c.Buy("A1", "A2")
	order := c.ExchangeFor(old, dearer, "D1")
	order.Replaces.Seats = []string{"A1"}
	held := c.Place(order)

	require.Equal(t, "exchange_in_progress", problem.Code(c.reseating(old, "A1", "B1")()))
	require.NoError(t, c.reseating(old, "A2", "B2")())

	// A lapsed exchange stops nobody, and a timely payment still gives up the same ticket.
	c.Lapse(held)
	lock := c.blockOn(`SELECT FROM tickets WHERE booking_id = $1 FOR UPDATE`, old.ID)
	swap := func() error { return c.Store.Reseat(t.Context(), old.ID, map[string]string{"A1": "B1", "B2": "A1"}) }
	require.Equal(t, []string{"", ""}, c.inTurn(lock, swap, c.paying(c.Read(held.ID))))
	require.Equal(t, []string{"A1"}, c.Read(old.ID).LiveSeats())
	require.Equal(t, []string{"B1"}, c.Read(held.ID).Replaces.Seats)

	// One that would keep a seat which the party has left is refunded.
	held = c.Place(c.ExchangeFor(c.Read(old.ID), c.ShowID, "A1", "A2"))
	c.Lapse(held)
	require.NoError(t, c.reseating(old, "A1", "E1")())
	require.Empty(t, c.Pay(c.Read(held.ID)).Tickets)
	require.Equal(t, []string{"E1"}, c.Read(old.ID).LiveSeats())
}

func TestAPartyCanMoveOntoASeatThatItOnceRefunded(t *testing.T) {
	c := newCinema(t)
	b := c.Refund(c.Buy("A1", "A2", "A3"), "A1")

	require.NoError(t, c.reseating(b, "A2", "A1")())
	require.Equal(t, []string{"A1", "A1", "A3"}, c.Read(b.ID).Seats)
	require.NoError(t, c.reseating(b, "A1", "B1")())
	require.Equal(t, []string{"A1", "B1", "A3"}, c.Read(b.ID).Seats)
	require.NoError(t, c.reseating(b, "B1", "A1")())

	order := c.ExchangeFor(b, c.ShowID, "C1")
	order.Replaces.Seats = []string{"A1"}
	c.Place(order)
	b = c.Read(b.ID)
	require.Equal(t, []bool{false, true}, []bool{b.WasExchanged(b.Tickets[0]), b.WasExchanged(b.Tickets[1])})

	require.NoError(t, c.reseating(b, "A3", "A1")())
	b = c.Refund(b, "A1")
	requireEnded(t, b, booking.Cancelled, booking.Refunded)
	require.Equal(t, 2*price, b.AmountOwed)
}
