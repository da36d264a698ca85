package audit_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/books/audit"
	"github.com/usher/usher/internal/test/cinematest"
	"github.com/usher/usher/internal/test/pgtest"
)

func TestExchangedValueIsNeitherMadeNorLost(t *testing.T) {
	t.Parallel()
	c := cinematest.New(t, pgtest.New(t))
	c.Place(c.ExchangeFor(c.Buy("A1"), c.ShowID, "A2"))
	c.Buy("B1")
	c.Exec(`ALTER TABLE tenders DISABLE TRIGGER frozen`)
	breaches := func() (checks []string) {
		report, err := audit.Run(t.Context(), c.Pool, nil)
		require.NoError(t, err)
		for _, breach := range report.Breaches {
			checks = append(checks, breach.Check)
		}
		return checks
	}
	require.Empty(t, breaches())

	for _, planted := range []struct{ check, sql string }{
		{"exchanged_value_differs", `UPDATE refunds SET passed_on = passed_on - 1, fee = 1`},
		{"exchanged_value_changed_source", `UPDATE tenders t SET payment_id = (SELECT id FROM payments WHERE id <> t.payment_id) WHERE from_tender_id IS NOT NULL`},
		{"exchange_is_half_done", `UPDATE tickets SET status = 'valid', refund_id = NULL`},
	} {
		require.NotContains(t, breaches(), planted.check)
		c.Exec(planted.sql)
		require.Contains(t, breaches(), planted.check)
	}
}
