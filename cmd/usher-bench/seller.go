package main

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/usher/usher/internal/test/stack"
)

// Every hall has ten rows. All but the premiere's and the cancelled show's have 200 seats.
const hallRows, hallWidth = 10, 20

func seatIDs(width int) (seats []string) {
	for row := range hallRows {
		for number := 1; number <= width; number++ {
			seats = append(seats, fmt.Sprintf("%c%d", 'A'+row, number))
		}
	}
	return seats
}

// seller is usher or the baseline. One client code buys from both.
type seller struct {
	site
	name     string
	newShow  func(context.Context) (id string, err error)
	newBuyer func(context.Context) (stack.Client, error)
	// holdPath is the cheapest route that refuses a taken seat.
	holdPath string
	// shed counts the 503s.
	shed atomic.Int64
	// first is usher's first show, whose screen has all the others.
	first stack.Show
	// cards is nil unless each booking spends a gift card. It has the codes of those that are unspent.
	cards chan string

	mu     sync.Mutex
	showID string
	unsold []string
}

func usherSeller(name string, at site) *seller {
	s := &seller{site: at, name: name, newBuyer: at.admin.Guest, holdPath: "/v1/bookings"}
	startsAt := time.Now().Add(72 * time.Hour).Truncate(time.Hour)
	s.newShow = func(ctx context.Context) (_ string, err error) {
		if s.first.ID == "" {
			s.first, err = s.admin.NewShow(ctx, hallRows, hallWidth)
			return s.first.ID, err
		}
		startsAt = startsAt.Add(3 * time.Hour)
		return s.admin.Create(ctx, "/v1/shows", stack.JSON{
			"movie_id": s.first.MovieID, "screen_id": s.first.ScreenID, "base_price": stack.SeatPrice, "starts_at": startsAt,
		})
	}
	return s
}

func textbookSeller(at site) *seller {
	anyone := at.admin
	return &seller{
		site: at, name: "baseline", holdPath: "/v1/holds",
		newBuyer: func(context.Context) (stack.Client, error) { return anyone, nil },
		newShow: func(ctx context.Context) (string, error) {
			return anyone.Create(ctx, "/v1/shows", stack.JSON{"seats": seatIDs(hallWidth)})
		},
	}
}

// nextPair hands out two seats that nobody has had, filling one show after another.
func (s *seller) nextPair(ctx context.Context) (showID string, seats []string, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.unsold) == 0 {
		if s.showID, err = s.newShow(ctx); err != nil {
			return "", nil, err
		}
		s.unsold = seatIDs(hallWidth)
	}
	seats, s.unsold = s.unsold[:2], s.unsold[2:]
	return s.showID, seats, nil
}

// order is what a buyer reads of a booking.
type order struct {
	ID, Status string
	Payment    *struct{ ID string }
}

// call repeats a request that gets a 503, as a buyer's page would.
func (s *seller) call(ctx context.Context, buyer stack.Client, method, path string, body, reply any, headers ...string) error {
	for deadline := time.Now().Add(backlogLimit); ; {
		err := buyer.Do(ctx, method, path, body, reply, headers...)
		refusal, ok := errors.AsType[*stack.Refusal](err)
		if !ok || refusal.Status != http.StatusServiceUnavailable || time.Now().After(deadline) {
			return err
		}
		s.shed.Add(1)
		seconds, unreadable := strconv.Atoi(refusal.RetryAfter)
		if unreadable != nil {
			return fmt.Errorf("no Retry-After: %w", err)
		}
		if err := sleep(ctx, time.Duration(seconds)*time.Second); err != nil {
			return err
		}
	}
}

func (s *seller) hold(ctx context.Context, buyer stack.Client, showID string, seats []string) (o order, err error) {
	request := stack.JSON{"show_id": showID, "seats": seats}
	if s.cards != nil {
		select {
		case code := <-s.cards:
			request["gift_cards"] = []string{code}
		default:
			return o, errors.New("the gift cards have run out")
		}
	}
	err = s.call(ctx, buyer, http.MethodPost, "/v1/bookings", request, &o, "Idempotency-Key", rand.Text())
	return o, err
}

// holdPair holds two free seats for a new buyer.
func (s *seller) holdPair(ctx context.Context) (buyer stack.Client, o order, err error) {
	if buyer, err = s.newBuyer(ctx); err != nil {
		return buyer, o, err
	}
	showID, seats, err := s.nextPair(ctx)
	if err == nil {
		o, err = s.hold(ctx, buyer, showID, seats)
	}
	return buyer, o, err
}

// pay returns once the buyer sees the booking confirmed.
func (s *seller) pay(ctx context.Context, buyer stack.Client, o order) error {
	if err := s.payAndLeave(ctx, buyer, o); err != nil {
		return err
	}
	return s.await(ctx, buyer, &o, "the confirmation", func() bool { return o.Status == "confirmed" })
}

func (s *seller) payAndLeave(ctx context.Context, buyer stack.Client, o order) error {
	if o.Payment == nil {
		if err := s.await(ctx, buyer, &o, "the payment", func() bool { return o.Payment != nil }); err != nil {
			return err
		}
	}
	return s.call(ctx, buyer, http.MethodPost, "/sandbox/payments/"+o.Payment.ID+"/pay", stack.Paying{}, nil)
}

// await reads the booking into o until it meets the condition.
func (s *seller) await(ctx context.Context, buyer stack.Client, o *order, what string, met func() bool) error {
	return until(ctx, what+" of booking "+o.ID, func() (bool, error) {
		err := s.call(ctx, buyer, http.MethodGet, "/v1/bookings/"+o.ID, nil, o)
		return met(), err
	})
}

// buy holds seats for a new buyer and pays for them.
func (s *seller) buy(ctx context.Context, showID string, seats []string) error {
	buyer, err := s.newBuyer(ctx)
	if err != nil {
		return err
	}
	o, err := s.hold(ctx, buyer, showID, seats)
	if err != nil {
		return err
	}
	return s.pay(ctx, buyer, o)
}

func millis(d time.Duration) float64 { return d.Seconds() * 1000 }
