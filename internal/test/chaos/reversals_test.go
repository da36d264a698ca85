package chaos

import (
	"net/http"
	"time"

	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/test/stack"
)

const (
	refundedAfterDispute   = "reversals: a dispute that usher had heard of, and then a refund"
	refundedAfterDashboard = "reversals: a refund at the provider, and then one in usher"
	disputedAfterExchange  = "reversals: a dispute of money that an exchange had passed on"
)

func (v *visit) buyAndDispute() {
	if v.bought() && v.reverse(v.Booking, "dispute") && v.awaitNewsOfReversal() && v.refundReversed(v.Booking) {
		v.tally.add(refundedAfterDispute)
	}
}

func (v *visit) buyAndGetRefundedAtTheProvider() {
	if v.bought() && v.reverse(v.Booking, "refund") && v.refundReversed(v.Booking) {
		v.tally.add(refundedAfterDashboard)
	}
}

func (v *visit) exchangeAndDispute() {
	if !v.bought() {
		return
	}
	if first := v.Booking; v.tradeUp() && v.reverse(first, "dispute") && v.refundReversed(first) {
		v.tally.add(disputedAfterExchange)
	}
}

// reverse takes a booking's money back at the provider, whose webhook may be late or lost.
func (v *visit) reverse(paid booking.Booking, kind string) bool {
	if paid.AmountDue == 0 {
		return false
	}
	v.insist(v.ctx, stack.Client{}, func(anyone stack.Client) error {
		return anyone.Reverse(v.ctx, paid.Payment.ID, stack.Reversing{Kind: kind})
	}, "nothing_to_reverse")
	return true
}

// awaitNewsOfReversal has support ask the provider until usher knows all that it does.
func (v *visit) awaitNewsOfReversal() (known bool) {
	for sleep(v.ctx, lookEvery) {
		if err := v.pool.QueryRow(v.ctx, `SELECT `+reversalIsKnown, v.Payment.ID).Scan(&known); err == nil && known {
			return true
		}
		v.support(v.ID, "/refresh")
	}
	return false
}

const reversalIsKnown = `EXISTS (SELECT FROM reversals WHERE payment_id = $1) OR NOT EXISTS (SELECT FROM sandbox_reversals WHERE payment_id = $1)`

// refundReversed has support refund the visit's tickets too. That refund must wait for a person, whom this also plays.
func (v *visit) refundReversed(paid booking.Booking) bool {
	reversed := paid.Payment.ID
	v.seen.refundAsked(v.Booking, nil)
	// It is refused when the show's cancellation has refunded the booking first.
	refunded := done == v.post(v.Admin, "/v1/bookings/"+v.ID+"/refunds", stack.JSON{}, nil, "already_refunded")
	if refunded {
		v.seen.saw(sighting{Kind: "refunded after a reversal", ID: reversed})
	}

	for !v.settleReversal(paid.ID, reversed) && sleep(v.ctx, time.Second) {
		continue
	}
	return refunded
}

// settleReversal does what support would, and reports whether nothing is left for them.
func (v *visit) settleReversal(bookingID, paymentID string) bool {
	var known, owed bool
	var actions []string
	err := v.pool.QueryRow(v.ctx, `
		SELECT `+reversalIsKnown+`,
		       EXISTS (SELECT FROM refunds WHERE payment_id = $1 AND status <> 'succeeded'),
		       ARRAY(SELECT '/refunds/' || id || '/settle' FROM refunds WHERE payment_id = $1 AND status = 'failed'
		             UNION ALL SELECT '/reversals/' || id || '/resolve' FROM reversals WHERE payment_id = $1 AND status = 'open')`,
		paymentID).Scan(&known, &owed, &actions)
	if err != nil {
		return false // PostgreSQL has been killed.
	}
	if !known && !owed {
		actions = []string{"/refresh"}
	}
	for _, action := range actions {
		v.support(bookingID, action)
	}
	return known && !owed && len(actions) == 0
}

func (v *visit) support(bookingID, action string) {
	v.insist(v.ctx, v.Admin, func(support stack.Client) error {
		return support.Do(v.ctx, http.MethodPost, "/v1/bookings/"+bookingID+action, nil, nil)
	})
}
