package store

import (
	"context"

	"github.com/jackc/pgx/v5"
)

// ChangeBookings records that the cinema has changed what some bookings of locked shows are for, which frees
// them from the refund terms. It writes a message for each that has tickets or an organiser, and counts those.
func ChangeBookings(ctx context.Context, tx pgx.Tx, ids []string, kind string, facts map[string]any) (int64, error) {
	if err := endReservationsByShow(ctx, tx, ids); err != nil {
		return 0, err
	}
	told, err := tx.Exec(ctx, `
		WITH freed AS (UPDATE bookings SET changed_by_cinema = true WHERE id = ANY($1) AND NOT changed_by_cinema)
		INSERT INTO messages (kind, booking_id, data)
		SELECT $2, id, coalesce($3, '{}'::jsonb) FROM bookings WHERE id = ANY($1)
		AND (status = 'confirmed' OR status = 'held' AND usual_hold IS NOT NULL)`, ids, kind, facts)
	return told.RowsAffected(), err
}
