package chaos

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/test/stack"
)

const (
	rows, seatsInRow = 4, 10
	// bestSeats are the few that customers choose among, so that they collide.
	bestSeats     = 8
	spendPerPoint = 50
	coin          = 50
)

// Each slot has one show on sale.
const (
	cheapest = iota
	middling
	dearest
	unreserved
)

var slots = [...]struct{ price, capacity int }{cheapest: {3900, 0}, middling: {4500, 0}, dearest: {5200, 0}, unreserved: {4200, 14}}

// shows are those on sale, all on one screen.
type shows struct {
	screenID, movieID string
	scheduled         atomic.Int64

	mu  sync.Mutex
	ids [len(slots)]string
}

func (s *shows) in(slot int) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.ids[slot]
}

// furnish opens a cinema with everything switched on. It comes before the faults.
func (c *cinema) furnish(ctx context.Context) {
	create := func(path string, body stack.JSON) string {
		id, err := c.Admin.Create(ctx, path, body)
		require.NoError(c.t, err)
		return id
	}
	c.id = create("/v1/cinemas", stack.JSON{
		"name": "Lantern", "city": "Shanghai", "time_zone": "Asia/Shanghai", "currency": "CNY",
		"taxes": []stack.JSON{
			{"name": "Sales tax", "percent": "8.875", "applies_to": []string{"ticket", "fee"}},
			{"name": "City tax", "percent": "1.5", "applies_to": []string{"ticket"}},
		},
		"prices_include_tax": false, "booking_fee": 150, "booking_fee_refundable": false, "smallest_coin": coin,
		"gift_card_amounts": []int{boughtCard}, "spend_per_point": spendPerPoint, "point_value": 7,
	})
	create("/v1/cinemas/"+c.id+"/campaigns", stack.JSON{"name": "Second ticket for less", "percent_off": 35, "every": 2})
	create("/v1/cinemas/"+c.id+"/campaigns", stack.JSON{"name": "For members", "amount_off": 300, "members_only": true})
	plan := make([]stack.JSON, rows)
	for i := range plan {
		plan[i] = stack.JSON{"label": string(rune('A' + i)), "seats": strings.Repeat("S", seatsInRow)}
	}
	c.shows.screenID = create("/v1/cinemas/"+c.id+"/screens", stack.JSON{"name": "Screen 1", "rows": plan})
	c.shows.movieID = create("/v1/movies", stack.JSON{"title": "A Trip to the Moon", "runtime_minutes": 15})
	for slot := range slots {
		c.replaceShow(ctx, slot, "")
	}
	c.hireCashiers(ctx)
	c.enrolMembers(ctx)
}

// schedule takes another hour for each try, since one whose reply was lost may have made its show.
func (c *cinema) schedule(ctx context.Context, slot int) (id string) {
	c.insist(ctx, c.Admin, func(admin stack.Client) (err error) {
		id, err = admin.Create(ctx, "/v1/shows", stack.JSON{
			"movie_id": c.shows.movieID, "screen_id": c.shows.screenID, "base_price": slots[slot].price, "capacity": slots[slot].capacity,
			"starts_at": time.Now().Add(time.Duration(48+2*c.shows.scheduled.Add(1)) * time.Hour).Truncate(time.Minute),
		})
		return err
	})
	return id
}

// replaceShow puts a new show on sale, unless someone else has replaced the old one.
func (c *cinema) replaceShow(ctx context.Context, slot int, old string) {
	c.shows.mu.Lock()
	defer c.shows.mu.Unlock()
	if c.shows.ids[slot] == old {
		// There is no new one if the faults end first.
		c.shows.ids[slot] = cmp.Or(c.schedule(ctx, slot), old)
	}
}

func (v *visit) anySeats() stack.JSON {
	return v.seats(v.random.IntN(len(slots)), 1+v.random.IntN(3))
}

// seats is an order for a slot's show, which it replaces when that is nearly full.
func (v *visit) seats(slot, count int) stack.JSON {
	for v.ctx.Err() == nil {
		showID := v.shows.in(slot)
		free, sold := v.freeSeats(showID)
		if slot == unreserved && sold+3 <= slots[slot].capacity {
			return stack.JSON{"show_id": showID, "quantities": stack.JSON{"adult": count}}
		}
		if slot != unreserved && len(free) >= bestSeats {
			v.random.Shuffle(bestSeats, func(i, j int) { free[i], free[j] = free[j], free[i] })
			return stack.JSON{"show_id": showID, "seats": free[:count]}
		}
		v.replaceShow(v.ctx, slot, showID)
	}
	return stack.JSON{}
}

func (v *visit) freeSeats(showID string) (free []string, sold int) {
	var taken stack.SeatMap
	v.get(v.ctx, stack.Client{}, "/v1/shows/"+showID+"/seats", &taken)
	for i := range rows * seatsInRow {
		seat := fmt.Sprintf("%c%d", 'A'+i/seatsInRow, 1+i%seatsInRow)
		if !slices.Contains(taken.Held, seat) && !slices.Contains(taken.Sold, seat) {
			free = append(free, seat)
		}
	}
	return free, len(taken.Sold)
}

// cancelShows cancels one while it is selling, and sometimes terminates the workflow that refunds it.
func (c *cinema) cancelShows(ctx context.Context, random *rand.Rand) {
	for wait := hold; sleep(ctx, wait); wait = hold + upTo(random, 4*hold) {
		slot := random.IntN(len(slots))
		id := c.shows.in(slot)
		c.seen.cancelledShow(id)
		c.insist(ctx, c.Admin, func(admin stack.Client) error {
			return admin.Do(ctx, http.MethodPost, "/v1/shows/"+id+"/cancel", nil, nil)
		})
		if random.IntN(2) == 0 {
			c.meddle(ctx, workflowTerminated, "cancel-show-"+id, 0)
		}
		sleep(ctx, 200*time.Millisecond)
		c.replaceShow(ctx, slot, id)
	}
}
