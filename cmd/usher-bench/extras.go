package main

import (
	"context"
	"fmt"
	"net/http"
	"slices"

	"github.com/usher/usher/internal/rules/bill"
	"github.com/usher/usher/internal/test/stack"
)

// extrasSeller sells at a cinema with tax, a fee and a campaign, where a gift card pays a part of each booking.
func (b *bench) extrasSeller(ctx context.Context) (*seller, error) {
	s := usherSeller("extras", b.usher.site)
	// A client waits out at least one poll for each booking, so no round can spend more.
	s.cards = make(chan string, b.Clients*int(b.Round/pollPeriod+2))
	if _, err := s.newShow(ctx); err != nil {
		return nil, err
	}
	cinema := "/v1/cinemas/" + s.first.CinemaID
	err := s.admin.Do(ctx, http.MethodPatch, cinema, stack.JSON{
		"taxes":              []stack.JSON{{"name": "Sales tax", "percent": "8.875", "applies_to": []string{"ticket", "fee"}}},
		"prices_include_tax": false, "booking_fee": 200,
	}, nil)
	if err != nil {
		return nil, err
	}
	if _, err := s.admin.Create(ctx, cinema+"/campaigns", stack.JSON{"name": "Second ticket half price", "percent_off": 50, "every": 2}); err != nil {
		return nil, err
	}
	if err := b.issueCards(ctx, s, 1); err != nil {
		return nil, err
	}
	return s, s.checkExtras(ctx)
}

// issueCards brings the seller's unspent cards up to count. Each is worth less than a seat.
func (b *bench) issueCards(ctx context.Context, s *seller, count int) error {
	return each(ctx, count-len(s.cards), b.Clients, func(ctx context.Context, _ int) error {
		var card struct{ Code string }
		err := s.admin.Do(ctx, http.MethodPost, "/v1/cinemas/"+s.first.CinemaID+"/gift-cards", stack.JSON{"amount": 2000, "reason": "Benchmark"}, &card)
		if err == nil {
			s.cards <- card.Code
		}
		return err
	})
}

// checkExtras makes one booking, so that the row can't measure plain ones unnoticed.
func (s *seller) checkExtras(ctx context.Context) error {
	buyer, o, err := s.holdPair(ctx)
	if err != nil {
		return err
	}
	held, err := buyer.Booking(ctx, o.ID)
	if err != nil {
		return err
	}
	fee := slices.ContainsFunc(held.Lines, func(l bill.Line) bool { return l.Kind == "fee" })
	campaign := slices.ContainsFunc(held.Lines, func(l bill.Line) bool { return l.Offer != nil })
	if !fee || !campaign || held.Tax == 0 || held.AmountDue == 0 || held.AmountDue == held.Total {
		return fmt.Errorf("a booking lacks its tax, fee, campaign or gift card: %+v", held)
	}
	return s.pay(ctx, buyer, o)
}
