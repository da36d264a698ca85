package api

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/sheet"
	"github.com/usher/usher/internal/books/report"
)

type outstandingQuery struct {
	CinemaID string `query:"cinema_id" maxLength:"64" doc:"By default, all of the caller's."`
	Date     string `query:"date" maxLength:"32" doc:"As of the end of this business day. By default, as of now."`
	sheet.Download
}

// asOf is the cinemas and the day that the caller asks about.
func (s *server) asOf(ctx context.Context, in *outstandingQuery) (cinemas []string, day time.Time, err error) {
	if cinemas, err = s.cinemasInView(ctx, in.CinemaID, auth.Operator); err == nil {
		day, err = dayOrNone("date", in.Date)
	}
	return cinemas, day, err
}

type giftCardReport struct {
	Items []report.CardLiability `json:"items" doc:"One for each cinema that has had a card, and currency."`
}

type pointsReport struct {
	Items []report.PointsLiability `json:"items" doc:"One for each cinema where points have been earned."`
}

type owedQuery struct {
	CinemaID string `query:"cinema_id" maxLength:"64" doc:"By default, all of the caller's."`
	sheet.Download
}

type owedReport struct {
	Owed map[string]int64 `json:"owed" doc:"By currency. One in which nothing is owed is left out."`
}

// liabilityRoutes report what a cinema owes its customers.
func (s *server) liabilityRoutes() {
	tableRoute(s, op{route: "GET /v1/reports/gift-cards", id: "get-gift-card-report", summary: "What is outstanding on gift cards",
		access: operators, refuses: refusals{404: "cinema_not_found", 422: "invalid_date"}},
		func(ctx context.Context, in *outstandingQuery) (none giftCardReport, table sheet.Table, err error) {
			cinemas, day, err := s.asOf(ctx, in)
			if err != nil {
				return none, table, err
			}
			rows, err := report.GiftCards(ctx, s.Pool, cinemas, day)
			return giftCardReport{rows}, report.GiftCardTable(rows, day), err
		})

	tableRoute(s, op{route: "GET /v1/reports/points", id: "get-points-report", summary: "What is outstanding in members' points",
		access: operators, refuses: refusals{404: "cinema_not_found", 422: "invalid_date"}},
		func(ctx context.Context, in *outstandingQuery) (none pointsReport, table sheet.Table, err error) {
			cinemas, day, err := s.asOf(ctx, in)
			if err != nil {
				return none, table, err
			}
			rows, err := report.Points(ctx, s.Pool, cinemas, day)
			return pointsReport{rows}, report.PointsTable(rows, day), err
		})

	tableRoute(s, op{route: "GET /v1/reports/owed", id: "get-owed-report", summary: "What is still to be paid back, from any day",
		access: operators, refuses: refusals{404: "cinema_not_found"}},
		func(ctx context.Context, in *owedQuery) (owedReport, sheet.Table, error) {
			table := sheet.Table{Name: "owed", Header: []string{"currency", "owed"}}
			cinemas, err := s.cinemasInView(ctx, in.CinemaID, auth.Operator)
			if err != nil {
				return owedReport{}, table, err
			}
			owed, err := report.Owed(ctx, s.Pool, cinemas)
			for _, currency := range slices.Sorted(maps.Keys(owed)) {
				table.Add(currency, sheet.Money{Amount: owed[currency], Currency: currency})
			}
			return owedReport{owed}, table, err
		})
}
