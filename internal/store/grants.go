package store

import (
	"cmp"
	"context"
	"slices"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/rules/bill"
	"github.com/usher/usher/internal/rules/booking"
)

// newRefund gives lines back.
type newRefund struct {
	booking.RefundQuote
	ID          string
	Reason      booking.Reason
	Fingerprint string
	// PassedOn is the value of the lines that another booking gets.
	PassedOn int64
}

// withParts says where a refund's money would go.
func (b *locked) withParts(ctx context.Context, quote booking.RefundQuote) (booking.RefundQuote, error) {
	return splitRefund(ctx, b.tx, b.ID, quote)
}

// grant records a refund that has its parts. Balances have theirs at once, and the rest is owed.
func (b *locked) grant(ctx context.Context, refund newRefund) error {
	head := refundRow{
		ID: refund.ID, Reason: refund.Reason, Fingerprint: refund.Fingerprint, Seats: refund.Seats,
		Fee: refund.Fee - refund.BookingFee, BookingFee: refund.BookingFee, PassedOn: refund.PassedOn,
	}
	var parts bill.Tenders
	head.To, parts = b.splitOffHead(refund.Parts)
	if err := b.lockAccountsOf(ctx, refund.Parts); err != nil {
		return err
	}
	for _, part := range parts {
		if err := b.owe(ctx, refundRow{ID: db.NewID(), PartOf: head.ID, Reason: refund.Reason, To: part}); err != nil {
			return err
		}
	}
	if err := b.owe(ctx, head); err != nil {
		return err
	}
	b.oweReceipt(refund.ID)
	return b.returnLines(ctx, refund.ID, refund.Lines)
}

// splitOffHead picks the part that the refund's own row pays: that of the booking's payment, or else a balance's.
func (b *locked) splitOffHead(parts bill.Tenders) (head bill.Tender, others bill.Tenders) {
	for i, part := range slices.Backward(parts) {
		if part.AccountID != "" || part.PaidIn == b.ID {
			return part, slices.Delete(slices.Clone(parts), i, i+1)
		}
	}
	return bill.Tender{PaymentID: *cmp.Or(b.PaymentID, new(""))}, parts
}

func (b *locked) lockAccountsOf(ctx context.Context, tenders bill.Tenders) error {
	var ids []string
	for _, tender := range tenders {
		if tender.AccountID != "" {
			ids = append(ids, tender.AccountID)
		}
	}
	if ids == nil {
		return nil
	}
	_, err := b.tx.Exec(ctx, lockAccounts, ids)
	return err
}

// refundRow is money that goes back to one place.
type refundRow struct {
	ID, PartOf string
	Reason     booking.Reason
	To         bill.Tender
	// Stopped is why a person must look before any money moves.
	Stopped trouble

	// Only a head has these.
	Fingerprint               string
	Seats                     []string
	Fee, BookingFee, PassedOn int64
}

var (
	troubleReversed = trouble{codeReversed, "Part of this payment was taken back at the provider. If that covers this refund, settle it by hand; if not, retry it."}
	troubleInPerson = trouble{codePayByHand, "Paid at the counter: pay it back by hand, then record it as settled."}
)

// owe records a refund's row. It is committed before any provider hears of it,
// and its id is the provider's idempotency key.
func (b *locked) owe(ctx context.Context, refund refundRow) error {
	status, waitsFor, err := b.howOwed(ctx, refund)
	if err != nil {
		return err
	}
	to := refund.To
	_, err = b.tx.Exec(ctx, `
		INSERT INTO refunds (id, provider_key, part_of, booking_id, tender_id, payment_id, account_id, amount, points, fee, booking_fee, passed_on,
		                     seats, reason, status, fingerprint, trouble_code, trouble, attention_at)
		VALUES ($1, $1, nullif($2, ''), $3, nullif($4, ''), nullif($5, ''), nullif($6, ''), $7, $8, $9, $10, $11,
		        coalesce($12, '{}'::text[]), $13, $14, $15, nullif($16, ''), nullif($17, ''), CASE WHEN $16 <> '' THEN now() END)`,
		refund.ID, refund.PartOf, cmp.Or(to.PaidIn, b.ID), to.ID, to.PaymentID, to.AccountID, to.Amount, to.Points, refund.Fee, refund.BookingFee, refund.PassedOn,
		refund.Seats, refund.Reason, status, refund.Fingerprint, waitsFor.code, waitsFor.cause)
	if err == nil && to.AccountID != "" {
		err = b.refundToBalance(ctx, refund.ID, to)
	}
	if err != nil || to.PaymentID != "" && to.Amount > 0 {
		return err
	}
	return b.finishRefund(ctx, refund.ID, settlement{})
}

// howOwed says whether a row waits for a person.
func (b *locked) howOwed(ctx context.Context, refund refundRow) (payment.RefundStatus, trouble, error) {
	var reversed, inPerson bool
	var seller *string
	err := b.tx.QueryRow(ctx, `
		SELECT payment_is_reversed($1), EXISTS (SELECT FROM payments WHERE id = $1 AND provider = $2),
		       (SELECT u.name FROM payments p JOIN bookings b ON b.id = p.booking_id JOIN api_keys k ON k.id = b.seller_id JOIN users u ON u.id = k.id
		        WHERE p.id = $1)`, refund.To.PaymentID, payment.InPerson).Scan(&reversed, &inPerson, &seller)
	switch {
	case refund.Stopped != trouble{}:
		return payment.RefundFailed, refund.Stopped, err
	case reversed:
		return payment.RefundFailed, troubleReversed, err
	case seller != nil:
		return payment.RefundPending, trouble{codeSellerPays, "Sold by " + *seller + ", which holds the money and pays it back. Ask there before you pay it by hand."}, err
	case inPerson:
		return payment.RefundPending, troubleInPerson, err
	}
	return payment.RefundPending, trouble{}, err
}

// hasGranted reports whether a request is the repeat of one that has made its refund.
func (b *locked) hasGranted(ctx context.Context, refundID, fingerprint string) (bool, error) {
	earlier, err := db.Column[string](ctx, b.tx, `SELECT fingerprint FROM refunds WHERE id = $1`, refundID)
	if len(earlier) > 0 && earlier[0] != fingerprint {
		return false, ErrKeyReused
	}
	return len(earlier) > 0, err
}
