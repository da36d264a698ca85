package report

import (
	"context"
	"strconv"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/sheet"
)

// SalesTable is a sales report for a spreadsheet.
func SalesTable(name, groupBy string, rows []SalesRow) sheet.Table {
	header := []string{groupBy}
	switch groupBy {
	case "show":
		header = []string{"show_id", "movie", "cinema", "screen", "starts_at"}
	case "movie", "cinema", "cashier":
		header = []string{groupBy + "_id", groupBy}
	}
	table := sheet.Table{Name: name, Header: append(header, "currency", "tickets", "tickets_sold", "tickets_refunded",
		"gross", "refunded", "fees", "reversed", "net", "returned", "owed", "by_hand", "shows", "seats", "occupancy",
		"tax", "booking_fees", "gift_cards", "exchanged")}
	for _, row := range rows {
		cells := []any{row.Key, row.Label}[:min(len(header), 2)]
		if groupBy == "day" {
			cells[0] = dayCell(row.Key)
		}
		if groupBy == "show" {
			cells = append(cells, row.Cinema, row.Screen, row.StartsAt)
		}
		cells = append(cells, row.Currency, row.Tickets, row.TicketsSold, row.TicketsRefunded)
		cells = append(cells, sheet.Amounts(row.Currency, row.Gross, row.Refunded, row.Fees, row.Reversed, row.Net, row.Returned, row.Owed, row.ByHand)...)
		var occupancy sheet.Figure
		if row.Occupancy != nil {
			occupancy = sheet.Figure(strconv.FormatFloat(*row.Occupancy, 'f', -1, 64))
		}
		cells = append(cells, row.Shows, row.Seats, occupancy)
		table.Add(append(cells, sheet.Amounts(row.Currency, row.Tax, row.BookingFees, row.GiftCards, row.Exchanged)...)...)
	}
	return table
}

// FileName says what the report's file holds: whose sales, cut how, and of which days.
func (q Query) FileName(ctx context.Context, database db.Querier) (string, error) {
	var cashier string
	if err := database.QueryRow(ctx, `SELECT left(actor_name($1), 20)`, q.CashierID).Scan(&cashier); err != nil {
		return "", err
	}
	basis := "sold"
	if q.ByShowDate {
		basis = "shown"
	}
	return q.Name(ctx, database, "sales", cashier, "by", q.GroupBy, basis)
}
