package api

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/page"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/base/sheet"
	"github.com/usher/usher/internal/books/report"
)

type salesQuery struct {
	CinemaID  string `query:"cinema_id" maxLength:"64" doc:"By default, all of the caller's."`
	MovieID   string `query:"movie_id" maxLength:"64" doc:"Only this movie's shows."`
	CashierID string `query:"cashier_id" maxLength:"64" doc:"Only this cashier's counter sales."`
	GroupBy   string `query:"group_by" enum:"show,movie,cinema,provider,method,cashier,day" default:"show"`
	Basis     string `query:"basis" enum:"sale,show" default:"sale" doc:"Whether money is dated by when it moved or by its show."`
	Date      string `query:"date" maxLength:"32" doc:"One business day, in place of from and to."`
	From      string `query:"from" maxLength:"32" doc:"The first business day, as 2027-03-28."`
	To        string `query:"to" maxLength:"32" doc:"The last business day, which is included."`
	Limit     int    `query:"limit" minimum:"1" maximum:"100000" default:"100000" doc:"For JSON. A file has every row."`
	Cursor    string `query:"cursor" maxLength:"1000" doc:"The next_cursor of the page before."`
	sheet.Download
}

type salesReport struct {
	page.List[report.SalesRow]
	Totals []report.Takings `json:"totals" doc:"The sums of every page, one for each currency."`
}

func (s *server) reportRoutes() {
	tableRoute(s, op{route: "GET /v1/reports/sales", id: "get-sales-report", summary: "Sales, refunds and occupancy",
		access: operators, timeout: time.Minute}, s.salesReport)
}

func (s *server) salesReport(ctx context.Context, in *salesQuery) (body salesReport, table sheet.Table, err error) {
	q := report.Query{MovieID: in.MovieID, CashierID: in.CashierID, GroupBy: in.GroupBy, ByShowDate: in.Basis == "show"}
	if q.Cinemas, err = s.cinemasInView(ctx, in.CinemaID, auth.Operator); err != nil {
		return body, table, err
	}
	if q.From, q.To, err = in.period(); err != nil {
		return body, table, err
	}
	if q.MovieID != "" {
		// A mistyped id must not pass for a movie that sold nothing.
		if _, err := s.Office.Programme.Movie(ctx, q.MovieID); err != nil {
			return body, table, err
		}
	}
	paging := page.Request{Limit: in.Limit, Cursor: in.Cursor}
	var after string
	if err := paging.After(&after); err != nil {
		return body, table, err
	}
	rows, err := report.Sales(ctx, s.Pool, q)
	if err != nil {
		return body, table, err
	}
	if in.WantsFile() {
		name, err := report.FileName(ctx, s.Pool, q)
		return body, report.SalesTable(name, in.GroupBy, rows), err
	}
	totals := report.Totals(rows)
	rows = slices.DeleteFunc(rows, func(row report.SalesRow) bool { return row.Position() <= after })
	list := page.Of(paging, rows, func(row report.SalesRow) []any { return []any{row.Position()} })
	return salesReport{List: list, Totals: totals}, table, nil
}

// period is the first and the last business day. An end that is open is zero.
func (in *salesQuery) period() (from, to time.Time, err error) {
	day, dayErr := dayOrNone("date", in.Date)
	from, fromErr := dayOrNone("from", in.From)
	to, toErr := dayOrNone("to", in.To)
	switch err = cmp.Or(dayErr, fromErr, toErr); {
	case err != nil:
	case !day.IsZero() && from.IsZero() && to.IsZero():
		from, to = day, day
	case !day.IsZero():
		err = problem.Invalid("invalid_period", "date", "Give either date, or from and to.")
	case !to.IsZero() && to.Before(from):
		err = problem.Invalid("invalid_period", "to", "The period ends before it begins.")
	}
	return from, to, err
}
