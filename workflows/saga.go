package workflows

import (
	"time"

	"go.temporal.io/sdk/workflow"

	"github.com/usher/usher/activities"
	"github.com/usher/usher/internal/rules/booking"
)

// Signals carry nothing and prove nothing: anyone at Temporal UI can send one.
const (
	// paymentSignal has the workflow ask the provider.
	paymentSignal = "payment"
	// changedSignal has it read the booking again.
	changedSignal = "changed"
)

// bookingInput is stored in histories, so it holds no personal data.
type bookingInput struct {
	BookingID string
	// Hold sets the pace of polls. The deadline itself is the database's.
	Hold time.Duration
	// Page is the booking in the back office, for support to follow.
	Page string `json:",omitempty"`
	// BuysCard changes only what support reads.
	BuysCard bool `json:",omitempty"`
}

// bookingSaga is the state of one run of a booking's workflow.
type bookingSaga struct {
	bookingInput
	// Progress is the database's last word. The saga decides nothing by itself.
	booking.Progress
	// providerFailure is set when the last step's call to a provider failed.
	providerFailure *activities.ProviderFailure

	payments, changes workflow.ReceiveChannel
	// cancellation ends when someone cancels the workflow.
	cancellation workflow.Context
	// deadline is the hold's timer, and timeUpAt when the saga saw it fire or was cancelled.
	deadline workflow.Future
	timeUpAt time.Time
	backoff  time.Duration
	sent     map[string]bool
}

func runBooking(ctx workflow.Context, in bookingInput) (booking.Status, error) {
	b := &bookingSaga{
		bookingInput: in,
		payments:     workflow.GetSignalChannel(ctx, paymentSignal),
		changes:      workflow.GetSignalChannel(ctx, changedSignal),
		cancellation: ctx,
		sent:         map[string]bool{},
	}
	// Cancelling ends the hold early, and nothing else: the money must still be settled.
	ctx, _ = workflow.NewDisconnectedContext(ctx)
	err := b.run(ctx)
	return b.Status, err
}

// isSettled reports that no payment is open, no refund is owed, nobody's attention
// is needed and no signal is unread.
func (b *bookingSaga) isSettled() bool {
	return !b.signalled() && !b.NeedsProvider() && b.Attention == ""
}

func (b *bookingSaga) historyIsLong(ctx workflow.Context) bool {
	return !b.signalled() && workflow.GetInfo(ctx).GetContinueAsNewSuggested()
}

// finish takes the flag off this run, since a closed run keeps its search attributes.
func (b *bookingSaga) finish(ctx workflow.Context) error {
	if !b.isSettled() {
		return b.continueAsNew(ctx)
	}
	b.publishStatus(ctx, "Nothing is left to do.", "")
	return b.cancellation.Err()
}

func (b *bookingSaga) continueAsNew(ctx workflow.Context) error {
	b.publishStatus(ctx, "Continued in a new run.", "")
	return workflow.NewContinueAsNewError(ctx, bookingWorkflow, b.bookingInput)
}
