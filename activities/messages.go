package activities

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"go.temporal.io/sdk/activity"
	"go.temporal.io/sdk/temporal"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/notify"
	"github.com/usher/usher/internal/store"
)

// outageGrace is how long a channel may be out of reach before a person is called.
const outageGrace = 15 * time.Minute

// longestSendGap is where the waits between attempts stop doubling.
const longestSendGap = 15 * time.Minute

// Messages is the steps of a message's delivery.
type Messages struct {
	store   *store.Store
	courier *notify.Courier
}

// FindMessages lists messages that are waiting to be sent.
func (a *Messages) FindMessages(ctx context.Context, period time.Duration) (Work, error) {
	channels, err := a.channels(ctx)
	if err != nil {
		return Work{}, err
	} else if len(channels) == 0 {
		return Work{}, a.store.KeepMessagesInInbox(ctx)
	}
	ids, err := a.store.UndeliveredMessages(ctx, period, pageSize)
	return Work{Messages: ids, More: len(ids) == pageSize}, err
}

// channels are the cinema's, which may be more than this worker has settings for.
func (a *Messages) channels(ctx context.Context) ([]string, error) {
	return a.store.MessageChannels(ctx, a.courier.Channels(), a.courier.TurnedOff())
}

// ListChannelsInput is the input of ListChannels.
type ListChannelsInput struct{ MessageID string }

// ListChannels says where a message must still be sent.
func (a *Messages) ListChannels(ctx context.Context, in ListChannelsInput) ([]string, error) {
	channels, err := a.channels(ctx)
	if err != nil {
		return nil, err
	}
	return a.store.StartDeliveries(ctx, in.MessageID, channels)
}

// SendMessageInput is the input of SendMessage.
type SendMessageInput struct{ MessageID, Channel string }

// SendMessage makes one attempt on one channel, once the booking's earlier messages have gone.
func (a *Messages) SendMessage(ctx context.Context, in SendMessageInput) error {
	turn, err := a.store.DeliveryTurn(ctx, in.MessageID, in.Channel)
	if err != nil || turn.Ended {
		return err
	} else if turn.Behind {
		// Looking costs the server nothing, so the wait grows more slowly than after a failure.
		return temporal.NewApplicationErrorWithOptions("an earlier message of this booking goes first", "OutOfTurn", temporal.ApplicationErrorOptions{
			NextRetryDelay: min(time.Duration(activity.GetInfo(ctx).Attempt)*time.Second, time.Minute), Category: temporal.ApplicationErrorCategoryBenign,
		})
	}
	failure := a.courier.Send(ctx, in.MessageID, in.Channel)
	attempt := attemptOf(in, failure)
	if err := a.store.RecordAttempt(db.WithSource(ctx, "workflow", ""), attempt); err != nil {
		// To fail for this would send the message twice. FinishMessage records the outcome too.
		slog.WarnContext(ctx, "an attempt to send a message was not recorded", "message", in.MessageID, "error", err)
	}
	switch attempt.Status {
	case store.DeliveryFailed:
		return temporal.NewNonRetryableApplicationError(failure.Error(), "Undeliverable", nil)
	case store.DeliverySending:
		// Temporal's own count of attempts includes those that were out of turn.
		return temporal.NewApplicationErrorWithOptions(failure.Error(), "", temporal.ApplicationErrorOptions{
			NextRetryDelay: min(time.Second<<min(turn.Attempts, 10), longestSendGap),
		})
	default:
		return nil
	}
}

func attemptOf(in SendMessageInput, failure error) store.Attempt {
	attempt := store.Attempt{MessageID: in.MessageID, Channel: in.Channel}
	switch {
	case failure == nil:
		attempt.Status = store.DeliverySent
	case errors.Is(failure, notify.ErrNoRecipient):
		attempt.Status = store.DeliveryNoRecipient
	case errors.Is(failure, notify.ErrTurnedOff):
		attempt.Status = store.DeliveryDismissed
	case errors.Is(failure, notify.ErrUndeliverable):
		attempt.Status, attempt.Reason = store.DeliveryFailed, notify.Reason(failure)
	case errors.Is(failure, notify.ErrSettings):
		attempt.Status, attempt.Reason = store.DeliverySending, notify.Reason(failure)
	default:
		attempt.Status, attempt.Reason, attempt.Grace = store.DeliverySending, notify.Reason(failure), outageGrace
	}
	return attempt
}

// FinishMessageInput is the input of FinishMessage.
type FinishMessageInput struct {
	MessageID string
	// Failed are the channels that gave up.
	Failed []string `json:",omitempty"`
}

// FinishMessage records that nothing more will be tried.
func (a *Messages) FinishMessage(ctx context.Context, in FinishMessageInput) error {
	return a.store.FinishDeliveries(db.WithSource(ctx, "workflow", ""), in.MessageID, in.Failed)
}
