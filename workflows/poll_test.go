package workflows

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/payment"
)

func TestPollThatLearnsNothingLocksNothing(t *testing.T) {
	s := newStory(t)
	// A row's xmax is the last transaction that locked it.
	lastLocker := func() (id string) {
		require.NoError(t, s.Pool.QueryRow(t.Context(), `SELECT xmax::text FROM bookings`).Scan(&id))
		return id
	}
	var before string
	s.at(10*second, func() { before = lastLocker() })
	s.at(2*minute, func() {
		require.Len(t, s.provider.queries, 2)
		require.Equal(t, before, lastLocker())
	})

	s.book()
}

func TestAnsweredPollClearsAnOpenPaymentsTrouble(t *testing.T) {
	s := newStory(t)
	inTrouble := func() (is bool) {
		require.NoError(t, s.Pool.QueryRow(t.Context(), `SELECT trouble IS NOT NULL FROM payments`).Scan(&is))
		return is
	}
	s.at(10*second, func() {
		require.NoError(t, s.Store.PaymentTrouble(t.Context(), s.booking().Payment.ID, &payment.Error{Kind: payment.Retry, Cause: "Busy."}))
		require.True(t, inTrouble())
	})
	s.at(minute, func() { require.False(t, inTrouble()) })

	s.book()
}

func TestThousandthOpenHoldIsPolledOnlyTwice(t *testing.T) {
	s := newStory(t)
	s.Exec(`
		INSERT INTO bookings (id, reference, customer_id, cinema_id, show_id, channel, status, seats, total, currency, refund_terms, created_at, expires_at)
		SELECT n, n, $1, cinema_id, id, 'online', 'held', '{A1}', 0, 'EUR', '{}', now(), now() + interval '1 hour'
		FROM shows, generate_series(1, 999) n`, s.Order().CustomerID)

	s.book()

	require.Equal(t, []time.Duration{210 * second, 450 * second, hold}, s.provider.queries)
}
