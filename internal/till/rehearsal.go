package till

import (
	"context"

	"github.com/jackc/pgx/v5"
)

// DeleteRehearsed removes the shifts of a rehearsal, before its bookings go. With keepOwn, a shift
// stays unless it is the demo cinema's, or has money of those bookings and so would no longer add up.
func DeleteRehearsed(ctx context.Context, tx pgx.Tx, bookingIDs []string, demoCinemaID string, keepOwn bool) error {
	_, err := tx.Exec(ctx, `
		DELETE FROM shifts WHERE NOT $3 OR cinema_id = $2 OR id IN (SELECT shift_id FROM shift_entries WHERE booking_id = ANY ($1))`,
		bookingIDs, demoCinemaID, keepOwn)
	return err
}
