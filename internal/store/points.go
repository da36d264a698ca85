package store

import (
	"context"

	"github.com/jackc/pgx/v5"

	"github.com/usher/usher/internal/base/db"
)

// SettlePoints credits the points of some bookings whose shows have played, and takes back those that a refund or
// a lost dispute has undone since. A booking waits for the end of an open dispute.
func (s *Store) SettlePoints(ctx context.Context, limit int) error {
	ids, err := db.Column[string](ctx, s.pool, `
		SELECT b.id FROM bookings b JOIN shows s ON s.id = b.show_id WHERE b.points_due AND s.ends_at <= now() AND b.status <> 'held'
		AND NOT EXISTS (SELECT FROM tenders t JOIN reversals v ON v.payment_id = t.payment_id WHERE t.booking_id = b.id AND v.outcome = 'contested')
		ORDER BY s.ends_at LIMIT $1`, limit)
	for _, id := range ids {
		// Each has its own transaction, so that no buyer waits for a batch to free their account.
		if err := db.Tx(db.WithSource(ctx, "reconciler", ""), s.pool, func(tx pgx.Tx) error { return settlePoints(ctx, tx, id) }); err != nil {
			return err
		}
	}
	return err
}

func settlePoints(ctx context.Context, tx pgx.Tx, bookingID string) error {
	due, err := tx.Exec(ctx, `SELECT FROM bookings WHERE id = $1 AND points_due FOR NO KEY UPDATE SKIP LOCKED`, bookingID)
	if err != nil || due.RowsAffected() == 0 {
		return err
	}
	var before *int64
	var now int64
	err = tx.QueryRow(ctx, `
		UPDATE bookings b SET points_due = false,
		       points_earned = least(b.points_earned, CASE WHEN is_member(coalesce(b.member_id, b.customer_id)) THEN points_warranted(b) ELSE 0 END)
		FROM bookings was WHERE b.id = $1 AND was.id = $1 RETURNING was.points_earned, b.points_earned`, bookingID).Scan(&before, &now)
	switch {
	case err != nil:
		return err
	case before == nil && now > 0:
		return creditPoints(ctx, tx, bookingID, now)
	case before != nil && now < *before:
		return takeBackPoints(ctx, tx, bookingID, *before-now)
	}
	return nil
}

func creditPoints(ctx context.Context, tx pgx.Tx, bookingID string, points int64) error {
	credit := entry{Kind: "earned", Units: points, BookingID: bookingID}
	err := tx.QueryRow(ctx, `
		INSERT INTO accounts AS a (id, kind, cinema_id, currency, member_id)
		SELECT $2, 'points', cinema_id, currency, coalesce(member_id, customer_id) FROM bookings WHERE id = $1
		ON CONFLICT (member_id, cinema_id) DO UPDATE SET balance = a.balance RETURNING id`, bookingID, db.NewID()).Scan(&credit.AccountID)
	if err != nil {
		return err
	}
	return post(ctx, tx, credit)
}

// takeBackPoints leaves what holds have reserved, and forgives what is not there.
func takeBackPoints(ctx context.Context, tx pgx.Tx, bookingID string, points int64) error {
	debit := entry{Kind: "taken_back", BookingID: bookingID}
	err := tx.QueryRow(ctx, `
		SELECT a.id FROM entries e JOIN accounts a ON a.id = e.account_id WHERE e.booking_id = $1 AND e.kind = 'earned' FOR NO KEY UPDATE OF a`,
		bookingID).Scan(&debit.AccountID)
	if err != nil {
		return err
	}
	err = tx.QueryRow(ctx, `SELECT -least(spendable(a, '', clock_timestamp()), $2) FROM accounts a WHERE id = $1`, debit.AccountID, points).Scan(&debit.Units)
	if err != nil {
		return err
	}
	if -debit.Units < points {
		debit.Note = "short"
	}
	return post(ctx, tx, debit)
}

// forgetMember ends a membership. Its accounts stay in the books, frozen and nobody's.
func forgetMember(ctx context.Context, tx pgx.Tx, memberID string) error {
	var batch pgx.Batch
	batch.Queue(`UPDATE bookings SET member_id = NULL WHERE id = ANY (ARRAY(SELECT id FROM bookings WHERE member_id = $1 ORDER BY id FOR NO KEY UPDATE))`, memberID)
	batch.Queue(`UPDATE accounts SET member_id = NULL, frozen_at = now() WHERE member_id = $1`, memberID)
	batch.Queue(`DELETE FROM pay_codes WHERE member_id = $1`, memberID)
	return tx.SendBatch(ctx, &batch).Close()
}
