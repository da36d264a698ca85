package store

import (
	"cmp"
	"context"
	"time"

	"github.com/jackc/pgx/v5/pgtype/zeronull"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/rules/booking"
)

// settlement is how a refund was paid. One of nothing needs neither a provider nor a hand.
type settlement struct {
	byProvider, byHand bool
	note               string
}

// finishRefund tells the customer, unless another row speaks for this one: the head has the
// parts that went to balances, and a head that moves nothing leaves it to its parts. The confirmation of an exchange
// speaks for all of its refund. A part's news is of the booking whose tickets were refunded.
func (b *locked) finishRefund(ctx context.Context, id string, how settlement) error {
	_, err := b.tx.Exec(ctx, `
		WITH r AS (
			UPDATE refunds r SET status = 'succeeded', finished_at = now(), `+noTrouble+`,
			       by_hand = $3, note = $4, recheck_at = CASE WHEN $2 THEN now() + provider_grace(b) END
			FROM bookings b WHERE r.id = $1 AND b.id = r.booking_id RETURNING r.*
		)
		INSERT INTO messages (kind, booking_id, data)
		SELECT 'booking_refunded', coalesce((SELECT booking_id FROM refunds WHERE id = r.part_of), booking_id),
		       jsonb_strip_nulls(jsonb_build_object('refund_id', id, 'amount', told.amount, 'to_balances', to_balances, 'reason', reason))
		FROM r, LATERAL (
			SELECT sum(amount) AS amount, sum(amount) FILTER (WHERE account_id IS NOT NULL) AS to_balances
			FROM refunds WHERE id = r.id OR part_of = r.id AND account_id IS NOT NULL) told
		WHERE CASE WHEN reason = 'exchanged' OR reason = 'show_moved' AND NOT by_hand THEN false
		           WHEN part_of IS NOT NULL THEN payment_id IS NOT NULL
		           ELSE r.amount > 0 OR NOT EXISTS (SELECT FROM refunds WHERE part_of = r.id) END`,
		id, how.byProvider, how.byHand, how.note)
	return err
}

// Refund is a refund that goes through a provider.
type Refund struct {
	// Refund.ID is the provider's key, which a retry replaces.
	payment.Refund
	RefundID  string
	PaymentID string
	Status    payment.RefundStatus
	// Accepted says that the provider has answered for this key.
	Accepted bool
}

// maxRefundKeys bounds the search for a key that was changed by hand.
const maxRefundKeys = 100

// Keys are all that the refund has had, oldest first. The first is its id, and a retry takes the digest of the one before.
func (r Refund) Keys() []string {
	var keys []string
	for key := r.RefundID; key != r.ID && len(keys) < maxRefundKeys; key = booking.Digest(key) {
		keys = append(keys, key)
	}
	return append(keys, r.ID)
}

// Refunds lists a booking's refunds that a provider pays, oldest first.
func (s *Store) Refunds(ctx context.Context, bookingID string) ([]Refund, error) {
	return db.All[Refund](ctx, s.pool, `
		SELECT r.provider_key AS id, r.amount, r.provider_ref AS ref, r.id AS refund_id, r.payment_id, r.status,
		       r.accepted_at IS NOT NULL AS accepted
		FROM refunds r JOIN payments p ON p.id = r.payment_id
		WHERE r.booking_id = $1 AND r.amount > 0 AND NOT r.by_hand AND p.provider <> $2 ORDER BY r.created_at`, bookingID, payment.InPerson)
}

// MayBeSent reports whether a refund is still owed under its key, and whether money of its
// payment has gone back at the provider that no person has weighed against it.
func (s *Store) MayBeSent(ctx context.Context, refund Refund) (owed, reversed bool, err error) {
	err = s.pool.QueryRow(ctx, `
		SELECT status = 'pending' AND provider_key = $2, payment_is_reversed(payment_id, approved_at) FROM refunds WHERE id = $1`,
		refund.RefundID, refund.ID).Scan(&owed, &reversed)
	return owed, reversed, err
}

// StopRefund leaves to a person a refund of a reversed payment, which the provider says that it has not made.
func (s *Store) StopRefund(ctx context.Context, bookingID string, refund Refund) error {
	return s.change(ctx, bookingID, func(b *locked) error {
		_, err := b.tx.Exec(ctx, `
			UPDATE refunds SET status = 'failed', trouble_code = $3, trouble = $4, attention_at = now()
			WHERE id = $1 AND provider_key = $2 AND status = 'pending' AND accepted_at IS NULL`,
			refund.RefundID, refund.ID, troubleReversed.code, troubleReversed.cause)
		return err
	})
}

// RecordRefund follows what the provider says of a refund. A success can still
// turn into a failure; a failure is final for its key.
func (s *Store) RecordRefund(ctx context.Context, bookingID string, refund Refund, state payment.RefundState) error {
	return s.change(ctx, bookingID, func(b *locked) error {
		was, err := db.Column[payment.RefundStatus](ctx, b.tx, `
			UPDATE refunds SET accepted_at = coalesce(accepted_at, now()), provider_ref = coalesce(nullif($3, ''), provider_ref)
			WHERE id = $1 AND provider_key = $2 AND status <> 'failed' AND NOT by_hand RETURNING status`, refund.RefundID, refund.ID, state.Ref)
		switch {
		case len(was) == 0:
			return err
		case state.Status == payment.RefundFailed:
			_, err = b.tx.Exec(ctx, `
				UPDATE refunds SET status = 'failed', trouble = $2, trouble_code = $3, attention_at = now(), finished_at = NULL, recheck_at = NULL
				WHERE id = $1`, refund.RefundID, "The refund failed. "+state.Cause, codeRefundFailed)
		case was[0] == payment.RefundSucceeded:
		case state.Status == payment.RefundSucceeded:
			err = b.finishRefund(ctx, refund.RefundID, settlement{byProvider: true})
		case state.Status == payment.RefundStuck:
			_, err = b.tx.Exec(ctx, `UPDATE refunds SET trouble = $2, trouble_code = $3, attention_at = least(attention_at, now()) WHERE id = $1`,
				refund.RefundID, state.Cause, cmp.Or(state.Code, codeRefundStuck))
		default:
			// Banks take days, so waiting is no trouble for a week.
			_, err = b.tx.Exec(ctx, `
				UPDATE refunds SET trouble = $2, trouble_code = $3, attention_at = accepted_at + interval '7 days' WHERE id = $1`,
				refund.RefundID, "The provider has accepted the refund and not yet paid it.", codeRefundNotPaid)
		}
		return err
	})
}

// LastRefundAt is when the provider last accepted a refund of a payment, or zero if it never has.
func (s *Store) LastRefundAt(ctx context.Context, p Payment) (time.Time, error) {
	var at zeronull.Timestamptz
	err := s.pool.QueryRow(ctx, `SELECT max(accepted_at) FROM refunds WHERE booking_id = $1 AND payment_id = $2 AND provider_ref <> ''`,
		p.BookingID, p.ID).Scan(&at)
	return time.Time(at), err
}
