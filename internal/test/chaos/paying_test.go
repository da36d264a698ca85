package chaos

import (
	"context"
	"net/http"
	"time"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/test/stack"
)

func (v *visit) buy() {
	if v.awaitCheckout() && v.pay(v.Payment.ID, stack.Paying{}) {
		v.watch(func() bool { return v.Status != booking.Held })
	}
}

func (v *visit) bought() bool {
	v.buy()
	return v.Status == booking.Confirmed
}

func (v *visit) buyAndRefund() {
	if v.bought() {
		v.refundAll()
	}
}

func (v *visit) refundAll() {
	if inParts := v.random.IntN(2) == 0; inParts {
		v.refund(v.Seats[:1])
	}
	v.refund(nil)
}

func (v *visit) walkAway() {}

func (v *visit) payLate() {
	if late := upTo(v.random, 2*time.Second); v.awaitCheckout() && sleep(v.ctx, time.Until(v.ExpiresAt)+late) {
		v.pay(v.Payment.ID, stack.Paying{Force: true})
	}
}

// payUnnoticedAfterTheClose leaves money that only the reconciler's recheck can find.
func (v *visit) payUnnoticedAfterTheClose() {
	if v.awaitCheckout() {
		v.cancel()
		v.watch(func() bool { return v.Payment.Status == payment.Closed })
		if v.pay(v.Payment.ID, stack.Paying{Force: true, Webhook: "drop"}) {
			v.tally.add(paidUnnoticed)
		}
	}
}

func (v *visit) payAtTheDeadline() {
	if off := upTo(v.random, 100*time.Millisecond) - 60*time.Millisecond; sleep(v.ctx, time.Until(v.ExpiresAt)+off) {
		v.buy()
	}
}

func (v *visit) payWhileCancelling() {
	if v.awaitCheckout() {
		phone := v.companion()
		together(v.cancel, func() { phone.pay(phone.Payment.ID, stack.Paying{Force: true}) })
	}
}

// payBothWays switches to a new payment, and then pays the old one too.
func (v *visit) payBothWays() {
	if !v.awaitCheckout() {
		return
	}
	old := v.Payment.ID
	v.choosePayment(stack.JSON{}, "not_held")
	v.buy()
	v.pay(old, stack.Paying{Force: true})
}

func (v *visit) choosePayment(choice stack.JSON, expected ...string) bool {
	key := db.NewID()
	return done == v.send(func(ctx context.Context, customer stack.Client) (b booking.Booking, err error) {
		err = customer.Do(ctx, http.MethodPost, "/v1/bookings/"+v.ID+"/payments", choice, &b, keyed(key)...)
		return b, err
	}, expected...)
}

// payUnnoticedAndLoseTheSeats is the race that chance is slowest to find: the
// payment is in time, but a rival has taken a seat before usher hears of it.
func (v *visit) payUnnoticedAndLoseTheSeats() {
	rival := v.stranger()
	if v.payUnnoticed() && rival.book(stack.JSON{"show_id": v.ShowID, "seats": v.Seats[:1]}) {
		rival.buy()
	}
}

// payAndKeepTheSeats has a rival come after the deadline, while usher has the webhook and can't ask the provider about it.
func (v *visit) payAndKeepTheSeats() {
	rival := v.stranger()
	if !v.awaitCheckout() {
		return
	}
	id := v.Payment.ID
	v.network.unreachable.Store(id, true)
	refused := v.pay(id, stack.Paying{}) && sleep(v.ctx, time.Until(v.ExpiresAt)+lookEvery) &&
		!rival.book(stack.JSON{"show_id": v.ShowID, "seats": v.Seats[:1]})
	v.network.unreachable.Delete(id)
	v.watch(func() bool { return v.Status != booking.Held })
	v.counts(keptTheSeats, refused && v.Status == booking.Confirmed)
}

// payUnnoticed pays in time with nobody listening, and returns at the deadline.
func (v *visit) payUnnoticed() bool {
	// Any sooner, and the reconciler would adopt the hold in time.
	if !v.awaitCheckout() || !sleep(v.ctx, time.Until(v.ExpiresAt)-time.Second) {
		return false
	}
	v.meddle(v.ctx, workflowTerminated, booking.WorkflowID(v.ID), 0)
	return v.pay(v.Payment.ID, stack.Paying{Webhook: "drop"}) && sleep(v.ctx, time.Until(v.ExpiresAt))
}
