package store

import (
	"context"
	"slices"
	"time"

	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/rules/booking"
)

// checkoutHolds is how long a reservation's checkout lasts, in ordinary holds. Its end is
// stored with the payment, since a provider must be told the same on every try.
const checkoutHolds = 4

// addCheckout makes a new payment the current one of an open reservation.
func (b *locked) addCheckout(ctx context.Context, earlier []Payment, id, provider string, terms payment.Terms) error {
	if today := slices.DeleteFunc(earlier, func(p Payment) bool { return b.Now.Sub(p.CreatedAt) > 24*time.Hour }); len(today) >= maxPayments {
		return problem.Conflict("too_many_payments", "A reservation can open %d checkouts in a day.", maxPayments)
	}
	show, err := b.readShow(ctx)
	if err != nil {
		return err
	}
	b.PaymentID = &id
	if err := b.addPayment(ctx, provider, terms, booking.Describe(show.Movie, show.Screen, show.StartsAt, b.Seats)); err != nil {
		return err
	}
	_, err = b.tx.Exec(ctx, `UPDATE bookings SET payment_id = $2 WHERE id = $1`, b.ID, id)
	return err
}

// TakenPayment is money for a reservation that staff have in hand, or have seen in the bank.
type TakenPayment struct {
	// ID is the same for each repeat, and another for a second cashier who takes the money again.
	ID, Tender string
	// Reference is a transfer's.
	Reference string
}

// PayReservation issues the tickets for money that staff have taken. If they are paid for already, cash or
// a card is refused, as the payer is still there. A transfer can't be refused, and so becomes a refund.
func (s *Store) PayReservation(ctx context.Context, bookingID string, taken TakenPayment) error {
	return s.change(ctx, bookingID, func(b *locked) error {
		var recorded string
		if err := b.tx.QueryRow(ctx, `SELECT coalesce((SELECT terms->>'method' FROM payments WHERE id = $1), '')`, taken.ID).Scan(&recorded); err != nil {
			return err
		}
		switch {
		case recorded == taken.Tender:
			return nil
		case recorded != "":
			return ErrKeyReused
		case b.PaidAt != nil && taken.Tender != booking.Transfer:
			return problem.Conflict("already_paid", "The reservation has been paid for already. Give the money back.")
		}
		if err := requireResumed(ctx, b.tx); err != nil {
			return err
		}
		p := lockedPayment{ID: taken.ID, Amount: b.due(), Currency: b.Currency}
		facts, err := b.facts(ctx, p, b.takenNow())
		if err != nil {
			return err
		}
		b.PaymentID = &taken.ID
		switch booking.Decide(facts).Refund {
		case booking.IssueTickets.Refund:
			err = b.sellHeld(ctx, taken.Tender)
		case booking.SurplusPayment:
			err = b.oweTransfer(ctx, p)
		default:
			return errTenderTooLate
		}
		if err == nil && taken.Reference != "" {
			_, err = b.tx.Exec(ctx, `UPDATE payments SET transaction_ref = $2 WHERE id = $1`, taken.ID, taken.Reference)
		}
		return err
	})
}

// oweTransfer records a transfer that came on top of another payment. It is for the total before any rounding of cash.
func (b *locked) oweTransfer(ctx context.Context, p lockedPayment) error {
	if err := b.addPayment(ctx, payment.InPerson, payment.Terms{Method: booking.Transfer}, ""); err != nil {
		return err
	}
	err := b.tx.QueryRow(ctx, `
		UPDATE payments SET amount = amount - (SELECT coalesce(sum(amount), 0) FROM lines WHERE booking_id = $2 AND kind = 'rounding')
		WHERE id = $1 RETURNING amount`, p.ID, b.ID).Scan(&p.Amount)
	if err != nil {
		return err
	}
	return b.assign(ctx, p, payment.State{Amount: p.Amount, Currency: p.Currency, PaidAt: b.Now})
}
