package audit_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/books/audit"
	"github.com/usher/usher/internal/rules/bill"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/test/cinematest"
	"github.com/usher/usher/internal/test/pgtest"
)

func TestEveryBreachOfABalanceIsFoundForCardsAndPoints(t *testing.T) {
	t.Parallel()
	for kind, ticket := range map[bill.Source]int64{bill.FromGiftCard: cinematest.Price, bill.FromPoints: cinematest.Price / 100} {
		c := cinematest.New(t, pgtest.New(t))
		c.Exec(`UPDATE cinemas SET point_value = 100; ALTER TABLE entries DISABLE TRIGGER frozen; ALTER TABLE tenders DISABLE TRIGGER frozen`)
		account := c.Account(kind, 2*ticket)
		place := func(seats ...string) booking.Booking {
			order := c.Order(seats...)
			order.Accounts = map[string]int64{account: 0}
			return c.Place(order)
		}
		c.Refund(place("A1", "A2"), "A1")
		c.Lapse(place("B1", "B2"))
		place("C1", "C2")
		breaches := func() (checks []string) {
			report, err := audit.Run(t.Context(), c.Pool, nil)
			require.NoError(t, err)
			for _, breach := range report.Breaches {
				if breach.Promise == audit.BalanceSpentOnce {
					checks = append(checks, breach.Check)
				}
			}
			return checks
		}
		require.Empty(t, breaches(), kind)

		// Each plant adds $1, so that it can be taken back.
		for _, breach := range []struct{ check, plant string }{
			{"balance_differs_from_entries", `UPDATE accounts SET balance = balance + $1`},
			{"balance_was_wrong", `UPDATE entries SET balance = balance + $1 WHERE kind = 'spent'`},
			{"balance_was_wrong", `UPDATE entries SET units = units + CASE kind WHEN 'issued' THEN -$1::int WHEN 'spent' THEN 0 ELSE $1 END,
				balance = balance - CASE kind WHEN 'refunded' THEN 0 ELSE $1 END`}, // It was negative for a while.
			{"spent_differs_from_tenders", `UPDATE entries SET units = units + CASE kind WHEN 'issued' THEN $1::int ELSE -$1::int END,
				balance = balance + CASE kind WHEN 'issued' THEN $1 ELSE 0 END WHERE kind <> 'refunded'`},
			{"refunded_differs_from_refunds", `UPDATE refunds SET amount = amount + $1::int, points = points + $1::int`},
			{"reserved_beyond_balance", `UPDATE tenders SET amount = amount + $1::int, points = points + $1::int
				WHERE booking_id IN (SELECT id FROM bookings WHERE status = 'held')`},
		} {
			c.Exec(breach.plant, 1)
			assert.Contains(t, breaches(), breach.check, kind)
			c.Exec(breach.plant, -1)
		}
		require.Empty(t, breaches(), kind)
	}
}
