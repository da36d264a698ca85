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
	{(*visit).bookAMatinee, (*visit).earnPoints, 1, sawAMatinee},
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
	{(*visit).bookAPair, (*visit).payAndKeepTheSeats, 1, keptTheSeats},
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

// part is a story as one customer gets it.
type part struct {
	story
	tries int
	over  func()
}

// cast prefers a story that has yet to go as it is meant to, so that no floor waits for luck. A few customers at a
// time try each of those, and ask again when they lose their seats. The others go by their dice, but
// are sent home once there are enough bookings, since they would only slow down those whom the run waits for.
func (c *cinema) cast(random *rand.Rand) (_ part, ok bool) {
	lacking, enough := c.lackingStories(), c.tally.get(booked) >= *bookings
	for most := range int32(3) {
		for _, i := range lacking {
			if c.underway[i].Add(1) <= most+1 && (most < 2 || enough) {
				return part{stories[i], 3, func() { c.underway[i].Add(-1) }}, true
			}
			c.underway[i].Add(-1)
		}
	}
	var hat []story
	for _, s := range stories {
		hat = append(hat, slices.Repeat([]story{s}, s.odds)...)
	}
	return part{pick(random, hat), 1, func() {}}, !enough || len(lacking) == 0
}

// lackingStories are indexes into stories. None is known while PostgreSQL is down.
func (c *cinema) lackingStories() (lacking []int) {
	if c.allTold.Load() {
		return nil
	}
	figures, err := c.figures()
	if err != nil {
		return nil
	}
	for i, s := range stories {
		if figures[s.isFor] < s.floor() {
			lacking = append(lacking, i)
		}
	}
	c.allTold.Store(len(lacking) == 0)
	return lacking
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
