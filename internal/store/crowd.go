package store

import (
	"context"
	"sync/atomic"

	"golang.org/x/time/rate"
)

// crowdedFrom is the number of open holds that make a rush. Reservations don't count, as they don't poll.
const crowdedFrom = 1000

// crowd remembers whether there is a rush, so that not every step counts the holds.
type crowd struct {
	recount rate.Sometimes
	present atomic.Bool
}

// isCrowded only sets a pace, so a count that fails leaves the last one standing.
func (s *Store) isCrowded(ctx context.Context) bool {
	s.crowd.recount.Do(func() {
		var present bool
		if s.pool.QueryRow(ctx, `SELECT EXISTS (SELECT FROM bookings WHERE status = 'held' AND usual_hold IS NULL OFFSET $1)`, crowdedFrom-1).Scan(&present) == nil {
			s.crowd.present.Store(present)
		}
	})
	return s.crowd.present.Load()
}
