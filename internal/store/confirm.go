package store

import (
	"context"
	"fmt"
	"time"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/rules/bill"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/rules/money"
	"github.com/usher/usher/internal/rules/seating"
)

// What a payment's money is assigned to.
const (
	toTickets = "tickets"
	toReturn  = "return"
)

// assign decides, once, whether newly seen money buys the tickets or goes back.
func (b *locked) assign(ctx context.Context, p lockedPayment, paid payment.State) error {
	facts, err := b.facts(ctx, p, paid)
	if err != nil {
		return err
	}
	verdict := booking.Decide(facts)
	if verdict == booking.IssueTickets {
		if err := b.markPaid(ctx, p.ID, paid, toTickets); err != nil {
			return err
		}
		return b.confirm(ctx, paid.PaidAt)
	}

	if err := b.releaseUnlessAnotherPaid(ctx, p.ID, verdict.EndsHoldAs()); err != nil {
		return err
	}
	if err := b.markPaid(ctx, p.ID, paid, toReturn); err != nil {
		return err
	}
	refund := refundRow{ID: db.NewID(), Reason: verdict.Refund, To: bill.Tender{PaymentID: p.ID, Amount: paid.Amount}}
	if verdict.Refund == booking.WrongAmount {
		// The two books disagree, so no money moves until a person has looked.
		refund.Stopped = trouble{codeWrongAmount, fmt.Sprintf("The provider took %s for a payment of %s. Check it there, then retry the refund or settle it by hand.",
			money.Format(paid.Amount, paid.Currency, "en"), money.Format(p.Amount, p.Currency, "en"))}
	}
	return b.owe(ctx, refund)
}

// releaseUnlessAnotherPaid leaves the hold to another payment whose timely word is still unread,
// and a reservation to its deadline.
func (b *locked) releaseUnlessAnotherPaid(ctx context.Context, paymentID string, reason booking.Reason) error {
	if b.Status != booking.Held {
		return nil
	}
	if b.isOpenReservation() {
		return nil
	}
	var awaited bool
	err := b.tx.QueryRow(ctx, `SELECT (kept_until($1, $2) > clock_timestamp()) IS TRUE`, b.ID, paymentID).Scan(&awaited)
	if err != nil || awaited {
		return err
	}
	return b.release(ctx, reason)
}

// facts reads what booking.Decide needs, and locks what could change it.
func (b *locked) facts(ctx context.Context, p lockedPayment, paid payment.State) (f booking.Facts, err error) {
	f = booking.Facts{
		Due: booking.Money{Amount: p.Amount, Currency: p.Currency}, Paid: booking.Money{Amount: paid.Amount, Currency: paid.Currency},
		PaidAt: paid.PaidAt, Deadline: b.ExpiresAt, Reversed: p.Reversed, HasTickets: b.PaidAt != nil,
		ShowCancelled: b.ShowCancelled, ShowEnded: b.ShowEndsAt != nil && !b.Now.Before(*b.ShowEndsAt),
	}
	if b.Status != booking.Held {
		return f, nil
	}
	hasOldTickets, err := b.lockReplaced(ctx)
	if err != nil {
		return f, err
	}
	hasCode, err := b.lockPromoUse(ctx)
	if err != nil {
		return f, err
	}
	hasSeats, err := b.lessKeptSeats().lockHeldSeats(ctx)
	if err != nil {
		return f, err
	}
	hasBalances, err := b.lockBalances(ctx)
	f.StillHeld = hasOldTickets && hasCode && hasSeats && hasBalances
	return f, err
}

func (b *locked) markPaid(ctx context.Context, paymentID string, paid payment.State, assignedTo string) error {
	_, err := b.tx.Exec(ctx, `
		UPDATE payments SET status = 'paid', assigned_to = $2, paid_amount = $3, paid_currency = $4, paid_at = $5,
		       transaction_ref = $6, finished_at = now(), `+noTrouble+`, recheck_at = NULL
		WHERE id = $1`, paymentID, assignedTo, paid.Amount, paid.Currency, paid.PaidAt, paid.Transaction)
	return err
}

// confirm spends the locked balances, sells the locked seats and issues a ticket for each, or opens the gift card.
func (b *locked) confirm(ctx context.Context, paidAt time.Time) error {
	if err := b.endReplaced(ctx); err != nil {
		return err
	}
	if seating.ArePlaces(b.Seats) {
		if err := b.replaceLostPlaces(ctx); err != nil {
			return err
		}
	}
	if err := b.spendBalances(ctx); err != nil {
		return err
	}
	ids, codes := make([]string, len(b.Seats)), make([]string, len(b.Seats))
	for i := range b.Seats {
		ids[i], codes[i] = db.NewID(), booking.NewTicketCode()
	}
	b.oweReceipt("")
	b.Status, b.seatsChanged = booking.Confirmed, true
	_, err := b.tx.Exec(ctx, `
		WITH confirmed AS (
			UPDATE bookings SET status = 'confirmed', paid_at = $4,
			       payment_id = (SELECT id FROM payments WHERE booking_id = $1 AND assigned_to = 'tickets')
			WHERE id = $1
		), sold AS (
			UPDATE show_seats SET state = 'sold', held_until = NULL WHERE show_id = $2 AND seat = ANY($3) AND booking_id = $1
		), tendered AS (
			INSERT INTO tenders (id, booking_id, source, amount, payment_id)
			SELECT id, $1, 'payment', paid_amount, id FROM payments WHERE booking_id = $1 AND assigned_to = 'tickets' AND paid_amount > 0
		), issued AS (
			INSERT INTO tickets (id, booking_id, show_id, number, seat, price, code)
			SELECT ($5::text[])[ticket], $1, $2, ticket, ($3::text[])[ticket], amount, ($6::text[])[ticket] FROM lines WHERE booking_id = $1 AND kind = 'ticket'
		)
		INSERT INTO messages (kind, booking_id) VALUES ('booking_confirmed', $1)`, b.ID, b.ShowID, b.Seats, paidAt, ids, codes)
	if err != nil {
		return err
	}
	return b.openBoughtCard(ctx)
}
