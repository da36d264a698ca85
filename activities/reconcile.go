package activities

import (
	"context"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/store"
)

// pageSize is the most workflows that one activity asks its caller to start, of each kind.
const pageSize = 100

// Sweep is the steps that go through many bookings: the reconciler's, and a cancelled show's.
type Sweep struct {
	store     *store.Store
	providers providers
	messages  *Messages
}

// Work is a page of things that need a workflow.
type Work struct {
	Bookings []booking.Handle `json:",omitempty"`
	Shows    []string         `json:",omitempty"`
	Messages []string         `json:",omitempty"`
	More     bool             `json:",omitempty"`
}

func (a *Sweep) bookingsToWake(ctx context.Context, ids []string, err error) (Work, error) {
	if len(ids) == 0 || err != nil {
		return Work{}, err
	}
	handles, err := a.store.Handles(ctx, ids...)
	return Work{Bookings: handles, More: len(ids) == pageSize}, err
}

// FindOverdue lists whatever may have lost its workflow.
func (a *Sweep) FindOverdue(ctx context.Context, period time.Duration) (Work, error) {
	if err := a.store.ForgetRefusals(ctx); err != nil {
		return Work{}, err
	}
	if err := a.store.ForgetKeys(ctx); err != nil {
		return Work{}, err
	}
	if err := a.store.ForgetAddresses(ctx); err != nil {
		return Work{}, err
	}
	if err := a.store.EraseOldContacts(ctx, 5*pageSize); err != nil {
		return Work{}, err
	}
	if err := a.store.SettlePoints(ctx, 5*pageSize); err != nil {
		return Work{}, err
	}
	messages, err := a.messages.FindMessages(ctx, period)
	if err != nil {
		return Work{}, err
	}
	shows, err := a.store.UnfinishedCancellations(ctx)
	if err != nil {
		return Work{}, err
	}
	ids, err := a.store.OverdueBookings(ctx, period, pageSize)
	work, err := a.bookingsToWake(ctx, ids, err)
	work.Shows, work.Messages, work.More = shows, messages.Messages, work.More || messages.More
	return work, err
}

// FindBookings returns what it takes to start the workflows of those ids that are bookings.
func (a *Sweep) FindBookings(ctx context.Context, ids []string) ([]booking.Handle, error) {
	return a.store.Handles(ctx, ids...)
}

// A run of the reconciler takes up to five pages. With a provider that answers in
// 300 ms, these sizes let it ask about 5,000 payments within its minute.
const (
	recheckPage    = 1000
	rechecksAtOnce = 32
	// recheckBudget is how long Recheck goes on asking, so that a slow provider can't stall the reconciler.
	recheckBudget = 10 * time.Second
)

// Recheck asks again about closed payments and paid refunds, and lists the bookings
// whose provider has changed its answer, and those with an open dispute.
func (a *Sweep) Recheck(ctx context.Context) (Work, error) {
	due, err := a.store.DueRechecks(ctx, recheckPage)
	if err != nil {
		return Work{}, err
	}
	var (
		mu      sync.Mutex
		changed []string
	)
	more, stop := len(due) == recheckPage, time.Now().Add(recheckBudget)
	calls, asking := errgroup.WithContext(ctx)
	calls.SetLimit(rechecksAtOnce)
	for _, recheck := range due {
		mu.Lock()
		full := len(changed) >= pageSize
		mu.Unlock()
		if full || time.Now().After(stop) || asking.Err() != nil {
			more = true
			break
		}
		calls.Go(func() error {
			outcome, err := a.recheck(ctx, recheck)
			if outcome == store.Changed {
				mu.Lock()
				defer mu.Unlock()
				changed = append(changed, recheck.BookingID)
			}
			return err
		})
	}
	if err := calls.Wait(); err != nil {
		return Work{}, err
	}
	work, err := a.bookingsToWake(ctx, changed, nil)
	work.More = more
	return work, err
}

// recheck asks one question, and schedules the next.
func (a *Sweep) recheck(ctx context.Context, recheck store.Recheck) (store.RecheckOutcome, error) {
	differs, err := a.differs(payment.AsPoll(ctx), recheck)
	outcome := store.Unchanged
	switch failure := failureOf(err); {
	case failure != nil:
		outcome = store.Unanswered
		time.Sleep(min(failure.RetryAfter, time.Second))
	case err != nil:
		return store.Unanswered, err
	case differs:
		outcome = store.Changed
	}
	return outcome, a.store.RecordRecheck(ctx, recheck, outcome)
}

func (a *Sweep) differs(ctx context.Context, recheck store.Recheck) (bool, error) {
	payments, err := a.store.Payments(ctx, recheck.BookingID)
	if err != nil {
		return false, err
	}
	p := payments[slices.IndexFunc(payments, func(p store.Payment) bool { return p.ID == recheck.PaymentID })]
	if recheck.RefundID == "" {
		// A disputed payment is paid, and so always goes to its workflow.
		state, err := ask(ctx, a.providers, p, payment.Provider.Query)
		return state.Status != payment.Closed && state.Status != payment.NotFound, err
	}
	refund, paid, err := paidRefund(ctx, a.store, p.BookingID, recheck.RefundID)
	if !paid {
		return false, err
	}
	state, err := a.providers.queryRefund(ctx, p, refund)
	return state.Status == payment.RefundFailed, err
}
