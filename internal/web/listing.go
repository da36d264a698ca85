package web

import (
	"cmp"
	"slices"
	"time"

	"github.com/usher/usher/internal/programme"
	"github.com/usher/usher/internal/rules/pricing"
)

// listing is a show as a moviegoer is offered it.
type listing struct{ programme.Show }

// SecondsToSale is how long to wait before looking again at a show that is not
// on sale yet. It is at most a day, as browsers' timers overflow.
func (l listing) SecondsToSale() int {
	return int(min(time.Until(*l.SalesOpenAt), 24*time.Hour).Seconds()) + 1
}

// From is the lowest price of the cinema's default ticket type.
func (l listing) From() int64 {
	if len(l.Prices) == 0 {
		return l.BasePrice
	}
	usual := slices.DeleteFunc(slices.Clone(l.Prices), func(p pricing.ListPrice) bool { return p.Type != l.Prices[0].Type })
	return slices.MinFunc(usual, func(a, b pricing.ListPrice) int { return cmp.Compare(a.Price, b.Price) }).Price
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

// Extras are the booking fee and the added tax of the dearest ticket, or nil where prices have neither.
func (l listing) Extras() *pricing.Extras {
	if len(l.Prices) == 0 {
		return nil
	}
	if dearest := slices.MaxFunc(l.Prices, func(a, b pricing.ListPrice) int { return cmp.Compare(a.Price, b.Price) }); dearest.Extras != (pricing.Extras{}) {
		return &dearest.Extras
	}
	return nil
}

// NearlyFull holds when at most a tenth of the seats are left.
func (l listing) NearlyFull() bool { return l.SeatsAvailable*10 <= l.SeatsTotal }

// AfterMidnight holds for a late show that is listed under the day before.
func (l listing) AfterMidnight() bool { return l.StartsAt.Format(time.DateOnly) != l.BusinessDay }

// IsOver holds once the show has played to its end.
func (l listing) IsOver() bool { return l.Status != programme.Cancelled && time.Now().After(l.EndsAt) }
