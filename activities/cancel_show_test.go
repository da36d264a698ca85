package activities_test

import (
	"context"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/activities"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/test/cinematest"
	"github.com/usher/usher/internal/test/pgtest"
)

func TestACancellationKeepsPaceWithItsRefundsButOutlastsAProviderThatHangs(t *testing.T) {
	t.Parallel()
	c := cinematest.New(t, pgtest.New(t))
	for n := range 20 {
		c.Buy(fmt.Sprintf("%c%d", 'A'+n/10, n%10+1))
	}
	require.NoError(t, c.CancelShow(c.ShowID, "Power cut"))
	sweep := activities.New(c.Store, nil, nil).Sweep
	unsent := func() int {
		count, err := c.Store.UnsentCancellationRefunds(t.Context(), time.Hour)
		require.NoError(t, err)
		return count
	}

	first, err := sweep.EndBookings(t.Context(), c.ShowID)
	require.NoError(t, err)
	require.Len(t, first.Bookings, 16)
	require.True(t, first.More)

	c.Exec(`UPDATE refunds SET created_at = now() + interval '1 hour'`) // They stay young, however slow the machine is.
	briefly, stop := context.WithTimeout(t.Context(), time.Second)
	defer stop()
	_, err = sweep.EndBookings(briefly, c.ShowID)
	require.ErrorIs(t, err, context.DeadlineExceeded)
	require.Equal(t, 16, unsent())

	last, err := sweep.EndBookings(t.Context(), c.ShowID)
	require.NoError(t, err)
	require.Len(t, last.Bookings, 4)
	require.False(t, last.More)

	c.AnswerRefunds(c.Read(first.Bookings[0].ID), payment.RefundPending)
	require.Equal(t, 19, unsent(), "one that the provider has accepted takes no worker")
}
