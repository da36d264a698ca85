package report

import (
	"context"
	"strconv"
	"strings"
	"time"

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
		"gross", "refunded", "fees", "reversed", "net", "returned", "owed", "by_hand", "shows", "seats", "occupancy")}
	for _, row := range rows {
		cells := []any{row.Key, row.Label}[:min(len(header), 2)]
		if day, err := time.Parse(time.DateOnly, row.Key); err == nil && groupBy == "day" {
			cells[0] = sheet.Day(day)
		}
		if row.StartsAt != nil {
			cells = append(cells, row.Cinema, row.Screen, row.StartsAt)
		}
		cells = append(cells, row.Currency, row.Tickets, row.TicketsSold, row.TicketsRefunded)
		cells = append(cells, sheet.Amounts(row.Currency, row.Gross, row.Refunded, row.Fees, row.Reversed, row.Net, row.Returned, row.Owed, row.ByHand)...)
		var occupancy sheet.Figure
		if row.Occupancy != nil {
			occupancy = sheet.Figure(strconv.FormatFloat(*row.Occupancy, 'f', -1, 64))
		}
		table.Add(append(cells, row.Shows, row.Seats, occupancy)...)
	}
	return table
}

// FileName says what a report's file holds: whose sales, cut how, and of which days.
func FileName(ctx context.Context, q db.Querier, query Query) (string, error) {
	var cinemas, movie, cashier string
	err := q.QueryRow(ctx, `
		SELECT CASE WHEN $1::text[] IS NULL THEN 'all cinemas' WHEN count(*) = 1 THEN left(min(name), 30) ELSE count(*) || ' cinemas' END,
		       coalesce((SELECT left(title, 20) FROM movies WHERE id = $3), ''), left(actor_name($2), 20)
		FROM cinemas WHERE id = ANY($1)`, query.Cinemas, query.CashierID, query.MovieID).Scan(&cinemas, &movie, &cashier)
	words := []string{"sales", cinemas, movie, cashier, "by", query.GroupBy, "sold"}
	if query.ByShowDate {
		words[len(words)-1] = "shown"
	}
	if !query.From.IsZero() {
		words = append(words, "from", query.From.Format(time.DateOnly))
	}
	if !query.To.IsZero() {
		words = append(words, "to", query.To.Format(time.DateOnly))
	} else if query.From.IsZero() {
		words = append(words, "any day")
	}
	return strings.Join(words, " "), err
}
