package activities

import (
	"cmp"
	"context"
	"log/slog"
	"maps"
	"slices"
	"time"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/observe/metrics"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/store"
)

// OpenPaymentInput names a held booking.
type OpenPaymentInput struct{ BookingID string }

// OpenPayment gets a checkout for the current payment, unless one that works is stored.
func (a *Booking) OpenPayment(ctx context.Context, in OpenPaymentInput) (booking.Progress, error) {
	return a.eachPayment(ctx, in.BookingID, func(ctx context.Context, p store.Payment) error {
		if !p.MustOpen {
			return nil
		}
		askedAt := time.Now()
		checkout, err := ask(ctx, a.providers, p, payment.Provider.Create)
		switch {
		case err == nil:
			return a.store.RecordCheckout(ctx, p.ID, checkout, askedAt)
		case isFinal(err) && p.Status == store.Creating:
			slog.WarnContext(ctx, "the provider refused a payment", "booking_id", p.BookingID, "cause", err)
			return cmp.Or(a.store.RecordPayment(ctx, p.BookingID, p.ID, payment.State{Status: payment.Closed}), err)
		case isFinal(err):
			// A checkout can't be renewed once it is paid or closed.
			return cmp.Or(a.askAboutPayment(ctx, p), err)
		}
		return a.notePaymentTrouble(ctx, p, err)
	})
}

// Ask says which payments ConfirmIfPaid asks the provider about, besides those with a notice.
type Ask string

// The choices of what to ask.
const (
	AskNoOthers Ask = "no_others"
	AskUnpaid   Ask = "unpaid"
	// AskAsPoll is AskUnpaid when the provider has calls to spare.
	AskAsPoll Ask = "poll"
)

// ConfirmIfPaidInput names a booking, and what to ask about it.
type ConfirmIfPaidInput struct {
	BookingID string
	Ask       Ask
}

// ConfirmIfPaid asks the provider and follows its answer: money that came in time
// for seats that are still ours confirms the booking, and any other is owed back.
func (a *Booking) ConfirmIfPaid(ctx context.Context, in ConfirmIfPaidInput) (booking.Progress, error) {
	notices, err := a.store.TakeNotices(ctx, in.BookingID)
	if err != nil {
		return booking.Progress{}, err
	}
	return a.eachPayment(ctx, in.BookingID, func(ctx context.Context, p store.Payment) error {
		if own := slices.DeleteFunc(slices.Clone(notices), func(n store.Notice) bool { return n.PaymentID != p.ID }); len(own) > 0 {
			return a.readNotices(db.WithSource(ctx, own[0].Source, ""), p, own)
		}
		if in.Ask == AskNoOthers || p.Finished() || p.Status == store.Creating {
			return nil
		}
		if in.Ask == AskAsPoll {
			ctx = payment.AsPoll(ctx)
		}
		// A failed poll needs nobody: the next one, or the close, will ask again.
		return a.askAboutPayment(db.WithSource(ctx, "poll", ""), p)
	})
}

// readNotices takes one subject at a time, so that a flaky provider still lets it advance.
func (a *Booking) readNotices(ctx context.Context, p store.Payment, notices []store.Notice) error {
	byRefund := map[string][]int64{}
	for _, notice := range notices {
		byRefund[notice.RefundID] = append(byRefund[notice.RefundID], notice.ID)
	}
	for _, refundID := range slices.Sorted(maps.Keys(byRefund)) {
		var err error
		if refundID == "" {
			err = a.askAboutPayment(ctx, p)
		} else {
			err = a.askAboutPaidRefund(ctx, p, refundID)
		}
		if err != nil {
			return a.notePaymentTrouble(ctx, p, err)
		}
		if err := a.store.MarkHandled(ctx, byRefund[refundID]); err != nil {
			return err
		}
	}
	return nil
}

// askAboutPayment asks the provider, and has the database follow its answer.
func (a *Booking) askAboutPayment(ctx context.Context, p store.Payment) error {
	state, err := ask(ctx, a.providers, p, payment.Provider.Query)
	if err != nil {
		return err
	}
	return a.recordPayment(ctx, p, state)
}

func (a *Booking) recordPayment(ctx context.Context, p store.Payment, state payment.State) error {
	if state.HasUnlistedRefunds {
		ours, err := a.hasRefundOfOurs(ctx, p)
		if err != nil {
			return err
		}
		mayHide, err := a.store.MayHideLostRefund(ctx, p.ID)
		if err != nil {
			return err
		}
		// The provider won't say how much, so a person must look.
		if !ours {
			state.Reversals = append(state.Reversals, payment.Reversal{Ref: "amount unknown", Kind: "refund", Outcome: payment.Lost})
		} else if mayHide {
			state.Reversals = append(state.Reversals, payment.Reversal{Ref: "or may have been, after the backup", Kind: "refund", Outcome: payment.Lost})
		}
	}
	// Most polls end here, with no transaction.
	if state.Status == payment.Open && len(state.Reversals)+len(state.Refunds) == 0 {
		if quiet, err := a.store.IsQuietlyOpen(ctx, p.ID); quiet || err != nil {
			return err
		}
	}
	if err := a.store.RecordPayment(ctx, p.BookingID, p.ID, state); err != nil {
		return err
	}
	// A payment that is closed, or to be closed, is no longer one that a customer waits on.
	if state.Status == payment.Paid && !p.Finished() && !p.MustClose {
		metrics.Confirmed(p.Provider, state.PaidAt)
	}
	return nil
}

// ClosePaymentInput names a booking.
type ClosePaymentInput struct{ BookingID string }

// ClosePayment stops every payment that is no longer wanted. One may turn out to be paid.
func (a *Booking) ClosePayment(ctx context.Context, in ClosePaymentInput) (booking.Progress, error) {
	return a.eachPayment(ctx, in.BookingID, func(ctx context.Context, p store.Payment) error {
		if !p.MustClose {
			return nil
		}
		state, err := ask(ctx, a.providers, p, payment.Provider.Close)
		switch {
		case err != nil:
			return a.notePaymentTrouble(ctx, p, err)
		case state.Status == payment.NotFound && p.Status == store.Creating:
			// Nobody was shown its checkout. Should a Create still land, a recheck finds it.
			return a.store.RecordPayment(ctx, p.BookingID, p.ID, payment.State{Status: payment.Closed})
		case state.Status == payment.NotFound:
			return a.notePaymentTrouble(ctx, p, errPaymentUnknown)
		case state.Status == payment.Paid || state.Status == payment.Closed:
			return a.recordPayment(ctx, p, state)
		}
		return a.store.PaymentNotYetClosed(ctx, p)
	})
}

var errPaymentUnknown = &payment.Error{
	Kind: payment.NeedsPerson, Code: "payment_unknown", Cause: "The provider does not know a payment that it opened. Have its keys changed?",
}

// notePaymentTrouble stores a provider's failure, so that support sees it, and passes any error on.
func (a *Booking) notePaymentTrouble(ctx context.Context, p store.Payment, err error) error {
	if failure := failureOf(err); failure != nil {
		return cmp.Or(a.store.PaymentTrouble(ctx, p.ID, failure), err)
	}
	return err
}
