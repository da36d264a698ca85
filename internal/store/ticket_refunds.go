package store

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/rules/money"
	"github.com/usher/usher/internal/rules/seating"
)

// RefundRequest asks for tickets to be refunded.
type RefundRequest struct {
	// ID is the id that the refund will have.
	ID        string
	BookingID string
	// Seats are clean and sorted. None means all that are left.
	Seats     []string
	AcceptFee bool
	// HandedOver says that the caller is paying back what was paid in person.
	HandedOver bool
	// Reason is ByCustomer, under the cinema's policy, or ByStaff, in full and at any time.
	Reason booking.Reason
}

// QuoteRefund says what RefundTickets would pay now, or why it would not.
func (s *Store) QuoteRefund(ctx context.Context, request RefundRequest) (quote booking.RefundQuote, err error) {
	err = s.change(ctx, request.BookingID, func(b *locked) (err error) {
		if quote, err = b.quoteRefund(ctx, request); err == nil {
			quote, err = b.withParts(ctx, quote)
		}
		return err
	})
	if refusal, ok := errors.AsType[*problem.Error](err); ok && refusal.Kind == problem.KindConflict {
		return booking.RefundQuote{Seats: []string{}, Code: refusal.Code, Detail: refusal.Detail}, nil
	}
	return quote, err
}

// RefundTickets voids tickets, puts their seats on sale and records that their money is owed.
func (s *Store) RefundTickets(ctx context.Context, request RefundRequest) error {
	fingerprint := booking.Digest(request.Seats, request.AcceptFee)
	if request.HandedOver {
		fingerprint = booking.Digest(fingerprint, "handed over")
	}
	return s.change(ctx, request.BookingID, func(b *locked) error {
		if done, err := b.hasGranted(ctx, request.ID, fingerprint); done || err != nil {
			return err
		}
		quote, err := b.quoteRefund(ctx, request)
		if err != nil {
			return err
		}
		if quote.MustAcceptFee && !request.AcceptFee {
			if quote, err = b.withParts(ctx, quote); err != nil {
				return err
			}
			return problem.Conflict("fee_not_accepted", "This close to the show a fee of %s is kept. Send accept_fee to agree to it.",
				money.Format(quote.Fee, b.Currency, "en")).With("fee", quote.Fee).With("amount", quote.Amount)
		}
		err = b.refundTickets(ctx, newRefund{ID: request.ID, Reason: request.Reason, RefundQuote: quote, Fingerprint: fingerprint})
		if err != nil || !request.HandedOver {
			return err
		}
		return b.handOver(ctx, request.ID)
	})
}

func (b *locked) quoteRefund(ctx context.Context, request RefundRequest) (none booking.RefundQuote, err error) {
	if b.buysCard() {
		return b.quoteCardRefund(ctx, request)
	}
	if b.PaidAt == nil {
		return none, problem.Conflict("not_paid", "The booking has no tickets to refund.")
	}
	if err := requireResumed(ctx, b.tx); err != nil {
		return none, err
	}
	tickets, err := b.lockTickets(ctx)
	if err != nil {
		return none, err
	}
	request.Seats = seating.Among(b.Seats, request.Seats)
	if tickets, err = booking.PickTickets(tickets, request.Seats); err != nil {
		return none, err
	}
	type refundTerms struct {
		Policy   booking.RefundPolicy
		StartsAt time.Time
		Plan     []seating.Row
		Reversed bool
	}
	terms, err := db.One[refundTerms](ctx, b.tx, "booking", `
		SELECT refund_terms(b, c) AS policy, s.starts_at, r.plan, booking_is_reversed(b.id) AS reversed
		FROM bookings b JOIN shows s ON s.id = b.show_id JOIN cinemas c ON c.id = s.cinema_id JOIN screens r ON r.id = s.screen_id
		WHERE b.id = $1`, b.ID)
	if err != nil {
		return none, err
	}
	if err := checkCouples(terms.Plan, b.Seats, request.Seats); err != nil {
		return none, err
	}
	switch {
	case request.Reason == booking.ByStaff || b.ShowCancelled:
		return booking.FullRefund(tickets), nil
	case terms.Reversed:
		return none, problem.Conflict("payment_reversed", "Part of this payment was taken back at the provider. Ask the cinema's support.")
	case mayBeVoided(b.Channel, b.Reserved || b.ReplacesID != nil, b.Now.Sub(*b.PaidAt)):
		// No deadline and no fee, but a used ticket still stays.
		return booking.RefundPolicy{}.Quote(tickets, 0)
	}
	return terms.Policy.Quote(tickets, terms.StartsAt.Sub(b.Now))
}

// mayBeVoided reports whether a sale is a cashier's that can still be taken back.
// One that was agreed earlier, as a reservation or the sale that it replaces, has no such time.
func mayBeVoided(channel booking.Channel, agreedEarlier bool, age time.Duration) bool {
	return channel == booking.Counter && !agreedEarlier && age < booking.CashierVoidWindow
}

// checkCouples refuses to give up half a couple seat.
func checkCouples(plan []seating.Row, booked, seats []string) error {
	if seating.ArePlaces(booked) {
		return nil
	}
	layout, err := seating.Parse(plan)
	if err != nil {
		return err
	}
	for _, seat := range seats {
		if partner := layout.Partner(seat); slices.Contains(booked, partner) && !slices.Contains(seats, partner) {
			return problem.Invalid("half_couple_seat", "seats", "%s and %s are a couple seat: name both.", seat, partner).
				WithSeats(seat, partner)
		}
	}
	return nil
}

// refundTickets gives the money for some locked tickets back to where it came from.
func (b *locked) refundTickets(ctx context.Context, refund newRefund) (err error) {
	if b.ShowCancelled {
		refund.Reason = booking.ShowCancelled
	}
	if refund.RefundQuote, err = b.withParts(ctx, refund.RefundQuote); err != nil {
		return err
	}
	if err := b.freeSeats(ctx, refund.Seats); err != nil {
		return err
	}
	if err := b.grant(ctx, refund); err != nil {
		return err
	}
	if err := b.withdrawCard(ctx, refund.ID); err != nil {
		return err
	}
	return b.voidTickets(ctx, refund, booking.Refunded)
}

// voidTickets ends the booking with its last ticket.
func (b *locked) voidTickets(ctx context.Context, refund newRefund, endsAs booking.Reason) error {
	var left bool
	err := b.tx.QueryRow(ctx, `
		WITH voided AS (UPDATE tickets SET status = 'void', refund_id = $3 WHERE booking_id = $1 AND seat = ANY($2) AND status <> 'void')
		SELECT EXISTS (SELECT FROM tickets WHERE booking_id = $1 AND seat <> ALL($2) AND status <> 'void')`,
		b.ID, refund.Seats, refund.ID).Scan(&left)
	if err != nil || left {
		return err
	}
	return b.end(ctx, endsAs)
}
