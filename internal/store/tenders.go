package store

import (
	"context"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/rules/bill"
)

// addTenders writes what covers a part of the booking's total. One that has an id is value passed on from that tender.
func (b *locked) addTenders(ctx context.Context, tenders bill.Tenders) error {
	for _, t := range tenders {
		_, err := b.tx.Exec(ctx, `
			INSERT INTO tenders (id, booking_id, source, amount, points, payment_id, account_id, from_tender_id)
			VALUES ($1, $2, $3, $4, $5, nullif($6, ''), nullif($7, ''), nullif($8, ''))`,
			db.NewID(), b.ID, t.Source, t.Amount, t.Points, t.PaymentID, t.AccountID, t.ID)
		if err != nil {
			return err
		}
	}
	return nil
}

// tendersLeft are a booking's tenders, less what has gone back to each or on to another booking.
func tendersLeft(ctx context.Context, q db.Querier, bookingID string) (bill.Tenders, error) {
	return db.All[bill.Tender](ctx, q, `
		SELECT t.id, t.source, t.amount - gone.amount AS amount, t.points - gone.points AS points,
		       coalesce(t.account_id, '') AS account_id, coalesce(t.payment_id, '') AS payment_id, coalesce(p.booking_id, '') AS paid_in
		FROM tenders t LEFT JOIN payments p ON p.id = t.payment_id, LATERAL (
			SELECT coalesce(sum(amount), 0)::bigint AS amount, coalesce(sum(points), 0)::bigint AS points FROM (
				SELECT amount, points FROM refunds WHERE tender_id = t.id
				UNION ALL
				SELECT next.amount, next.points FROM tenders next JOIN bookings b ON b.id = next.booking_id
				WHERE next.from_tender_id = t.id AND b.paid_at IS NOT NULL) parts) gone
		WHERE t.booking_id = $1 ORDER BY p.created_at, t.id`, bookingID)
}
