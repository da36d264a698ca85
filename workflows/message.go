package workflows

import (
	"time"

	"go.temporal.io/sdk/temporal"
	"go.temporal.io/sdk/workflow"

	"github.com/usher/usher/activities"
)

// giveUpAfter is how long a channel is tried. Then the message waits for staff to retry or dismiss it.
const giveUpAfter = 72 * time.Hour

// deliverMessage sends one message on every channel at once, apart from its booking's workflow.
func deliverMessage(ctx workflow.Context, messageID string) error {
	var channels []string
	if err := keepBooks(ctx, "List the channels", deliveries.ListChannels, activities.ListChannelsInput{MessageID: messageID}, &channels); err != nil {
		return err
	}
	sends := make([]workflow.Future, len(channels))
	for i, channel := range channels {
		sends[i] = workflow.ExecuteActivity(workflow.WithActivityOptions(ctx, workflow.ActivityOptions{
			TaskQueue: messageQueue, StartToCloseTimeout: stepTimeout, ScheduleToCloseTimeout: giveUpAfter,
			// A send that the channel refuses names its own wait. This one follows a dead worker or database.
			RetryPolicy: &temporal.RetryPolicy{MaximumInterval: 10 * time.Second}, Summary: "Send by " + channel,
		}), deliveries.SendMessage, activities.SendMessageInput{MessageID: messageID, Channel: channel})
	}
	done := activities.FinishMessageInput{MessageID: messageID}
	for i, send := range sends {
		if send.Get(ctx, nil) != nil {
			done.Failed = append(done.Failed, channels[i])
		}
	}
	// Cancelling is how support gives up on a message, so that is recorded too.
	ctx, _ = workflow.NewDisconnectedContext(ctx)
	return keepBooks(ctx, "Record the outcome", deliveries.FinishMessage, done, nil)
}

// keepBooks runs a step that needs only the database. It tries a local activity first, which halves what a message
// costs Temporal. Version 1's messages, which are on another queue, have regular ones in their histories.
func keepBooks(ctx workflow.Context, summary string, activity, input, result any) error {
	if workflow.GetInfo(ctx).TaskQueueName == messageQueue &&
		workflow.ExecuteLocalActivity(withoutRetries(ctx, summary, stepTimeout), activity, input).Get(ctx, result) == nil {
		return nil
	}
	return executeWithRetries(ctx, summary, activity, input).Get(ctx, result)
}
