package workflows

import (
	"time"

	"go.temporal.io/sdk/activity"
	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/worker"
	"go.temporal.io/sdk/workflow"

	"github.com/usher/usher/activities"
)

const (
	taskQueue = "usher"
	// messageQueue keeps a hanging mail server from using up the slots of bookings.
	messageQueue = "usher-messages"

	bookingWorkflow      = "Booking"
	cancelShowWorkflow   = "CancelShow"
	reconcileWorkflow    = "Reconcile"
	postMessagesWorkflow = "PostMessages"
	messageWorkflow      = "DeliverMessage"

	startActivity = "StartWorkflows"
)

type registry interface {
	RegisterWorkflowWithOptions(w any, options workflow.RegisterOptions)
}

func register(r registry) {
	r.RegisterWorkflowWithOptions(runBooking, workflow.RegisterOptions{Name: bookingWorkflow})
	r.RegisterWorkflowWithOptions(cancelShow, workflow.RegisterOptions{Name: cancelShowWorkflow})
	r.RegisterWorkflowWithOptions(reconcile, workflow.RegisterOptions{Name: reconcileWorkflow})
	r.RegisterWorkflowWithOptions(postMessages, workflow.RegisterOptions{Name: postMessagesWorkflow})
	r.RegisterWorkflowWithOptions(deliverMessage, workflow.RegisterOptions{Name: messageWorkflow})
}

// StartWorker runs the workflows and activities. Its stop lets steps in flight finish.
func StartWorker(temporal client.Client, steps *activities.Activities) (stop func(), err error) {
	bookings := worker.New(temporal, taskQueue, worker.Options{
		// Steps spend most of their time waiting for a provider, not holding a
		// connection, so there are more slots than the pool has connections.
		MaxConcurrentLocalActivityExecutionSize: 256,
		MaxConcurrentActivityExecutionSize:      256,
		MaxConcurrentWorkflowTaskExecutionSize:  256,
		MaxConcurrentWorkflowTaskPollers:        8,
		WorkerStopTimeout:                       2 * quickTimeout,
	})
	register(bookings)
	bookings.RegisterActivity(steps)
	bookings.RegisterActivityWithOptions((&Client{temporal: temporal}).startWork, activity.RegisterOptions{Name: startActivity})
	messages := worker.New(temporal, messageQueue, worker.Options{
		DisableWorkflowWorker: true, MaxConcurrentActivityExecutionSize: 16, WorkerStopTimeout: 5 * time.Second,
	})
	messages.RegisterActivity(steps)
	if err := bookings.Start(); err != nil {
		return nil, err
	}
	if err := messages.Start(); err != nil {
		bookings.Stop()
		return nil, err
	}
	return func() {
		bookings.Stop()
		messages.Stop()
	}, nil
}
