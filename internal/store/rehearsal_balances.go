package store

import (
	"context"

	"github.com/jackc/pgx/v5"
)

// DeleteBalances follows DeleteBookings. It removes every gift card and points account but those that a remaining
// booking filled or used. Each of those is added up again, and is issued whatever it spent of money that is now deleted.
func DeleteBalances(ctx context.Context, tx pgx.Tx, demoCinemaID string) error {
	_, err := tx.Exec(ctx, `
		CREATE TEMPORARY TABLE kept ON COMMIT DROP AS
		SELECT e.*, sum(units) OVER (PARTITION BY account_id ORDER BY id) AS so_far FROM entries e
		WHERE account_id IN (SELECT account_id FROM entries WHERE booking_id IS NOT NULL UNION SELECT account_id FROM tenders);

		DELETE FROM entries;
		INSERT INTO entries (account_id, kind, units, balance, booking_id, refund_id, note, actor_id, at, expires_at)
		SELECT account_id, kind, units, sum(units) OVER (PARTITION BY account_id ORDER BY id), booking_id, refund_id, note, actor_id, at, expires_at
		FROM (SELECT id, account_id, kind, units, booking_id, refund_id, note, actor_id, at, expires_at FROM kept
		      UNION ALL
		      SELECT 0, account_id, 'issued', -min(so_far), NULL, NULL, 'usher go-live', NULL, min(at), min(expires_at)
		      FROM kept GROUP BY account_id HAVING min(so_far) < 0) history ORDER BY id;
		UPDATE accounts a SET balance = (SELECT coalesce(sum(units), 0) FROM entries WHERE account_id = a.id);

		DELETE FROM gift_card_codes k WHERE NOT EXISTS (SELECT FROM entries WHERE account_id = k.account_id);
		DELETE FROM accounts a WHERE NOT EXISTS (SELECT FROM entries WHERE account_id = a.id) AND NOT EXISTS (SELECT FROM tenders WHERE account_id = a.id);
		DELETE FROM events WHERE type LIKE 'gift_card.%' OR type LIKE 'points.%' OR type = 'member.found'`)
	if err != nil {
		return err
	}
	// The demo's cinema is about to go, so a card of its own moves to where it was used.
	_, err = tx.Exec(ctx, `
		UPDATE accounts a SET cinema_id = b.cinema_id FROM tenders t JOIN bookings b ON b.id = t.booking_id
		WHERE t.account_id = a.id AND a.cinema_id = $1`, demoCinemaID)
	return err
}
