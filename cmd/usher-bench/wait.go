package main

import (
	"context"
	"fmt"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	// waitLimit bounds a wait for something that should happen at once.
	waitLimit = 3 * time.Minute
	// backlogLimit bounds a wait behind thousands of bookings.
	backlogLimit = 30 * time.Minute
)

// pollPeriod is the same for usher and the baseline. At a tenth of a second, a
// buyer's ten looks at each booking were a large part of what was measured.
const pollPeriod = 250 * time.Millisecond

func until(ctx context.Context, what string, met func() (bool, error)) error {
	return within(ctx, waitLimit, what, met)
}

func within(ctx context.Context, limit time.Duration, what string, met func() (bool, error)) error {
	for deadline := time.Now().Add(limit); time.Now().Before(deadline); {
		if err := sleep(ctx, pollPeriod); err != nil {
			return err
		}
		if done, err := met(); err != nil {
			return fmt.Errorf("wait for %s: %w", what, err)
		} else if done {
			return nil
		}
	}
	return fmt.Errorf("waited %s for %s", limit, what)
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// each does work for 0 to count-1, so many at once, and stops at an error.
func each(ctx context.Context, count, atOnce int, work func(ctx context.Context, n int) error) error {
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(atOnce)
	for n := 0; n < count && running.Err() == nil; n++ {
		group.Go(func() error { return work(running, n) })
	}
	if err := group.Wait(); err != nil {
		return err
	}
	return ctx.Err()
}
