package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/usher/usher/internal/test/stack"
)

// overloadFactor is how many times the rate that usher can sell at is offered.
const overloadFactor = 4

// overload offers holds for free seats at a fixed rate, whatever becomes of the earlier ones.
// Each winner pays at once, and whoever is shed leaves.
func (b *bench) overload(ctx context.Context) ([]row, error) {
	capacity, err := b.sellFor(ctx, b.usher, b.Round/2)
	if err != nil {
		return nil, err
	}
	rate := overloadFactor * capacity.perSecond
	offers := make([]offer, int(rate*2*b.Round.Seconds()))
	err = each(ctx, len(offers), b.Clients, func(ctx context.Context, n int) (err error) {
		if offers[n].buyer, err = b.usher.newBuyer(ctx); err == nil {
			offers[n].showID, offers[n].seats, err = b.usher.nextPair(ctx)
		}
		return err
	})
	if err != nil {
		return nil, err
	}

	b.say("overload: offering %.0f holds a second", rate)
	began := time.Now()
	err = each(ctx, len(offers), len(offers), func(ctx context.Context, n int) error {
		if err := sleep(ctx, time.Until(began.Add(time.Duration(float64(n)/rate*float64(time.Second))))); err != nil {
			return err
		}
		return b.bookAndPayUnlessShed(ctx, &offers[n])
	})
	if err != nil {
		return nil, err
	}
	took := time.Since(began)

	waits, err := b.usher.confirmations(ctx, began)
	if err != nil {
		return nil, err
	}
	return []row{row{
		Name: "overload", Work: fmt.Sprintf("Payment to confirmation at %dx the load, p99", overloadFactor), Unit: "ms", Usher: figureOf(quantile(waits, 0.99)),
		Facts: map[string]float64{"offered_per_second": rate, "offered": float64(len(offers)), "confirmed": float64(len(waits)), "p50": quantile(waits, 0.5)},
		Note: fmt.Sprintf("%.0f holds a second were offered. Of %d, %d were sold (%.1f a second) and the rest shed. The median wait was %.0f ms.",
			rate, len(offers), len(waits), float64(len(waits))/took.Seconds(), quantile(waits, 0.5)),
	}.under(confirmationMillis)}, b.usher.settle(ctx)
}

// offer is one buyer's wish for seats that nobody else wants.
type offer struct {
	buyer  stack.Client
	showID string
	seats  []string
}

func (b *bench) bookAndPayUnlessShed(ctx context.Context, o *offer) error {
	var held order
	err := o.buyer.Do(ctx, http.MethodPost, "/v1/bookings", stack.JSON{"show_id": o.showID, "seats": o.seats}, &held)
	if refusal, ok := errors.AsType[*stack.Refusal](err); ok && refusal.Code == "overloaded" {
		return nil
	} else if err != nil {
		return err
	}
	return b.usher.pay(ctx, o.buyer, held)
}
