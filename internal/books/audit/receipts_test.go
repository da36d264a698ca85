package audit_test

import (
	"testing"

	"github.com/stretchr/testify/require"
)

// An evening's receipts are 1 for sold, 2 and 3 for partly and its refund, and 4 for another sale.
func TestEveryBreachOfTheReceiptsIsFound(t *testing.T) {
	t.Parallel()
	e := newEvening(t)
	_, err := e.Pool.Exec(t.Context(), `UPDATE receipts SET total = total`)
	require.ErrorContains(t, err, "never changes")
	e.plant(`DROP TRIGGER frozen ON receipts; ALTER TABLE receipts DROP CONSTRAINT receipts_pkey; CREATE TABLE issued AS TABLE receipts`)

	for plant, want := range map[string][]string{
		`DELETE FROM receipts WHERE number = 1`:                                   {"3 receipt_missing sold", "3 receipt_numbers_have_gap partly"},
		`DELETE FROM receipts WHERE number = 3`:                                   {"3 receipt_missing partly", "3 receipt_numbers_have_gap other"},
		`DELETE FROM receipts WHERE number = 4`:                                   {"3 receipt_missing other", "3 receipt_numbers_have_gap partly"},
		`UPDATE receipts SET number = 2 WHERE number = 3`:                         {"3 receipt_numbers_have_gap partly", "3 receipt_numbers_have_gap other"},
		`UPDATE receipts SET total = 1 WHERE number = 1`:                          {"3 receipt_differs_from_money sold"},
		`UPDATE receipts SET tax = 1 WHERE number = 3`:                            {"3 receipt_differs_from_money partly"},
		`UPDATE receipts SET content = content #- '{lines,0}' WHERE number = 1`:   {"3 receipt_differs_from_money sold"},
		`UPDATE receipts SET content = content #- '{tenders,0}' WHERE number = 3`: {"3 receipt_differs_from_money partly"},
	} {
		e.plant(`DELETE FROM receipts; INSERT INTO receipts TABLE issued; ` + plant)
		found, report := e.audit(nil)
		require.ElementsMatch(t, want, found, "%s\n%s", plant, report)
	}
}
