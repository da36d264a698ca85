package web

import (
	"slices"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/rules/pricing"
	"github.com/usher/usher/internal/store"
)

type accountPage struct {
	auth.User
	Points myPoints
}

type myPoints struct {
	store.Membership
	QR string
}

// CanPay reports whether a pay code would be good for anything.
func (p myPoints) CanPay() bool {
	return slices.ContainsFunc(p.Balances, func(b store.PointsBalance) bool { return b.Points*b.PointValue > 0 })
}

func loadAccount(v *visit) (any, error) {
	if v.Me.Kind != "account" {
		return nil, errSignIn
	}
	points, err := read[myPoints](v, "/v1/me/points?limit=20&cursor=%s", v.Query("cursor"))
	return accountPage{v.Me, points}, err
}

// MembersFrom is the lowest price of the usual ticket type for a member, if that is below From.
func (l listing) MembersFrom() (lowest *int64) {
	for _, price := range l.Prices {
		if own := price.MemberPrice; own != nil && price.Type == l.Prices[0].Type && *own < l.From() && (lowest == nil || *own < *lowest) {
			lowest = own
		}
	}
	return lowest
}

// HasMembersPrices reports whether signing in would lower a price.
func (p showPage) HasMembersPrices() bool {
	return slices.ContainsFunc(p.Show.Prices, func(price pricing.ListPrice) bool {
		return price.MemberPrice != nil && *price.MemberPrice < price.Price
	})
}
