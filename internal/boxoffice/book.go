package boxoffice

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/feed"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/observe/logs"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/store"
)

// holdTimeout is how long a caller waits for the hold, and so how long a hold may take to start.
const holdTimeout = 8 * time.Second

// errUndecided stands for an order that has no outcome, or none yet.
var errUndecided = problem.Unavailable("hold_timed_out", "The seats could not be held in time. Try again, with the same Idempotency-Key.")

// Book holds seats, or orders a gift card, through a new workflow. The same key and request give the
// same booking, or the same refusal, however often and wherever they are sent.
func (o *Office) Book(ctx context.Context, caller auth.Caller, request booking.Request, key, language string) (booking.Booking, error) {
	request, err := request.Clean()
	if err != nil {
		return booking.Booking{}, err
	}
	order := booking.Order{
		ID: idFor(key, caller.ID), Channel: booking.Online, CustomerID: caller.ID, Selection: request.Selection, Card: request.Card,
		ExpectedTotal: request.ExpectedTotal, Contact: request.Contact, Language: language, Hold: o.Hold, MaxUnpaidSeats: o.MaxUnpaidSeats,
		Company: request.Company, Metadata: request.Metadata, Address: countsAgainst(caller, request.Address),
		ByStaff: isSeller(caller, request) && !caller.IsKey(), PayBy: request.PayBy, Organiser: request.Organiser,
	}
	logs.About(ctx, order.ID)
	changed, stop := o.Feed.Watch(feed.Booking, order.ID)
	defer stop()

	if err := o.hold(ctx, caller, order, request, key != "", changed); err != nil {
		return booking.Booking{}, err
	}
	// A key outlives the right to its booking, as when a cashier has left, so this too asks who may see it.
	return o.awaitCheckout(ctx, caller, order.ID, changed)
}

// hold takes an order through the entrance to its outcome, and keeps its turn until then.
func (o *Office) hold(ctx context.Context, caller auth.Caller, order booking.Order, request booking.Request, keyed bool, changed <-chan struct{}) error {
	outcome := func() error { return o.outcome(ctx, order.ID, request.Fingerprint()) }

	exchange, err := o.exchangeOf(ctx, caller, order.Replaces)
	if err != nil {
		return err
	}
	order.ByStaff = order.ByStaff || exchange.isByStaff()
	visit := o.Entrance.visit(order, keyed, isSeller(caller, request) || exchange.isByStaff())
	exchange.admit(visit)
	defer visit.leave()
	refusal := o.refuseGroup(ctx, order)
	if refusal == nil {
		refusal = visit.enter(ctx)
	}
	if keyed && (refusal == nil || visit.mayBeRepeat()) {
		if err := outcome(); !errors.Is(err, errUndecided) {
			return err
		}
	}
	if refusal != nil {
		return refusal
	}

	if refusal := o.submit(ctx, caller, order, request, exchange); refusal != nil {
		// A twin of this request may have won in the meantime.
		if outcome() == nil {
			return nil
		}
		return refusal
	}

	if err := awaitOutcome(ctx, changed, outcome); err != nil {
		return err
	}
	// This process's seat maps must show the hold before the customer, or the next in line, reads one.
	if order.ShowID != "" {
		o.Feed.Publish(feed.Show, order.ShowID)
	}
	if exchange != nil {
		o.Feed.Publish(feed.Show, exchange.old.ShowID)
	}
	return nil
}

// submit starts a workflow for an order that looks like winning. A refusal here uses up no key.
func (o *Office) submit(ctx context.Context, caller auth.Caller, order booking.Order, request booking.Request, exchange *exchange) (err error) {
	order, err = o.withPayment(order, caller, request)
	// Where nothing turns out to be due, no provider is needed.
	noProvider := errors.Is(err, errCounterOnly) && request.Payment.Provider == ""
	if err != nil && !noProvider {
		return err
	}
	if order, err = exchange.apply(order); err != nil {
		return err
	}
	if order, err = o.withBalances(ctx, caller, order); err != nil {
		return err
	}
	order.ExpectedDue = request.ExpectedDue
	offer, err := o.Store.Check(ctx, order)
	if offer.CinemaID != "" {
		err = cmp.Or(mayOrderAt(caller, order, offer.CinemaID), err)
	}
	if err != nil {
		return err
	}
	if err := exchange.requireTender(order, offer.Due()); err != nil {
		return err
	}
	if noProvider && offer.Due() > 0 {
		return errCounterOnly
	}
	current, err := o.Brand.Current(ctx)
	if err != nil {
		return err
	}
	if order, err = order.Accepting(current.Terms(), request.AcceptTerms); err != nil {
		return err
	}
	// The provider agrees to this amount, so the hold may fix no other.
	order.ExpectedTotal, order.ExpectedDue, order.Reference = &offer.Total, new(offer.Due()), booking.NewReference()
	if o.Providers[order.Provider] != nil && offer.Due() > 0 {
		if order.Terms, err = o.accept(ctx, order.Provider, request.Payment, order.Terms, offer.Due(), offer.Currency); err != nil {
			return err
		}
	}
	if order.PayBy != "" {
		if err := auth.AddOrganiser(ctx, o.Programme.Pool, order.CustomerID); err != nil {
			return err
		}
	}
	if err := o.Store.Submit(ctx, order, request.Fingerprint(), holdTimeout); err != nil {
		return err
	}
	return o.Workflows.StartBooking(ctx, booking.Handle{
		ID: order.ID, Reference: order.Reference, CinemaID: offer.CinemaID, ShowID: order.ShowID, CustomerID: cmp.Or(order.CustomerID, caller.ID),
		Status: booking.Requested, Summary: offer.Description, Hold: order.Hold,
	})
}

// outcome returns nil for an order that has become a booking, or else its refusal or errUndecided.
func (o *Office) outcome(ctx context.Context, id, fingerprint string) error {
	submission, err := o.Store.Submission(ctx, id)
	switch {
	case err != nil:
		return err
	case submission == nil:
		return errUndecided
	case submission.Fingerprint != fingerprint:
		return store.ErrKeyReused
	case submission.Refusal != nil && submission.Refusal.Kind == problem.KindThrottled:
		// It tells the caller to try again later, which must work with the same key.
		return cmp.Or[error](o.Store.ForgetRefusal(ctx, id), submission.Refusal)
	case submission.Refusal != nil:
		return submission.Refusal
	case !submission.Booked:
		return errUndecided
	}
	return nil
}

func awaitOutcome(ctx context.Context, changed <-chan struct{}, outcome func() error) (refusal error) {
	err := await(ctx, changed, holdTimeout, func() (bool, error) {
		refusal = outcome()
		return !errors.Is(refusal, errUndecided), nil
	})
	return cmp.Or(err, refusal)
}
