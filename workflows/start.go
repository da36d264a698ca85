package workflows

import (
	"context"
	"errors"
	"time"

	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/workflow"
	"golang.org/x/sync/errgroup"

	"github.com/usher/usher/activities"
	"github.com/usher/usher/internal/rules/booking"
)

const (
	startTimeout = 30 * time.Second
	startsAtOnce = 8
)

// startAll starts a workflow for each piece of work, or wakes the one that is
// running. It tries once: whatever slips through is overdue in the database,
// where the reconciler finds it again.
//
// These are not child workflows. Temporal creates a child in one step and gives
// it its first task in another. Killed in between, it can leave a child that
// never runs, and a parent that waits for ever.
func startAll(ctx workflow.Context, work activities.Work) {
	if len(work.Bookings)+len(work.Shows)+len(work.Messages) == 0 {
		return
	}
	_ = workflow.ExecuteLocalActivity(withoutRetries(ctx, "Start or wake other workflows", startTimeout), startActivity, work).Get(ctx, nil)
}

// startWork is the activity. One that can't be started does not hold up the rest.
func (c *Client) startWork(ctx context.Context, work activities.Work) error {
	return errors.Join(
		eachAtOnce(ctx, work.Bookings, func(handle booking.Handle) error { return c.SignalChange(ctx, handle) }),
		eachAtOnce(ctx, work.Shows, func(id string) error { return c.CancelShow(ctx, id) }),
		eachAtOnce(ctx, work.Messages, func(id string) error {
			return c.start(ctx, client.StartWorkflowOptions{ID: "message-" + id, TaskQueue: messageQueue}, messageWorkflow, id)
		}))
}

// eachAtOnce makes a call to Temporal for each item, a few at a time, and returns the first error.
func eachAtOnce[T any](ctx context.Context, items []T, call func(T) error) error {
	var calls errgroup.Group
	calls.SetLimit(startsAtOnce)
	for _, item := range items {
		// A call that has begun is never cut off, so this is where a timeout takes hold.
		if ctx.Err() == nil {
			calls.Go(func() error { return call(item) })
		}
	}
	return calls.Wait()
}
