// Package gate lets one request at a time go on to hold a seat, so that those
// who would lose start no workflow. It only ever says no: PostgreSQL decides
// every hold, and a gate that forgets its claims costs nothing but speed.
package gate

import (
	"context"
	"sync"
)

// Claim is a booking's bid for seats of a show.
type Claim struct {
	ShowID    string
	BookingID string
	Seats     []string
}

// Gate keeps the claims of this process, and of all processes when it has Redis.
// The zero Gate is ready for use.
type Gate struct {
	mu sync.Mutex
	// claims need no expiry here: they end with their request or with the process.
	claims map[seatKey]string
	shared *shared
}

type seatKey struct{ showID, seat string }

// Claim takes all the seats, or takes none and returns those that another
// booking has claimed. Whoever gets them must Release them.
func (g *Gate) Claim(ctx context.Context, c Claim) (contested []string) {
	// The local claim comes first: it spares Redis this process's own losers,
	// and still thins them out when Redis is down.
	if contested = g.claimHere(c); len(contested) > 0 || g.shared == nil {
		return contested
	}
	if contested = g.shared.run(ctx, "claim", c); len(contested) > 0 {
		g.releaseHere(c)
	}
	return contested
}

// Release gives up those of the seats that the booking still has a claim on.
func (g *Gate) Release(ctx context.Context, c Claim) {
	if g.shared != nil {
		g.shared.run(ctx, "release", c)
	}
	g.releaseHere(c)
}

func (g *Gate) claimHere(c Claim) (contested []string) {
	g.mu.Lock()
	defer g.mu.Unlock()
	for _, seat := range c.Seats {
		if owner, claimed := g.claims[seatKey{c.ShowID, seat}]; claimed && owner != c.BookingID {
			contested = append(contested, seat)
		}
	}
	if contested != nil {
		return contested
	}
	if g.claims == nil {
		g.claims = map[seatKey]string{}
	}
	for _, seat := range c.Seats {
		g.claims[seatKey{c.ShowID, seat}] = c.BookingID
	}
	return nil
}

func (g *Gate) releaseHere(c Claim) {
	g.mu.Lock()
	defer g.mu.Unlock()
	for _, seat := range c.Seats {
		if key := (seatKey{c.ShowID, seat}); g.claims[key] == c.BookingID {
			delete(g.claims, key)
		}
	}
}
