package store

import (
	"context"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/rules/booking"
)

var errTenderTooLate = problem.Conflict("not_held", "The seats are no longer on hold, so nothing was sold. Give the money back.")

// RecordTender confirms a seller's hold, for which the seller has taken the money. Money that
// buys nothing is refused and never recorded, since it is still in the seller's hands.
func (s *Store) RecordTender(ctx context.Context, bookingID, tender string) error {
	return s.change(ctx, bookingID, func(b *locked) error {
		var recorded string
		err := b.tx.QueryRow(ctx, `SELECT coalesce((SELECT terms->>'method' FROM payments WHERE id = $1), '')`, b.PaymentID).Scan(&recorded)
		switch {
		case err != nil || recorded == tender:
			return err
		case b.PaidAt != nil:
			return problem.Conflict("already_paid", "The booking has been paid for in another way.")
		}
		if err := requireResumed(ctx, b.tx); err != nil {
			return err
		}
		facts, err := b.facts(ctx, lockedPayment{Amount: b.due(), Currency: b.Currency}, b.takenNow())
		if err != nil {
			return err
		}
		if booking.Decide(facts) != booking.IssueTickets {
			return errTenderTooLate
		}
		b.PaymentID = new(db.NewID())
		return b.sellHeld(ctx, tender)
	})
}

// takenNow is the seller's word that they have just taken the money.
func (b *locked) takenNow() payment.State {
	return payment.State{Amount: b.due(), Currency: b.Currency, PaidAt: b.Now}
}

// sellHeld is sell for a booking whose hold knew no tender.
func (b *locked) sellHeld(ctx context.Context, tender string) error {
	if err := b.roundCash(ctx, tender); err != nil {
		return err
	}
	return b.sell(ctx, tender, "")
}

// sell records the booking's payment as taken in person, and issues the tickets.
func (b *locked) sell(ctx context.Context, tender, description string) error {
	if err := b.addPayment(ctx, payment.InPerson, payment.Terms{Method: tender}, description); err != nil {
		return err
	}
	if err := b.takeIntoDrawer(ctx); err != nil {
		return err
	}
	return b.confirm(ctx, b.Now)
}
