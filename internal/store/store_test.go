package store_test

import (
	"context"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/books/audit"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/test/cinematest"
	"github.com/usher/usher/internal/test/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

const price = cinematest.Price

type cinema struct {
	*cinematest.Cinema
	t *testing.T
}

// newCinema makes the test parallel, and audits the promises at its end.
func newCinema(t *testing.T) cinema {
	t.Helper()
	t.Parallel()
	c := cinema{cinematest.New(t, pgtest.New(t)), t}
	t.Cleanup(func() {
		report, err := audit.Run(context.Background(), c.Pool, nil)
		require.NoError(t, err)
		require.Empty(t, report.Breaches)
	})
	return c
}

// together runs n calls at once, and counts their outcomes by problem code, with "" for success.
func together(t *testing.T, n int, call func(i int) error) map[string]int {
	t.Helper()
	errs, start := make([]error, n), make(chan struct{})
	var calls sync.WaitGroup
	for i := range n {
		calls.Go(func() {
			<-start
			errs[i] = call(i)
		})
	}
	close(start)
	calls.Wait()
	outcomes := map[string]int{}
	for _, err := range errs {
		if problem.Code(err) == "" {
			require.NoError(t, err)
		}
		outcomes[problem.Code(err)]++
	}
	return outcomes
}

func (c cinema) column(sql string, args ...any) []string {
	c.t.Helper()
	values, err := db.Column[string](c.t.Context(), c.Pool, sql, args...)
	require.NoError(c.t, err)
	return values
}

// seatsOf lists the seats that carry a booking's id.
func (c cinema) seatsOf(id string) []string {
	return c.column(`SELECT seat FROM show_seats WHERE booking_id = $1 ORDER BY seat`, id)
}

func (c cinema) progress(b booking.Booking) booking.Progress {
	c.t.Helper()
	progress, err := c.Store.Progress(c.t.Context(), b.ID)
	require.NoError(c.t, err)
	return progress
}

func (c cinema) addPromo(code string, percent, maxUses int) {
	c.Exec(`INSERT INTO promo_codes (id, cinema_id, code, percent_off, max_uses) VALUES ($1, $2, $1, $3, $4)`, code, c.ID, percent, maxUses)
}

func (c cinema) startShowIn(d time.Duration) {
	c.Exec(`UPDATE shows SET starts_at = now() + $2, ends_at = now() + $2 + '100 min', busy_until = now() + $2 + '100 min' WHERE id = $1`, c.ShowID, d)
}

// blockOn holds a lock in a transaction of its own, until the test commits it.
func (c cinema) blockOn(sql string, args ...any) pgx.Tx {
	c.t.Helper()
	tx, err := c.Pool.Begin(c.t.Context())
	require.NoError(c.t, err)
	c.t.Cleanup(func() { _ = tx.Rollback(context.Background()) })
	_, err = tx.Exec(c.t.Context(), sql, args...)
	require.NoError(c.t, err)
	return tx
}

// inBackground starts a call, and returns once that many statements in all wait for a lock.
func (c cinema) inBackground(waiters int, call func() error) <-chan error {
	c.t.Helper()
	done := make(chan error, 1)
	go func() { done <- call() }()
	require.EventuallyWithT(c.t, func(t *assert.CollectT) {
		waiting, err := db.Column[int](c.t.Context(), c.Pool, `
			SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`)
		require.NoError(t, err)
		require.Len(t, waiting, waiters)
	}, time.Minute, 10*time.Millisecond)
	return done
}

func requireRefund(t *testing.T, b booking.Booking, reason booking.Reason, amount int64) {
	t.Helper()
	require.Len(t, b.Refunds, 1)
	require.Equal(t, reason, b.Refunds[0].Reason)
	require.Equal(t, amount, b.Refunds[0].Amount)
}

func requireEnded(t *testing.T, b booking.Booking, status booking.Status, reason booking.Reason) {
	t.Helper()
	require.Equal(t, status, b.Status)
	require.Equal(t, &reason, b.EndedReason)
}
