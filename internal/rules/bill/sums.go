package bill

import (
	"slices"

	"github.com/usher/usher/internal/rules/money"
)

// Sum is one row below a bill's tickets.
type Sum struct {
	Of      string        `json:"of" enum:"gift_card,offer,discount,fee,added_tax,rounding,total,included_tax,by_points,by_gift_card,by_payment,due"`
	Name    string        `json:"name,omitempty" doc:"An offer's or a tax's."`
	Percent money.Percent `json:"percent,omitempty" doc:"A tax's."`
	Points  int64         `json:"points,omitempty" doc:"How many points pay the amount."`
	Amount  int64         `json:"amount" doc:"Negative for what is taken off."`
}

// Sums lead from the tickets' prices to the total, and on to what the tenders leave due. Rows of nothing are left out.
func (lines Lines) Sums(coveredBy Tenders) (sums []Sum) {
	add := func(sum Sum) {
		if sum.Amount != 0 {
			sums = append(sums, sum)
		}
	}
	addTaxes := func(of string, added bool) {
		for _, rate := range slices.DeleteFunc(slices.Clone(lines), func(l Line) bool { return (l.AddedTax() != 0) != added }).ByRate() {
			add(Sum{Of: of, Name: rate.Name, Percent: rate.Percent, Amount: rate.Amount})
		}
	}
	price := func(kind Kind) int64 { return lines.Of(kind).sum(func(l Line) int64 { return l.Price }) }
	add(Sum{Of: "gift_card", Amount: price(GiftCard)})
	byCode := lines.Discount()
	for _, offer := range lines.Offers() {
		add(Sum{Of: "offer", Name: offer.Name, Amount: -offer.Amount})
		byCode -= offer.Amount
	}
	add(Sum{Of: "discount", Amount: -byCode})
	add(Sum{Of: "fee", Amount: price(Fee)})
	addTaxes("added_tax", true)
	add(Sum{Of: "rounding", Amount: price(Rounding)})
	sums = append(sums, Sum{Of: "total", Amount: lines.Amount()})
	addTaxes("included_tax", false)
	for _, tender := range coveredBy {
		add(Sum{Of: "by_" + string(tender.Source), Points: tender.Points, Amount: -tender.Amount})
	}
	if len(coveredBy) > 0 {
		sums = append(sums, Sum{Of: "due", Amount: lines.Amount() - coveredBy.Amount()})
	}
	return sums
}

// RateSum is what one rate takes of several lines.
type RateSum struct {
	TaxShare
	Net int64 `json:"net" doc:"What the lines that bear this rate come to without any tax."`
}

// ByRate adds up the tax of each rate, in the order in which the lines name them.
func (lines Lines) ByRate() []RateSum {
	rates := []RateSum{}
	for _, line := range lines {
		for _, share := range line.Taxes {
			i := slices.IndexFunc(rates, func(rate RateSum) bool { return rate.Name == share.Name && rate.Percent == share.Percent })
			if i < 0 {
				i, rates = len(rates), append(rates, RateSum{TaxShare: TaxShare{Name: share.Name, Percent: share.Percent}})
			}
			rates[i].Amount += share.Amount
			rates[i].Net += line.Amount - line.Tax
		}
	}
	return rates
}
