package store

import (
	"context"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/rules/booking"
)

type refundForStaff struct {
	Status                    payment.RefundStatus
	ProviderKey               string
	ByHand, InPerson, Flagged bool
}

func (b *locked) refundForStaff(ctx context.Context, id string) (refundForStaff, error) {
	if err := requireResumed(ctx, b.tx); err != nil {
		return refundForStaff{}, err
	}
	return db.One[refundForStaff](ctx, b.tx, "refund", `
		SELECT r.status, r.provider_key, r.by_hand, (p.provider = $3) IS TRUE AS in_person, (r.attention_at <= now()) IS TRUE AS flagged
		FROM refunds r LEFT JOIN payments p ON p.id = r.payment_id WHERE r.id = $1 AND r.booking_id = $2`, id, b.ID, payment.InPerson)
}

// RetryRefund sends a failed refund again, under a new key. That is the digest
// of the old one, so that the audit can follow the keys from the id.
func (s *Store) RetryRefund(ctx context.Context, bookingID, id string) error {
	return s.change(ctx, bookingID, func(b *locked) error {
		refund, err := b.refundForStaff(ctx, id)
		if err != nil || refund.Status != payment.RefundFailed {
			return err
		}
		_, err = b.tx.Exec(ctx, `
			UPDATE refunds SET status = 'pending', provider_key = $2, provider_ref = '', accepted_at = NULL, approved_at = now(),
			       trouble_code = $3, trouble = 'A retried refund has not been sent: no worker seems to be running.', attention_at = now() + interval '20 minutes'
			WHERE id = $1`, id, booking.Digest(refund.ProviderKey), codeNoWorker)
		return err
	})
}

// ErrAlreadySettled tells whoever comes second, so that they don't pay the customer again.
var ErrAlreadySettled = problem.Conflict("already_refunded", "This refund has been paid already. Don't pay it again.")

// requireSameSettlement passes the repeat of a request whose reply was lost: the same person, with the same note.
func (b *locked) requireSameSettlement(ctx context.Context, id, note string) error {
	var same bool
	err := b.tx.QueryRow(ctx, `
		SELECT note = $3 AND EXISTS (
			SELECT FROM events WHERE booking_id = $1 AND type = 'refund.succeeded' AND data->>'id' = $2 AND data @> '{"by_hand": true}'
			AND coalesce(actor_id, '') = coalesce(current_setting('usher.actor', true), ''))
		FROM refunds WHERE id = $2`, b.ID, id, note).Scan(&same)
	if err == nil && !same {
		return ErrAlreadySettled
	}
	return err
}

// SettleRefund records that a refund was paid by hand. One that a provider may
// still pay is refused, or the customer could get the money twice, unless it is
// stuck and a person vouches that the provider never will.
func (s *Store) SettleRefund(ctx context.Context, bookingID, id, note string, vouched bool) error {
	return s.change(ctx, bookingID, func(b *locked) error {
		refund, err := b.refundForStaff(ctx, id)
		switch {
		case err != nil:
			return err
		case refund.ByHand:
			return b.requireSameSettlement(ctx, id, note)
		case refund.Status == payment.RefundSucceeded:
			return ErrAlreadySettled
		case refund.InPerson:
			return b.payFromDrawer(ctx, id, note)
		case refund.Status == payment.RefundPending && (!vouched || !refund.Flagged):
			return problem.Conflict("refund_in_progress",
				"The provider may still pay this refund. Settle it once it has failed, or with provider_will_not_pay once it needs attention.")
		}
		return b.finishRefund(ctx, id, settlement{byHand: true, note: note})
	})
}
