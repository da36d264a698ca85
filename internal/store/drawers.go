package store

import (
	"context"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/payment"
)

// actor is whoever is behind the transaction. A workflow's has nobody.
const actor = `nullif(current_setting('usher.actor', true), '')`

// drawerOf selects a person, and the shift that they have open at the cinema of the booking $1, if any.
// Closing a shift waits for this lock, so money is either in its count or in no shift.
func drawerOf(person string) string {
	return `SELECT person, (
			SELECT id FROM shifts WHERE cashier_id = person AND cinema_id = b.cinema_id AND currency = b.currency AND closed_at IS NULL FOR SHARE)
		FROM bookings b, LATERAL (SELECT ` + person + ` AS person) who WHERE b.id = $1`
}

// takeIntoDrawer marks the booking's payment as paid to whoever is asking, or else to its seller.
func (b *locked) takeIntoDrawer(ctx context.Context) error {
	_, err := b.tx.Exec(ctx, `
		UPDATE payments SET status = 'paid', assigned_to = $3, paid_amount = amount, paid_currency = currency, paid_at = $4, finished_at = now(),
		       (taken_by, shift_id) = (`+drawerOf(`coalesce(`+actor+`, b.seller_id)`)+`)
		WHERE id = $2`, b.ID, b.PaymentID, toTickets, b.Now)
	return err
}

// payFromDrawer settles a refund's row that returns a payment in person, and charges it to whoever is asking.
func (b *locked) payFromDrawer(ctx context.Context, id, note string) error {
	if _, err := b.tx.Exec(ctx, `UPDATE refunds SET (paid_by, shift_id) = (`+drawerOf(actor)+`) WHERE id = $2`, b.ID, id); err != nil {
		return err
	}
	return b.finishRefund(ctx, id, settlement{byHand: true, note: note})
}

var errNothingToHandOver = problem.Conflict("nothing_to_hand_over",
	"None of this refund was paid in person, so nothing was refunded. Leave out handed_over, and the money goes back the way it came.")

// handOver settles the parts of a new refund that were paid in person.
func (b *locked) handOver(ctx context.Context, refundID string) error {
	type part struct {
		ID   string
		Owed bool
	}
	parts, err := db.All[part](ctx, b.tx, `
		SELECT r.id, r.status <> 'succeeded' AS owed FROM refunds r JOIN payments p ON p.id = r.payment_id
		WHERE $1 IN (r.id, r.part_of) AND p.provider = $2`, refundID, payment.InPerson)
	if err != nil {
		return err
	}
	if len(parts) == 0 {
		return errNothingToHandOver
	}
	for _, part := range parts {
		if !part.Owed {
			continue
		}
		if err := b.payFromDrawer(ctx, part.ID, ""); err != nil {
			return err
		}
	}
	return nil
}
