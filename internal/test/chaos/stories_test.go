package chaos

import (
	"math/rand/v2"
	"slices"
)

// story is what one customer does.
type story struct {
	// begin is the part at the window, and reports whether there is a booking to play with.
	begin func(*visit) bool
	play  func(*visit)
	odds  int
	// isFor names the figure that grows when the story goes as it is meant to.
	isFor string
}

func (s story) floor() int { return max(1, floors[s.isFor]) }

var stories = []story{
	{(*visit).bookAMatinee, (*visit).earnPoints, 1, "balances: points, earned"},
	{(*visit).bookAnyhow, (*visit).buy, 3, "bookings: confirmed"},
	{(*visit).bookAnyhow, (*visit).buyAndRefund, 2, "refunds: customer"},
	{(*visit).bookAnyhow, (*visit).cancel, 2, "bookings: cancelled, customer"},
	{(*visit).bookAnyhow, (*visit).walkAway, 1, "bookings: expired, timeout"},
	{(*visit).bookAnyhow, (*visit).payLate, 1, "refunds: late_payment"},
	{(*visit).bookAnyhow, (*visit).payUnnoticedAfterTheClose, 1, paidUnnoticed},
	{(*visit).bookAnyhow, (*visit).payAtTheDeadline, 1, "bookings: expired, timeout"},
	{(*visit).bookAnyhow, (*visit).payWhileCancelling, 1, "bookings: cancelled, customer"},
	{(*visit).bookAnyhow, (*visit).payBothWays, 1, "refunds: surplus_payment"},
	{(*visit).bookAPair, (*visit).payUnnoticedAndLoseTheSeats, 1, "payments: in time, for a seat that a rival took"},
	{(*visit).bookPlaces, (*visit).buyAndRefund, 1, "tickets: unreserved"},

	{(*visit).bookWithASmallCard, (*visit).payUnnoticedAndLoseTheCard, 1, lostTheCard},
	{(*visit).raceForACard, (*visit).buyAndRefund, 1, "balances: gift_card, refunded"},
	{(*visit).orderACard, (*visit).giveTheCardAndRegretIt, 1, gaveACard},
	{(*visit).bookWithPoints, (*visit).buyAndRefund, 1, "balances: points, refunded"},

	{(*visit).bookAnyhow, buyAnd((*visit).tradeUp), 1, tradedUp},
	{(*visit).bookAPair, buyAnd((*visit).tradeDown), 1, tradedDown},
	{(*visit).bookAPair, buyAnd((*visit).moveAlong), 1, movedAlong},
	{(*visit).bookAnyhow, (*visit).exchangeAndDither, 1, exchangeDithered},
	{(*visit).bookAPair, (*visit).exchangeAndChangeMind, 1, exchangeRaced},
	{(*visit).bookAnyhow, buyAnd((*visit).getGoodwill), 1, goodwillInMoney},
	{(*visit).bookAnyhow, buyAnd((*visit).getGoodwillCard), 1, goodwillAsCard},
	{(*visit).bookAPair, buyAnd((*visit).getReseated), 1, reseated},

	{(*visit).bookAnyhow, (*visit).buyAndDispute, 1, refundedAfterDispute},
	{(*visit).bookAnyhow, (*visit).buyAndGetRefundedAtTheProvider, 1, refundedAfterDashboard},
	{(*visit).bookAnyhow, (*visit).exchangeAndDispute, 1, disputedAfterExchange},

	{(*visit).takeATill, (*visit).workAShift, 1, workedAShift},
	{(*visit).reserve, (*visit).payByLink, 1, paidByLink},
	{(*visit).reserve, (*visit).payByLinkAndInCash, 1, paidTwoWays},
	{(*visit).reserveBriefly, (*visit).walkAway, 1, "reservations: lapsed"},
}

// chooseStory prefers one that has yet to go as it is meant to, so that no floor waits for luck. Two customers
// at a time try each of those, and ask again when they lose their seats. The others go by their dice.
func (c *cinema) chooseStory(random *rand.Rand) (chosen story, tries int, over func()) {
	var hat []story
	for _, s := range stories {
		hat = append(hat, slices.Repeat([]story{s}, s.odds)...)
	}
	chosen = pick(random, hat)
	figures, err := c.figures()
	for _, most := range []int32{1, 2} {
		for i, s := range stories {
			if err != nil || figures[s.isFor] >= s.floor() {
				continue
			}
			if c.underway[i].Add(1) <= most {
				return s, 3, func() { c.underway[i].Add(-1) }
			}
			c.underway[i].Add(-1)
		}
	}
	return chosen, 1, func() {}
}

func (v *visit) bookAnyhow() bool {
	v.bringBalances()
	return v.book(v.anySeats())
}

func (v *visit) bookAPair() bool {
	v.bringBalances()
	return v.book(v.seats(v.random.IntN(unreserved), 2))
}

func (v *visit) bookPlaces() bool {
	v.bringBalances()
	return v.book(v.seats(unreserved, 1+v.random.IntN(3)))
}
