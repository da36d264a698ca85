package report

import (
	"context"

	"github.com/jackc/pgx/v5/pgxpool"
)

// Owed is what some cinemas, or with nil all, have yet to pay back in each currency, however old the refunds.
// It reads no sales, so it stays cheap as the years add up.
func Owed(ctx context.Context, pool *pgxpool.Pool, cinemas []string) (map[string]int64, error) {
	rows, err := Sales(ctx, pool, Query{Scope: Scope{Cinemas: cinemas}, GroupBy: "cinema", onlyOwed: true})
	owed := map[string]int64{}
	for _, row := range rows {
		if row.Owed != 0 {
			owed[row.Currency] += row.Owed
		}
	}
	return owed, err
}
