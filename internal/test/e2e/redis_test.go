//go:build full

package e2e

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/books/audit"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/rush/gate/redistest"
	"github.com/usher/usher/internal/test/stack"
)

func TestTwoAPIsShareAGateAndOutliveItsRedis(t *testing.T) {
	t.Parallel()
	redis := redistest.Start(t)
	c := startOwnCinema(t, stack.Options{Split: twoOfEach, Flags: []string{"--redis-url", redis.URL}})
	c.sellRowThroughBothAPIs('A')
	require.Contains(t, redis.Client.Info(t.Context(), "commandstats").Val(), "cmdstat_evalsha")

	require.NoError(t, redis.Client.Set(t.Context(), "usher:gate:{"+c.show.ID+"}:F7", "a dead process", 2*time.Second).Err())
	c.bookAndPay("F7")

	redis.Kill()
	c.sellRowThroughBothAPIs('B')
}

// sellRowThroughBothAPIs has 60 buyers fight over overlapping pairs of seats, listed in mixed order.
func (c *cinema) sellRowThroughBothAPIs(row rune) {
	c.t.Helper()
	sold := c.seats().Sold
	winners := c.stampede(60, func(n int) []string {
		pair := []string{fmt.Sprintf("%c%d", row, 1+n%11), fmt.Sprintf("%c%d", row, 2+n%11)}
		return []string{pair[n/2%2], pair[1-n/2%2]}
	}, c.Ushers[:2]...)
	require.GreaterOrEqual(c.t, len(winners), 4, "fewer would leave a free pair that was refused")
	for _, o := range winners {
		c.pay(c.waitUntil(o, "a payment", func(b booking.Booking) bool { return b.Payment != nil }))
		sold = append(sold, o.Seats...)
	}
	c.requireSoldAtBothAPIs(sold)
	report, err := audit.Run(c.t.Context(), c.databasePool(), nil)
	require.NoError(c.t, err)
	require.Empty(c.t, report.Breaches)
	require.Len(c.t, sold, report.Tickets)
}
