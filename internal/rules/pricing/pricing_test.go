package pricing

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/rules/bill"
	"github.com/usher/usher/internal/rules/seating"
)

var ticketTypes = []string{"adult", "child"}

// tariff prices a show at 1000, starting at a local time in the week of Monday 1 March 2027.
func tariff(t *testing.T, start string, rules ...Rule) Tariff {
	t.Helper()
	at, err := time.ParseInLocation(time.DateTime, "2027-03-"+start+":00", time.FixedZone("", 8*3600))
	require.NoError(t, err)
	rules, err = CleanRules(rules, ticketTypes)
	require.NoError(t, err)
	return Tariff{BasePrice: 1000, Rules: rules, TicketTypes: ticketTypes, StartsAt: at, DayStartsHour: 6}
}

func TestQuoteAppliesRulesInOrderAndThenTheCode(t *testing.T) {
	t.Parallel()
	prices := tariff(t, "01 19:00",
		Rule{Name: "Premium", Conditions: Conditions{SeatKinds: []seating.Kind{" PREMIUM"}}, Add: new(int64(501))},
		Rule{Name: "Child", Conditions: Conditions{TicketTypes: []string{"Child"}}, Percent: new(int64(-50))},
		Rule{Name: "Access", Conditions: Conditions{SeatKinds: []seating.Kind{seating.Wheelchair}}, Set: new(int64(0))},
	)

	quote, err := prices.Quote([]Line{{"A1", seating.Standard, "", ""}, {"A2", seating.Premium, "", " CHILD "}, {"A3", seating.Wheelchair, "", ""}}, Promo{PercentOff: 10})

	require.NoError(t, err)
	require.Equal(t, Quote{Subtotal: 1751, Discount: 175, Total: 1576, Items: []QuoteItem{
		{"A1", seating.Standard, "", "adult", "", 1000, []PriceAdjustment{}, 99, nil, Extras{}, 901},
		{"A2", seating.Premium, "", "child", "", 1000, []PriceAdjustment{{"Premium", 501}, {"Child", -750}}, 76, nil, Extras{}, 675},
		{"A3", seating.Wheelchair, "", "adult", "", 1000, []PriceAdjustment{{"Access", -1000}}, 0, nil, Extras{}, 0},
	}, Lines: bill.Lines{
		{Position: 1, Kind: bill.Ticket, Ticket: 1, Seat: "A1", Type: "adult", SeatKind: "standard", Price: 1000, Discount: 99, Amount: 901},
		{Position: 2, Kind: bill.Ticket, Ticket: 2, Seat: "A2", Type: "child", SeatKind: "premium", Price: 751, Discount: 76, Amount: 675},
		{Position: 3, Kind: bill.Ticket, Ticket: 3, Seat: "A3", Type: "adult", SeatKind: "wheelchair"},
	}}, quote)
	_, err = prices.Quote([]Line{{"A1", seating.Standard, "", "dog"}}, Promo{})
	require.Equal(t, "unknown_ticket_type", problem.Code(err))
}

func TestRulesFollowLocalTimeAndTheBusinessDay(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		rule     Rule
		in, outs []string
	}{
		"matinee":        {Rule{Conditions: Conditions{Until: "1 pm"}}, []string{"01 06:00", "01 12:59"}, []string{"01 13:00", "01 00:30"}},
		"evening":        {Rule{Conditions: Conditions{From: "18:00"}}, []string{"01 18:00", "02 00:30"}, []string{"01 17:59", "02 06:00"}},
		"until midnight": {Rule{Conditions: Conditions{From: "18:00", Until: "24:00"}}, []string{"01 23:59"}, []string{"02 00:00"}},
		"late":           {Rule{Conditions: Conditions{From: "22:00", Until: "2:00"}}, []string{"01 22:00", "02 01:59"}, []string{"02 02:00"}},
		"weekend":        {Rule{Conditions: Conditions{Weekdays: []string{"Saturday", "sun"}}}, []string{"06 07:00", "08 00:30"}, []string{"06 00:30", "08 06:00"}},
	} {
		c.rule.Set = new(int64(1))
		for price, starts := range map[int64][]string{1: c.in, 1000: c.outs} {
			for _, start := range starts {
				require.Equal(t, price, tariff(t, start, c.rule).List([]seating.Class{{Kind: seating.Standard}})[0].Price, "%s at %s", name, start)
			}
		}
	}
}

func TestBadRuleNamesItsField(t *testing.T) {
	t.Parallel()
	one := new(int64(1))
	for _, c := range []struct {
		rule  Rule
		field string
	}{
		{Rule{}, ""},
		{Rule{Add: one, Percent: one}, ""},
		{Rule{Add: one, Conditions: Conditions{SeatKinds: []seating.Kind{"sofa"}}}, ".seat_kinds"},
		{Rule{Add: one, Conditions: Conditions{TicketTypes: []string{"dog"}}}, ".ticket_types"},
		{Rule{Add: one, Conditions: Conditions{Weekdays: []string{"t"}}}, ".weekdays"},
		{Rule{Add: one, Conditions: Conditions{From: "25:00"}}, ".from"},
		{Rule{Add: one, Conditions: Conditions{From: "9:00", Until: "09:00"}}, ".until"},
	} {
		_, err := CleanRules([]Rule{{Add: one}, c.rule}, ticketTypes)
		var p *problem.Error
		require.ErrorAs(t, err, &p)
		require.Equal(t, "price_rules[1]"+c.field, p.Field)
	}
}

func TestPricesAreNeverNegativeAndAlwaysAddUp(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(5, 8))
	amount := func() int64 { return random.Int64N([]int64{3, 5000, MaxPrice + 1}[random.IntN(3)]) }
	kind := func() seating.Kind { return seating.Kinds[random.IntN(len(seating.Kinds))] }
	for range 3000 {
		prices := Tariff{BasePrice: amount(), TicketTypes: ticketTypes}
		for range random.IntN(20) {
			rule := []Rule{{Set: new(amount())}, {Add: new(amount())}, {Add: new(-amount())}, {Percent: new(random.Int64N(1101) - 100)}}[random.IntN(4)]
			rule.SeatKinds = []seating.Kind{kind(), kind()}
			prices.Rules = append(prices.Rules, rule)
		}
		lines := make([]Line, 1+random.IntN(10))
		for i := range lines {
			lines[i].Kind = kind()
		}
		quote, err := prices.Quote(lines, []Promo{{}, {PercentOff: 1 + random.IntN(100)}, {AmountOff: amount()}}[random.IntN(3)])
		require.NoError(t, err)

		var total int64
		for _, item := range quote.Items {
			explained := item.BasePrice - item.Discount
			for _, adjustment := range item.Adjustments {
				explained += adjustment.Amount
			}
			require.Equal(t, item.Price, explained)
			require.True(t, item.Price >= 0 && item.Price <= MaxPrice && item.Discount >= 0, item)
			total += item.Price
		}
		require.Equal(t, quote.Total, total)
	}
}
