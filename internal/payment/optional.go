package payment

import (
	"context"
	"time"
)

// Only some providers have the methods of this file. A wrapper that embeds a Provider hides them,
// so Limit and metrics.Provider must pass each one on.

// Lister is a Provider that can find payments without being told their ids, as a restored database needs.
type Lister interface {
	// PaidSince lists the paid payments that were opened under an id of usher's since a time.
	PaidSince(ctx context.Context, since time.Time) (Listing, error)
}

// Listing is what a provider can say so far.
type Listing struct {
	Paid []Listed
	// Until is where the list ends, at a provider whose books lag. It is zero if the list reaches the present.
	Until time.Time
}

// Listed is a paid payment in the provider's books.
type Listed struct {
	// ID is ours, and Ref is what finds it in the provider's dashboard.
	ID, Ref  string
	Amount   int64
	Currency string
}

// PaidSince asks p if it is a Lister. Any other lists nothing.
func PaidSince(ctx context.Context, p Provider, since time.Time) (Listing, error) {
	if lister, ok := p.(Lister); ok {
		return lister.PaidSince(ctx, since)
	}
	return Listing{}, nil
}

func (l *limited) PaidSince(ctx context.Context, since time.Time) (Listing, error) {
	return inTurn(ctx, l, func() (Listing, error) { return PaidSince(ctx, l.Provider, since) })
}

// LeastCharge is the smallest amount that a provider takes in a currency. It is 0 for one that has no such method.
func LeastCharge(p Provider, currency string) int64 {
	if charger, ok := p.(interface{ LeastCharge(currency string) int64 }); ok {
		return charger.LeastCharge(currency)
	}
	return 0
}

func (l *limited) LeastCharge(currency string) int64 { return LeastCharge(l.Provider, currency) }
