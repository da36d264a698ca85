package store

import (
	"cmp"
	"context"
	"time"

	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/rules/booking"
)

// trouble is why a payment or a refund is not getting on: a code for pages to word, and the cause in English.
type trouble struct{ code, cause string }

// The codes of troubles, besides those of payment.Error.
const (
	codeUnreachable   = "provider_unreachable"
	codeRefuses       = "provider_refuses"
	codeNotClosing    = "payment_not_closing"
	codeWrongAmount   = "wrong_amount"
	codeReversed      = "payment_reversed"
	codePayByHand     = "pay_by_hand"
	codeSellerPays    = "seller_pays"
	codeRefundFailed  = "refund_failed"
	codeRefundStuck   = "refund_stuck"
	codeRefundNotPaid = "refund_not_paid"
	codeNoWorker      = "no_worker"
)

// noTrouble is the assignments that clear the trouble of a payment or a refund.
const noTrouble = `trouble = NULL, trouble_code = NULL, attention_at = NULL`

func codeOf(failure *payment.Error) string {
	if failure.Kind == payment.Retry {
		return cmp.Or(failure.Code, codeUnreachable)
	}
	return cmp.Or(failure.Code, codeRefuses)
}

// PaymentTrouble records why a call failed. It needs a person at once when the
// error says so, and otherwise once it has lasted. The late word of an abandoned
// attempt is dropped, since nothing would ever clear it.
func (s *Store) PaymentTrouble(ctx context.Context, paymentID string, failure *payment.Error) error {
	_, err := s.pool.Exec(ctx, `
		UPDATE payments p SET trouble = $2, trouble_code = $4, attention_at = least(p.attention_at, now() + provider_grace(b) * $3::boolean::integer)
		FROM bookings b WHERE p.id = $1 AND b.id = p.booking_id
		AND (p.finished_at IS NULL OR EXISTS (SELECT FROM notices WHERE payment_id = $1 AND handled_at IS NULL))`,
		paymentID, failure.Cause, failure.Kind == payment.Retry, codeOf(failure))
	return err
}

// PaymentNotYetClosed records a provider's "not yet", which is normal for a while.
func (s *Store) PaymentNotYetClosed(ctx context.Context, p Payment) error {
	_, err := s.pool.Exec(ctx, `
		UPDATE payments SET trouble = 'The provider will not close the payment yet.', trouble_code = $3, attention_at = $2
		WHERE id = $1 AND finished_at IS NULL`, p.ID, p.ExpiresAt.Add(time.Hour), codeNotClosing)
	return err
}

// RefundTrouble is PaymentTrouble for a pending refund.
func (s *Store) RefundTrouble(ctx context.Context, refundID string, failure *payment.Error) error {
	_, err := s.pool.Exec(ctx, `
		UPDATE refunds r SET trouble = $2, trouble_code = $4, attention_at = least(r.attention_at, now() + provider_grace(b) * $3::boolean::integer)
		FROM bookings b WHERE r.id = $1 AND r.status = 'pending' AND b.id = r.booking_id`,
		refundID, failure.Cause, failure.Kind == payment.Retry, codeOf(failure))
	return err
}

// clearTrouble keeps the trouble of a payment that is still to be opened or closed.
func (b *locked) clearTrouble(ctx context.Context, paymentID string) error {
	wanted := b.Status == booking.Held && *b.PaymentID == paymentID
	_, err := b.tx.Exec(ctx, `
		UPDATE payments SET `+noTrouble+`
		WHERE id = $1 AND trouble IS NOT NULL AND (finished_at IS NOT NULL OR $2 AND status <> 'creating')`, paymentID, wanted)
	return err
}

// IsQuietlyOpen reports that a payment is open and in no trouble, so that a provider who says
// that it is open tells nothing new. It takes no lock.
func (s *Store) IsQuietlyOpen(ctx context.Context, paymentID string) (quiet bool, err error) {
	err = s.pool.QueryRow(ctx, `SELECT status = 'open' AND trouble IS NULL FROM payments WHERE id = $1`, paymentID).Scan(&quiet)
	return quiet, err
}
