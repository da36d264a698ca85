package boxoffice

import (
	"context"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/store"
)

// ShowCardCode gives a new code to the one who bought or sold a card. Others who
// may see the purchase get none, since a code is money: support replaces the card instead.
func (o *Office) ShowCardCode(ctx context.Context, caller auth.Caller, id string) (store.BoughtCode, error) {
	b, err := o.Booking(ctx, caller, id)
	if err != nil {
		return store.BoughtCode{}, err
	}
	if caller.ID != b.CustomerID {
		return store.BoughtCode{}, problem.Forbidden("forbidden", "Only its buyer, or the cashier who has just sold it, sees a gift card's code.")
	}
	return o.Store.ShowCardCode(ctx, id)
}
