package audit_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/books/audit"
	"github.com/usher/usher/internal/test/cinematest"
	"github.com/usher/usher/internal/test/pgtest"
)

func TestEachSoldCardMatchesItsLine(t *testing.T) {
	t.Parallel()
	c := cinematest.New(t, pgtest.New(t))
	none, other, two, kept := c.BuyCard(1000), c.BuyCard(2000), c.BuyCard(3000), c.Refund(c.BuyCard(4000))
	unpaid := c.Place(c.OrderCard(5000))
	c.Refund(c.BuyCard(6000))
	found := func() (breaches []string) {
		report, err := audit.Run(t.Context(), c.Pool, nil)
		require.NoError(t, err)
		for _, breach := range report.Breaches {
			breaches = append(breaches, breach.Check+" "+breach.BookingID)
		}
		return breaches
	}
	require.Empty(t, found())

	// Each balance still equals its entries.
	c.Exec(`WITH gone AS (DELETE FROM entries WHERE booking_id = $1 RETURNING account_id) UPDATE accounts SET balance = 0 WHERE id IN (TABLE gone)`, none.ID)
	c.Exec(`UPDATE accounts SET currency = 'EUR' WHERE id = $1`, other.GiftCard.ID)
	for _, id := range []string{two.ID, unpaid.ID} {
		c.Exec(`
			WITH opened AS (INSERT INTO accounts (id, kind, cinema_id, currency, balance) VALUES ($1, 'gift_card', $2, 'CNY', 3000))
			INSERT INTO entries (account_id, kind, units, balance, booking_id) VALUES ($1, 'sold', 3000, 3000, $1)`, id, c.ID)
	}
	c.Exec(`
		WITH gone AS (DELETE FROM entries WHERE booking_id = $1 AND kind = 'withdrawn' RETURNING account_id)
		UPDATE accounts SET balance = 4000 WHERE id IN (TABLE gone)`, kept.ID)

	require.Subset(t, found(), []string{
		"card_differs_from_line " + none.ID, "card_differs_from_line " + other.ID, "card_differs_from_line " + two.ID,
		"card_differs_from_line " + unpaid.ID, "card_refunded_wrongly " + kept.ID,
	})
}
