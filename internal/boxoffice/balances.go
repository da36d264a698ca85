package boxoffice

import (
	"context"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/store"
)

// Quote prices an order, and says what its balances would leave to pay.
func (o *Office) Quote(ctx context.Context, caller auth.Caller, order booking.Order) (store.Offer, error) {
	order, err := o.withBalances(ctx, caller, order)
	if err != nil {
		return store.Offer{}, err
	}
	return o.Store.Quote(ctx, order)
}

// withBalances turns the balances that a buyer offers into the order's accounts. No code goes further than this.
func (o *Office) withBalances(ctx context.Context, caller auth.Caller, order booking.Order) (booking.Order, error) {
	order, err := o.withMember(ctx, caller, order)
	if err != nil {
		return order, err
	}
	cards, err := o.Store.OfferedCards(ctx, order)
	order.GiftCards, order.Accounts = nil, map[string]int64{}
	for _, card := range cards {
		order.Accounts[card.ID] = 0
		order.LeastCharge = o.leastCharge(order.Channel, card.Currency)
	}
	if err != nil || order.Points == 0 {
		return order, err
	}
	account, currency, err := o.Store.PointsAccount(ctx, order)
	order.Accounts[account], order.LeastCharge = order.Points, o.leastCharge(order.Channel, currency)
	return order, err
}

// leastCharge suits every provider, since a quote names none and a buyer may switch.
func (o *Office) leastCharge(channel booking.Channel, currency string) (least int64) {
	if channel == booking.Online {
		for _, provider := range o.Providers {
			least = max(least, payment.LeastCharge(provider, currency))
		}
	}
	return least
}
