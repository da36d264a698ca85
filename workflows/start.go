package workflows

import (
	"context"
	"time"

	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/workflow"
	"golang.org/x/sync/errgroup"

	"github.com/usher/usher/activities"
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
	ctx, _ = workflow.NewDisconnectedContext(ctx)
	_ = workflow.ExecuteLocalActivity(once(ctx, "Start or wake other workflows", startTimeout), startActivity, work).Get(ctx, nil)
}

// startWork is the activity. One that can't be started does not hold up the rest.
func (c *Client) startWork(ctx context.Context, work activities.Work) error {
	var starts errgroup.Group
	starts.SetLimit(startsAtOnce)
	start := func(call func() error) {
		// A call that has begun is never cut off, so this is where the timeout takes hold.
		if ctx.Err() == nil {
			starts.Go(call)
		}
	}
	for _, handle := range work.Bookings {
		start(func() error { return c.SignalChange(ctx, handle) })
	}
	for _, id := range work.Shows {
		start(func() error { return c.CancelShow(ctx, id) })
	}
	for _, id := range work.Messages {
		start(func() error {
			return c.start(ctx, client.StartWorkflowOptions{ID: "message-" + id}, messageWorkflow, id)
		})
	}
	return starts.Wait()
}
