package chaos

import (
	"context"
	"net/http"
	"strconv"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/test/stack"
)

const (
	lostTheCard = "gift cards: spent by a rival while a timely payment went unheard"
	gaveACard   = "gift cards: bought, and then offered and refunded at once"
	sawAMatinee = "members: bought for a show that then ended"

	// A small card pays for a part of any ticket, and the others for a ticket or two.
	smallCard, boughtCard, sharedCard = 2000, 6000, 11000
)

// bringBalances gives one customer in three a card that others have too, and makes one in five a member.
func (v *visit) bringBalances() {
	if v.random.IntN(3) == 0 {
		if v.card = v.ledger.sharedCard(); v.card == nil {
			v.card = v.issueCard(sharedCard)
			v.ledger.share(v.card)
		}
	}
	if v.random.IntN(5) == 0 {
		v.signIn()
		v.points = 1 + v.random.IntN(60)
	}
}

func (v *visit) issueCard(amount int64) *purse {
	var card struct{ Code string }
	for v.post(v.Admin, "/v1/cinemas/"+v.id+"/gift-cards", stack.JSON{"amount": amount, "reason": "Prize"}, &card, "already_done") == "already_done" {
		continue // Nobody will ever know that card's code.
	}
	return v.ledger.open(purse{code: card.Code, opening: amount})
}

// bookWithASmallCard has a show to itself. Were its seats taken too, that would end the booking whatever had become of the card.
func (v *visit) bookWithASmallCard() bool {
	v.card = v.issueCard(smallCard)
	return v.book(stack.JSON{"show_id": v.schedule(v.ctx, middling), "seats": []string{"A1", "A2"}})
}

// payUnnoticedAndLoseTheCard keeps its seats, but the balance that the hold had reserved is gone when usher hears of the payment.
func (v *visit) payUnnoticedAndLoseTheCard() {
	rival := v.stranger()
	rival.card = v.card
	// The counter spends the card at once, where a hold would only reserve it.
	rival.customer, rival.careful = v.Admin, true
	if v.payUnnoticed() {
		rival.sellForCash()
		v.counts(lostTheCard, len(rival.CoveredBy) > 0)
	}
}

// raceForACard has two customers ask for all of a card at once.
func (v *visit) raceForACard() (won bool) {
	rival := v.stranger()
	v.card = v.issueCard(smallCard)
	rival.card = v.card
	ours, theirs := v.anySeats(), rival.anySeats()
	together(func() { won = v.book(ours) }, func() { rival.book(theirs) })
	return won
}

func (v *visit) orderACard() bool {
	return done == v.order("/v1/cinemas/"+v.id+"/gift-card-purchases", stack.JSON{"amount": boughtCard})
}

// giveTheCardAndRegretIt asks for the money back while a friend is paying with the card.
func (v *visit) giveTheCardAndRegretIt() {
	var card struct{ Code string }
	if !v.bought() || v.post(v.customer, "/v1/bookings/"+v.ID+"/gift-card-codes", nil, &card) != done {
		return
	}
	friend := v.stranger()
	friend.card = v.ledger.open(purse{code: card.Code, opening: boughtCard, boughtIn: v.ID})
	order, hesitation := friend.anySeats(), upTo(v.random, 200*time.Millisecond)
	together(func() {
		if friend.book(order) {
			friend.buy()
		}
	}, func() {
		var refund booking.Refund
		sleep(v.ctx, hesitation)
		v.post(v.customer, "/v1/bookings/"+v.ID+"/refunds", stack.JSON{}, &refund, "gift_card_spent", "gift_card_reserved")
		v.seen.refund(refund)
	})
	v.tally.add(gaveACard)
}

// enrolMembers makes so few that each is signed in at several windows at once.
func (c *cinema) enrolMembers(ctx context.Context) {
	var chain struct{ Key string }
	require.NoError(c.t, c.Admin.Do(ctx, http.MethodPost, "/v1/api-keys", stack.JSON{"name": "Chain", "scopes": []string{"customers"}}, &chain))
	for n := range 2 {
		var member stack.Client
		require.NoError(c.t, stack.Client{URL: c.Admin.URL, Token: chain.Key}.
			Do(ctx, http.MethodPost, "/v1/customer-sessions", stack.JSON{"external_id": strconv.Itoa(n)}, &member))
		c.ledger.members = append(c.ledger.members, c.ledger.open(purse{holder: member}))
	}
	// The first points are earned before the faults can hold up the reconciler, so that others have some to spend.
	if v := c.arrive(ctx, dice("member", 0)); v.bookAMatinee() {
		v.earnPoints()
	}
}

func (v *visit) signIn() {
	v.member = pick(v.random, v.ledger.members)
	v.customer = v.member.holder
}

func (v *visit) bookWithPoints() bool {
	v.signIn()
	v.points = 1 + v.random.IntN(60)
	return v.book(v.anySeats())
}

func (v *visit) bookAMatinee() bool {
	v.signIn()
	v.careful = true
	return v.book(stack.JSON{"show_id": v.schedule(v.ctx, middling), "seats": []string{"A1", "A2", "A3"}})
}

// earnPoints moves the show into the past, which no route can do, and leaves the rest to the reconciler.
func (v *visit) earnPoints() {
	for bought := v.bought(); bought; bought = sleep(v.ctx, time.Second) {
		_, err := v.pool.Exec(v.ctx, `
			UPDATE shows SET starts_at = starts_at - interval '1000 days', ends_at = ends_at - interval '1000 days', busy_until = busy_until - interval '1000 days'
			WHERE id = $1 AND ends_at > now()`, v.ShowID)
		if err == nil {
			v.tally.add(sawAMatinee)
			return
		}
	}
}
