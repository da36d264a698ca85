package bill

import (
	"fmt"
	"slices"
	"strings"

	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/base/tidy"
	"github.com/usher/usher/internal/rules/money"
)

// TaxRate is one of a cinema's taxes.
type TaxRate struct {
	Name      string        `json:"name" maxLength:"60" example:"VAT"`
	Percent   money.Percent `json:"percent" maxLength:"20" example:"8.875" doc:"A decimal string, so that it is exact."`
	AppliesTo []Kind        `json:"applies_to" required:"false" maxItems:"2" doc:"ticket, fee, or by default both."`
}

var taxable = []Kind{Ticket, Fee}

// CleanTaxes spells rates as they are stored.
func CleanTaxes(typed []TaxRate) ([]TaxRate, error) {
	rates := make([]TaxRate, len(typed))
	for i, rate := range typed {
		field := fmt.Sprintf("taxes[%d]", i)
		if rates[i].Name = tidy.Line(rate.Name); rates[i].Name == "" || strings.ContainsRune(rate.Name, 0) {
			return nil, problem.Invalid("invalid_setting", field+".name", "A tax needs a name for the receipt, such as VAT.")
		}
		var err error
		if rates[i].Percent, err = rate.Percent.Clean(field + ".percent"); err != nil {
			return nil, err
		}
		if len(rate.AppliesTo) == 0 {
			rate.AppliesTo = taxable
		}
		for _, kind := range rate.AppliesTo {
			kind = Kind(strings.ToLower(tidy.Key(string(kind))))
			if !slices.Contains(taxable, kind) {
				return nil, problem.Invalid("invalid_setting", field+".applies_to", "A tax applies to ticket, to fee or to both, and not to %.20q.", kind)
			}
			if slices.ContainsFunc(rates[:i+1], func(other TaxRate) bool {
				return strings.EqualFold(other.Name, rates[i].Name) && slices.Contains(other.AppliesTo, kind)
			}) {
				return nil, problem.Invalid("invalid_setting", field+".name", "%s would be charged twice on each %s.", rates[i].Name, kind)
			}
			rates[i].AppliesTo = append(rates[i].AppliesTo, kind)
		}
	}
	return rates, nil
}

// Charges are what a cinema asks for besides its prices.
type Charges struct {
	Taxes []TaxRate `json:"taxes"`
	// TaxAdded says that tax comes on top of prices, and is not in them.
	TaxAdded   bool  `json:"tax_added"`
	BookingFee int64 `json:"booking_fee"`
}

// Taxed gives a line that has its price and discount its amount and tax. The tax is rounded
// once, half up, and then shared among the rates. A price that includes tax stays as it is.
func (c Charges) Taxed(line Line) Line {
	var parts []int64
	var rate int64
	for _, tax := range c.Taxes {
		if slices.Contains(tax.AppliesTo, line.Kind) {
			line.Taxes = append(line.Taxes, TaxShare{Name: tax.Name, Percent: tax.Percent})
			parts = append(parts, tax.Percent.Parts())
			rate += tax.Percent.Parts()
		}
	}
	line.Amount = line.Price - line.Discount
	if c.TaxAdded {
		line.Tax = money.Fraction(line.Amount, rate, money.Whole)
		line.Amount += line.Tax
	} else {
		line.Tax = money.Fraction(line.Amount, rate, money.Whole+rate)
	}
	// Each rate gets the nearest unit of the running sum. Rounding down would cost the first of them on every line.
	var counted, shared int64
	for i, part := range parts {
		counted += part
		line.Taxes[i].Amount = money.Fraction(line.Tax, counted, max(rate, 1)) - shared
		shared += line.Taxes[i].Amount
	}
	return line
}

// Bill taxes tickets that have their prices and discounts, and adds a booking fee for each that isn't free.
func (c Charges) Bill(tickets []Line) Lines {
	return c.BillWithFees(tickets, slices.Repeat([]int64{c.BookingFee}, len(tickets)))
}

// BillWithFees is Bill with a booking fee of its own for each ticket.
func (c Charges) BillWithFees(tickets []Line, fees []int64) (lines Lines) {
	for i, ticket := range tickets {
		ticket.Kind, ticket.Ticket = Ticket, i+1
		lines = lines.With(c.Taxed(ticket))
	}
	for i, ticket := range lines[:len(tickets)] {
		if fees[i] > 0 && ticket.Amount > 0 {
			lines = lines.With(c.Taxed(Line{Kind: Fee, Ticket: ticket.Ticket, Seat: ticket.Seat, Price: fees[i]}))
		}
	}
	return lines
}
