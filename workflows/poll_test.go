package workflows

import (
	"testing"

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
