package e2e

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/books/audit"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/payment/sandbox"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/test/stack"
)

var twoOfEach = []string{"api", "api", "worker", "worker"}

const (
	// The show is sold in pairs of seats, and three rivals want each.
	pairs, rivals = 60, 3
	// A buyer leaves only when their pair is sold, so the crowd gets to new pairs at the pace of the sales.
	pairsAtOnce = 7
	// The four kills come at the pairs 10, 22, 34 and 46. A process stays down for more pairs than are on sale at once.
	firstKill, betweenKills, staysDown = 10, 12, pairsAtOnce + 1
)

func TestTwoAPIsAndTwoWorkersSellOneShow(t *testing.T) {
	t.Parallel()
	r := startRush(t)
	began, down, soldAtKill := time.Now(), -1, 0
	for pair := range pairs {
		for rival := range rivals {
			r.letIn(pair, rival)
		}
		switch next := down + 1; {
		case next < len(r.Ushers) && pair == firstKill+next*betweenKills:
			buyers := len(r.inside)
			r.Ushers[next].Kill()
			down, soldAtKill = next, r.pairsSold()
			t.Logf("killed process %d (%s) after %s, with %d pairs sold and %d buyers at work", down, twoOfEach[down], time.Since(began), soldAtKill, buyers)
			require.True(t, soldAtKill > 0 && soldAtKill < pairs && buyers > rivals, "the kill fell outside the rush")
		case down >= 0 && pair == firstKill+down*betweenKills+staysDown:
			require.Greater(t, r.pairsSold(), soldAtKill, "the others must sell without it")
			require.NoError(t, r.Ushers[down].Start(t.Context()))
		}
	}
	r.crowd.Wait()
	t.Logf("the last buyer left after %s", time.Since(began))
	require.Equal(t, len(r.Ushers)-1, down, "each process was killed")
	require.False(t, t.Failed())
	for api := range r.turnedAway {
		require.Positive(t, r.turnedAway[api].Load(), "nobody had to take their key from API %d to the other", api)
	}

	var all, ticketed []string
	for pair := range pairs {
		all = append(all, seatsOfPair(pair)...)
	}
	refunded := 0
	for _, o := range r.payers {
		books := r.books(o)
		require.Equal(t, o.Total, books.Paid)
		if o.Status != booking.Confirmed {
			require.Equal(t, books.Paid, books.Refunded, "booking %s has neither tickets nor its money", o.ID)
			refunded++
		}
		for _, ticket := range o.Tickets {
			ticketed = append(ticketed, ticket.Seat)
		}
	}
	require.ElementsMatch(t, all, ticketed, "each seat has one ticket")
	require.Positive(t, refunded)
	r.requireSoldAtBothAPIs(all)

	provider, err := sandbox.NewClient(t.Context(), r.pool, r.Admin.URL)
	require.NoError(t, err)
	r.eventually(func(t *assert.CollectT) {
		report, err := audit.Run(r.t.Context(), r.pool, map[string]payment.Provider{"sandbox": provider}, audit.Grace(0))
		assert.NoError(t, err)
		assert.Empty(t, report.Breaches)
		assert.Equal(t, len(all), report.Tickets)
		assert.GreaterOrEqual(t, report.Compared, len(r.payers))
	})
}

func (c *cinema) requireSoldAtBothAPIs(sold []string) {
	c.t.Helper()
	for _, api := range c.Ushers[:2] {
		c.eventually(func(t *assert.CollectT) {
			seats, err := c.Admin.At(api.URL).Seats(c.t.Context(), c.show.ID)
			assert.NoError(t, err)
			assert.ElementsMatch(t, sold, seats.Sold)
		})
	}
}

// rush is a crowd that buys a show from a cluster.
type rush struct {
	*cinema
	pool   *pgxpool.Pool
	crowd  sync.WaitGroup
	inside chan struct{}
	// turnedAway counts, for each API, the orders that it left unanswered.
	turnedAway [2]atomic.Int32

	mu     sync.Mutex
	payers []order
}

func startRush(t *testing.T) *rush {
	// The sandbox is in the API processes. A balancer keeps it there for the workers, as a real provider would be.
	var apis atomic.Pointer[[]*stack.Process]
	apis.Store(new([]*stack.Process))
	balancer := httptest.NewServer(&httputil.ReverseProxy{
		Rewrite:      func(r *httputil.ProxyRequest) { r.Out.URL.Scheme, r.Out.URL.Host = "http", r.In.Host },
		ErrorHandler: func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) },
		Transport: &http.Transport{DialContext: func(ctx context.Context, network, _ string) (net.Conn, error) {
			for _, api := range *apis.Load() {
				if conn, err := new(net.Dialer).DialContext(ctx, network, strings.TrimPrefix(api.URL, "http://")); err == nil {
					return conn, nil
				}
			}
			return nil, errors.New("no API is up")
		}},
	})
	t.Cleanup(balancer.Close)
	// The hold sets the pace of the polls and of the reconciler, which pick up after a kill.
	c := startOwnCinema(t, stack.Options{Split: twoOfEach, Flags: []string{"--hold", "1m", "--sandbox-url", balancer.URL}})
	apis.Store(new(c.Ushers[:2]))
	r := &rush{cinema: c, pool: c.databasePool(), inside: make(chan struct{}, pairsAtOnce*rivals)}
	t.Cleanup(r.crowd.Wait)
	return r
}

func (r *rush) pairsSold() (sold int) {
	r.t.Helper()
	require.NoError(r.t, r.pool.QueryRow(r.t.Context(), `SELECT count(*) FROM bookings WHERE status = 'confirmed'`).Scan(&sold))
	return sold
}

func seatsOfPair(pair int) []string {
	row, left := 'A'+pair/6, 1+pair%6*2
	return []string{fmt.Sprintf("%c%d", row, left), fmt.Sprintf("%c%d", row, left+1)}
}

// letIn waits for room, and sends one more buyer in. Rivals begin at different APIs, and list their seats in different orders.
func (r *rush) letIn(pair, rival int) {
	r.inside <- struct{}{}
	require.False(r.t, r.t.Failed())
	r.crowd.Go(func() {
		defer func() { <-r.inside }()
		ctx, cancel := context.WithTimeout(r.t.Context(), 2*waitLimit)
		defer cancel()
		b := buyer{rush: r, ctx: ctx, api: (pair + rival) % 2, seats: seatsOfPair(pair)}
		b.dithers = pair%betweenKills == firstKill-2 // So that a kill finds refunds under way too.
		if rival == 1 {
			slices.Reverse(b.seats)
		}
		assert.NoError(r.t, b.shop(), "a buyer of %v", b.seats)
	})
}

type buyer struct {
	*rush
	ctx      context.Context
	customer stack.Client
	api      int
	seats    []string
	// One who dithers cancels their first booking, and their payment slips past the close.
	dithers bool
}

// shop goes on until the seats are sold, to this buyer or to a rival.
func (b *buyer) shop() error {
	first := b.api
	err := b.call(func(anyone stack.Client) (err error) {
		b.customer, err = anyone.Guest(b.ctx)
		return err
	})
	b.api = first // The order must find out for itself that this API is down.
	for free := true; err == nil; b.pause() {
		if free {
			if err := b.buy(); err != nil {
				return err
			}
		}
		var taken stack.SeatMap
		err = b.call(func(anyone stack.Client) (err error) {
			taken, err = anyone.Seats(b.ctx, b.show.ID)
			return err
		})
		if slices.Contains(taken.Sold, b.seats[0]) {
			break
		}
		free = !slices.Contains(taken.Held, b.seats[0])
	}
	return err
}

// buy takes one order, under one key, to a refusal, to its tickets or to its refund.
func (b *buyer) buy() error {
	var o booking.Booking
	key := db.NewID()
	err := b.call(func(customer stack.Client) (err error) {
		if o, err = customer.Book(b.ctx, key, b.show.ID, b.seats...); isOutage(err) {
			b.turnedAway[b.api].Add(1)
		}
		return err
	})
	if refused, ok := errors.AsType[*stack.Refusal](err); ok && refused.Code == "seats_taken" {
		return nil
	} else if err != nil {
		return err
	}
	if err := b.watch(&o, func() bool { return o.Payment != nil || o.Status != booking.Held }); err != nil || o.Status != booking.Held {
		return err
	}
	if b.dithers {
		b.dithers = false
		if err := b.call(func(customer stack.Client) error { _, err := customer.Cancel(b.ctx, o.ID); return err }); err != nil {
			return err
		}
	}
	if err := b.call(func(anyone stack.Client) error { return anyone.Pay(b.ctx, o.Payment.ID, stack.Paying{Force: true}) }); err != nil {
		return err
	}
	err = b.watch(&o, func() bool { return o.Status == booking.Confirmed || o.AmountRefunded == o.Total })
	b.mu.Lock()
	defer b.mu.Unlock()
	b.payers = append(b.payers, order{o, b.customer})
	return err
}

func (b *buyer) watch(o *booking.Booking, met func() bool) (err error) {
	for id := o.ID; err == nil && !met(); {
		b.pause()
		err = b.call(func(customer stack.Client) (err error) {
			*o, err = customer.Booking(b.ctx, id)
			return err
		})
	}
	return err
}

// call repeats a request at the other API after a 503 or a cut connection.
func (b *buyer) call(request func(stack.Client) error) error {
	for {
		if err := request(b.customer.At(b.Ushers[b.api].URL)); !isOutage(err) || b.ctx.Err() != nil {
			return err
		}
		b.api = 1 - b.api
		b.pause()
	}
}

func (*buyer) pause() { time.Sleep(150 * time.Millisecond) }

func isOutage(err error) bool {
	refused, answered := errors.AsType[*stack.Refusal](err)
	return err != nil && (!answered || refused.Status == http.StatusServiceUnavailable)
}
