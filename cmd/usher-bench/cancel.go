package main

import (
	"context"
	"fmt"
	"net/http"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/usher/usher/internal/test/stack"
)

// cancelShow sells other shows for a round, then for as long as a cancellation takes, then for another round.
func (b *bench) cancelShow(ctx context.Context) ([]row, error) {
	width := (b.Cancelled + hallRows - 1) / hallRows
	show, err := b.stack.Admin.NewShow(ctx, hallRows, width)
	if err != nil {
		return nil, err
	}
	b.say("cancel: selling %d bookings", b.Cancelled)
	seats := seatIDs(width)
	if err := each(ctx, b.Cancelled, b.Clients, func(ctx context.Context, n int) error { return b.usher.buy(ctx, show.ID, seats[n:n+1]) }); err != nil {
		return nil, err
	}
	if err := b.usher.settle(ctx); err != nil {
		return nil, err
	}

	var (
		took        time.Duration
		rates, p99s = map[bool][]float64{}, map[bool][]float64{}
	)
	for _, cancelling := range []bool{false, true, false} {
		var got score
		began := time.Now()
		if cancelling {
			got, took, err = b.sellWhileCancelling(ctx, show.ID)
		} else {
			got, err = b.sellFor(ctx, b.usher, b.Round)
		}
		if err != nil {
			return nil, err
		}
		waits, err := b.usher.confirmations(ctx, began)
		if err != nil {
			return nil, err
		}
		rates[cancelling], p99s[cancelling] = append(rates[cancelling], got.perSecond), append(p99s[cancelling], quantile(waits, 0.99))
	}
	return []row{
		{Name: "cancel", Work: fmt.Sprintf("Refunding a cancelled show's %d bookings", b.Cancelled), Unit: "s", Usher: figureOf(took.Seconds())},
		compare("cancel_bookings", "Other shows' bookings meanwhile", "/s", rates[true], rates[false]),
		compare("cancel_p99", "Their payment to confirmation, p99", "ms", p99s[true], p99s[false]).under(confirmationMillis),
	}, nil
}

// sellWhileCancelling also returns the time until the last refund was paid.
func (b *bench) sellWhileCancelling(ctx context.Context, showID string) (got score, took time.Duration, _ error) {
	b.say("cancel: cancelling the show")
	var refunded atomic.Bool
	path, began := "/v1/shows/"+showID, time.Now()
	both, ctx := errgroup.WithContext(ctx)
	both.Go(func() error {
		return b.profiled(ctx, "cancel", b.Round, true, func() (err error) {
			got, err = b.sellWhile(ctx, b.usher, func() bool { return !refunded.Load() })
			return err
		})
	})
	both.Go(func() error {
		defer refunded.Store(true)
		if err := b.usher.call(ctx, b.usher.admin, http.MethodPost, path+"/cancel", stack.JSON{"reason": "The projector broke."}, nil); err != nil {
			return err
		}
		return within(ctx, backlogLimit, "the refunds", func() (bool, error) {
			// Each look adds up all the show's bookings, so the looks are spaced out.
			if err := sleep(ctx, time.Since(began)/100); err != nil {
				return false, err
			}
			var seen struct {
				Done           bool
				AmountRefunded int `json:"amount_refunded"`
			}
			err := b.usher.call(ctx, b.usher.admin, http.MethodGet, path+"/cancellation", nil, &seen)
			if took = time.Since(began); seen.Done && seen.AmountRefunded != b.Cancelled*stack.SeatPrice {
				return false, fmt.Errorf("%d went back for %d bookings", seen.AmountRefunded, b.Cancelled)
			}
			return seen.Done, err
		})
	})
	err := both.Wait()
	return got, took, err
}
