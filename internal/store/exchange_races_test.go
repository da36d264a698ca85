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
					return store.UseTickets(c.t.Context(), tx, old.CustomerID, old.CreatedAt, old.Tickets[0].ID)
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
			for seat, exchangeFirst := range map[string]bool{"A1": true, "A2": false} {
				old := c.Buy(seat)
				held := c.Place(c.ExchangeFor(old, dearer, seat))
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
					require.Empty(t, c.column(`SELECT id FROM tickets WHERE booking_id = $1 AND used_at IS NOT NULL`, old.ID))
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

// Both exchanges wait for the shows' turns, and get them at the same moment.
func TestExchangesThatCrossDoNotDeadlock(t *testing.T) {
	c := newCinema(t)
	c.Set(`{"no_orphan_seats": true}`)
	shows := []string{c.ShowID, c.showAt(3, price)}
	for row, paid := range map[string]bool{"A": false, "B": true} {
		var calls []func() error
		for i, show := range shows {
			order := c.ExchangeFor(c.Pay(c.Place(c.OrderFor(show, row+"1"))), shows[1-i], row+"12")
			if paid {
				order.Seats = append(order.Seats, row+"11")
				calls = append(calls, c.paying(c.Place(order)))
			} else {
				calls = append(calls, func() error { return c.Try(order) })
			}
		}

		turns := c.blockOn(`SELECT pg_advisory_xact_lock(hashtextextended(id, 0)) FROM shows`)
		there, back := c.inBackground(1, calls[0]), c.inBackground(2, calls[1])
		require.NoError(t, turns.Commit(t.Context()))

		require.NoError(t, <-there)
		require.NoError(t, <-back)
	}
	require.Len(t, c.column(`SELECT id FROM bookings WHERE ended_reason = 'exchanged'`), 4)
}
