package store

import (
	"context"

	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/rules/bill"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/rules/money"
)

// GoodwillRequest gives back a part of what was paid, and leaves the tickets as they are.
type GoodwillRequest struct {
	// ID is the id that the refund will have.
	ID, BookingID string
	Amount        int64
	Reason        string
	// AsCard puts the amount on a new gift card.
	AsCard, HandedOver bool
}

// The goodwill of the booking b: its cards, and its sum for each ticket's number.
const (
	goodwillCardsOfBooking = `(
		SELECT json_agg(json_build_object('id', account_id, 'refund_id', id) ORDER BY created_at) FROM refunds WHERE booking_id = b.id AND to_new_card)`
	goodwillOfTickets = `(
		SELECT json_object_agg(ticket, amount) FROM (
			SELECT l.ticket, sum(back.amount) AS amount FROM refunds r JOIN refund_lines back ON back.refund_id = r.id
			JOIN lines l ON (l.booking_id, l.position) = (back.booking_id, back.position)
			WHERE r.booking_id = b.id AND r.reason = 'goodwill' AND l.ticket IS NOT NULL GROUP BY 1) given)`
)

// GiveGoodwill grants a refund of parts of the live tickets' lines, so whatever comes later finds only the rest.
func (s *Store) GiveGoodwill(ctx context.Context, request GoodwillRequest) error {
	fingerprint := booking.Digest(request.Amount, request.Reason, request.AsCard, request.HandedOver)
	return s.change(ctx, request.BookingID, func(b *locked) error {
		if done, err := b.hasGranted(ctx, request.ID, fingerprint); done || err != nil {
			return err
		}
		if err := b.allowsGoodwill(ctx); err != nil {
			return err
		}
		quote, err := b.quoteGoodwill(ctx, request.Amount)
		if err != nil {
			return err
		}
		if request.AsCard {
			quote.Parts, err = b.toNewCard(ctx, quote.Amount)
		} else if quote, err = b.withParts(ctx, quote); err == nil && quote.Amount == 0 {
			err = problem.Invalid("less_than_a_coin", "amount", "In whole coins that amount comes to nothing. Give more, or a gift card.")
		}
		if err != nil {
			return err
		}
		if err := b.grant(ctx, newRefund{ID: request.ID, Reason: booking.Goodwill, RefundQuote: quote, Fingerprint: fingerprint}); err != nil {
			return err
		}
		_, err = b.tx.Exec(ctx, `UPDATE refunds SET goodwill_reason = $2, to_new_card = $3, given_by = `+actor+` WHERE id = $1`, request.ID, request.Reason, request.AsCard)
		if err != nil || !request.HandedOver {
			return err
		}
		return b.handOver(ctx, request.ID)
	})
}

func (b *locked) allowsGoodwill(ctx context.Context) error {
	if err := requireResumed(ctx, b.tx); err != nil {
		return err
	}
	var reversed, exchanging bool
	err := b.tx.QueryRow(ctx, `
		SELECT booking_is_reversed($1), EXISTS (SELECT FROM bookings b WHERE replaces_id = $1 AND status = 'held' AND booking_is_live(b, $2))`,
		b.ID, b.Now).Scan(&reversed, &exchanging)
	switch {
	case err != nil:
		return err
	case b.buysCard():
		return problem.Conflict("no_tickets", "The purchase of a gift card has no tickets to give goodwill on. Issue another card instead.")
	case b.PaidAt == nil:
		return problem.Conflict("not_paid", "Nothing has been paid for this booking.")
	case b.ShowCancelled:
		return problem.Conflict("already_refunded", "The show has been cancelled, so the tickets are refunded in full.")
	case reversed:
		return problem.Conflict("payment_reversed", "Part of this payment was taken back at the provider, so goodwill could return it twice.")
	case exchanging:
		// The exchange counts on what the tickets are worth, and would fail once its buyer had paid.
		return problem.Conflict("exchange_in_progress", "An exchange of these tickets is being paid for. Try again once it is paid or has ended.")
	}
	return nil
}

func (b *locked) quoteGoodwill(ctx context.Context, amount int64) (none booking.RefundQuote, err error) {
	tickets, err := b.lockLiveTickets(ctx)
	if err != nil {
		return none, err
	}
	tenders, err := tendersLeft(ctx, b.tx, b.ID)
	if err != nil {
		return none, err
	}
	// Cash that was rounded down paid less than its lines.
	if left := min(booking.FullRefund(tickets).Amount, tenders.Amount()); amount > left {
		refusal := problem.Conflict("goodwill_too_large", "Only %s is left of what was paid for these tickets.", money.Format(left, b.Currency, "en"))
		refusal.Field = "amount"
		return none, refusal.With("left", left).With("currency", b.Currency)
	}
	return booking.GoodwillOf(tickets, amount), nil
}

// toNewCard takes an amount from the tenders as any refund does, and sends each part to a card that it opens empty.
// No coin changes hands, so nothing is rounded.
func (b *locked) toNewCard(ctx context.Context, amount int64) (bill.Tenders, error) {
	tenders, err := tendersLeft(ctx, b.tx, b.ID)
	if err != nil {
		return nil, err
	}
	cardID, err := OpenCard(ctx, b.tx, NewCard{CinemaID: b.CinemaID, Kind: CardIssued, BookingID: b.ID, Note: "Goodwill"})
	parts, _ := tenders.Take(amount)
	for i, part := range parts {
		parts[i] = bill.Tender{ID: part.ID, Source: bill.FromGiftCard, AccountID: cardID, Amount: part.Amount, Points: part.Points}
	}
	return parts, err
}
