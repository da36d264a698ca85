package store

import (
	"context"

	"github.com/jackc/pgx/v5"
)

// DeleteBookings removes bookings that were made with play money, and frees their
// seats. It takes no locks, so nothing else may be using the database.
func DeleteBookings(ctx context.Context, tx pgx.Tx, ids []string) error {
	var batch pgx.Batch
	batch.Queue(`
		UPDATE show_seats SET state = CASE WHEN block_when_free THEN 'blocked' ELSE 'available' END,
		       booking_id = NULL, held_until = NULL
		WHERE booking_id = ANY ($1)`, ids)
	// Each table comes before those that it refers to.
	for _, table := range []string{"events", "messages", "notices", "reversals", "receipts", "tickets", "entries", "refund_lines", "refunds", "tenders", "lines", "payments"} {
		batch.Queue(`DELETE FROM `+table+` WHERE booking_id = ANY ($1)`, ids)
	}
	batch.Queue(`DELETE FROM bookings WHERE id = ANY ($1)`, ids)
	return tx.SendBatch(ctx, &batch).Close()
}

// DeleteLeftovers removes what else a rehearsal leaves: orders that could still become
// bookings, mail to accounts that could still be sent, and the events of what was deleted.
// The receipts of the sales that are kept go too: they say play money, and real ones start from 1.
// So do the unpaid checkouts of the reservations that are kept, which no provider will answer for.
func DeleteLeftovers(ctx context.Context, tx pgx.Tx) error {
	_, err := tx.Exec(ctx, `
		UPDATE bookings SET before_receipts = true WHERE id IN (SELECT booking_id FROM receipts);
		UPDATE refunds SET before_receipts = true WHERE id IN (SELECT refund_id FROM receipts);
		DELETE FROM receipts;
		DELETE FROM receipt_counters;
		UPDATE bookings SET payment_id = NULL WHERE payment_id IN (SELECT id FROM payments WHERE provider <> 'counter');
		DELETE FROM notices;
		DELETE FROM reversals WHERE payment_id IN (SELECT id FROM payments WHERE provider <> 'counter');
		DELETE FROM payments WHERE provider <> 'counter';
		DELETE FROM booking_requests r WHERE NOT EXISTS (SELECT FROM bookings WHERE id = r.id);
		DELETE FROM messages WHERE booking_id IS NULL;
		DELETE FROM events e WHERE show_id IS NOT NULL AND NOT EXISTS (SELECT FROM shows WHERE id = e.show_id)
		   OR cinema_id IS NOT NULL AND NOT EXISTS (SELECT FROM cinemas WHERE id = e.cinema_id)
		   OR type LIKE 'shift.%' AND NOT EXISTS (SELECT FROM shifts WHERE id = e.data->>'id')
		   OR type LIKE 'movie.%' AND NOT EXISTS (SELECT FROM movies WHERE id = e.data->>'id')`)
	return err
}
