package report

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/sheet"
)

// returnNames are the columns that tell one group from another, besides its distributor and cinema.
var returnNames = map[string][]string{
	"show":   {"movie", "week", "day", "screen", "starts_at"},
	"day":    {"movie", "week", "day", "screen"},
	"screen": {"movie", "screen"},
	"week":   {"movie", "week"},
	"movie":  {"movie"},
}

// ReturnsTable has a row for each ticket type and price of a group, and a column for each levy.
func ReturnsTable(name, groupBy string, returns []Return) sheet.Table {
	var all BoxOffice
	for _, r := range returns {
		all.add(r.BoxOffice)
	}
	names := append([]string{"distributor", "cinema"}, returnNames[groupBy]...)
	table := sheet.Table{Name: name, Header: slices.Concat(names,
		[]string{"currency", "ticket_type", "price", "admissions", "complimentary", "goodwill", "gross", "tax", "levies", "net"})}
	for _, share := range all.ByLevy {
		table.Header = append(table.Header, rateName(share.Name, share.Percent))
	}
	for _, r := range returns {
		values := map[string]any{
			"distributor": r.Distributor, "cinema": r.Cinema, "movie": r.Movie, "week": dayCell(r.Week), "day": dayCell(r.Day), "screen": r.Screen, "starts_at": r.StartsAt,
		}
		prices := r.Prices
		if len(prices) == 0 {
			// A distributor is told of an empty house too.
			prices = []PriceReturn{{}}
		}
		for _, p := range prices {
			var cells []any
			for _, name := range names {
				cells = append(cells, values[name])
			}
			amounts := []int64{p.Goodwill, p.Gross, p.Tax, p.Levies, p.Net}
			for _, share := range all.ByLevy {
				var amount int64
				if i := slices.IndexFunc(p.ByLevy, share.sameRate); i >= 0 {
					amount = p.ByLevy[i].Amount
				}
				amounts = append(amounts, amount)
			}
			cells = append(cells, r.Currency, p.Type, sheet.Money{Amount: p.Price, Currency: r.Currency}, p.Admissions, p.Complimentary)
			table.Add(append(cells, sheet.Amounts(r.Currency, amounts...)...)...)
		}
	}
	return table
}

// dayCell is blank for anything but a date.
func dayCell(date string) any {
	if day, err := time.Parse(time.DateOnly, date); err == nil {
		return sheet.Day(day)
	}
	return nil
}

// FileName says whose returns a file holds, cut how, and of which days.
func (q ReturnsQuery) FileName(ctx context.Context, database db.Querier) (string, error) {
	name, err := q.Name(ctx, database, "returns", alphabetical(q.Distributor), "by", q.GroupBy)
	if !q.Week.IsZero() {
		name = strings.TrimSuffix(name, anyDay) + "week of " + q.Week.Format(time.DateOnly)
	}
	return name, err
}
