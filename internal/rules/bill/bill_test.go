package bill_test

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/rules/bill"
	"github.com/usher/usher/internal/rules/money"
)

func taxed(added bool, percents ...money.Percent) bill.Charges {
	charges := bill.Charges{TaxAdded: added}
	for _, percent := range percents {
		charges.Taxes = append(charges.Taxes, bill.TaxRate{Name: "Tax " + string(percent), Percent: percent, AppliesTo: []bill.Kind{bill.Ticket}})
	}
	return charges
}

func TestTaxIsRoundedOnceForEachLine(t *testing.T) {
	for name, c := range map[string]struct {
		charges           bill.Charges
		count             int
		price, total, tax int64
	}{
		"included tax leaves the price alone": {taxed(false, "21"), 2, 2500, 5000, 868},
		"ten tickets cost ten times one":      {taxed(true, "5.5"), 10, 360, 3800, 200},
		"a half goes up":                      {taxed(true, "8.875"), 1, 400, 436, 36},
		"two rates round as their sum does":   {taxed(true, "4.5", "4.375"), 1, 100, 109, 9},
		"a quarter included":                  {taxed(false, "25"), 1, 33800, 33800, 6760},
	} {
		lines := c.charges.Bill(slices.Repeat([]bill.Line{{Price: c.price}}, c.count))
		require.Equal(t, [2]int64{c.total, c.tax}, [2]int64{lines.Amount(), lines.Tax()}, name)
	}
}

func TestNeitherOfTwoRatesIsFavouredByRounding(t *testing.T) {
	var lines bill.Lines
	for price := range int64(1000) {
		lines = append(lines, taxed(true, "4", "4.875").Taxed(bill.Line{Kind: bill.Ticket, Price: 500 + price}))
	}
	require.InDelta(t, 0.04*999_500, lines.ByRate()[0].Amount, 20)
}

func TestFreeTicketHasNoBookingFee(t *testing.T) {
	lines := bill.Charges{BookingFee: 30}.Bill([]bill.Line{{Price: 1000, Discount: 1000}, {Seat: "A2", Price: 1000}})

	require.Equal(t, bill.Lines{{Position: 3, Kind: bill.Fee, Ticket: 2, Seat: "A2", Price: 30, Amount: 30}}, lines.Of(bill.Fee))
}

func TestTaxIsExactAndGoesBackWholeInAnyParts(t *testing.T) {
	random := rand.New(rand.NewPCG(17, 1))
	rates := []money.Percent{"0", "0.000001", "2.1", "5.5", "8.875", "10.72", "33.333333", "100"}
	for range 5000 {
		first, second, added := rates[random.IntN(len(rates))], rates[random.IntN(len(rates))], random.IntN(2) == 0
		price := 1 + random.Int64N([]int64{10, 5000, 10_000_000_000}[random.IntN(3)])
		line := taxed(added, first, second).Taxed(bill.Line{Kind: bill.Ticket, Price: price})

		one, _ := new(big.Rat).SetString(string(first))
		other, _ := new(big.Rat).SetString(string(second))
		rate, base := one.Add(one, other), big.NewRat(100, 1)
		if !added {
			base.Add(base, rate)
		}
		exact := new(big.Rat).Mul(big.NewRat(price, 1), rate.Quo(rate, base))
		require.Equal(t, exact.FloatString(0), big.NewInt(line.Tax).String())

		for line.Amount > 0 {
			line = line.Less(line.Part(1 + random.Int64N(line.Amount)))
			require.Equal(t, line.Tax, line.Taxes[0].Amount+line.Taxes[1].Amount)
			require.True(t, line.Taxes[0].Amount >= 0 && line.Taxes[1].Amount >= 0 && line.Tax <= line.Amount, line)
		}
	}
}

func TestTaxesAreCleanedOrRefusedByName(t *testing.T) {
	clean, err := bill.CleanTaxes([]bill.TaxRate{{Name: " VAT ", Percent: "7,0", AppliesTo: []bill.Kind{"Ticket "}}, {Name: "City", Percent: "1"}})
	require.NoError(t, err)
	require.Equal(t, []bill.TaxRate{{"VAT", "7", []bill.Kind{bill.Ticket}}, {"City", "1", []bill.Kind{bill.Ticket, bill.Fee}}}, clean)

	for _, second := range []bill.TaxRate{{Name: "vat", Percent: "19"}, {Name: " ", Percent: "1"}, {Name: "Bar", Percent: "1", AppliesTo: []bill.Kind{bill.GiftCard}}} {
		_, err := bill.CleanTaxes([]bill.TaxRate{clean[0], second})
		require.Equal(t, "invalid_setting", problem.Code(err), second)
	}
}

func TestBalancesPayFirstButLeaveTheProviderItsLeastCharge(t *testing.T) {
	card := bill.Balance{AccountID: "card", Source: bill.FromGiftCard, Units: 980, UnitValue: 1}
	points := bill.Balance{AccountID: "points", Source: bill.FromPoints, Units: 500, UnitValue: 7}

	require.Equal(t, int64(980), bill.Draw([]bill.Balance{card}, 1000, 1000, 0).Amount())
	require.Equal(t, int64(950), bill.Draw([]bill.Balance{card}, 1000, 1000, 50).Amount())
	require.Equal(t, bill.Tenders{
		{Source: bill.FromPoints, AccountID: "points", Amount: 994, Points: 142}, {Source: bill.FromGiftCard, AccountID: "card", Amount: 56},
	}, bill.Draw([]bill.Balance{card, points}, 1050, 1000, 50), "points don't pay the fee")
}

func TestEveryPointComesBackHoweverTheRefundIsCut(t *testing.T) {
	left := bill.Tenders{{Source: bill.FromPayment, Amount: 100}, {Source: bill.FromPoints, Amount: 350, Points: 50}}
	var points []int64
	for range 3 {
		var taken bill.Tenders
		taken, left = left.Take(150)
		require.Equal(t, int64(150), taken.Amount())
		points = append(points, taken[0].Points)
	}
	require.Equal(t, []int64{22, 21, 7}, points)
	require.Empty(t, left)
}
