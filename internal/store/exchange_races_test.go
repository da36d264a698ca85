package store_test

import (
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/store"
	"github.com/usher/usher/internal/test/cinematest"
)

const difference = 700

// paying is the call that records the payment of a hold.
func (c cinema) paying(b booking.Booking) func() error {
	return func() error {
		return c.Store.RecordPayment(c.t.Context(), b.ID, b.Payment.ID, cinematest.Receipt(b, b.CreatedAt))
	}
}

// Each rival meets the payment of the difference at the old ticket's lock, once ahead of it and once behind.
func TestAnExchangeAndItsRivalNeverBothWin(t *testing.T) {
	rivals := map[string]func(c cinema, old, held booking.Booking) func() error{
		"refund": func(c cinema, old, _ booking.Booking) func() error {
			return func() error {
				return c.Store.RefundTickets(c.t.Context(), store.RefundRequest{ID: db.NewID(), BookingID: old.ID, Reason: booking.ByCustomer})
			}
		},
		"check-in": func(c cinema, old, _ booking.Booking) func() error {
			return func() error {
				return db.Tx(c.t.Context(), c.Pool, func(tx pgx.Tx) error {
					return store.UseTicket(c.t.Context(), tx, old.Tickets[0].ID, old.CustomerID, old.CreatedAt)
				})
			}
		},
		"free exchange": func(c cinema, old, _ booking.Booking) func() error {
			order := c.ExchangeFor(old, old.ShowID, "F"+old.Seats[0][1:])
			return func() error { return c.Try(order) }
		},
		"paid exchange": func(c cinema, old, held booking.Booking) func() error {
			return c.paying(c.Place(c.ExchangeFor(old, held.ShowID, "F"+old.Seats[0][1:])))
		},
	}
	for name, rivalOf := range rivals {
		t.Run(name, func(t *testing.T) {
			c := newCinema(t)
			dearer := c.showAt(3, price+difference)
			for i, exchangeFirst := range []bool{true, false} {
				old := c.Buy(seatNumber(i))
				held := c.Place(c.ExchangeFor(old, dearer, seatNumber(i)))
				first, second := c.paying(held), rivalOf(c, old, held)
				if !exchangeFirst {
					first, second = second, first
				}

				lock := c.blockOn(`SELECT FROM tickets WHERE booking_id = $1 FOR UPDATE`, old.ID)
				ahead, behind := c.inBackground(1, first), c.inBackground(2, second)
				require.NoError(t, lock.Commit(t.Context()))
				require.NoError(t, <-ahead)
				if err := <-behind; problem.Code(err) != "already_refunded" {
					require.NoError(t, err)
				}

				old, held = c.Read(old.ID), c.Read(held.ID)
				if exchangeFirst {
					require.Equal(t, booking.Confirmed, held.Status)
					requireRefund(t, old, booking.Exchanged, 0)
					require.Len(t, old.ReplacedBy, 1)
					require.Empty(t, c.column(`SELECT id FROM tickets WHERE used_at IS NOT NULL`))
				} else {
					require.Empty(t, held.Tickets)
					requireRefund(t, held, booking.SeatsReleased, difference)
				}
			}
		})
	}
}

func TestAnExchangeMeetsTheCancellationOfEitherShow(t *testing.T) {
	for _, test := range []struct {
		name                  string
		oldShow, exchangeWins bool
		// The buyer ends with so many tickets, and so much owed to them.
		tickets int
		owed    int64
	}{
		{"old show first", true, false, 0, price + difference},
		{"old show second", true, true, 1, 0},
		{"new show first", false, false, 1, difference},
		{"new show second", false, true, 0, price + difference},
	} {
		t.Run(test.name, func(t *testing.T) {
			c := newCinema(t)
			old := c.Buy("A1")
			held := c.Place(c.ExchangeFor(old, c.showAt(3, price+difference), "A1"))
			show := map[bool]string{true: old.ShowID, false: held.ShowID}[test.oldShow]
			first, second := c.paying(held), func() error { return c.CancelShow(show, "") }
			lock := c.blockOn(`SELECT FROM tickets FOR UPDATE`)
			if !test.exchangeWins {
				require.NoError(t, lock.Rollback(t.Context()))
				first, second, lock = second, first, c.blockOn(`SELECT FROM shows WHERE id = $1 FOR UPDATE`, show)
			}

			ahead, behind := c.inBackground(1, first), c.inBackground(2, second)
			require.NoError(t, lock.Commit(t.Context()))
			require.NoError(t, <-ahead)
			require.NoError(t, <-behind)
			_, err := c.Store.EndBookings(t.Context(), show, 10)

			require.NoError(t, err)
			require.Equal(t, test.exchangeWins, c.Read(held.ID).PaidAt != nil)
			require.Len(t, c.validSeats(old, held), test.tickets)
			require.Equal(t, test.owed, c.Read(old.ID).AmountOwed+c.Read(held.ID).AmountOwed)
		})
	}
}

// The orphan rule makes each show's holds take turns, which is what crossing exchanges would deadlock on.
func TestExchangesThatCrossDoNotDeadlock(t *testing.T) {
	c := newCinema(t)
	c.Set(`{"no_orphan_seats": true}`)
	shows := []string{c.ShowID, c.showAt(3, price)}
	row := func(label int, from int) []string {
		return []string{seatNumber(12*label + from), seatNumber(12*label + from + 1)}
	}
	var calls []func() error
	for i := range 12 {
		old := c.Pay(c.Place(c.OrderFor(shows[i%2], row(i/2, 0)...)))
		if order := c.ExchangeFor(old, shows[1-i%2], row(i/2, 10)...); i < 6 {
			calls = append(calls, func() error { return c.Try(order) })
		} else {
			order.Seats = append(order.Seats, row(i/2, 8)...)
			calls = append(calls, c.paying(c.Place(order)))
		}
	}

	require.Equal(t, map[string]int{"": 12}, together(t, len(calls), func(i int) error { return calls[i]() }))
	require.Len(t, c.column(`SELECT id FROM bookings WHERE ended_reason = 'exchanged'`), 12)
}
