package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/sync/errgroup"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/test/stack"
)

// salePeriod is the time between sales while the show is watched. Each is two changes.
const salePeriod = 400 * time.Millisecond

// watcher only notes when each message came. They are decoded once the clock has stopped.
type watcher struct {
	conn     *websocket.Conn
	messages [][]byte
	times    []time.Time
}

// watchers times each change from its line in the event log, which is written
// before the commit, to its arrival at each watcher.
func (b *bench) watchers(ctx context.Context) ([]row, error) {
	showID, err := b.usher.newShow(ctx)
	if err != nil {
		return nil, err
	}
	b.say("watchers: connecting %d", b.Watchers)
	audience := make([]watcher, b.Watchers)
	defer func() {
		for _, w := range audience {
			if w.conn != nil {
				_ = w.conn.CloseNow()
			}
		}
	}()
	err = each(ctx, b.Watchers, b.Clients, func(ctx context.Context, n int) (err error) {
		audience[n].conn, _, err = websocket.Dial(ctx, b.stack.Admin.URL+"/v1/shows/"+showID+"/live", nil) //nolint:bodyclose // Dial closes it.
		return err
	})
	if err != nil {
		return nil, err
	}

	seats := seatIDs(hallWidth)
	seats = seats[:min(int(b.Round/salePeriod), len(seats))]
	b.say("watchers: selling %d seats", len(seats))
	if err := b.profiled(ctx, "watchers", b.Round, true, func() error { return b.sellWatched(ctx, showID, seats, audience) }); err != nil {
		return nil, err
	}
	changes, err := db.All[change](ctx, b.usher.pool, `SELECT seat, type = 'seat.sold' AS sold, at FROM events WHERE show_id = $1 AND type IN ('seat.held', 'seat.sold')`, showID)
	if err != nil {
		return nil, err
	}
	var delays []float64
	for _, w := range audience {
		seen, err := w.delays(changes)
		if err != nil {
			return nil, err
		}
		delays = append(delays, seen...)
	}
	p50, p99 := quantile(delays, 0.5), quantile(delays, 0.99)
	return []row{{
		Name: "watchers", Work: fmt.Sprintf("Delay of a change, %d watchers, p99", b.Watchers), Unit: "ms", Usher: figureOf(p99),
		Target: "under 250 ms", Met: p99 < 250,
		Facts: map[string]float64{"changes": float64(len(changes)), "p50_ms": p50, "max_ms": slices.Max(delays)},
		Note:  fmt.Sprintf("every watcher saw all %d changes; p50 %.0f ms, slowest %.0f ms.", len(changes), p50, slices.Max(delays)),
	}}, b.usher.settle(ctx)
}

func (b *bench) sellWatched(ctx context.Context, showID string, seats []string, audience []watcher) error {
	ctx, cancel := context.WithTimeout(ctx, time.Duration(len(seats))*salePeriod+waitLimit)
	defer cancel()
	group, ctx := errgroup.WithContext(ctx)
	// The last seat is sold after all the others, and tells watchers that it is over.
	last := seats[len(seats)-1]
	for i := range audience {
		group.Go(func() error { return audience[i].readUntilSold(ctx, last) })
	}
	group.Go(func() error {
		err := each(ctx, len(seats)-1, len(seats), func(ctx context.Context, n int) error {
			if err := sleep(ctx, time.Duration(n+1)*salePeriod); err != nil {
				return err
			}
			return b.usher.buy(ctx, showID, seats[n:n+1])
		})
		if err != nil {
			return err
		}
		return b.usher.buy(ctx, showID, []string{last})
	})
	return group.Wait()
}

func (w *watcher) readUntilSold(ctx context.Context, seat string) error {
	quoted := []byte(`"` + seat + `"`)
	for {
		_, message, err := w.conn.Read(ctx)
		if err != nil {
			return err
		}
		w.messages, w.times = append(w.messages, message), append(w.times, time.Now())
		if _, afterHeld, _ := bytes.Cut(message, []byte(`"sold"`)); bytes.Contains(afterHeld, quoted) {
			return nil
		}
	}
}

type change struct {
	Seat string
	Sold bool
	At   time.Time
}

// delays counts a hold as seen when the seat is first seen taken, held or sold.
func (w *watcher) delays(changes []change) (delays []float64, _ error) {
	seen := map[change]time.Time{}
	for i, message := range slices.Backward(w.messages) {
		var seats stack.SeatMap
		if err := json.Unmarshal(message, &seats); err != nil {
			return nil, err
		}
		for _, seat := range slices.Concat(seats.Held, seats.Sold) {
			seen[change{Seat: seat}] = w.times[i]
		}
		for _, seat := range seats.Sold {
			seen[change{Seat: seat, Sold: true}] = w.times[i]
		}
	}
	for _, c := range changes {
		at, ok := seen[change{Seat: c.Seat, Sold: c.Sold}]
		if !ok {
			return nil, fmt.Errorf("a watcher missed a change of seat %s", c.Seat)
		}
		delays = append(delays, millis(at.Sub(c.At)))
	}
	return delays, nil
}
