// Package bill holds the two sides of a sale: the lines that are charged, with
// their tax, and the tenders that pay for them. It does no I/O.
package bill

import (
	"slices"

	"github.com/usher/usher/internal/rules/money"
)

// Kind is what a line charges for.
type Kind string

// The kinds of line.
const (
	Ticket   Kind = "ticket"
	Fee      Kind = "fee"
	GiftCard Kind = "gift_card"
	Rounding Kind = "rounding"
)

// Line is one thing that a booking charges for. The hold prices it, and nothing changes it afterwards.
type Line struct {
	Position int  `json:"position" doc:"From 1, in its booking."`
	Kind     Kind `json:"kind" enum:"ticket,fee,gift_card,rounding"`
	Ticket   int  `json:"ticket,omitempty" doc:"The ticket that it is for, as the place of its seat in seats, from 1."`
	// Seat is not stored with the line, since it belongs to the ticket.
	Seat     string        `json:"seat,omitempty" doc:"That ticket's seat now."`
	Type     string        `json:"type,omitempty" doc:"The ticket type."`
	SeatKind string        `json:"seat_kind,omitempty" doc:"The kind of seat, as it was sold. Bookings from version 1 have none."`
	Category string        `json:"category,omitempty"`
	Price    int64         `json:"price" doc:"As the cinema set it: before the discount, and before any tax that is added."`
	Discount int64         `json:"discount"`
	Offer    *AppliedOffer `json:"offer,omitempty" doc:"The campaign that it counted for. The rest of the discount is a promo code's."`
	Amount   int64         `json:"amount" doc:"What the buyer pays for it, tax included."`
	Tax      int64         `json:"tax" doc:"The part of amount that is tax."`
	Taxes    []TaxShare    `json:"taxes,omitempty" doc:"That tax, by rate."`
}

// TaxShare is what one rate takes of a line.
type TaxShare struct {
	Name    string        `json:"name"`
	Percent money.Percent `json:"percent"`
	Amount  int64         `json:"amount"`
}

// AddedTax is the tax that came on top of the line's price.
func (l Line) AddedTax() int64 { return l.Amount - l.Price + l.Discount }

// Part is some of a line's amount, with its share of each tax. Only Amount, Tax and Taxes change.
func (l Line) Part(amount int64) Line {
	if amount == l.Amount {
		return l
	}
	tax := money.Fraction(l.Tax, amount, l.Amount)
	weights := make([]int64, len(l.Taxes))
	for i, share := range l.Taxes {
		weights[i] = share.Amount
	}
	l.Amount, l.Tax, l.Taxes = amount, tax, slices.Clone(l.Taxes)
	for i, share := range money.Share(tax, weights) {
		l.Taxes[i].Amount = share
	}
	return l
}

// Less is what is left of a line once a part of it has gone back.
func (l Line) Less(part Line) Line {
	l.Amount, l.Tax, l.Taxes = l.Amount-part.Amount, l.Tax-part.Tax, slices.Clone(l.Taxes)
	for i, share := range part.Taxes {
		l.Taxes[i].Amount -= share.Amount
	}
	return l
}

// Lines are those of one sale or one refund. Their sums are never rounded again.
type Lines []Line

// Amount is what they come to.
func (lines Lines) Amount() int64 { return lines.sum(func(l Line) int64 { return l.Amount }) }

// Tax is the part of Amount that is tax.
func (lines Lines) Tax() int64 { return lines.sum(func(l Line) int64 { return l.Tax }) }

// Discount is what was taken off their prices.
func (lines Lines) Discount() int64 { return lines.sum(func(l Line) int64 { return l.Discount }) }

// AddedTax is the part of Tax that came on top of their prices.
func (lines Lines) AddedTax() int64 { return lines.sum(Line.AddedTax) }

func (lines Lines) sum(of func(Line) int64) (sum int64) {
	for _, line := range lines {
		sum += of(line)
	}
	return sum
}

// Of picks the lines of one kind.
func (lines Lines) Of(kind Kind) Lines {
	return slices.DeleteFunc(slices.Clone(lines), func(l Line) bool { return l.Kind != kind })
}

// ByTicket groups the lines that are for a ticket, by its number.
func (lines Lines) ByTicket() map[int]Lines {
	groups := map[int]Lines{}
	for _, line := range lines {
		if line.Ticket > 0 {
			groups[line.Ticket] = append(groups[line.Ticket], line)
		}
	}
	return groups
}

// With adds a line at the next position.
func (lines Lines) With(line Line) Lines {
	line.Position = len(lines) + 1
	return append(lines, line)
}
