package chaos

import (
	"slices"

	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/rules/seating"
	"github.com/usher/usher/internal/test/stack"
)

const (
	tradedUp         = "exchanges: dearer"
	tradedDown       = "exchanges: cheaper"
	movedAlong       = "exchanges: keeping a seat"
	exchangeDithered = "exchanges: cancelled, left or paid late"
	exchangeRaced    = "exchanges: paid while the old tickets went another way"
	goodwillInMoney  = "goodwill: as a refund"
	goodwillAsCard   = "goodwill: as a gift card"
	reseated         = "bookings: reseated"
)

// buyAnd follows a change with another, or with a refund, so that each meets what the others leave behind.
func buyAnd(change func(*visit) bool) func(*visit) {
	return func(v *visit) {
		if !v.bought() || !change(v) {
			return
		}
		if v.random.IntN(2) == 0 {
			pick(v.random, []func(*visit) bool{(*visit).tradeDown, (*visit).moveAlong, (*visit).getGoodwill, (*visit).getReseated})(v)
		}
		if v.random.IntN(2) == 0 {
			v.refundAll()
		}
	}
}

// exchange offers all of the visit's tickets for an order, and returns the new booking's visit or nil.
func (v *visit) exchange(order stack.JSON) *visit {
	next := v.companion()
	next.careful, next.givingUp = true, v.Tickets
	// Only staff who take cash can pay any back.
	_, atTheCounter := order["payment"]
	order["replaces"] = stack.JSON{"booking_id": v.ID, "handed_over": atTheCounter}
	if !next.book(order, "already_refunded") {
		return nil
	}
	next.givingUp = nil
	return next
}

// trade pays any difference, and carries on with the new booking if that gets its tickets.
func (v *visit) trade(order stack.JSON) bool {
	next := v.exchange(order)
	if next == nil || !next.bought() {
		return false
	}
	v.Booking = next.Booking
	return true
}

func (v *visit) dearerSeats() stack.JSON { return v.seats(dearest, len(v.Seats)+1) }

func (v *visit) tradeUp() bool {
	return v.trade(v.dearerSeats()) && v.counts(tradedUp, v.Total > v.Replaces.Value)
}

func (v *visit) tradeDown() bool {
	return v.trade(v.seats(pick(v.random, []int{cheapest, unreserved}), 1)) && v.counts(tradedDown, v.Replaces.Refund.Amount > 0)
}

// moveAlong gives up the first seat for another, and keeps the rest.
func (v *visit) moveAlong() bool {
	free, ok := v.aFreeSeat()
	return ok && v.trade(stack.JSON{"show_id": v.ShowID, "seats": append(slices.Clone(v.Seats[1:]), free)}) && v.counts(movedAlong, len(v.Seats) > 1)
}

// counts tallies a change that turned out as its story meant. Either way it was made, so the story goes on.
func (v *visit) counts(name string, asMeant bool) bool {
	if asMeant {
		v.tally.add(name)
	}
	return true
}

func (v *visit) aFreeSeat() (string, bool) {
	if seating.ArePlaces(v.Seats) {
		return "", false
	}
	free, _ := v.freeSeats(v.ShowID)
	// The seat map may be a moment behind.
	free = slices.DeleteFunc(free, func(seat string) bool { return slices.Contains(v.Seats, seat) })
	if len(free) == 0 {
		return "", false
	}
	return pick(v.random, free[:min(len(free), bestSeats)]), true
}

// heldExchange buys, and returns an exchange whose difference can be paid, or nil.
func (v *visit) heldExchange() *visit {
	if !v.bought() {
		return nil
	}
	if next := v.exchange(v.dearerSeats()); next != nil && next.awaitCheckout() {
		return next
	}
	return nil
}

func (v *visit) exchangeAndDither() {
	if next := v.heldExchange(); next != nil {
		pick(v.random, []func(*visit){(*visit).walkAway, (*visit).payLate, (*visit).payAtTheDeadline, (*visit).payWhileCancelling})(next)
		v.tally.add(exchangeDithered)
	}
}

// exchangeAndChangeMind pays a difference while it refunds one of the old tickets, or exchanges them again.
func (v *visit) exchangeAndChangeMind() {
	next := v.heldExchange()
	if next == nil {
		return
	}
	otherWay := func() bool { return v.refund(v.Seats[:1]) }
	if v.random.IntN(2) == 0 {
		order := v.seats(cheapest, 1)
		otherWay = func() bool { return v.trade(order) }
	}
	var paid, gone bool
	together(func() { paid = next.pay(next.Payment.ID, stack.Paying{}) }, func() { gone = otherWay() })
	next.watch(func() bool { return next.Status != booking.Held })
	v.counts(exchangeRaced, paid && gone)
}

func (v *visit) goodwill(as string) (refund booking.Refund, given bool) {
	amount := 1 + v.random.Int64N(1500)
	given = done == v.post(v.Admin, "/v1/bookings/"+v.ID+"/goodwill", stack.JSON{"amount": amount, "reason": "The sound failed", "as": as}, &refund, "already_refunded")
	if given && refund.Amount != amount {
		v.seen.surprise("goodwill of %d on booking %s came to %d", amount, v.ID, refund.Amount)
	}
	return refund, given
}

func (v *visit) getGoodwill() bool {
	refund, given := v.goodwill("refund")
	v.seen.refund(refund)
	return given && v.counts(goodwillInMoney, true)
}

func (v *visit) getGoodwillCard() bool {
	refund, given := v.goodwill("gift_card")
	var card struct{ Code string }
	if !given || v.post(v.customer, "/v1/bookings/"+v.ID+"/refunds/"+refund.ID+"/gift-card-codes", nil, &card) != done {
		return false
	}
	v.ledger.share(v.ledger.open(purse{code: card.Code, opening: refund.Amount, givenIn: refund.ID}))
	return v.counts(goodwillAsCard, true)
}

func (v *visit) getReseated() bool {
	free, ok := v.aFreeSeat()
	if !ok {
		return false
	}
	v.seen.saw(sighting{Kind: "move asked", ID: v.ID, Detail: v.Seats[0]})
	answer := v.post(v.Admin, "/v1/bookings/"+v.ID+"/reseat", stack.JSON{"moves": stack.JSON{v.Seats[0]: free}}, nil,
		"already_done", "seats_taken", "show_cancelled", "nothing_to_reseat")
	moved := answer == done || answer == "already_done"
	if v.look() && moved != (v.Seats[0] == free) {
		v.seen.surprise("moving booking %s to %s was answered with %s, and it has %v", v.ID, free, answer, v.Seats)
	}
	return moved && v.counts(reseated, true)
}
