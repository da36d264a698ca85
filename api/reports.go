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

// ReportQuery is what every report of some days takes. Huma reads an embedded type only if it is exported.
type ReportQuery struct {
	CinemaID string `query:"cinema_id" maxLength:"64" doc:"By default, all of the caller's."`
	Date     string `query:"date" maxLength:"32" doc:"One business day, in place of from and to."`
	From     string `query:"from" maxLength:"32" doc:"The first business day, as 2027-03-28."`
	To       string `query:"to" maxLength:"32" doc:"The last business day, which is included."`
	Limit    int    `query:"limit" minimum:"1" maximum:"100000" default:"100000" doc:"For JSON. A file has every row."`
	Cursor   string `query:"cursor" maxLength:"8000" doc:"The next_cursor of the page before."`
	sheet.Download
}

type salesQuery struct {
	ReportQuery
	MovieID   string `query:"movie_id" maxLength:"64" doc:"Only this movie's shows."`
	CashierID string `query:"cashier_id" maxLength:"64" doc:"Only what this cashier took or paid out."`
	GroupBy   string `query:"group_by" enum:"show,movie,cinema,provider,method,cashier,day" default:"show"`
	Basis     string `query:"basis" enum:"sale,show" default:"sale" doc:"Whether money is dated by when it moved or by its show."`
}

type salesReport struct {
	page.List[report.SalesRow]
	Totals []report.Takings `json:"totals" doc:"The sums of every page, one for each currency."`
}

type returnsQuery struct {
	ReportQuery
	MovieID     string `query:"movie_id" maxLength:"64" doc:"Only this movie's shows."`
	Distributor string `query:"distributor" maxLength:"200" doc:"Only this distributor's movies, in any letter case."`
	Week        string `query:"week" maxLength:"32" doc:"Any day of one film week, in place of from and to."`
	GroupBy     string `query:"group_by" enum:"show,day,screen,week,movie,distributor" default:"show"`
}

type returnsReport struct {
	page.List[report.Return]
	Totals []report.ReturnsTotal `json:"totals" doc:"The sums of every page, one for each currency."`
}

type takingsReport struct {
	page.List[report.DayTakings]
	Totals []report.TakingsSides `json:"totals" doc:"The sums of every page, one for each currency."`
}

func (s *server) reportRoutes() {
	tableRoute(s, op{route: "GET /v1/reports/sales", id: "get-sales-report", summary: "Sales, refunds and occupancy",
		access: operators, timeout: time.Minute}, s.salesReport)
	tableRoute(s, op{route: "GET /v1/reports/returns", id: "get-returns-report", summary: "Admissions and box office, for distributors",
		access: operators, timeout: time.Minute,
		refuses: refusals{404: "cinema_not_found movie_not_found distributor_not_found", 422: "invalid_date invalid_period"}}, s.returnsReport)
	tableRoute(s, op{route: "GET /v1/reports/takings", id: "get-takings-report", summary: "Each day's money by tender and by tax rate",
		access: operators, timeout: time.Minute, refuses: refusals{404: "cinema_not_found", 422: "invalid_date invalid_period"}}, s.takingsReport)
}

func (s *server) salesReport(ctx context.Context, in *salesQuery) (body salesReport, table sheet.Table, err error) {
	q := report.Query{CashierID: in.CashierID, GroupBy: in.GroupBy, ByShowDate: in.Basis == "show"}
	if q.Scope, err = s.scopeOf(ctx, in.ReportQuery, in.MovieID); err != nil {
		return body, table, err
	}
	rows, err := report.Sales(ctx, s.Pool, q)
	if err != nil {
		return body, table, err
	}
	if in.WantsFile() {
		name, err := q.FileName(ctx, s.Pool)
		return body, report.SalesTable(name, in.GroupBy, rows), err
	}
	body.Totals = report.Totals(rows)
	body.List, err = reportPage(in.ReportQuery, rows)
	return body, table, err
}

func (s *server) returnsReport(ctx context.Context, in *returnsQuery) (body returnsReport, table sheet.Table, err error) {
	q := report.ReturnsQuery{Distributor: in.Distributor, GroupBy: in.GroupBy}
	if q.Scope, err = s.scopeOf(ctx, in.ReportQuery, in.MovieID); err != nil {
		return body, table, err
	}
	if q.Week, err = dayOrNone("week", in.Week); err != nil {
		return body, table, err
	}
	if !q.Week.IsZero() && (!q.From.IsZero() || !q.To.IsZero()) {
		return body, table, problem.Invalid("invalid_period", "week", "Give either week, or date, or from and to.")
	}
	rows, totals, err := report.Returns(ctx, s.Pool, q)
	if err != nil {
		return body, table, err
	}
	if in.WantsFile() {
		name, err := q.FileName(ctx, s.Pool)
		return body, report.ReturnsTable(name, in.GroupBy, rows), err
	}
	list, err := reportPage(in.ReportQuery, rows)
	return returnsReport{list, totals}, table, err
}

func (s *server) takingsReport(ctx context.Context, in *ReportQuery) (body takingsReport, table sheet.Table, err error) {
	scope, err := s.scopeOf(ctx, *in, "")
	if err != nil {
		return body, table, err
	}
	days, totals, err := report.DailyTakings(ctx, s.Pool, scope)
	if err != nil {
		return body, table, err
	}
	if in.WantsFile() {
		name, err := scope.Name(ctx, s.Pool, "takings")
		return body, report.TakingsTable(name, days), err
	}
	list, err := reportPage(*in, days)
	return takingsReport{list, totals}, table, err
}

// scopeOf is the cinemas, the movie and the days that the caller asks about.
func (s *server) scopeOf(ctx context.Context, in ReportQuery, movieID string) (scope report.Scope, err error) {
	if scope.Cinemas, err = s.cinemasInView(ctx, in.CinemaID, auth.Operator); err != nil {
		return scope, err
	}
	if scope.From, scope.To, err = in.period(); err != nil {
		return scope, err
	}
	if scope.MovieID = movieID; movieID != "" {
		// A mistyped id must not pass for a movie that sold nothing.
		_, err = s.Office.Programme.Movie(ctx, movieID)
	}
	return scope, err
}

// period is the first and the last business day. An end that is open is zero.
func (in ReportQuery) period() (from, to time.Time, err error) {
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

// reportPage cuts the page that was asked for out of a whole report.
func reportPage[T interface{ Position() string }](in ReportQuery, rows []T) (page.List[T], error) {
	paging := page.Request{Limit: in.Limit, Cursor: in.Cursor}
	var after string
	err := paging.After(&after)
	rows = slices.DeleteFunc(rows, func(row T) bool { return row.Position() <= after })
	return page.Of(paging, rows, func(row T) []any { return []any{row.Position()} }), err
}
