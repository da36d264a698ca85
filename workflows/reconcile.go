package workflows

import (
	"time"

	"go.temporal.io/api/enums/v1"
	"go.temporal.io/sdk/workflow"

	"github.com/usher/usher/activities"
	"github.com/usher/usher/internal/booking"
)

// pagesPerRun keeps a history to a few thousand events.
const pagesPerRun = 5

// startPatience bounds the wait for children. A Temporal that is killed as it
// starts one may never tell the parent, and the schedule skips every run of the
// reconciler while one is stuck. A later signal sets such a child going.
const startPatience = 30 * time.Second

type sweepInput struct {
	// Period is the time between two runs of the reconciler.
	Period time.Duration
}

// reconcile runs on a schedule. Terminating a workflow runs no clean-up, and a
// process can die between a commit and a signal: this picks up after both.
func reconcile(ctx workflow.Context, in sweepInput) error {
	if _, err := startPages(ctx, "Find what may have lost its workflow", steps.FindOverdue, in.Period); err != nil {
		return err
	}
	_, err := startPages(ctx, "Ask again about closed payments and paid refunds", steps.Recheck)
	return err
}

// cancelShow ends every booking of a cancelled show. Each booking's own workflow pays its refund.
func cancelShow(ctx workflow.Context, showID string) error {
	more, err := startPages(ctx, "End and refund a page of bookings", steps.EndBookings, showID)
	if more {
		return workflow.NewContinueAsNewError(ctx, cancelShowWorkflow, showID)
	}
	return err
}

// postMessages starts the delivery of messages that no booking's workflow has seen.
func postMessages(ctx workflow.Context, in sweepInput) error {
	more, err := startPages(ctx, "Find messages to send", steps.FindMessages, in.Period)
	if more {
		return workflow.NewContinueAsNewError(ctx, postMessagesWorkflow, in)
	}
	return err
}

// startPages starts the work that an activity finds, and reports whether more is left.
func startPages(ctx workflow.Context, summary string, activity any, args ...any) (more bool, err error) {
	for range pagesPerRun {
		var work activities.Work
		if err := persist(ctx, summary, activity, args...).Get(ctx, &work); err != nil {
			return false, err
		}
		startAll(ctx, work)
		if !work.More {
			return false, nil
		}
	}
	return true, nil
}

// startAll starts a workflow for each piece of work, to outlive this one. A
// booking that has one is signalled instead. Whatever still slips through is
// overdue in the database, where the reconciler finds it again.
func startAll(ctx workflow.Context, work activities.Work) {
	if len(work.Bookings)+len(work.Shows)+len(work.Messages) == 0 {
		return
	}
	// Cancelling this workflow must not cancel those that it started.
	ctx, _ = workflow.NewDisconnectedContext(ctx)
	timers, stop := workflow.WithCancel(ctx)
	defer stop()
	giveUp := timer(timers, startPatience, "Stop waiting for workflows to start")
	refused := func(future workflow.Future) bool {
		workflow.NewSelector(ctx).AddFuture(future, func(workflow.Future) {}).AddFuture(giveUp, func(workflow.Future) {}).Select(ctx)
		return future.IsReady() && future.Get(ctx, nil) != nil
	}
	start := func(options workflow.ChildWorkflowOptions, name string, input any) workflow.Future {
		options.ParentClosePolicy = enums.PARENT_CLOSE_POLICY_ABANDON
		return workflow.ExecuteChildWorkflow(workflow.WithChildOptions(ctx, options), name, input).GetChildWorkflowExecution()
	}
	var bookings, others []workflow.Future
	for _, handle := range work.Bookings {
		bookings = append(bookings, start(workflow.ChildWorkflowOptions{
			WorkflowID: booking.WorkflowID(handle.ID), StaticSummary: booking.Text(handle.Summary), TypedSearchAttributes: attributesOf(handle),
		}, bookingWorkflow, bookingInput{BookingID: handle.ID, Hold: handle.Hold, Resumed: true}))
	}
	for _, id := range work.Shows {
		others = append(others, start(workflow.ChildWorkflowOptions{WorkflowID: cancelShowID(id)}, cancelShowWorkflow, id))
	}
	for _, id := range work.Messages {
		others = append(others, start(workflow.ChildWorkflowOptions{WorkflowID: "message-" + id}, messageWorkflow, id))
	}
	for i, started := range bookings {
		if refused(started) {
			others = append(others, workflow.SignalExternalWorkflow(ctx, booking.WorkflowID(work.Bookings[i].ID), "", changedSignal, nil))
		}
	}
	for _, future := range others {
		refused(future)
	}
}

func cancelShowID(showID string) string { return "cancel-show-" + showID }
