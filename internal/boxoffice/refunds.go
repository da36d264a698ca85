package boxoffice

import (
	"context"
	"log/slog"
	"strings"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/store"
)

// QuoteRefund says what Refund would pay this caller now, or why it would not.
func (o *Office) QuoteRefund(ctx context.Context, caller auth.Caller, id string, seats []string) (booking.RefundQuote, error) {
	b, err := o.Booking(ctx, caller, id)
	if err != nil {
		return booking.RefundQuote{}, err
	}
	return o.Store.QuoteRefund(ctx, store.RefundRequest{BookingID: id, Seats: booking.CleanSeats(seats), Reason: reasonOf(caller, b)})
}

// Refund voids tickets and frees their seats at once. The money follows, unless the caller has handed it over.
func (o *Office) Refund(ctx context.Context, caller auth.Caller, id string, seats []string, acceptFee, handedOver bool, key string) (booking.Refund, error) {
	refundID := idFor(key, "refund", id)
	return o.changeRefund(ctx, caller, id, refundID, func(b booking.Booking) error {
		if handedOver && !mayPayOut(caller, b) {
			return errMayNotPayOut
		}
		return o.Store.RefundTickets(ctx, store.RefundRequest{
			ID: refundID, BookingID: id, Seats: booking.CleanSeats(seats), AcceptFee: acceptFee, HandedOver: handedOver, Reason: reasonOf(caller, b),
		})
	})
}

var errMayNotPayOut = problem.Forbidden("forbidden", "Only support can pay a refund by hand, or for a counter sale a cashier.")

// mayPayOut reports whether a caller who sees a booking may say that they have paid its refund themselves.
func mayPayOut(caller auth.Caller, b booking.Booking) bool {
	return isSupport(caller, b) || b.SellerID != "" && (caller.IsKey() || caller.Can(b.Parties().CinemaID, auth.Cashier))
}

// RetryRefund sends a failed refund again.
func (o *Office) RetryRefund(ctx context.Context, caller auth.Caller, id, refundID string) (booking.Refund, error) {
	return o.changeRows(ctx, caller, id, refundID, func(b booking.Booking, row store.RefundRow) error {
		return asSupport(caller, func() error { return o.Store.RetryRefund(ctx, b.ID, row.ID) })(b)
	})
}

// SettleRefund records a refund as paid by hand: by support, or for a counter sale by a cashier.
// With ifOwed, even the repeat of the caller's own settlement is refused.
func (o *Office) SettleRefund(ctx context.Context, caller auth.Caller, id, refundID, note string, vouched, ifOwed bool) (booking.Refund, error) {
	return o.changeRows(ctx, caller, id, refundID, func(b booking.Booking, row store.RefundRow) error {
		if !mayPayOut(caller, b) {
			return errMayNotPayOut
		}
		if ifOwed && row.Paid {
			return store.ErrAlreadySettled
		}
		return o.Store.SettleRefund(ctx, b.ID, row.ID, strings.TrimSpace(note), vouched)
	})
}

// changeRows commits a change to each row that a refund's id stands for, in the booking that pays it.
func (o *Office) changeRows(ctx context.Context, caller auth.Caller, id, refundID string, commit func(booking.Booking, store.RefundRow) error) (booking.Refund, error) {
	if _, err := o.Booking(ctx, caller, id); err != nil {
		return booking.Refund{}, err
	}
	rows, err := o.Store.RefundRows(ctx, id, refundID)
	if err != nil {
		return booking.Refund{}, err
	} else if len(rows) == 0 {
		// The caller's rights are checked before they hear that there is no such refund.
		rows = []store.RefundRow{{ID: refundID, BookingID: id}}
	}
	for _, row := range rows {
		if _, err := o.change(ctx, caller, row.BookingID, func(b booking.Booking) error { return commit(b, row) }); err != nil {
			return booking.Refund{}, err
		}
	}
	return o.Store.WholeRefund(ctx, refundID)
}

func (o *Office) changeRefund(ctx context.Context, caller auth.Caller, id, refundID string, commit func(booking.Booking) error) (booking.Refund, error) {
	if _, err := o.change(ctx, caller, id, commit); err != nil {
		return booking.Refund{}, err
	}
	return o.Store.WholeRefund(ctx, refundID)
}

// ResolveReversal records that support has dealt with a refund or dispute made at the provider.
func (o *Office) ResolveReversal(ctx context.Context, caller auth.Caller, id, reversalID, note string) (booking.Booking, error) {
	return o.change(ctx, caller, id, asSupport(caller, func() error { return o.Store.ResolveReversal(ctx, id, reversalID, strings.TrimSpace(note)) }))
}

// Cancellation reads how far a show's cancellation has come, or what one would cost.
func (o *Office) Cancellation(ctx context.Context, caller auth.Caller, showID string) (store.Cancellation, error) {
	c, err := o.Store.Cancellation(ctx, showID)
	if err != nil {
		return c, err
	}
	return c, caller.Require(c.CinemaID, auth.Operator, auth.Support)
}

// CancelShow stops sales at once, and starts the workflow that refunds every booking.
func (o *Office) CancelShow(ctx context.Context, caller auth.Caller, showID, reason string) (store.Cancellation, error) {
	if c, err := o.Cancellation(ctx, caller, showID); err != nil {
		return c, err
	}
	if err := o.Store.RequireResumed(ctx); err != nil {
		return store.Cancellation{}, err
	}
	consequences, err := o.Programme.CancelShow(ctx, showID, strings.TrimSpace(reason))
	if err != nil {
		return store.Cancellation{}, err
	}
	if err := o.Workflows.CancelShow(ctx, showID); err != nil {
		slog.WarnContext(ctx, "left a cancelled show for the reconciler", "show_id", showID, "error", err)
	}
	c, err := o.Store.Cancellation(ctx, showID)
	c.Consequences = consequences
	return c, err
}
