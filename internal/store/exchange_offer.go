package store

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/rules/bill"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/rules/money"
	"github.com/usher/usher/internal/rules/pricing"
	"github.com/usher/usher/internal/rules/seating"
)

// replaced is the booking that an exchange gives up tickets of.
type replaced struct {
	ID, CinemaID, ShowID, PromoCode string
	Channel                         booking.Channel
	Seats                           []string
	PaidAt                          *time.Time
	StartsAt, ClosesAt, Now         time.Time
	Policy                          booking.RefundPolicy
	Plan                            []seating.Row
	ShowCancelled, Reversed         bool
	AgreedEarlier                   bool
}

// Exchange is what an offer does with the tickets that it replaces.
type Exchange struct {
	booking.ExchangeQuote
	oldID, oldShowID string
	tickets          []int
	value            bill.Tenders
	handedOver       bool
	// kept are the seats that are both old and new. They stay sold to the old booking until the new one is confirmed.
	kept []string
}

// lockShows begins a hold. An exchange goes on to the tickets that it replaces, so that it is priced on what they are under their lock.
func lockShows(order booking.Order, lock locker) error {
	if order.Replaces == nil {
		return lock(`SELECT FROM shows WHERE id = $1 FOR SHARE`, order.ShowID)
	}
	old := order.Replaces.BookingID
	if err := lock(`SELECT FROM shows WHERE id IN ($1, (SELECT show_id FROM bookings WHERE id = $2)) ORDER BY id FOR SHARE`, order.ShowID, old); err != nil {
		return err
	}
	if err := lock(lockCustomer, order.CustomerID); err != nil {
		return err
	}
	if err := lock(`SELECT FROM bookings WHERE id = $1 FOR NO KEY UPDATE`, old); err != nil {
		return err
	}
	return lock(`SELECT FROM tickets WHERE booking_id = $1 ORDER BY number FOR NO KEY UPDATE`, old)
}

// replace has an order's old tickets pay for the offer.
func (offer *Offer) replace(ctx context.Context, q db.Querier, order booking.Order, tariff pricing.Tariff) error {
	old, err := db.One[replaced](ctx, q, "booking", `
		SELECT b.id, b.cinema_id, b.show_id, b.channel, b.seats, b.paid_at, b.replaces_id IS NOT NULL OR b.usual_hold IS NOT NULL AS agreed_earlier,
		       s.starts_at, exchanges_close_at(b, s, c) AS closes_at,
		       clock_timestamp() AS now, refund_terms(b, c) AS policy, r.plan, s.status = 'cancelled' AS show_cancelled,
		       booking_is_reversed(b.id) AS reversed, coalesce((SELECT code FROM promo_codes WHERE id = b.promo_code_id), '') AS promo_code
		FROM bookings b JOIN shows s ON s.id = b.show_id JOIN cinemas c ON c.id = b.cinema_id JOIN screens r ON r.id = s.screen_id
		WHERE b.id = $1`, order.Replaces.BookingID)
	if err != nil {
		return err
	}
	if err := old.allows(order, offer.CinemaID); err != nil {
		return err
	}
	tickets, err := old.pick(ctx, q, order.Replaces.Seats)
	if err != nil {
		return err
	}
	exchange, worth := &Exchange{oldID: old.ID, oldShowID: old.ShowID, handedOver: order.Replaces.HandedOver}, make([]bill.Lines, len(tickets))
	for i, ticket := range tickets {
		exchange.tickets, worth[i] = append(exchange.tickets, ticket.Number), ticket.Lines
	}
	policy, untilShow := old.Policy, old.StartsAt.Sub(old.Now)
	if order.Exchanger == booking.ExchangedBySupport || mayBeVoided(old.Channel, old.AgreedEarlier, old.Now.Sub(*old.PaidAt)) {
		policy, untilShow = booking.RefundPolicy{}, 0
	}
	var successors []bill.Lines
	offer.Quote, successors = tariff.Carry(offer.Quote, worth)
	exchange.ExchangeQuote = policy.Exchange(tickets, successors, offer.Total, untilShow)
	if old.ShowID == order.ShowID {
		exchange.kept = keptSeats(exchange.Seats, offer.seats)
	}
	covered := exchange.Value == offer.Total
	err = exchange.draw(ctx, q, offer.Total)
	if covered || exchange.Value > offer.Total {
		offer.round(exchange.Value - offer.Total)
	}
	offer.Exchange, offer.Tenders = exchange, slices.Clone(exchange.value)
	return err
}

func (old replaced) allows(order booking.Order, cinemaID string) error {
	switch {
	case old.CinemaID != cinemaID:
		return problem.Invalid("wrong_cinema", "replaces.booking_id", "Tickets are exchanged only for a show of the same cinema.")
	case old.PaidAt == nil:
		return problem.Conflict("not_paid", "The booking has no tickets to exchange.")
	case old.ShowCancelled:
		return problem.Conflict("already_refunded", "The old show has been cancelled, so its tickets are refunded in full.")
	case old.Reversed:
		return problem.Conflict("payment_reversed", "Part of the payment for these tickets was taken back at the provider, so they can't be exchanged.")
	case !order.Exchanger.IsStaff() && !old.Now.Before(old.ClosesAt):
		return problem.Conflict("exchange_closed", "It is too late to exchange these tickets online. The cinema's staff still can.")
	case order.PromoCode != "" && order.PromoCode != old.PromoCode:
		return problem.Invalid("promo_code_in_exchange", "promo_code", "An exchange keeps the discount that the old tickets had, and takes no other code.")
	}
	return nil
}

// pick finds the tickets for some seats, or for no seats all that are left.
func (old replaced) pick(ctx context.Context, q db.Querier, seats []string) ([]booking.Ticket, error) {
	tickets, err := ticketsWithLines(ctx, q, old.ID, "")
	if err != nil {
		return nil, err
	}
	seats = seating.Among(old.Seats, seats)
	if tickets, err = booking.PickTickets(tickets, seats); err == nil {
		err = checkCouples(old.Plan, old.Seats, seats)
	}
	if refusal, ok := errors.AsType[*problem.Error](err); ok {
		refusal.Field = "replaces.seats"
	}
	if err != nil {
		return nil, err
	}
	return tickets, booking.RequireUnused(tickets)
}

// keptSeats takes seats of one show. Of places, any will do.
func keptSeats(old, wanted []string) []string {
	if seating.ArePlaces(old) && seating.ArePlaces(wanted) {
		return slices.Clone(old[:min(len(old), len(wanted))])
	}
	return without(old, without(old, wanted))
}

func without(seats, others []string) []string {
	return slices.DeleteFunc(slices.Clone(seats), func(seat string) bool { return slices.Contains(others, seat) })
}

// draw takes the refund's parts and the value from the old booking's tenders, for a new booking of some total.
func (e *Exchange) draw(ctx context.Context, q db.Querier, total int64) error {
	left, err := tendersLeft(ctx, q, e.oldID)
	if err != nil {
		return err
	}
	sale, err := roundedSaleOf(ctx, q, e.oldID)
	e.Parts, e.value = sale.Exchange(left, e.Refund+e.Value, total)
	e.Rounding = e.Parts.Amount() + e.value.Amount() - e.Refund - e.Value
	e.Refund, e.Value = e.Parts.Amount(), e.value.Amount()
	if e.Rounding != 0 {
		e.Lines = append(e.Lines, bill.RoundingLine(sale.Position, e.Rounding))
	}
	e.InPerson = sale.byTender(e.Parts)
	return err
}

// requireConsent refuses an order that has not agreed to the refund fee.
func (e *Exchange) requireConsent(order booking.Order, currency string) error {
	if e == nil || !e.MustAcceptFee || order.Replaces.AcceptFee {
		return nil
	}
	return problem.Conflict("fee_not_accepted", "This close to the old show, %s of the difference is kept. Send replaces.accept_fee to agree to it.",
		money.Format(e.Fee, currency, "en")).With("fee", e.Fee).With("amount", e.Refund)
}

// isSettledExchange reports whether the hold will confirm an exchange, which is then never unpaid.
func (offer *Offer) isSettledExchange(order booking.Order) bool {
	return offer.Exchange != nil && (offer.Due() == 0 || order.SellerID != "")
}

func (e *Exchange) replacesID() *string {
	if e == nil {
		return nil
	}
	return &e.oldID
}

// keptSeats are none for an offer that is no exchange.
func (e *Exchange) keptSeats() []string {
	if e == nil {
		return nil
	}
	return e.kept
}

// leaves are the seats of a show that the exchange has already, and may take again or leave free.
func (e *Exchange) leaves(showID string) []string {
	if e == nil || e.oldShowID != showID {
		return nil
	}
	return e.Seats
}

// lockSeats takes the turn and the seats of both shows in the order of their ids, so that two exchanges that cross don't deadlock.
func (e *Exchange) lockSeats(showID string, seats []string, lock locker) error {
	if e == nil {
		return nil
	}
	byShow := map[string][]string{showID: seats}
	byShow[e.oldShowID] = slices.Concat(byShow[e.oldShowID], e.Seats)
	for _, id := range []string{min(showID, e.oldShowID), max(showID, e.oldShowID)}[:len(byShow)] {
		if err := lock(takeTurn, id); err != nil {
			return err
		}
		if err := lock(lockSeats, id, byShow[id]); err != nil {
			return err
		}
	}
	return nil
}
