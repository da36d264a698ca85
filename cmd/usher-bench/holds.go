package main

import (
	"context"
	"fmt"
	"os/exec"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/usher/usher/internal/test/stack"
)

const (
	providerMillis = 300
	// holdsPerPayer is how many holds are abandoned for each that is paid.
	holdsPerPayer = 20

	closeSeconds = 120
	// recheckSeconds is the wait for the reconciler's next run, and the two runs that 10,000 rechecks take.
	recheckSeconds = 180
)

// abandonment is a crowd that holds seats and walks away, with a few payers among it.
type abandonment struct {
	*bench
	since time.Time
	// opened is set once every hold has been made.
	opened atomic.Bool
	payers atomic.Int64

	toOpen     time.Duration
	kibPerHold float64
	// The highest that was seen of each.
	open, overdue, overdueSeconds float64
}

// abandonHolds runs until every unpaid payment has been closed and rechecked once.
func (b *bench) abandonHolds(ctx context.Context) ([]row, error) {
	if err := b.usher.admin.SetFaults(ctx, stack.Faults{LatencyMS: providerMillis}); err != nil {
		return nil, err
	}
	a := &abandonment{bench: b, since: time.Now()}
	all, running := errgroup.WithContext(ctx)
	all.Go(func() error { return a.hold(running, all) })
	all.Go(func() error { return a.watch(running) })
	if err := all.Wait(); err != nil {
		return nil, err
	}
	if err := b.usher.admin.SetFaults(ctx, stack.Faults{}); err != nil {
		return nil, err
	}
	if err := b.usher.settle(ctx); err != nil {
		return nil, err
	}
	return a.rows(ctx)
}

// hold makes the holds as fast as usher takes them. The payers hold with the crowd and pay
// later, at any tenth of their time, so that they meet the load that sheds new holds too.
func (a *abandonment) hold(ctx context.Context, payments *errgroup.Group) error {
	before, err := a.residentKiB(ctx)
	if err != nil {
		return err
	}
	err = each(ctx, a.Holds, a.Clients, func(holding context.Context, n int) error {
		if n%1000 == 0 {
			a.say("holds: %d of %d are made", n, a.Holds)
		}
		if _, _, err := a.usher.holdPair(holding); err != nil || n%holdsPerPayer != 0 {
			return err
		}
		buyer, o, err := a.usher.holdPair(holding)
		if err != nil {
			return err
		}
		wait := a.Hold / 10 * time.Duration((a.payers.Add(1)-1)%10)
		payments.Go(func() error {
			if err := sleep(ctx, wait); err != nil {
				return err
			}
			return a.usher.payAndLeave(ctx, buyer, o)
		})
		return nil
	})
	if err != nil {
		return err
	}
	a.toOpen = time.Since(a.since)
	a.opened.Store(true)
	a.say("holds: waiting for their deadlines, and for a recheck of each")
	after, err := a.residentKiB(ctx)
	a.kibPerHold = (after - before) / float64(a.Holds)
	return err
}

// watch notes the backlogs at their worst.
func (a *abandonment) watch(ctx context.Context) error {
	return within(ctx, 2*(a.Hold+backlogLimit), "the payments to be closed and rechecked", func() (bool, error) {
		var open, overdue, seconds float64
		opened := a.opened.Load()
		err := a.usher.pool.QueryRow(ctx, `
			SELECT (SELECT count(*) FROM payments WHERE finished_at IS NULL), count(*), coalesce(extract(epoch FROM now() - min(recheck_at)), 0)
			FROM payments WHERE recheck_at < now()`).Scan(&open, &overdue, &seconds)
		a.open, a.overdue, a.overdueSeconds = max(a.open, open), max(a.overdue, overdue), max(a.overdueSeconds, seconds)
		if err != nil || !opened || open > 0 {
			return false, err
		}
		var rechecked bool
		err = a.usher.pool.QueryRow(ctx, `SELECT NOT EXISTS (
			SELECT FROM payments p JOIN bookings b ON b.id = p.booking_id WHERE p.recheck_at <= p.finished_at + provider_grace(b))`).Scan(&rechecked)
		return rechecked, err
	})
}

func (a *abandonment) rows(ctx context.Context) ([]row, error) {
	var closed, latest float64
	err := a.usher.pool.QueryRow(ctx, `
		SELECT count(*), max(extract(epoch FROM p.finished_at - b.expires_at)) FROM payments p JOIN bookings b ON b.id = p.booking_id
		WHERE p.status = 'closed' AND b.created_at >= $1`, a.since).Scan(&closed, &latest)
	if err != nil {
		return nil, err
	}
	waits, err := a.usher.confirmations(ctx, a.since)
	if err != nil {
		return nil, err
	}
	payers := float64(a.payers.Load())
	lost := payers - float64(len(waits))
	return []row{
		row{
			Name: "holds", Work: fmt.Sprintf("%d abandoned holds: the latest close after a deadline", a.Holds), Unit: "s", Usher: figureOf(latest),
			Facts: map[string]float64{"closed": closed, "seconds_to_open": a.toOpen.Seconds(), "most_open": a.open, "kib_per_hold": a.kibPerHold},
			Note: fmt.Sprintf("making them took %s, and at most %.0f were open at once. Resident memory of usher and its Temporal grew by %.0f KiB for each.",
				a.toOpen.Round(time.Second), a.open, a.kibPerHold),
		}.under(closeSeconds),
		row{
			Name: "holds_p99", Work: "Payment to confirmation meanwhile, p99", Unit: "ms", Usher: figureOf(quantile(waits, 0.99)),
			Facts: map[string]float64{"payers": payers, "p50": quantile(waits, 0.5)},
			Note:  fmt.Sprintf("%.0f buyers paid, and their median wait was %.0f ms.", payers, quantile(waits, 0.5)),
		}.under(confirmationMillis),
		{Name: "holds_lost", Work: "Timely payers who lost their seats", Usher: figureOf(lost), Target: "none", Met: lost == 0},
		row{
			Name: "holds_rechecks", Work: "The longest that a recheck was overdue", Unit: "s", Usher: figureOf(a.overdueSeconds),
			Facts: map[string]float64{"most_overdue": a.overdue}, Note: fmt.Sprintf("at most %.0f were overdue at once.", a.overdue),
		}.under(recheckSeconds),
	}, nil
}

func (b *bench) residentKiB(ctx context.Context) (float64, error) {
	out, err := exec.CommandContext(ctx, "ps", "-o", "rss=", "-p", strconv.Itoa(b.stack.Ushers[0].PID())).Output()
	if err != nil {
		return 0, fmt.Errorf("ask ps for usher's memory: %w", err)
	}
	return strconv.ParseFloat(strings.TrimSpace(string(out)), 64)
}
