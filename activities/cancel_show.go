package activities

import (
	"context"
	"time"

	"github.com/usher/usher/internal/base/db"
)

// Refunds share the workers and the provider's rate limit with other shows' payments, so few are under way at once.
const (
	cancelPage = 16
	// cancelPatience is the longest that a page waits for those before it, as when the provider hangs.
	cancelPatience = 5 * time.Second
)

// EndBookings ends and refunds a page of a cancelled show's bookings, once the last page's refunds are mostly sent.
func (a *Sweep) EndBookings(ctx context.Context, showID string) (Work, error) {
	for began := time.Now(); time.Since(began) < cancelPatience; time.Sleep(100 * time.Millisecond) {
		if unsent, err := a.store.UnsentCancellationRefunds(ctx, cancelPatience); err != nil {
			return Work{}, err
		} else if unsent <= cancelPage/2 {
			break
		}
	}
	ids, err := a.store.EndBookings(db.WithSource(ctx, "workflow", ""), showID, cancelPage)
	work, err := a.bookingsToWake(ctx, ids, err)
	work.More = len(ids) == cancelPage
	return work, err
}
