package api

import (
	"context"
	"maps"
	"slices"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/sheet"
	"github.com/usher/usher/internal/books/report"
)

type owedQuery struct {
	CinemaID string `query:"cinema_id" maxLength:"64" doc:"By default, all of the caller's."`
	sheet.Download
}

type owedReport struct {
	Owed map[string]int64 `json:"owed" doc:"By currency. One in which nothing is owed is left out."`
}

func (s *server) owedRoutes() {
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
