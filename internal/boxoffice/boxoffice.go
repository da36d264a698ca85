// Package boxoffice is what callers do to bookings. What a caller must see at
// once is committed first; then the booking's workflow is woken to move the money.
package boxoffice

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/feed"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/brand"
	"github.com/usher/usher/internal/observe/logs"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/programme"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/store"
	"github.com/usher/usher/workflows"
)

// Office sells, cancels and refunds.
type Office struct {
	Store     *store.Store
	Programme programme.Programme
	Feed      *feed.Feed
	Workflows *workflows.Client
	Entrance  *Entrance
	Brand     *brand.Keeper

	Providers       map[string]payment.Provider
	DefaultProvider string
	Hold            time.Duration
	MaxUnpaidSeats  int
	// PublicURL and Origins are where a checkout may send a customer back to.
	PublicURL string
	Origins   []string
}

// Booking reads a booking. To anyone who may not see it, it does not exist.
func (o *Office) Booking(ctx context.Context, caller auth.Caller, id string) (booking.Booking, error) {
	b, err := o.Store.Booking(ctx, id)
	if err == nil && !caller.MaySee(b.Parties()) {
		return booking.Booking{}, problem.NotFound("booking")
	}
	return b, err
}

func isSupport(caller auth.Caller, b booking.Booking) bool {
	return caller.Can(b.Show.CinemaID, auth.Support)
}

func reasonOf(caller auth.Caller, b booking.Booking) booking.Reason {
	if isSupport(caller, b) {
		return booking.ByStaff
	}
	return booking.ByCustomer
}

// errDoneBefore spares the workflow, and so the provider, a repeated request.
var errDoneBefore = errors.New("done before")

// change commits a change to a booking that the caller may see, wakes its
// workflow and returns the booking as it then is.
func (o *Office) change(ctx context.Context, caller auth.Caller, id string, commit func(booking.Booking) error) (booking.Booking, error) {
	b, err := o.Booking(ctx, caller, id)
	if err != nil {
		return b, err
	}
	if err := commit(b); errors.Is(err, errDoneBefore) {
		return b, nil
	} else if err != nil {
		return b, err
	}
	// The change stands whether or not Temporal hears of it now.
	if err := o.wake(ctx, id, o.Workflows.SignalChange); err != nil {
		slog.WarnContext(ctx, "left a booking for the reconciler", "booking_id", id, "error", err)
	}
	return o.Store.Booking(ctx, id)
}

// asSupport is a commit for change that only support may make.
func asSupport(caller auth.Caller, commit func() error) func(booking.Booking) error {
	return func(b booking.Booking) error {
		if err := caller.Require(b.Show.CinemaID, auth.Support); err != nil {
			return err
		}
		return commit()
	}
}

func (o *Office) wake(ctx context.Context, id string, signal func(context.Context, booking.Handle) error) error {
	logs.About(ctx, id)
	handles, err := o.Store.Handles(ctx, id)
	if err != nil {
		return err
	}
	return signal(ctx, handles[0])
}

// Cancel ends an unpaid booking and frees its seats. Staff can't know whether
// the customer has paid, so for them the provider is asked first.
func (o *Office) Cancel(ctx context.Context, caller auth.Caller, id string) (booking.Booking, error) {
	return o.change(ctx, caller, id, func(b booking.Booking) error {
		if b.EndedReason != nil {
			return errDoneBefore
		}
		reason := reasonOf(caller, b)
		if keepsReservation(caller, b) {
			reason = booking.ByStaff
		}
		if b.Status == booking.Held && reason == booking.ByStaff {
			if err := o.askProvider(ctx, id); err != nil {
				return err
			}
		}
		return o.Store.Cancel(ctx, id, reason)
	})
}

// idFor turns an idempotency key into the id of what its request creates.
func idFor(key string, scope ...any) string {
	if key == "" {
		return db.NewID()
	}
	return booking.Digest(key, scope)
}

// pollInterval stands in for the change feed while that is down.
const pollInterval = 500 * time.Millisecond

// await calls done whenever a booking may have changed, until it is true or
// the time is up.
func await(ctx context.Context, changed <-chan struct{}, longest time.Duration, done func() (bool, error)) error {
	timeout := time.After(longest)
	for {
		select {
		case <-changed:
		case <-time.After(pollInterval):
		case <-timeout:
			_, err := done()
			return err
		case <-ctx.Done():
			return ctx.Err()
		}
		if ok, err := done(); ok || err != nil {
			return err
		}
	}
}
