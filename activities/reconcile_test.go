package activities_test

import (
	"context"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/activities"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/test/cinematest"
	"github.com/usher/usher/internal/test/pgtest"
)

// crowded answers nobody until 32 are asking, and then says that each has paid.
type crowded struct {
	payment.Provider
	asked atomic.Int32
	full  chan struct{}
}

func (p *crowded) Query(ctx context.Context, _ payment.Order) (payment.State, error) {
	if p.asked.Add(1) == 32 {
		close(p.full)
	}
	select {
	case <-p.full:
		return payment.State{Status: payment.Paid}, nil
	case <-ctx.Done():
		return payment.State{}, ctx.Err()
	}
}

func TestRechecksAreAskedManyAtOnceAndPageAfterPage(t *testing.T) {
	t.Parallel()
	c := cinematest.New(t, pgtest.New(t))
	c.Record(c.Hold("A1"), payment.State{Status: payment.Closed})
	c.Exec(`UPDATE payments SET recheck_at = now() - interval '1 s'`)
	c.Exec(`INSERT INTO payments SELECT copied.* FROM payments p, generate_series(2, 150) n,
		jsonb_populate_record(p, jsonb_build_object('id', p.id || n)) copied`)
	provider := &crowded{full: make(chan struct{})}
	sweep := activities.New(c.Store, map[string]payment.Provider{"sandbox": provider}, nil).Sweep

	pages := 0
	for more := true; more; pages++ {
		work, err := sweep.Recheck(t.Context())
		require.NoError(t, err)
		require.NotEmpty(t, work.Bookings)
		more = work.More
	}

	require.Greater(t, pages, 1)
	require.EqualValues(t, 150, provider.asked.Load())
	var noticed int
	require.NoError(t, c.Pool.QueryRow(t.Context(), `SELECT count(DISTINCT payment_id) FROM notices`).Scan(&noticed))
	require.Equal(t, 150, noticed)
}
