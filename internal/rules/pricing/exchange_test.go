package pricing

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/rules/bill"
)

func TestADiscountCarriesOverAndNeverBecomesMoney(t *testing.T) {
	t.Parallel()
	online := func(price, fee int64, campaigns ...Campaign) Tariff {
		return Tariff{BasePrice: price, TicketTypes: []string{"adult"}, Channel: "online", Charges: bill.Charges{BookingFee: fee}, Campaigns: campaigns}
	}
	twoForOne := Campaign{ID: "two", PercentOff: 100, Every: 2}
	for name, test := range map[string]struct {
		was, now          Tariff
		percentOff        int
		oldCount, tickets int
		total             int64
	}{
		"the same price":          {online(1000, 0), online(1000, 0), 20, 1, 1, 800},
		"a dearer one":            {online(1000, 0), online(1500, 0), 20, 1, 1, 1300},
		"a little cheaper":        {online(1000, 0), online(900, 0), 20, 1, 1, 800},
		"cheaper than was paid":   {online(1000, 0), online(500, 0), 20, 1, 1, 500},
		"one of two":              {online(1000, 0), online(1000, 0), 20, 2, 1, 800},
		"one more":                {online(1000, 50), online(1000, 90), 20, 1, 2, 850 + 1090},
		"a free ticket":           {online(1000, 50), online(1000, 50), 100, 1, 1, 0},
		"a free one, upgraded":    {online(1000, 50), online(1200, 50), 100, 1, 1, 250},
		"a campaign is no second": {online(1000, 0), online(1000, 0, twoForOne), 50, 2, 2, 1000},
		"a campaign that ended":   {online(1000, 0, twoForOne), online(1000, 0), 0, 2, 2, 1000},
	} {
		old, err := test.was.Quote(make([]Line, test.oldCount), Promo{PercentOff: test.percentOff})
		require.NoError(t, err)
		var worth []bill.Lines
		for number := range test.oldCount {
			worth = append(worth, old.Lines.ByTicket()[number+1])
		}
		fresh, err := test.now.Quote(make([]Line, test.tickets), Promo{})
		require.NoError(t, err)

		quote, _ := test.now.Carry(fresh, worth)

		require.Equal(t, test.total, quote.Total, name)
	}
}
