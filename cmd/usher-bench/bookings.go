package main

import (
	"context"
	"fmt"
	"slices"
	"time"
)

// bookings measures three rows, which share usher's own rounds.
func (b *bench) bookings(ctx context.Context) (rows []row, err error) {
	sellers := []*seller{b.usher}
	if b.wants("bookings") {
		sellers = []*seller{b.textbook, b.usher}
	}
	if b.wants("released") && b.released != nil {
		sellers = append(sellers, b.released)
	}
	var extras *seller
	if b.wants("extras") {
		if extras, err = b.extrasSeller(ctx); err != nil {
			return nil, err
		}
		sellers = append(sellers, extras)
	}
	if len(sellers) == 1 {
		return nil, nil
	}
	got, err := b.rounds(ctx, "bookings", b.Round, b.sellFor, sellers...)
	if err != nil {
		return nil, err
	}
	usher := got[b.usher]
	if textbook, ok := got[b.textbook]; ok {
		rows = append(rows,
			compare("bookings", fmt.Sprintf("Whole bookings, %d clients", b.Clients), "/s", usher.perSecond, textbook.perSecond).atLeast(2.5),
			compare("hold_p50", "Time to the hold's answer, p50", "ms", usher.holdMillis, textbook.holdMillis).atMost(0.12))
	}
	if released, ok := got[b.released]; ok {
		rows = append(rows, compare("released", "Whole bookings, against the released build", "/s", usher.perSecond, released.perSecond).atLeast(1.25))
	}
	if extras != nil {
		work := "With tax, a fee, a campaign and a gift card, against plain"
		rows = append(rows, compare("extras", work, "/s", got[extras].perSecond, usher.perSecond).atLeast(0.85))
	}
	return rows, nil
}

// sellFor is a round of bookings.
func (b *bench) sellFor(ctx context.Context, s *seller, length time.Duration) (score, error) {
	if err := b.issueCards(ctx, s, cap(s.cards)); err != nil {
		return score{}, err
	}
	end := time.Now().Add(length)
	return b.sellWhile(ctx, s, func() bool { return time.Now().Before(end) })
}

// sellWhile has each client book and pay, once and then for as long as more says so.
// Every booking that is begun is finished, and the clock runs until the last is.
func (b *bench) sellWhile(ctx context.Context, s *seller, more func() bool) (score, error) {
	holdTimes, began := make([][]float64, b.Clients), time.Now()
	err := each(ctx, b.Clients, b.Clients, func(ctx context.Context, client int) error {
		buyer, err := s.newBuyer(ctx)
		for err == nil && (holdTimes[client] == nil || more()) {
			showID, seats, err := s.nextPair(ctx)
			if err != nil {
				return err
			}
			asked := time.Now()
			o, err := s.hold(ctx, buyer, showID, seats)
			if err != nil {
				return err
			}
			holdTimes[client] = append(holdTimes[client], millis(time.Since(asked)))
			if err := s.pay(ctx, buyer, o); err != nil {
				return err
			}
		}
		return err
	})
	if err != nil {
		return score{}, err
	}
	all := slices.Concat(holdTimes...)
	return score{float64(len(all)) / time.Since(began).Seconds(), quantile(all, 0.5)}, s.settle(ctx)
}
