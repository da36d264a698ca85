package store_test

import (
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/test/cinematest"
	"github.com/usher/usher/internal/test/pgtest"
)

// BenchmarkNumberingReceipts sells out a show of 72 seats at once, over 16 connections, in two databases by turns.
// In one of them a trigger drops the counter's row, so that no sale takes a number or stores a receipt.
func BenchmarkNumberingReceipts(b *testing.B) {
	cinemas := [2]*cinematest.Cinema{cinematest.New(b, pgtest.New(b)), cinematest.New(b, pgtest.New(b))}
	cinemas[0].Exec(`
		CREATE FUNCTION skip() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RETURN NULL; END $$;
		CREATE TRIGGER skip BEFORE INSERT ON receipt_counters FOR EACH ROW EXECUTE FUNCTION skip()`)
	const seats = 72
	var took [2]time.Duration
	rounds := 0
	for b.Loop() {
		rounds++
		for _, i := range []int{rounds % 2, 1 - rounds%2} {
			c := cinemas[i]
			show, orders := c.AddShow(time.Now().AddDate(0, 0, 2+rounds)), make([]booking.Order, seats)
			for n := range orders {
				order := c.OrderFor(show, fmt.Sprintf("%c%d", 'A'+n/12, n%12+1))
				orders[n] = order.SoldBy(order.CustomerID, "card")
			}
			var sales sync.WaitGroup
			start := time.Now()
			for _, order := range orders {
				sales.Go(func() { assert.NoError(b, c.Try(order)) })
			}
			sales.Wait()
			took[i] += time.Since(start)
		}
	}
	for i, c := range cinemas {
		var receipts int
		require.NoError(b, c.Pool.QueryRow(b.Context(), `SELECT count(*) FROM receipts`).Scan(&receipts))
		require.Equal(b, i*rounds*seats, receipts)
	}
	b.ReportMetric(float64(rounds*seats)/took[1].Seconds(), "sales/s")
	b.ReportMetric(took[1].Seconds()/took[0].Seconds(), "numbered/unnumbered")
}
