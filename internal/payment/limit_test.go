package payment_test

import (
	"context"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/payment"
)

// counter is a provider that counts its calls, and can ask once for a pause.
type counter struct {
	payment.Provider
	calls atomic.Int64
	pause atomic.Int64
}

func (c *counter) Query(context.Context, payment.Order) (payment.State, error) {
	c.calls.Add(1)
	if pause := c.pause.Swap(0); pause > 0 {
		return payment.State{}, &payment.Error{Cause: "Slow down.", RetryAfter: time.Duration(pause)}
	}
	return payment.State{}, nil
}

func (c *counter) Close(ctx context.Context, order payment.Order) (payment.State, error) {
	return c.Query(ctx, order)
}

// atOnce makes n calls together and returns the refusals.
func atOnce(ctx context.Context, n int, call func(context.Context, payment.Order) (payment.State, error)) (refusals []*payment.Error) {
	var wg sync.WaitGroup
	var mu sync.Mutex
	for range n {
		wg.Go(func() {
			if _, err := call(ctx, payment.Order{}); err != nil {
				mu.Lock()
				defer mu.Unlock()
				refusals = append(refusals, payment.Classify(err))
			}
		})
	}
	wg.Wait()
	return refusals
}

func TestCallsQueueForTwoSecondsAndTheRestAreToldToRetry(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		provider, start := &counter{}, time.Now()

		refusals := atOnce(t.Context(), 100, payment.Limit(provider, 10).Close)

		assert.EqualValues(t, 30, provider.calls.Load())
		assert.Equal(t, 2*time.Second, time.Since(start))
		require.Len(t, refusals, 70)
		assert.Equal(t, payment.Retry, refusals[0].Kind)
		assert.Greater(t, refusals[0].RetryAfter, 2*time.Second)
	})
}

func TestAFloodOfPollsDelaysNoClose(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		limited, start := payment.Limit(&counter{}, 10), time.Now()

		assert.Len(t, atOnce(payment.AsPoll(t.Context()), 100, limited.Query), 95)
		assert.Empty(t, atOnce(t.Context(), 5, limited.Close))

		assert.Zero(t, time.Since(start))
	})
}

func TestPollsGetATurnAtAnyRate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for _, perSecond := range []float64{0.1, 1, 2, 3} {
			limited, poll := payment.Limit(&counter{}, perSecond), payment.AsPoll(t.Context())
			refusals := atOnce(poll, 5, limited.Query)
			require.NotEmpty(t, refusals)

			time.Sleep(refusals[0].RetryAfter)

			assert.Empty(t, atOnce(poll, 1, limited.Query), perSecond)
		}
	})
}

func TestNoCallGoesOutUntilRetryAfterHasPassed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		provider := &counter{}
		limited := payment.Limit(provider, 0)
		require.Empty(t, atOnce(payment.AsPoll(t.Context()), 500, limited.Query))
		provider.pause.Store(int64(time.Minute))
		atOnce(t.Context(), 1, limited.Query)

		time.Sleep(59 * time.Second)
		assert.Equal(t, time.Second, atOnce(t.Context(), 1, limited.Close)[0].RetryAfter)
		assert.EqualValues(t, 501, provider.calls.Load())

		time.Sleep(time.Second)
		assert.Empty(t, atOnce(t.Context(), 1, limited.Close))
	})
}

func TestRetryAfterStopsTheCallsAlreadyQueued(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		provider := &counter{}
		limited := payment.Limit(provider, 1)
		atOnce(t.Context(), 1, limited.Close)
		provider.pause.Store(int64(time.Minute))

		assert.Len(t, atOnce(t.Context(), 2, limited.Close), 2)
		assert.EqualValues(t, 2, provider.calls.Load())
	})
}

func TestRetryAfterIsReadInBothForms(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		date := func(in time.Duration) string { return time.Now().Add(in).UTC().Format(http.TimeFormat) }
		for value, want := range map[string]time.Duration{
			"": 0, "soon": 0, "-3": 0, "7": 7 * time.Second, "4000000000": time.Hour,
			date(time.Minute): time.Minute, date(-time.Minute): 0, date(1000 * time.Hour): time.Hour,
		} {
			assert.Equal(t, want, payment.RetryAfter(http.Header{"Retry-After": {value}}), value)
		}
	})
}
