package audit

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
	"golang.org/x/sync/errgroup"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/rules/booking"
)

const (
	batchSize   = 500
	callsAtOnce = 4
	// A provider doesn't say when a refund failed or a dispute began, so the
	// grace for those is a wait for the webhook before a second look.
	longestWait = 10 * time.Second
)

// comparison reads outside the snapshot: it may take hours, and the providers' books keep moving.
type comparison struct {
	pool      *pgxpool.Pool
	providers map[string]payment.Provider
	options
}

// entry is one payment in usher's books.
type entry struct {
	payment.Order
	BookingID, ShowID, Provider string
	Status                      payment.Status
	PaidAmount                  int64
	PaidCurrency                string
	Refunds                     []refundEntry
	// Reversals has the outcome of each, by the provider's reference.
	Reversals map[string]payment.Outcome
	// Now is the database's clock.
	Now time.Time
}

// refundEntry is one refund in usher's books. Refund.ID is its current key.
type refundEntry struct {
	payment.Refund
	RefundID string
	Status   payment.RefundStatus
	ByHand   bool
	Failures int
}

// failedKeys are those that retries have replaced. The first key is the refund's
// id, and each later one is the digest of the one before.
func (r refundEntry) failedKeys() (keys []string) {
	for key := r.RefundID; key != r.ID && len(keys) < r.Failures; key = booking.Digest(key) {
		keys = append(keys, key)
	}
	return keys
}

func (c comparison) run(ctx context.Context, report *Report) error {
	suspects := map[string][]Breach{}
	for after := ""; ; {
		entries, err := c.load(ctx, `p.id > $1 AND p.created_at >= $2 AND p.provider <> $3 ORDER BY p.id LIMIT $4`,
			after, c.since, payment.InPerson, batchSize)
		if err != nil {
			return err
		}
		if len(entries) == 0 {
			break
		}
		after = entries[len(entries)-1].ID
		loaded := len(entries)
		entries = slices.DeleteFunc(entries, func(e entry) bool { return c.providers[e.Provider] == nil })
		report.NotCompared += loaded - len(entries)
		found, err := c.compareAll(ctx, entries)
		if err != nil {
			return err
		}
		report.Compared += len(entries)
		for i, breaches := range found {
			if breaches != nil {
				suspects[entries[i].ID] = breaches
			}
		}
	}
	if len(suspects) == 0 {
		return nil
	}

	// Only what both looks agree on is a breach. The rest was in flight.
	if err := sleep(ctx, min(c.grace/10, longestWait)); err != nil {
		return err
	}
	entries, err := c.load(ctx, `p.id = ANY($1) ORDER BY p.id`, slices.Collect(maps.Keys(suspects)))
	if err != nil {
		return err
	}
	found, err := c.compareAll(ctx, entries)
	for i, breaches := range found {
		for _, breach := range breaches {
			if slices.Contains(suspects[entries[i].ID], breach) {
				report.Breaches = append(report.Breaches, breach)
			}
		}
	}
	return err
}

func (c comparison) load(ctx context.Context, where string, args ...any) ([]entry, error) {
	return db.All[entry](ctx, c.pool, `
		SELECT p.id, p.amount, p.currency, p.description, p.terms, p.created_at, b.expires_at, p.provider_ref AS ref,
		       p.transaction_ref AS transaction, NULL::jsonb AS sale, p.booking_id, coalesce(b.show_id, '') AS show_id, p.provider, p.status, p.paid_amount, p.paid_currency,
		       (SELECT jsonb_agg(jsonb_build_object(
		            'RefundID', r.id, 'ID', provider_key, 'Amount', amount, 'Ref', provider_ref, 'Status', status, 'ByHand', by_hand,
		            'Failures', (SELECT count(*) FROM events WHERE booking_id = b.id AND type = 'refund.failed' AND data->>'id' = r.id)))
		        FROM refunds r WHERE booking_id = b.id AND payment_id = p.id AND amount > 0) AS refunds,
		       (SELECT jsonb_object_agg(ref, outcome) FROM reversals WHERE payment_id = p.id) AS reversals, clock_timestamp() AS now
		FROM payments p JOIN bookings b ON b.id = p.booking_id WHERE `+where, args...)
}

// compareAll returns the breaches of each entry.
func (c comparison) compareAll(ctx context.Context, entries []entry) ([][]Breach, error) {
	found := make([][]Breach, len(entries))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(callsAtOnce)
	for i, ours := range entries {
		group.Go(func() (err error) {
			if found[i], err = c.compare(ctx, ours); err != nil {
				return fmt.Errorf("ask %s about payment %s of booking %s: %w", ours.Provider, ours.ID, ours.BookingID, err)
			}
			return nil
		})
	}
	return found, group.Wait()
}

func (c comparison) compare(ctx context.Context, ours entry) (found []Breach, _ error) {
	breach := func(promise Promise, check, format string, args ...any) {
		found = append(found, Breach{Promise: promise, Check: check, BookingID: ours.BookingID, ShowID: ours.ShowID,
			Detail: fmt.Sprintf("payment %s at %s: ", ours.ID, ours.Provider) + fmt.Sprintf(format, args...)})
	}
	provider := c.providers[ours.Provider]
	theirs, err := ask(ctx, func() (payment.State, error) { return provider.Query(ctx, ours.Order) })
	if err != nil {
		return nil, err
	}
	switch {
	case ours.Status != payment.Paid:
		if theirs.Status == payment.Paid && (c.grace == 0 || ours.Now.Sub(theirs.PaidAt) > c.grace) {
			breach(MoneyAddsUp, "payment_missed", "%s here, but the provider took %d %s", ours.Status, theirs.Amount, theirs.Currency)
		}
		return found, nil
	case theirs.Status != payment.Paid:
		breach(MoneyAddsUp, "payment_not_at_provider", "%d %s paid here, but %s there", ours.PaidAmount, ours.PaidCurrency, theirs.Status)
		return found, nil
	case theirs.Amount != ours.PaidAmount || theirs.Currency != ours.PaidCurrency:
		breach(MoneyAddsUp, "payment_amount_differs", "%d %s paid here, but %d %s there", ours.PaidAmount, ours.PaidCurrency, theirs.Amount, theirs.Currency)
	}
	for _, reversal := range theirs.Reversals {
		if outcome, known := ours.Reversals[reversal.Ref]; !known {
			breach(NothingUnseen, "reversal_missed", "%s %s of %d is not known here", reversal.Kind, reversal.Ref, reversal.Amount)
		} else if outcome.Taken() != reversal.Outcome.Taken() {
			breach(MoneyAddsUp, "reversal_outcome_differs", "%s %s of %d is %s here, but %s there", reversal.Kind, reversal.Ref, reversal.Amount, outcome, reversal.Outcome)
		}
	}
	for _, refund := range theirs.Refunds {
		_, reversal := ours.Reversals[refund.ID]
		if !reversal && !slices.ContainsFunc(ours.Refunds, func(r refundEntry) bool { return r.ID == refund.ID || slices.Contains(r.failedKeys(), refund.ID) }) {
			breach(MoneyAddsUp, "refund_unknown", "refund %s of %d was sent by usher, and is not known here", refund.ID, refund.Amount)
		}
	}
	for _, refund := range ours.Refunds {
		for _, key := range refund.failedKeys() {
			status, err := refundStatus(ctx, provider, ours.Order, payment.Refund{ID: key, Amount: refund.Amount})
			if err != nil {
				return nil, err
			}
			if status == payment.RefundSucceeded {
				breach(MoneyAddsUp, "refund_paid_twice", "refund %s of %d was retried, but the provider paid it under the earlier key %s", refund.RefundID, refund.Amount, key)
			}
		}
		status, err := refundStatus(ctx, provider, ours.Order, refund.Refund)
		switch paid := status == payment.RefundSucceeded; {
		case err != nil:
			return nil, err
		case refund.ByHand && paid:
			breach(MoneyAddsUp, "refund_paid_twice", "refund %s of %d was paid by hand, and by the provider too", refund.RefundID, refund.Amount)
		case refund.Status == payment.RefundFailed && paid:
			breach(MoneyAddsUp, "refund_missed", "refund %s of %d failed here, but the provider paid it", refund.RefundID, refund.Amount)
		case refund.Status == payment.RefundSucceeded && !refund.ByHand && !paid:
			breach(MoneyAddsUp, "refund_not_at_provider", "refund %s of %d succeeded here, but is %s there", refund.RefundID, refund.Amount, status)
		}
	}
	return found, nil
}

func refundStatus(ctx context.Context, provider payment.Provider, order payment.Order, refund payment.Refund) (payment.RefundStatus, error) {
	state, err := ask(ctx, func() (payment.RefundState, error) { return provider.QueryRefund(ctx, order, refund) })
	if err != nil && payment.Classify(err).Kind == payment.Final {
		return "unknown", nil
	}
	return state.Status, err
}

// ask outlasts a lost reply or a rate limit, but not an outage.
func ask[T any](ctx context.Context, call func() (T, error)) (T, error) {
	for wait := 50 * time.Millisecond; ; wait *= 3 {
		answer, err := call()
		if err == nil || wait > 2*time.Second || payment.Classify(err).Kind != payment.Retry {
			return answer, err
		}
		if err := sleep(ctx, max(wait, payment.Classify(err).RetryAfter)); err != nil {
			return answer, err
		}
	}
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
