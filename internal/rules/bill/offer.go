package bill

import "slices"

// AppliedOffer is what a campaign took off, under the name that it had then.
type AppliedOffer struct {
	CampaignID string `json:"campaign_id"`
	Name       string `json:"name"`
	Amount     int64  `json:"amount" doc:"It is 0 for a ticket that only earned another its discount."`
}

// Offers adds up what each campaign took off the lines.
func (lines Lines) Offers() (offers []AppliedOffer) {
	for _, line := range lines {
		if line.Offer == nil {
			continue
		}
		if i := slices.IndexFunc(offers, func(o AppliedOffer) bool { return o.CampaignID == line.Offer.CampaignID }); i >= 0 {
			offers[i].Amount += line.Offer.Amount
		} else {
			offers = append(offers, *line.Offer)
		}
	}
	return offers
}
