package workflows

import (
	"time"

	"go.temporal.io/sdk/workflow"

	"github.com/usher/usher/activities"
)

// slowPollPause is for a payment that is still being processed when its checkout has ended.
const slowPollPause = time.Hour

// waitsForOrganiser holds until a reservation's deadline. From then on it ends as any hold does.
func (b *bookingSaga) waitsForOrganiser() bool {
	return b.Reserved && b.Remaining > 0 && b.cancellation.Err() == nil
}

// tellOrganiser sends what an ordinary hold would keep for its end.
func (b *bookingSaga) tellOrganiser(ctx workflow.Context) {
	if b.ReminderToSend {
		b.step(ctx, "Remind the organiser", steps.RemindOrganiser, activities.RemindOrganiserInput{BookingID: b.BookingID})
	}
	if b.Reserved {
		b.sendMessages(ctx)
	}
}

// awaitOrganiser sleeps until a reservation's next date, and polls only while a checkout is open.
// Each wait has a timer of its own, since staff can move the deadline.
func (b *bookingSaga) awaitOrganiser(ctx workflow.Context) event {
	pause, summary := b.Remaining, "The reservation ends"
	sooner := func(d time.Duration, why string) {
		if d > 0 && d < pause {
			pause, summary = d, why
		}
	}
	sooner(b.RemindIn, "Remind the organiser")
	if b.CheckoutOpen {
		sooner(slowPollPause, "Poll the provider, in case no callback comes")
		if b.CheckoutEndsIn > 0 {
			sooner(b.Hold/4, "Poll the provider, in case no callback comes")
			sooner(b.CheckoutEndsIn, "The checkout ends")
		}
	}
	pause, summary = b.nextPause((pause + time.Second - 1).Truncate(time.Second), summary)
	cancelled := workflow.NewSelector(ctx).AddReceive(b.cancellation.Done(), leaveUnread)
	if signal, signalled := b.awaitSignal(ctx, cancelled, pause, summary); signalled {
		return signal
	}
	return pollIsDue
}
