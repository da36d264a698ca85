package main

import (
	"context"
	"fmt"
	"sync/atomic"
)

// diskTarget is the most kilobytes for a booking.
const diskTarget = 35

// kilobytes are on disk, by part.
type kilobytes struct{ usher, store, visibility float64 }

func (k kilobytes) sum() float64 { return k.usher + k.store + k.visibility }

func (k kilobytes) String() string {
	return fmt.Sprintf("%.1f KB in usher's tables, %.1f in Temporal's store and %.1f in its visibility table", k.usher, k.store, k.visibility)
}

func (b *bench) disk(ctx context.Context) ([]row, error) {
	own, err := b.diskForABooking(ctx, b.usher)
	if err != nil {
		return nil, err
	}
	r := row{
		Name: "disk", Work: "Disk for a paid booking", Unit: "KB", Usher: figureOf(own.sum()),
		Facts: map[string]float64{"usher": own.usher, "temporal_store": own.store, "temporal_visibility": own.visibility}, Note: own.String() + ".",
	}
	if b.released != nil {
		released, err := b.diskForABooking(ctx, b.released)
		if err != nil {
			return nil, err
		}
		r.Baseline, r.Ratio = new(figureOf(released.sum())), own.sum()/released.sum()
		r.Note += " The released build has " + released.String() + "."
	}
	return []row{r.under(diskTarget)}, nil
}

// diskForABooking is how much a rush grows the tables and their indexes, dead rows included.
func (b *bench) diskForABooking(ctx context.Context, s *seller) (kilobytes, error) {
	before, err := s.diskUsed(ctx)
	if err != nil {
		return kilobytes{}, err
	}
	count := max(b.Rush, b.Clients)
	b.say("disk, %s: selling %d bookings", s.name, count)
	var left atomic.Int64
	left.Store(int64(count - b.Clients))
	if _, err := b.sellWhile(ctx, s, func() bool { return left.Add(-1) >= 0 }); err != nil {
		return kilobytes{}, err
	}
	after, err := s.diskUsed(ctx)
	n := float64(count)
	return kilobytes{(after.usher - before.usher) / n, (after.store - before.store) / n, (after.visibility - before.visibility) / n}, err
}

// diskUsed leaves out the sandbox's books, which a real provider keeps itself.
func (s site) diskUsed(ctx context.Context) (k kilobytes, err error) {
	err = s.pool.QueryRow(ctx, `
		SELECT sum(size) FILTER (WHERE schemaname = 'public' AND relname NOT LIKE 'sandbox%'),
		       sum(size) FILTER (WHERE schemaname = 'temporal'), sum(size) FILTER (WHERE schemaname = 'temporal_visibility')
		FROM (SELECT schemaname, relname, pg_total_relation_size(relid) / 1000.0 AS size FROM pg_stat_user_tables) sizes`).
		Scan(&k.usher, &k.store, &k.visibility)
	return k, err
}
