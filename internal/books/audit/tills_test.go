package audit_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/books/audit"
	"github.com/usher/usher/internal/test/cinematest"
	"github.com/usher/usher/internal/test/pgtest"
	"github.com/usher/usher/internal/till"
)

func TestAShiftThatChangedOrDoesNotAddUpIsFound(t *testing.T) {
	t.Parallel()
	c := cinematest.New(t, pgtest.New(t))
	tills, cashier := till.Tills{Pool: c.Pool}, cinematest.Admin
	shift, err := tills.Open(t.Context(), cashier, c.ID, till.Opening{Float: 5000})
	require.NoError(t, err)
	c.Place(c.Order("A1").SoldBy(cashier.ID, "cash"))
	c.Place(c.Order("A2").SoldBy(cashier.ID, "card"))
	_, err = tills.Close(t.Context(), cashier, shift.ID, till.Count{Counted: 9000})
	require.NoError(t, err)
	c.Exec(`DROP TRIGGER frozen ON shifts`)

	for _, breach := range []struct {
		plant, undo string
		want        []string
	}{
		{`SELECT`, `SELECT`, nil},
		{`UPDATE shifts SET counted_cash = 9500`, `UPDATE shifts SET counted_cash = 9000`, []string{"closed_shift_changed"}},
		{`INSERT INTO movements SELECT 'late', id, -500, 'Bank', cashier_id FROM shifts`, `DELETE FROM movements`,
			[]string{"shift_does_not_add_up", "closed_shift_changed"}},
		{`UPDATE payments SET shift_id = NULL WHERE terms->>'method' = 'card'`, `UPDATE payments SET shift_id = (SELECT id FROM shifts)`,
			[]string{"shift_does_not_add_up"}},
		{`UPDATE payments SET taken_by = 'another' WHERE terms->>'method' = 'card'`, `SELECT`, []string{"money_in_wrong_shift"}},
	} {
		c.Exec(breach.plant)
		report, err := audit.Run(t.Context(), c.Pool, nil)
		require.NoError(t, err)
		var found []string
		for _, b := range report.Breaches {
			require.Contains(t, b.Detail, shift.ID)
			found = append(found, b.Check)
		}
		require.ElementsMatch(t, breach.want, found, breach.plant)
		c.Exec(breach.undo)
	}
}
