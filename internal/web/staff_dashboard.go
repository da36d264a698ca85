package web

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/bojanz/currency"

	"github.com/usher/usher/internal/books/report"
	"github.com/usher/usher/internal/rules/money"
)

// longestPeriod is as many days as a chart has room for.
const longestPeriod = 366

type salesReport struct {
	Items  []report.SalesRow `json:"items"`
	Totals []report.Takings  `json:"totals"`
}

func (d *desk) dashboard() {
	d.anyShift()
	// Nothing has been sold tomorrow, so the future goes by its shows.
	periods := []reportPeriod{
		{"dashboard.today", "sale", d.Today, d.Today},
		{"dashboard.last_week", "sale", d.Today.AddDate(0, 0, -6), d.Today},
		{"dashboard.last_month", "sale", d.Today.AddDate(0, 0, -29), d.Today},
		{"dashboard.next_week", "show", d.Today, d.Today.AddDate(0, 0, 6)},
	}
	from, to, query := d.reportDays(periods[1])
	basis, group := cmp.Or(d.Query("basis"), "sale"), cmp.Or(d.Query("group"), "movie")
	address := func(basis, group string) string {
		query.Set("basis", basis)
		query.Set("group_by", group)
		return "/v1/reports/sales?" + query.Encode()
	}
	days := keep[salesReport](d, "Days", address(basis, "day"))
	showDays := keep[salesReport](d, "ShowDays", address("show", "day"))
	rows := keep[salesReport](d, "Report", address(basis, group)).Items
	if group != "day" && group != "show" {
		slices.SortStableFunc(rows, func(a, b report.SalesRow) int { return cmp.Compare(b.Net, a.Net) })
	}

	net, occupancy := map[string]float64{}, map[string]float64{}
	for _, row := range days.Items {
		if row.Currency == d.Cinema.Currency {
			net[row.Key] = float64(row.Net)
		}
	}
	var seats, sold float64
	for _, row := range showDays.Items {
		if row.Occupancy != nil && row.Seats != nil {
			occupancy[row.Key] = *row.Occupancy
			seats, sold = seats+float64(*row.Seats), sold+*row.Occupancy*float64(*row.Seats)
		}
	}
	digits, _ := currency.GetDigits(d.Cinema.Currency)
	d.Page["Net"] = chartOf(from, to, net, 10*math.Pow10(int(digits)), func(amount float64) string {
		return money.Format(int64(amount), d.Cinema.Currency, d.Language)
	})
	d.Page["Occupancy"] = chartOf(from, to, occupancy, 0.01, d.Percent)
	// Money that came in another currency has its own rows in the table.
	ours := slices.DeleteFunc(days.Totals, func(t report.Takings) bool { return t.Currency != d.Cinema.Currency })
	total := cmp.Or(ours...)
	// A debt doesn't end with the period.
	total.Owed = keep[struct{ Owed map[string]int64 }](d, "Owed", "/v1/reports/owed?cinema_id=%s", d.Cinema.ID).Owed[d.Cinema.Currency]
	d.Page["Full"], d.Page["Total"] = sold/max(seats, 1), total
	d.Page["Reversals"] = slices.ContainsFunc(rows, func(row report.SalesRow) bool { return row.Reversed != 0 })
	d.Page["Taxes"] = slices.ContainsFunc(rows, func(row report.SalesRow) bool { return row.Tax != 0 })
	d.Page["BookingFees"] = slices.ContainsFunc(rows, func(row report.SalesRow) bool { return row.BookingFees != 0 })
	d.Page["GiftCards"] = slices.ContainsFunc(rows, func(row report.SalesRow) bool { return row.GiftCards != 0 })
	d.Page["Periods"], d.Page["Basis"], d.Page["Group"] = periods, basis, group
	d.Page["Address"] = address(basis, group)
}

// Parts splits the key of a way to pay, such as counter/cash.
func (*desk) Parts(key string) []string { return strings.Split(key, "/") }

// Percent writes a share of one.
func (*desk) Percent(share float64) string {
	return strings.TrimSuffix(fmt.Sprintf("%.1f", share*100), ".0") + "%"
}
