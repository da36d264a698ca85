package boxoffice

import (
	"context"
	"runtime"
	"slices"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/rush/gate"
	"github.com/usher/usher/internal/rush/seatmap"
	"github.com/usher/usher/internal/rush/waitingroom"
	"github.com/usher/usher/internal/store"
)

const (
	// entryTimeout is how long an order may wait for contested seats and for its turn.
	entryTimeout  = 5 * time.Second
	maxRemembered = 50_000
)

var (
	errNotAdmitted = problem.Forbidden("not_admitted", "This show has a waiting room. Join its queue, and book once you are admitted.")
	errContested   = problem.Unavailable("seats_contested", "Someone else is still trying for these seats. Try again shortly.")
)

// Entrance turns away, from memory, the orders that would lose or have to wait too long.
type Entrance struct {
	maps    *seatmap.Maps
	rooms   *waitingroom.Rooms
	gate    *gate.Gate
	turns   *turns
	backlog *backlog
	// entered has the ids of recent keyed orders, which may be undecided or of another show.
	entered *lru.Cache[string, struct{}]
}

// NewEntrance sizes the entrance to the machine.
func NewEntrance(bookings *store.Store, maps *seatmap.Maps, rooms *waitingroom.Rooms, claims *gate.Gate) *Entrance {
	entered, _ := lru.New[string, struct{}](maxRemembered) // It refuses only a size below 1.
	return &Entrance{
		maps: maps, rooms: rooms, gate: claims,
		turns: newTurns(turnsPerCore * runtime.GOMAXPROCS(0)), backlog: &backlog{count: bookings.PaymentsWaiting}, entered: entered,
	}
}

// visit is one order at the entrance.
type visit struct {
	*Entrance
	order booking.Order
	// A seller's order skips the waiting room, and is never shed.
	keyed, bySeller bool
	// own are the seats of this show that an exchange gives up.
	own []string

	// seats is the latest map that it met.
	seats *seatmap.Map
	// undo gives back what it has taken.
	undo []func()
}

func (e *Entrance) visit(order booking.Order, keyed, bySeller bool) *visit {
	return &visit{Entrance: e, order: order, keyed: keyed, bySeller: bySeller}
}

// RefuseEarly returns the refusal that memory already has for a request, which need
// not be clean or valid. With nil, it is for Book to decide.
func (e *Entrance) RefuseEarly(ctx context.Context, caller auth.Caller, request booking.Request, key string) error {
	if request.Replaces != nil {
		return nil
	}
	order := booking.Order{ID: idFor(key, caller.ID), CustomerID: caller.ID, Selection: request.Selection}
	v := e.visit(order, key != "", isSeller(caller, request))
	_, refusal := v.checkCaches(ctx)
	if v.seats == nil && problem.Code(refusal) == "" {
		return refusal
	} else if v.seats == nil || request.Size() > booking.PartySeats || v.mayBeRepeat() {
		return nil
	}
	return refusal
}

// checkCaches refuses what the waiting room or the seat map does, and returns the seats to claim.
func (v *visit) checkCaches(ctx context.Context) (wanted []string, err error) {
	if v.order.Card != nil {
		return nil, nil
	}
	if v.seats, err = v.maps.Get(ctx, v.order.ShowID); err != nil {
		return nil, err
	}
	if v.seats.WaitingRoom && !v.bySeller && (v.own == nil || v.order.Size() > len(v.own)) {
		if admitted, err := v.rooms.Admits(ctx, v.order.ShowID, v.order.CustomerID); err != nil {
			return nil, err
		} else if !admitted {
			return nil, errNotAdmitted
		}
	}
	if v.seats.Places > 0 {
		// Any place will do, so there is nothing to claim.
		if wanted, err := v.order.Quantities.Clean(); err == nil && v.seats.OnSale && wanted.Sum() > v.seats.Free()+len(v.own) {
			return nil, booking.SoldOut(v.seats.Free() + len(v.own))
		}
		return nil, nil
	}
	// The store has a better reason to give for unknown seats, or a show that is not on sale.
	if wanted, err := v.seats.Layout.Choose(v.order.Seats); err == nil && v.seats.OnSale {
		wanted = slices.DeleteFunc(wanted, func(seat string) bool { return slices.Contains(v.own, seat) })
		return wanted, refuseTaken(v.seats, wanted)
	}
	return nil, nil
}

// enter returns nil once the order has its seats' claim and its turn. Whatever
// it returns, the visit must leave.
func (v *visit) enter(ctx context.Context) error {
	wanted, err := v.checkCaches(ctx)
	if err != nil {
		return err
	}
	deadline := time.Now().Add(entryTimeout)
	if len(wanted) > 0 {
		if err := v.claim(ctx, wanted, deadline); err != nil {
			return err
		}
	}
	if !v.bySeller {
		done, err := v.turns.take(ctx, deadline)
		if err != nil {
			return err
		}
		v.undo = append(v.undo, done)
		if err := v.backlog.await(ctx, deadline); err != nil {
			return err
		}
	}
	if v.keyed {
		v.entered.Add(v.order.ID, struct{}{})
	}
	return nil
}

// claim waits out whoever is trying for the seats, so that only seats that are
// really taken are refused as taken.
func (v *visit) claim(ctx context.Context, wanted []string, deadline time.Time) (err error) {
	claim := gate.Claim{ShowID: v.order.ShowID, BookingID: v.order.ID, Seats: wanted}
	for timeout := time.After(time.Until(deadline)); ; {
		retry := v.gate.Claim(ctx, claim)
		if retry == nil {
			v.undo = append(v.undo, func() { v.gate.Release(ctx, claim) })
		} else {
			select {
			case <-retry:
			case <-timeout:
				return errContested
			case <-ctx.Done():
				return ctx.Err()
			}
		}
		// Also after a claim: its last owner may have let go because they had won.
		if v.seats, err = v.maps.Get(ctx, v.order.ShowID); err != nil {
			return err
		}
		if err := refuseTaken(v.seats, wanted); err != nil || retry == nil {
			return err
		}
	}
}

func refuseTaken(seats *seatmap.Map, wanted []string) error {
	var taken []string
	for _, seat := range wanted {
		if seats.Taken(seat) {
			taken = append(taken, seat)
		}
	}
	if taken == nil {
		return nil
	}
	return store.SeatsTaken(taken)
}

// leave gives back the visit's claim and its turn.
func (v *visit) leave() {
	for _, undo := range v.undo {
		undo()
	}
	v.undo = nil
}

// mayBeRepeat reports whether the order's key may have an answer already.
func (v *visit) mayBeRepeat() bool {
	return v.keyed && (v.seats == nil || v.seats.HasBooking(v.order.ID) || v.entered.Contains(v.order.ID))
}
