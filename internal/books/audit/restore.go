package audit

import (
	"context"
	"fmt"
	"time"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/payment"
)

// findUnknownPayments lists the providers' payments since the backup of a restored database.
// Those that the database has on record as unknown are its own check's.
func (c comparison) findUnknownPayments(ctx context.Context, report *Report) error {
	since, err := db.Column[time.Time](ctx, c.pool, `
		SELECT greatest($1, coalesce((SELECT max(created_at) FROM payments WHERE created_at < until), (SELECT min(tstamp) FROM goose_db_version)) - interval '1 day')
		FROM (SELECT CASE WHEN home <> database_home() THEN now() ELSE restored_at END AS until FROM installation) restore
		WHERE until IS NOT NULL`, c.since)
	if len(since) == 0 {
		return err
	}
	for name, provider := range c.providers {
		listed, err := ask(ctx, func() (payment.Listing, error) { return payment.PaidSince(ctx, provider, since[0]) })
		if err != nil {
			return fmt.Errorf("list the payments at %s: %w", name, err)
		}
		for _, paid := range listed.Paid {
			var known bool
			err := c.pool.QueryRow(ctx, `SELECT EXISTS (SELECT FROM payments WHERE id = $1) OR EXISTS (SELECT FROM unknown_payments WHERE id = $1)`, paid.ID).Scan(&known)
			if err != nil {
				return err
			}
			if !known {
				report.Breaches = append(report.Breaches, Breach{Promise: MoneyAddsUp, Check: "payment_without_booking",
					Detail: fmt.Sprintf("payment %s at %s (%s) of %d %s is in no booking", paid.ID, name, paid.Ref, paid.Amount, paid.Currency)})
			}
		}
	}
	return nil
}
