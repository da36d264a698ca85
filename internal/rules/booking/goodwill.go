package booking

import (
	"slices"

	"github.com/usher/usher/internal/rules/money"
)

// GoodwillCard is a gift card that a booking's buyer was given in place of money.
type GoodwillCard struct {
	ID       string `json:"id"`
	RefundID string `json:"refund_id"`
}

// GoodwillOf takes an amount, which is at most what is left of some tickets, from each of their lines in proportion.
func GoodwillOf(tickets []Ticket, amount int64) RefundQuote {
	lines := FullRefund(tickets).Lines
	weights := make([]int64, len(lines))
	for i, line := range lines {
		weights[i] = line.Amount
	}
	quote := RefundQuote{Refundable: true, Amount: amount}
	for i, share := range money.Share(amount, weights) {
		if share > 0 {
			quote.Lines = append(quote.Lines, lines[i].Part(share))
		}
	}
	return quote
}

// Left is what a refund of the item's ticket can still return.
func (i Item) Left() int64 { return i.Price - i.Goodwill }

// GoodwillLeft is what is left of the tickets that aren't void.
func (b Booking) GoodwillLeft() (left int64) {
	for _, ticket := range b.Tickets {
		if ticket.Status != Void {
			left += b.ItemOf(ticket).Left()
		}
	}
	return left
}

// OpenedCard reports whether a refund went to a new gift card.
func (b Booking) OpenedCard(refundID string) bool {
	return slices.ContainsFunc(b.GoodwillCards, func(card GoodwillCard) bool { return card.RefundID == refundID })
}
