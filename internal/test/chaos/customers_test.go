package chaos

import (
	"context"
	"errors"
	"maps"
	"math/rand/v2"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/test/stack"
)

const (
	// atTheWindow customers book at once. One who is kept waiting steps aside
	// into the lobby, so that a killed worker's few don't hold up the rest.
	atTheWindow = 8
	lookEvery   = 300 * time.Millisecond
)

// admitCustomers lets them in until open ends, and waits for the last to leave.
func (c *cinema) admitCustomers(open, ctx context.Context) {
	var visits sync.WaitGroup
	defer visits.Wait()
	window, lobby := make(chan struct{}, atTheWindow), make(chan struct{}, min(atTheWindow+*bookings/20, 64))
	for n := 0; open.Err() == nil; n++ {
		lobby <- struct{}{}
		window <- struct{}{}
		random := dice("customer", n)
		story, wanted := c.cast(random)
		if !wanted || open.Err() != nil {
			<-window
			<-lobby
			sleep(open, lookEvery)
			continue
		}
		visits.Go(func() {
			defer story.over()
			stepAside := sync.OnceFunc(func() { <-window })
			time.AfterFunc(2*time.Second, stepAside)
			v := c.arrive(ctx, random)
			won := story.begin(v)
			for try := 1; !won && try < story.tries && open.Err() == nil; try++ {
				v = v.stranger()
				won = story.begin(v)
			}
			stepAside()
			<-lobby
			if won {
				story.play(v)
				v.keepReceipts()
			}
		})
	}
}

// The answers that are no refusal's code.
const (
	done      = "done"
	abandoned = "abandoned"
)

// insist is answer for a caller who cares only whether the call succeeded.
func (c *cinema) insist(ctx context.Context, caller stack.Client, call func(stack.Client) error, expected ...string) bool {
	return c.answer(ctx, caller, call, expected...) == done
}

// answer repeats a call through outages, at each API in turn. It fails the test for any refusal but the expected ones.
func (c *cinema) answer(ctx context.Context, caller stack.Client, call func(stack.Client) error, expected ...string) string {
	for api, pause := rand.Int(), 20*time.Millisecond; ; api, pause = api+1, min(2*pause, time.Second) {
		err := call(caller.At(c.apis[api%len(c.apis)]))
		if err == nil {
			return done
		}
		if refusal, ok := errors.AsType[*stack.Refusal](err); ok && refusal.Status != http.StatusServiceUnavailable {
			if slices.Contains(expected, refusal.Code) {
				c.tally.add("refused: " + refusal.Code)
			} else {
				c.seen.surprise("%v", err)
			}
			return refusal.Code
		} else if ok {
			c.tally.add(retriedAfter503)
		} else {
			c.tally.add(retriedAfterCut)
		}
		if !sleep(ctx, pause) {
			return abandoned
		}
	}
}

// visit is one customer's attempt at one booking, and what they do with it.
type visit struct {
	*cinema
	booking.Booking // as last seen
	ctx             context.Context
	random          *rand.Rand
	customer        stack.Client

	// The bookings of a visit draw on one card and one member at most, so the ledger knows whose each refund is.
	card, member *purse
	// points are offered to the next booking.
	points   int
	givingUp []booking.Ticket
	// careful callers send a key with every request.
	careful bool
}

func (c *cinema) arrive(ctx context.Context, random *rand.Rand) *visit {
	v := &visit{cinema: c, ctx: ctx, random: random}
	c.insist(ctx, stack.Client{}, func(anyone stack.Client) (err error) {
		v.customer, err = anyone.Guest(ctx)
		return err
	})
	return v
}

// companion acts on the same booking at the same time.
func (v *visit) companion() *visit {
	other := *v
	other.random = rand.New(rand.NewPCG(v.random.Uint64(), 0))
	return &other
}

// stranger is another customer.
func (v *visit) stranger() *visit { return v.arrive(v.ctx, v.companion().random) }

func together(deeds ...func()) {
	var all sync.WaitGroup
	for _, deed := range deeds {
		all.Go(deed)
	}
	all.Wait()
}

// book asks again without the balances if they have nothing to give.
func (v *visit) book(order stack.JSON, expected ...string) bool {
	expected = append(expected, "seats_taken", "sold_out", "show_cancelled", "hold_limit")
	if v.card == nil && v.points == 0 {
		return v.order("/v1/bookings", order, expected...) == done
	}
	withBalances := maps.Clone(order)
	if v.card != nil {
		withBalances["gift_cards"] = []string{v.card.code}
	}
	if v.points > 0 {
		withBalances["points"], v.points = v.points, 0
	}
	answer := v.order("/v1/bookings", withBalances, append(expected, "insufficient_balance")...)
	if answer == "insufficient_balance" {
		v.ledger.putAway(v.card)
		answer = v.order("/v1/bookings", order, expected...)
	}
	return answer == done
}

// order writes into the booking's metadata what the verdict needs, since no reply may ever name the booking.
func (v *visit) order(path string, order stack.JSON, expected ...string) string {
	key, again := v.key(), v.random.IntN(10) == 0
	notes := map[string]string{"key": key, "card": v.card.label(), "member": v.member.label()}
	maps.DeleteFunc(notes, func(_, value string) bool { return value == "" })
	order["metadata"] = notes
	for _, ticket := range v.givingUp {
		v.seen.saw(sighting{Kind: "exchange asked", ID: ticket.ID, Detail: key})
	}
	var sent time.Time
	request := func(ctx context.Context, customer stack.Client) (b booking.Booking, err error) {
		sent = time.Now()
		err = customer.Do(ctx, http.MethodPost, path, order, &b, keyed(key)...)
		return b, err
	}
	if answer := v.send(request, expected...); answer != done {
		v.seen.saw(sighting{Kind: "refusal", ID: key, At: sent})
		return answer
	}
	v.tally.add(booked)
	if first := v.ID; key != "" && again && v.send(request) == done && v.ID != first {
		v.seen.surprise("one key gave the bookings %s and %s", first, v.ID)
	}
	return done
}

func (v *visit) cancel() {
	if v.send(func(ctx context.Context, customer stack.Client) (booking.Booking, error) {
		return customer.Cancel(ctx, v.ID)
	}, "already_paid") == done && v.Status == booking.Held {
		v.seen.surprise("booking %s is still held after its cancellation", v.ID)
	}
}

// refund gives back the seats, or all that are left.
func (v *visit) refund(seats []string) bool {
	key, call := v.key(), v.impatient()
	v.seen.refundAsked(v.Booking, seats)
	return v.insist(v.ctx, v.customer, func(customer stack.Client) error {
		return call(func(ctx context.Context) error {
			refund, err := customer.Refund(ctx, key, v.ID, seats...)
			if err == nil {
				v.seen.refund(refund)
			}
			return err
		})
	}, "already_refunded")
}

func (v *visit) pay(paymentID string, how stack.Paying) bool {
	paid := v.insist(v.ctx, stack.Client{}, func(anyone stack.Client) error { return anyone.Pay(v.ctx, paymentID, how) }, "payment_closed")
	if paid {
		v.seen.payment(paymentID, v.AmountDue)
	}
	return paid
}

func (v *visit) awaitCheckout() bool {
	v.watch(func() bool { return v.Payment != nil || v.Status != booking.Held })
	return v.Payment != nil && v.Status == booking.Held
}

// watch reads the booking until the condition is met.
func (v *visit) watch(met func() bool) {
	for pause := lookEvery; !met() && sleep(v.ctx, pause); pause = min(2*pause, time.Second) {
		if !v.look() {
			return
		}
	}
}

func (v *visit) look() bool {
	return done == v.send(func(ctx context.Context, customer stack.Client) (booking.Booking, error) {
		return customer.Booking(ctx, v.ID)
	})
}

// post writes under a key. Where staff get "already_done", the write was made and its reply is gone.
func (v *visit) post(caller stack.Client, path string, body, reply any, expected ...string) string {
	key, call := db.NewID(), v.impatient()
	return v.answer(v.ctx, caller, func(caller stack.Client) error {
		return call(func(ctx context.Context) error {
			return caller.Do(ctx, http.MethodPost, path, body, reply, keyed(key)...)
		})
	}, expected...)
}

func (c *cinema) get(ctx context.Context, caller stack.Client, path string, reply any) bool {
	return c.insist(ctx, caller, func(caller stack.Client) error { return caller.Do(ctx, http.MethodGet, path, nil, reply) })
}

// send makes a request whose reply is the booking.
func (v *visit) send(request func(context.Context, stack.Client) (booking.Booking, error), expected ...string) string {
	call := v.impatient()
	return v.answer(v.ctx, v.customer, func(customer stack.Client) error {
		return call(func(ctx context.Context) error {
			b, err := request(ctx, customer)
			if err == nil {
				v.Booking = b
				v.seen.booking(b)
			}
			return err
		})
	}, expected...)
}

// impatient hangs up on one request in ten, once, while the server is at work on it.
func (v *visit) impatient() func(func(context.Context) error) error {
	cut, after := v.random.IntN(10) == 0, upTo(v.random, 80*time.Millisecond)
	return func(call func(context.Context) error) error {
		if !cut {
			return call(v.ctx)
		}
		cut = false
		ctx, cancel := context.WithTimeout(v.ctx, after)
		defer cancel()
		return call(ctx)
	}
}

// key is empty for one request in three.
func (v *visit) key() string {
	if !v.careful && v.random.IntN(3) == 0 {
		return ""
	}
	return db.NewID()
}

func keyed(key string) []string {
	if key == "" {
		return nil
	}
	return []string{"Idempotency-Key", key}
}
