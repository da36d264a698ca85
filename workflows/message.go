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
	err := executeWithRetries(ctx, "List the channels", deliveries.ListChannels, activities.ListChannelsInput{MessageID: messageID}).Get(ctx, &channels)
	if err != nil {
		return err
	}
	sends := make([]workflow.Future, len(channels))
	for i, channel := range channels {
		sends[i] = workflow.ExecuteActivity(workflow.WithActivityOptions(ctx, workflow.ActivityOptions{
			TaskQueue: messageQueue, StartToCloseTimeout: stepTimeout, ScheduleToCloseTimeout: giveUpAfter,
			RetryPolicy: &temporal.RetryPolicy{MaximumInterval: activities.LongestSendGap}, Summary: "Send by " + channel,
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
	return executeWithRetries(ctx, "Record the outcome", deliveries.FinishMessage, done).Get(ctx, nil)
}
