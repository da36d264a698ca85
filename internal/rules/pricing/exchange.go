package pricing

import (
	"cmp"
	"slices"

	"github.com/usher/usher/internal/rules/bill"
)

// Carry prices a quote's tickets in exchange for old ones, each given as what is left of its lines.
// The dearest succeeds the dearest, and so on down. It also returns each old ticket's successor, if it has one.
//
// A successor has the old ticket's booking fee in place of today's. It has the old discount too, but only
// so much of it as brings the price down to what was paid, so that a discount never comes back as money.
func (t Tariff) Carry(quote Quote, old []bill.Lines) (_ Quote, successors []bill.Lines) {
	tickets, fees := quote.Lines.Of(bill.Ticket), make([]int64, len(quote.Items))
	for i := range fees {
		fees[i] = t.bookingFee()
	}
	oldTickets := slices.Concat(old...).Of(bill.Ticket)
	oldOrder, newOrder := dearestFirst(oldTickets), dearestFirst(tickets)
	pairs := min(len(oldOrder), len(newOrder))
	var dearerBy int64
	for rank := range pairs {
		next := tickets[newOrder[rank]]
		dearerBy += next.Price - next.Discount - t.beforeAddedTax(oldTickets[oldOrder[rank]])
	}
	for rank := range pairs {
		was, i := oldTickets[oldOrder[rank]], newOrder[rank]
		carried := max(min(min(was.Price, tickets[i].Price)-t.beforeAddedTax(was)-tickets[i].Discount, dearerBy), 0)
		tickets[i].Discount, dearerBy = tickets[i].Discount+carried, dearerBy-carried
		if was.Price > was.Discount {
			fees[i] = t.beforeAddedTax(old[oldOrder[rank]].Of(bill.Fee)...)
		}
	}
	items := slices.Clone(quote.Items)
	for i := range tickets {
		items[i].Discount, tickets[i].Taxes = tickets[i].Discount, nil
	}
	quote = quoteOf(items, t.Charges.BillWithFees(tickets, fees))

	successors, byTicket := make([]bill.Lines, len(old)), quote.Lines.ByTicket()
	for rank := range pairs {
		successors[oldOrder[rank]] = byTicket[newOrder[rank]+1]
	}
	return quote, successors
}

// beforeAddedTax is the price that comes to the lines' amount, under today's way of taxing.
func (t Tariff) beforeAddedTax(lines ...bill.Line) int64 {
	if t.Charges.TaxAdded {
		return bill.Lines(lines).Amount() - bill.Lines(lines).Tax()
	}
	return bill.Lines(lines).Amount()
}

func dearestFirst(lines bill.Lines) []int {
	order := make([]int, len(lines))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int {
		return cmp.Or(cmp.Compare(lines[b].Price, lines[a].Price), cmp.Compare(lines[b].Amount, lines[a].Amount))
	})
	return order
}
