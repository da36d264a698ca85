package workflows

import (
	"context"
	"time"

	"go.temporal.io/api/enums/v1"
	"go.temporal.io/sdk/client"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/rules/booking"
)

// Client starts and wakes workflows.
type Client struct {
	temporal  client.Client
	sweep     sweepInput
	publicURL string
}

// NewClient has the reconciler run once a minute, or eight times in a hold if that is more often.
func NewClient(temporal client.Client, hold time.Duration, publicURL string) *Client {
	period := min(max(hold/8, 2*time.Second), time.Minute).Round(time.Second)
	return &Client{temporal: temporal, sweep: sweepInput{Period: period}, publicURL: publicURL}
}

// start does nothing when the workflow is running already.
func (c *Client) start(ctx context.Context, options client.StartWorkflowOptions, name string, input any) error {
	options.WorkflowIDConflictPolicy = enums.WORKFLOW_ID_CONFLICT_POLICY_USE_EXISTING
	return call(ctx, func(ctx context.Context) error {
		_, err := c.temporal.ExecuteWorkflow(ctx, options, name, input)
		return err
	})
}

// bookingRun is how a run of a booking's workflow starts.
func (c *Client) bookingRun(handle booking.Handle) (client.StartWorkflowOptions, bookingInput) {
	in := bookingInput{BookingID: handle.ID, Hold: handle.Hold, Page: c.publicURL + "/staff/bookings/" + handle.ID, BuysCard: handle.ShowID == ""}
	return client.StartWorkflowOptions{
		ID: booking.WorkflowID(handle.ID), TaskQueue: bookingQueue,
		StaticSummary: booking.Text(handle.Summary), StaticDetails: linkTo(in.Page), TypedSearchAttributes: attributesOf(handle),
	}, in
}

// StartBooking has a submitted order decided. With a worker in this process,
// the first task comes back with the reply and skips the task queue.
func (c *Client) StartBooking(ctx context.Context, handle booking.Handle) error {
	options, in := c.bookingRun(handle)
	options.EnableEagerStart = true
	return c.start(ctx, options, bookingWorkflow, in)
}

// SignalPayment has a booking's workflow ask the provider, starting a new run if the last has ended.
func (c *Client) SignalPayment(ctx context.Context, handle booking.Handle) error {
	return c.wake(ctx, handle, paymentSignal, enums.WORKFLOW_ID_CONFLICT_POLICY_USE_EXISTING)
}

// SignalChange has a booking's workflow read it again, starting a new run if the last has ended.
func (c *Client) SignalChange(ctx context.Context, handle booking.Handle) error {
	return c.wake(ctx, handle, changedSignal, enums.WORKFLOW_ID_CONFLICT_POLICY_USE_EXISTING)
}

func (c *Client) wake(ctx context.Context, handle booking.Handle, signal string, ifRunning enums.WorkflowIdConflictPolicy) error {
	options, in := c.bookingRun(handle)
	options.WorkflowIDConflictPolicy = ifRunning
	return call(ctx, func(ctx context.Context) error {
		_, err := c.temporal.SignalWithStartWorkflow(ctx, options.ID, signal, nil, options, bookingWorkflow, in)
		return err
	})
}

// CancelShow starts ending the bookings of a cancelled show.
func (c *Client) CancelShow(ctx context.Context, id string) error {
	return c.start(ctx, client.StartWorkflowOptions{ID: "cancel-show-" + id, TaskQueue: sweepQueue}, cancelShowWorkflow, id)
}

// PostMessages starts the delivery of waiting messages.
func (c *Client) PostMessages(ctx context.Context) error {
	return c.start(ctx, client.StartWorkflowOptions{ID: "post-messages-" + db.NewID(), TaskQueue: messageQueue}, postMessagesWorkflow, c.sweep)
}

// Workers counts the workers that have lately asked for bookings.
func (c *Client) Workers(ctx context.Context) (int, error) {
	polling := map[string]bool{}
	err := call(ctx, func(ctx context.Context) error {
		queue, err := c.temporal.DescribeTaskQueue(ctx, bookingQueue, enums.TASK_QUEUE_TYPE_WORKFLOW)
		for _, poller := range queue.GetPollers() {
			// A poll lasts a minute, and Temporal lists a dead worker for five.
			if time.Since(poller.GetLastAccessTime().AsTime()) < 90*time.Second {
				polling[poller.GetIdentity()] = true
			}
		}
		return err
	})
	return len(polling), err
}
