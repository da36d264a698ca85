package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"sync/atomic"
	"time"

	"github.com/usher/usher/internal/test/stack"
)

const maxParty = 4

// crowd is the buyers of one show.
type crowd struct {
	*seller
	showID            string
	seats             []string
	bookings, refused atomic.Int64
}

// premiere lets all buyers loose at once. Any answer but a success, seats_taken or a 503 fails it.
func (b *bench) premiere(ctx context.Context) ([]row, error) {
	show, err := b.stack.Admin.NewShow(ctx, hallRows, b.Seats/hallRows)
	if err != nil {
		return nil, err
	}
	buyers := make([]stack.Client, b.Buyers)
	err = each(ctx, b.Buyers, b.Clients, func(ctx context.Context, n int) (err error) {
		buyers[n], err = b.usher.newBuyer(ctx)
		return err
	})
	if err != nil {
		return nil, err
	}
	before, err := b.usher.countWorkflows(ctx, ushersWorkflows)
	if err != nil {
		return nil, err
	}

	b.say("premiere: %d buyers want %d seats", b.Buyers, b.Seats)
	c := &crowd{seller: usherSeller("premiere", b.usher.site), showID: show.ID, seats: seatIDs(b.Seats / hallRows)}
	var took time.Duration
	err = b.profiled(ctx, "premiere", b.Round/2, true, func() error {
		defer func(began time.Time) { took = time.Since(began) }(time.Now())
		return each(ctx, b.Buyers, b.Buyers, func(ctx context.Context, n int) error { return c.try(ctx, buyers[n], 1+n%maxParty) })
	})
	if err != nil {
		return nil, err
	}
	if err := b.usher.settle(ctx); err != nil {
		return nil, err
	}
	after, err := b.usher.countWorkflows(ctx, ushersWorkflows)
	if err != nil {
		return nil, err
	}
	var tickets, sold int
	err = b.usher.pool.QueryRow(ctx, `SELECT count(*), count(DISTINCT seat) FROM tickets WHERE show_id = $1`, show.ID).Scan(&tickets, &sold)
	if err != nil {
		return nil, err
	}
	perBooking := float64(after-before) / float64(c.bookings.Load())
	return []row{{
		Name: "premiere", Work: fmt.Sprintf("%d buyers, %d seats", b.Buyers, b.Seats), Unit: "s", Usher: figureOf(took.Seconds()),
		Target: "sold out, once; 1.2 workflows a booking", Met: sold == b.Seats && tickets == sold && perBooking <= 1.2,
		Facts: map[string]float64{
			"seats_sold": float64(sold), "sold_twice": float64(tickets - sold), "bookings": float64(c.bookings.Load()),
			"workflows_per_booking": perBooking, "refusals": float64(c.refused.Load()), "shed": float64(c.shed.Load()),
		},
		Note: fmt.Sprintf("%d seats sold, %d twice, in %d bookings with %.2f workflows each. %d requests got 409, %d got 503, and none another error.",
			sold, tickets-sold, c.bookings.Load(), perBooking, c.refused.Load(), c.shed.Load()),
	}}, nil
}

// try picks seats from the map until the buyer has some or none is left. The last party takes what remains.
func (c *crowd) try(ctx context.Context, buyer stack.Client, party int) error {
	for {
		var seen stack.SeatMap
		if err := c.call(ctx, buyer, http.MethodGet, "/v1/shows/"+c.showID+"/seats", nil, &seen); err != nil {
			return err
		}
		taken := make(map[string]bool, len(c.seats))
		for _, seat := range slices.Concat(seen.Held, seen.Sold) {
			taken[seat] = true
		}
		free := slices.DeleteFunc(slices.Clone(c.seats), func(seat string) bool { return taken[seat] })
		if len(free) == 0 {
			return nil
		}
		party := min(party, len(free))
		o, err := c.hold(ctx, buyer, c.showID, free[rand.IntN(len(free)-party+1):][:party])
		if err == nil {
			c.bookings.Add(1)
			return c.pay(ctx, buyer, o)
		}
		if refusal, ok := errors.AsType[*stack.Refusal](err); !ok || refusal.Code != "seats_taken" {
			return err
		}
		c.refused.Add(1)
		// Nobody clicks again in less.
		if err := sleep(ctx, 200*time.Millisecond+rand.N(600*time.Millisecond)); err != nil {
			return err
		}
	}
}
