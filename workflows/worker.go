package workflows

import (
	"context"
	"sync"
	"time"

	"go.temporal.io/sdk/activity"
	"go.temporal.io/sdk/interceptor"
	"go.temporal.io/sdk/worker"
	"go.temporal.io/sdk/workflow"

	"github.com/usher/usher/activities"
	"github.com/usher/usher/internal/observe/logs"
)

const (
	bookingQueue = "usher-bookings"
	// sweepQueue has the reconciler and the cancellations of shows, which must wait behind nothing.
	sweepQueue = "usher"
	// messageQueue has the messages, of which a rush or a hanging mail server leaves thousands waiting.
	messageQueue = "usher-messages"

	bookingWorkflow      = "Booking"
	cancelShowWorkflow   = "CancelShow"
	reconcileWorkflow    = "Reconcile"
	postMessagesWorkflow = "PostMessages"
	messageWorkflow      = "DeliverMessage"

	startActivity = "StartWorkflows"
	adoptActivity = "AdoptBookings"

	// stopTimeout is how long steps in flight get to finish.
	stopTimeout = 8 * time.Second
)

type registry interface {
	RegisterWorkflowWithOptions(w any, options workflow.RegisterOptions)
}

func registerBooking(r registry) {
	r.RegisterWorkflowWithOptions(runBooking, workflow.RegisterOptions{Name: bookingWorkflow})
}

func registerSweeps(r registry) {
	r.RegisterWorkflowWithOptions(cancelShow, workflow.RegisterOptions{Name: cancelShowWorkflow})
	r.RegisterWorkflowWithOptions(reconcile, workflow.RegisterOptions{Name: reconcileWorkflow})
	registerMessages(r) // Version 1 started its messages on this queue, and they are tried for days.
}

func registerMessages(r registry) {
	r.RegisterWorkflowWithOptions(postMessages, workflow.RegisterOptions{Name: postMessagesWorkflow})
	r.RegisterWorkflowWithOptions(deliverMessage, workflow.RegisterOptions{Name: messageWorkflow})
}

// StartWorker runs the workflows and activities. Its stop lets steps in flight finish.
func (c *Client) StartWorker(ctx context.Context, all activities.Activities) (stop func(), err error) {
	bookings := worker.New(c.temporal, bookingQueue, worker.Options{
		// Steps spend most of their time waiting for a provider, not holding a
		// connection, so there are more slots than the pool has connections.
		MaxConcurrentLocalActivityExecutionSize: 1024,
		MaxConcurrentActivityExecutionSize:      256,
		MaxConcurrentWorkflowTaskExecutionSize:  1024,
		// This gives the sticky queue pollers of its own. Shared ones serve nothing else while
		// it has a backlog, and a payment whose workflow is not in the cache would wait for ever.
		// A task that finds no poller waiting is written to the database and read back, so there are many.
		WorkflowTaskPollerBehavior: worker.NewPollerBehaviorAutoscaling(worker.PollerBehaviorAutoscalingOptions{
			MinimumNumberOfPollers: 16, InitialNumberOfPollers: 16, MaximumNumberOfPollers: 32,
		}),
		WorkerStopTimeout: stopTimeout,
		Interceptors:      []interceptor.WorkerInterceptor{logs.Steps()},
	})
	registerBooking(bookings)
	bookings.RegisterActivity(all.Booking)
	bookings.RegisterActivityWithOptions(c.startWork, activity.RegisterOptions{Name: startActivity})

	adopter := adopter{c, all.Sweep.FindBookings}
	sweeps := worker.New(c.temporal, sweepQueue, worker.Options{WorkerStopTimeout: stopTimeout})
	registerSweeps(sweeps)
	sweeps.RegisterActivity(all.Sweep)
	sweeps.RegisterActivity(all.Messages)
	sweeps.RegisterActivityWithOptions(c.startWork, activity.RegisterOptions{Name: startActivity})
	sweeps.RegisterActivityWithOptions(adopter.adopt, activity.RegisterOptions{Name: adoptActivity})

	messages := worker.New(c.temporal, messageQueue, worker.Options{
		MaxConcurrentActivityExecutionSize: 16, MaxConcurrentLocalActivityExecutionSize: 16, WorkerStopTimeout: 5 * time.Second,
		// Fewer than the bookings have, so that messages fall behind before payments do.
		MaxConcurrentWorkflowTaskPollers: 8, MaxConcurrentActivityTaskPollers: 4,
	})
	registerMessages(messages)
	messages.RegisterActivity(all.Messages)
	messages.RegisterActivityWithOptions(c.startWork, activity.RegisterOptions{Name: startActivity})

	var started []worker.Worker
	stop = func() {
		var stopping sync.WaitGroup
		for _, w := range started {
			stopping.Go(w.Stop)
		}
		stopping.Wait()
	}
	for _, w := range []worker.Worker{bookings, sweeps, messages} {
		if w == sweeps {
			// Before that queue is polled, where these would only fail.
			adopter.handOverAtStart(ctx)
		}
		if err := w.Start(); err != nil {
			stop()
			return nil, err
		}
		started = append(started, w)
	}
	return stop, nil
}
