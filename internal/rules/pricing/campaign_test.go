package pricing

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/rules/seating"
)

func TestATicketGetsTheOneCampaignThatSavesMostAndThenTheCode(t *testing.T) {
	second := Campaign{ID: "second", Name: "second", PercentOff: 50, Every: 2}
	tenth := Campaign{ID: "tenth", Name: "tenth", PercentOff: 10, Every: 1}
	twin := Campaign{ID: "twin", Name: "twin", AmountOff: 100, Every: 1}
	premium := Campaign{ID: "premium", Name: "premium", AmountOff: 5000, Every: 1, Conditions: Conditions{SeatKinds: []seating.Kind{seating.Premium}}}
	counter := Campaign{ID: "counter", Name: "counter", PercentOff: 90, Every: 1, Conditions: Conditions{Channels: []string{"counter"}}}
	for name, c := range map[string]struct {
		campaigns []Campaign
		seats     string
		promo     Promo
		want      []string
	}{
		"one ticket is no pair":            {[]Campaign{second, counter}, "S", Promo{}, []string{"1000 "}},
		"the cheaper of the dearest two":   {[]Campaign{second}, "SPP", Promo{}, []string{"1000 ", "1500 second", "750 second"}},
		"the odd one gets the next best":   {[]Campaign{tenth, second}, "SSS", Promo{}, []string{"1000 second", "500 second", "900 tenth"}},
		"the older of two that are equal":  {[]Campaign{twin, tenth}, "S", Promo{}, []string{"900 twin"}},
		"never below nothing":              {[]Campaign{second, premium}, "PS", Promo{}, []string{"0 premium", "1000 "}},
		"a code takes from what they left": {[]Campaign{second}, "SS", Promo{AmountOff: 300}, []string{"800 second", "400 second"}},
	} {
		prices := Tariff{BasePrice: 1000, TicketTypes: ticketTypes, Channel: "online", Campaigns: c.campaigns,
			Rules: []Rule{{Conditions: premium.Conditions, Add: new(int64(500))}}}
		var lines []Line
		for _, seat := range c.seats {
			lines = append(lines, Line{Kind: map[rune]seating.Kind{'S': seating.Standard, 'P': seating.Premium}[seat]})
		}
		quote, err := prices.Quote(lines, c.promo)
		require.NoError(t, err)

		var got []string
		for _, line := range quote.Lines {
			var offer string
			if line.Offer != nil {
				offer = line.Offer.Name
			}
			got = append(got, fmt.Sprint(line.Amount, " ", offer))
		}
		require.Equal(t, c.want, got, name)
	}
}
