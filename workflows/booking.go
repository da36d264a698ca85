// Package workflows holds usher's sagas, and the client that starts and wakes
// them. Its Go names exist for usher's own wiring; the names of workflows,
// signals and search attributes are the contract.
//
// Running workflows must outlive an upgrade, so a change to what one does goes
// behind workflow.GetVersion. The histories in testdata guard that.
package workflows

import (
	"go.temporal.io/sdk/workflow"

	"github.com/usher/usher/activities"
	"github.com/usher/usher/internal/rules/booking"
)

// run is a booking's whole story. Each step leaves in b what the database says is left
// to do, and a step that is not called for does nothing. So a later run, for a refund
// or a late payment, tells the same story and finds its beginning done.
func (b *bookingSaga) run(ctx workflow.Context) error {
	b.holdSeats(ctx)

	for b.Status == booking.Held {
		b.openPayment(ctx)
		b.closePayments(ctx) // The customer may have chosen another way to pay.
		b.payRefunds(ctx)
		b.tellOrganiser(ctx)
		if b.waitsForOrganiser() && b.historyIsLong(ctx) {
			return b.continueAsNew(ctx)
		}
		event := b.awaitSignalPollOrDeadline(ctx)
		b.confirmIfPaid(ctx, event)
		if event == timeIsUp {
			b.releaseSeats(ctx)
		}
	}

	// Compensation. A confirmed booking, too, can have a checkout to close or a surplus to return.
	for {
		b.closePayments(ctx)
		b.payRefunds(ctx)
		b.wakePayers(ctx)
		b.sendMessages(ctx)
		if b.isSettled() || b.historyIsLong(ctx) {
			return b.finish(ctx)
		}
		b.confirmIfPaid(ctx, b.awaitSignalOrRetry(ctx)) // Money that arrives now is owed back.
	}
}

func (b *bookingSaga) holdSeats(ctx workflow.Context) {
	b.step(ctx, b.wording("Hold the seats", "Order the gift card"), steps.HoldSeats, activities.HoldSeatsInput{BookingID: b.BookingID})
}

func (b *bookingSaga) openPayment(ctx workflow.Context) {
	if b.PaymentToOpen {
		b.step(ctx, "Open the payment", steps.OpenPayment, activities.OpenPaymentInput{BookingID: b.BookingID})
	}
}

// confirmIfPaid asks the provider, since a signal proves nothing.
func (b *bookingSaga) confirmIfPaid(ctx workflow.Context, after event) {
	in := activities.ConfirmIfPaidInput{BookingID: b.BookingID, Ask: activities.AskUnpaid}
	summary := "Ask the provider, and confirm if paid in time"
	switch after {
	case holdEnded:
		return
	case pollIsDue:
		in.Ask = activities.AskAsPoll
	case bookingChanged:
		in.Ask, summary = activities.AskNoOthers, "Read the booking again, and any webhook"
	case paymentSignalled, timeIsUp:
	}
	b.step(ctx, summary, steps.ConfirmIfPaid, in)
}

// releaseSeats leaves the booking held while the provider's word of payment is unread,
// or if Temporal's clock runs ahead of the database's.
func (b *bookingSaga) releaseSeats(ctx workflow.Context) {
	if b.Status != booking.Held || b.awaitsLastAnswer(ctx) {
		return
	}
	in := activities.ReleaseSeatsInput{BookingID: b.BookingID, Reason: booking.Timeout}
	if b.cancellation.Err() != nil {
		in.Reason = booking.ByStaff
	}
	b.step(ctx, b.wording("Release the seats", "End the order"), steps.ReleaseSeats, in)
}

func (b *bookingSaga) closePayments(ctx workflow.Context) {
	if b.PaymentToClose {
		b.step(ctx, "Close the payment", steps.ClosePayment, activities.ClosePaymentInput{BookingID: b.BookingID})
	}
}

func (b *bookingSaga) payRefunds(ctx workflow.Context) {
	if b.RefundToPay {
		b.step(ctx, "Pay the refund", steps.PayRefunds, activities.PayRefundsInput{BookingID: b.BookingID})
	}
}

// wakePayers has earlier bookings pay the parts of a refund that go back to their payments.
func (b *bookingSaga) wakePayers(ctx workflow.Context) {
	var fresh activities.Work
	for _, key := range workflow.DeterministicKeys(b.OwedElsewhere) {
		if !b.sent[key] {
			b.sent[key], fresh.Bookings = true, b.Payers
		}
	}
	startAll(ctx, fresh)
}

// sendMessages starts a workflow for each, so that a mail server holds up no booking.
func (b *bookingSaga) sendMessages(ctx workflow.Context) {
	var fresh activities.Work
	for _, id := range b.Messages {
		if !b.sent[id] {
			b.sent[id] = true
			fresh.Messages = append(fresh.Messages, id)
		}
	}
	startAll(ctx, fresh)
}
