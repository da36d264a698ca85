package web

import (
	"cmp"
	"net/url"
	"slices"
	"time"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/tidy"
	"github.com/usher/usher/internal/books/report"
	"github.com/usher/usher/internal/programme"
)

// reportPages are the dashboard's other tabs.
func (s *site) reportPages() {
	for name, load := range map[string]func(*desk){"returns": (*desk).returns, "takings": (*desk).takings} {
		s.staffPage("/staff/"+name, "dashboard", name, []auth.Role{auth.Operator}, func(d *desk) {
			if d.workAt(d.Query("cinema")); d.err == nil {
				load(d)
			}
		})
	}
}

type reportPeriod struct {
	Name, Basis string
	From, To    time.Time
}

// reportDays reads a report's days from the address, where it names any, and returns them with the cinema as a query.
func (d *desk) reportDays(usual reportPeriod) (from, to time.Time, query url.Values) {
	from, to = d.date("from", usual.From), d.date("to", usual.To)
	if to.Before(from) {
		from, to = to, from
	}
	if earliest := to.AddDate(0, 0, 1-longestPeriod); from.Before(earliest) {
		from, d.Page["Shortened"] = earliest, longestPeriod
	}
	d.Page["From"], d.Page["To"] = from, to
	return from, to, url.Values{"cinema_id": {d.Cinema.ID}, "from": {from.Format(time.DateOnly)}, "to": {to.Format(time.DateOnly)}}
}

func (d *desk) returns() {
	week := report.FilmWeek(d.Today, d.Cinema.FilmWeekStarts)
	periods := []reportPeriod{
		{Name: "returns.this_week", From: week, To: week.AddDate(0, 0, 6)},
		{Name: "returns.last_week", From: week.AddDate(0, 0, -7), To: week.AddDate(0, 0, -1)},
	}
	_, _, query := d.reportDays(periods[0])
	group := cmp.Or(d.Query("group"), "week")
	query.Set("group_by", group)
	query.Set("distributor", d.Query("distributor"))
	address := "/v1/reports/returns?" + query.Encode()
	keep[struct {
		Items  []report.Return
		Totals []report.ReturnsTotal
	}](d, "Report", address)

	var distributors []string
	for _, movie := range keepAll[programme.ListedMovie](d, "Movies", "/v1/movies?sort=title&include_retired=true") {
		if movie.Distributor != "" {
			distributors = append(distributors, movie.Distributor)
		}
	}
	slices.SortStableFunc(distributors, func(a, b string) int { return cmp.Compare(tidy.Loose(a), tidy.Loose(b)) })
	d.Page["Distributors"] = slices.CompactFunc(distributors, func(a, b string) bool { return tidy.Loose(a) == tidy.Loose(b) })
	d.Page["Periods"], d.Page["Group"], d.Page["Address"] = periods, group, address
}

func (d *desk) takings() {
	yesterday, month := d.Today.AddDate(0, 0, -1), d.Today.AddDate(0, 0, 1-d.Today.Day())
	periods := []reportPeriod{
		{Name: "dashboard.today", From: d.Today, To: d.Today},
		{Name: "takings.yesterday", From: yesterday, To: yesterday},
		{Name: "takings.this_month", From: month, To: month.AddDate(0, 1, -1)},
		{Name: "takings.last_month", From: month.AddDate(0, -1, 0), To: month.AddDate(0, 0, -1)},
	}
	_, _, query := d.reportDays(periods[0])
	address := "/v1/reports/takings?" + query.Encode()
	keep[struct{ Totals []report.TakingsSides }](d, "Report", address+"&limit=1")
	d.Page["Periods"], d.Page["Address"] = periods, address
}
