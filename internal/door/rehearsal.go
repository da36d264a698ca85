package door

import (
	"context"

	"github.com/jackc/pgx/v5"
)

// DeleteScans forgets the scans of bookings that were made with play money.
func DeleteScans(ctx context.Context, tx pgx.Tx, bookingIDs []string) error {
	_, err := tx.Exec(ctx, `
		WITH played AS (SELECT id FROM tickets WHERE booking_id = ANY ($1)),
		     conflicts AS (DELETE FROM door_conflicts WHERE ticket_id IN (TABLE played)),
		     admissions AS (DELETE FROM group_admissions WHERE booking_id = ANY ($1)),
		     offline AS (DELETE FROM offline_scans WHERE ticket_id IN (TABLE played))
		DELETE FROM scans WHERE ticket_id IN (TABLE played)`, bookingIDs)
	return err
}
