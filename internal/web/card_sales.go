package web

import (
	"net/url"
	"slices"

	"github.com/usher/usher/internal/programme"
	"github.com/usher/usher/internal/rules/booking"
)

// cardShop is the storefront's page for gift cards: a choice of cinemas, or one cinema's form.
type cardShop struct {
	Cinemas []programme.Cinema
	Cinema  programme.Cinema
	Ways    waysToPay
}

func (s *site) cardShopPages() {
	if s.CounterOnly {
		return
	}
	s.page("/gift-cards", "card-shop", func(v *visit) (any, error) {
		cinemas, err := readAll[programme.Cinema](v, "/v1/cinemas")
		cinemas = slices.DeleteFunc(cinemas, func(c programme.Cinema) bool { return !c.SellsGiftCards() })
		switch {
		case err != nil:
			return nil, err
		case len(cinemas) == 0:
			return nil, errNotFound
		case len(cinemas) == 1:
			return nil, redirect("/gift-cards/" + url.PathEscape(cinemas[0].ID))
		}
		return cardShop{Cinemas: cinemas}, nil
	})
	s.page("/gift-cards/{id}", "card-shop", func(v *visit) (_ any, err error) {
		var shop cardShop
		if shop.Cinema, err = read[programme.Cinema](v, "/v1/cinemas/%s", v.PathValue("id")); err != nil {
			return nil, err
		} else if !shop.Cinema.SellsGiftCards() {
			return nil, errNotFound
		}
		shop.Ways, err = v.readWaysToPay()
		return shop, err
	})
}

// CardOutcome is Outcome for the purchase of a gift card, which has fewer ways to end.
func (p bookingPage) CardOutcome() string {
	switch {
	case p.EndedReason == nil || *p.EndedReason == booking.Refunded:
		return p.Outcome()
	case len(p.Refunds) > 0:
		return "returned"
	}
	return "unpaid"
}
