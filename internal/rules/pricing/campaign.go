package pricing

import (
	"cmp"
	"slices"

	"github.com/usher/usher/internal/rules/bill"
)

// Campaign is an offer that applies by itself to the tickets that meet its conditions.
type Campaign struct {
	ID         string     `json:"id"`
	Name       string     `json:"name"`
	Conditions Conditions `json:"conditions"`
	// PercentOff or AmountOff is taken off the cheapest of Every so many tickets.
	PercentOff  int64 `json:"percent_off"`
	AmountOff   int64 `json:"amount_off"`
	Every       int   `json:"every"`
	MembersOnly bool  `json:"members_only"`
}

// OpenTo leaves out the members' campaigns for anyone else.
func OpenTo(campaigns []Campaign, member bool) []Campaign {
	return slices.DeleteFunc(slices.Clone(campaigns), func(c Campaign) bool { return c.MembersOnly && !member })
}

// ListedOffer tells buyers of a campaign before they have chosen anything.
type ListedOffer struct {
	Name        string `json:"name"`
	MembersOnly bool   `json:"members_only,omitempty"`
}

// Advertise names the campaigns that fit the show and the channel.
func (t Tariff) Advertise(campaigns []Campaign) (offers []ListedOffer) {
	for _, c := range campaigns {
		if c.Conditions.coversSale(t) {
			offers = append(offers, ListedOffer{c.Name, c.MembersOnly})
		}
	}
	return offers
}

// applyCampaigns gives each ticket at most one. The campaign that saves the most takes its
// tickets first, or the older of two that save the same. The others then share the rest in that way.
func (t Tariff) applyCampaigns(items []QuoteItem) {
	for {
		var winner Campaign
		var won claim
		for _, c := range t.Campaigns {
			if !c.Conditions.coversSale(t) {
				continue
			}
			if claimed := c.claim(items); claimed.saving() > won.saving() {
				winner, won = c, claimed
			}
		}
		if won == nil {
			return
		}
		for i, off := range won {
			items[i].Offer = &bill.AppliedOffer{CampaignID: winner.ID, Name: winner.Name, Amount: off}
			items[i].Discount, items[i].Price = off, items[i].Price-off
		}
	}
}

// claim is what a campaign would take off some items, by their index. It has those too that only make up a group.
type claim map[int]int64

func (c claim) saving() (sum int64) {
	for _, off := range c {
		sum += off
	}
	return sum
}

// claim groups the tickets from the dearest down, so that the cheapest of each group is as dear as can be.
func (c Campaign) claim(items []QuoteItem) claim {
	var open []int
	for i, item := range items {
		if item.Offer == nil && item.Price > 0 && c.Conditions.coversTicket(Line{Kind: item.Kind, Category: item.Category, Type: item.Type}) {
			open = append(open, i)
		}
	}
	slices.SortStableFunc(open, func(a, b int) int { return cmp.Compare(items[b].Price, items[a].Price) })
	claimed := claim{}
	for n, i := range open[:len(open)-len(open)%c.Every] {
		if claimed[i] = 0; (n+1)%c.Every == 0 {
			claimed[i] = min(percentOf(items[i].Price, c.PercentOff)+c.AmountOff, items[i].Price)
		}
	}
	return claimed
}
