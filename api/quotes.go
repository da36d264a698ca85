package api

import (
	"context"
	"slices"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/rules/bill"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/rules/pricing"
	"github.com/usher/usher/internal/store"
)

type quoteRequest struct {
	booking.Selection
	Channel booking.Channel `json:"channel,omitempty" enum:"online,counter" doc:"Where it would be sold. By default online, or counter for a key that sells."`
	Tender  string          `json:"tender,omitempty" enum:"cash,card" doc:"How it would be paid at the counter, which is then the channel. Cash is rounded to the cinema's smallest coin."`
}

type priceQuote struct {
	pricing.Quote
	AmountDue int64                  `json:"amount_due" doc:"What is left of the total for the provider, or the seller."`
	CoveredBy bill.Tenders           `json:"covered_by,omitempty" doc:"What pays the rest of it."`
	Sums      []bill.Sum             `json:"sums" doc:"The rows to show below the tickets' own prices. They lead to the total, and on to what is due."`
	Exchange  *booking.ExchangeQuote `json:"exchange,omitempty" doc:"With replaces, what becomes of the old tickets' worth."`
	Currency  string                 `json:"currency"`
}

func (s *server) quote(ctx context.Context, in *withCode[quoteRequest]) (priceQuote, error) {
	selection, err := in.Body.Clean()
	if err != nil {
		return priceQuote{}, err
	}
	caller := callerOf(ctx)
	order := booking.Order{Selection: selection, Channel: in.Body.Channel, CustomerID: caller.ID}
	switch {
	case in.Body.Tender != "" && order.Channel == booking.Online:
		return priceQuote{}, problem.Invalid("invalid_request", "tender", "Only the counter takes a tender.")
	case in.Body.Tender != "":
		order = order.SoldBy(caller.ID, in.Body.Tender)
	case order.Channel == "":
		order.Channel = usualChannel(caller)
	}
	order.ByStaff = order.Channel == booking.Counter && len(caller.Grants) > 0 && !caller.IsKey()
	if order, err = s.Office.AsExchange(ctx, caller, order); err != nil {
		return priceQuote{}, err
	}
	offer, err := guessing(ctx, s, in.from, hasCodes(selection), func() (store.Offer, error) { return s.Office.Quote(ctx, caller, order) })
	quote := priceQuote{Quote: offer.Quote, AmountDue: offer.Due(), CoveredBy: offer.Tenders.Joined(), Currency: offer.Currency}
	quote.Sums = offer.Lines.Sums(quote.CoveredBy)
	if offer.Exchange != nil {
		quote.Exchange = &offer.Exchange.ExchangeQuote
	}
	return quote, err
}

// usualChannel is where the caller's booking would be sold if it named no payment.
func usualChannel(caller auth.Caller) booking.Channel {
	if caller.IsKey() && slices.Contains(caller.Key.Scopes, auth.ScopeSell) {
		return booking.Counter
	}
	return booking.Online
}
