package workflows

import (
	"time"

	"go.temporal.io/sdk/workflow"

	"github.com/usher/usher/internal/rules/booking"
)

// event is what ends a wait.
type event int

const (
	paymentSignalled event = iota
	bookingChanged
	pollIsDue
	// timeIsUp is the deadline, or the workflow's cancellation.
	timeIsUp
	// holdEnded says that there was nothing left to wait for.
	holdEnded
)

// longestRetryGap is also how often a booking that waits for a person is read again.
const longestRetryGap = 8 * time.Minute

// awaitSignalPollOrDeadline is the wait of a held booking. Once its time is up and it is
// held still, every wait ends in timeIsUp.
func (b *bookingSaga) awaitSignalPollOrDeadline(ctx workflow.Context) event {
	if b.Status != booking.Held {
		return holdEnded
	}
	if b.waitsForOrganiser() {
		return b.awaitOrganiser(ctx)
	}
	if b.deadline == nil || b.deadline.IsReady() && b.Remaining > 0 && b.cancellation.Err() == nil {
		// The second case is a timer that ran ahead of the database's clock.
		b.deadline, b.timeUpAt = timer(ctx, (b.Remaining+time.Second-1).Truncate(time.Second), "The hold ends"), time.Time{}
	}
	pause, summary := b.nextPause(b.pollPause(), "Poll the provider, in case no callback comes")
	if !b.timeUpAt.IsZero() {
		b.awaitSignal(ctx, workflow.NewSelector(ctx), pause, summary)
		return timeIsUp
	}

	if pause >= b.Remaining {
		pause = 0
	}
	end := workflow.NewSelector(ctx).AddFuture(b.deadline, func(workflow.Future) {}).AddReceive(b.cancellation.Done(), leaveUnread)
	signal, signalled := b.awaitSignal(ctx, end, pause, summary)
	switch {
	case b.deadline.IsReady() || b.cancellation.Err() != nil:
		b.timeUpAt = workflow.Now(ctx)
		return timeIsUp
	case signalled:
		return signal
	}
	return pollIsDue
}

// awaitSignalOrRetry is the wait of a booking whose hold is over.
func (b *bookingSaga) awaitSignalOrRetry(ctx workflow.Context) event {
	pause, summary := b.nextPause(min(b.Hold, longestRetryGap), "Look again, in case a signal was lost")
	signal, _ := b.awaitSignal(ctx, workflow.NewSelector(ctx), pause, summary)
	return signal
}

// awaitsLastAnswer keeps a timely payment from being refunded only because the question
// at the deadline met a rate limit, or failed with a notice unread. It goes on for at
// most one more hold, and by itself keeps no seat from being sold.
func (b *bookingSaga) awaitsLastAnswer(ctx workflow.Context) bool {
	return b.providerFailure != nil && (b.providerFailure.RetryAfter > 0 || b.NoticeToRead) &&
		b.cancellation.Err() == nil && workflow.Now(ctx).Sub(b.timeUpAt) < b.Hold
}

// awaitSignal sleeps until a signal, a case of the selector or, unless it is zero, the end of the pause.
func (b *bookingSaga) awaitSignal(ctx workflow.Context, selector workflow.Selector, pause time.Duration, summary string) (signal event, signalled bool) {
	if !b.signalled() {
		b.publishStatus(ctx, b.waitingFor(ctx, pause), b.Attention)
		timers, stop := workflow.WithCancel(ctx)
		if pause > 0 {
			selector.AddFuture(timer(timers, pause, summary), func(workflow.Future) {})
		}
		selector.AddReceive(b.payments, leaveUnread).AddReceive(b.changes, leaveUnread).Select(ctx)
		stop()
	}
	// One question to the provider answers any number of signals.
	signal, signalled = bookingChanged, b.signalled()
	for b.changes.ReceiveAsync(nil) {
		continue
	}
	for b.payments.ReceiveAsync(nil) {
		signal = paymentSignalled
	}
	return signal, signalled
}

func leaveUnread(workflow.ReceiveChannel, bool) {}

func (b *bookingSaga) signalled() bool { return b.payments.Len()+b.changes.Len() > 0 }

// nextPause shortens the usual pause for a call that must be repeated, or a checkout that must
// be renewed. It is never under a second, which is as fine as Temporal's timers go.
func (b *bookingSaga) nextPause(pause time.Duration, summary string) (time.Duration, string) {
	if b.RenewCheckoutIn > 0 && b.RenewCheckoutIn < pause {
		pause, summary = b.RenewCheckoutIn, "Renew the checkout"
	}
	unanswered := b.Status == booking.Held && !b.timeUpAt.IsZero()
	if !b.NeedsProvider() && !unanswered {
		b.backoff = 0
	} else if b.backoff = min(max(2*b.backoff, time.Second), longestRetryGap); b.backoff <= pause {
		pause, summary = b.backoff, "Try the provider again"
	}
	if b.providerFailure != nil {
		pause = max(pause, b.providerFailure.RetryAfter)
	}
	return max(pause, time.Second), summary
}

// pollPause backs off, and always leaves a poll for the last sixteenth of the hold. In 8 minutes the polls
// come at 0:30, 1:30, 3:30, 5:30 and 7:30. Most of a crowd never pays, so its holds keep only 3:30 and 7:30.
func (b *bookingSaga) pollPause() time.Duration {
	unit := b.Hold / 16
	pause := min(b.Hold-b.Remaining+unit, 4*unit)
	if b.Crowded {
		pause = 8 * unit
		if toMiddle := b.Remaining - 9*unit; toMiddle > time.Second {
			pause = toMiddle
		}
	}
	if toLast := b.Remaining - unit; toLast > time.Second {
		pause = min(pause, toLast)
	}
	return pause.Round(time.Second)
}

func timer(ctx workflow.Context, d time.Duration, summary string) workflow.Future {
	return workflow.NewTimerWithOptions(ctx, d, workflow.TimerOptions{Summary: summary})
}
