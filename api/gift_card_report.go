package api

import (
	"context"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/sheet"
	"github.com/usher/usher/internal/books/report"
)

type giftCardQuery struct {
	CinemaID string `query:"cinema_id" maxLength:"64" doc:"By default, all of the caller's."`
	Date     string `query:"date" maxLength:"32" doc:"As of the end of this business day. By default, as of now."`
	sheet.Download
}

type giftCardReport struct {
	Items []report.CardLiability `json:"items" doc:"One for each cinema that has had a card, and currency."`
}

func (s *server) giftCardReportRoute() {
	tableRoute(s, op{route: "GET /v1/reports/gift-cards", id: "get-gift-card-report", summary: "What is outstanding on gift cards",
		access: operators, refuses: refusals{404: "cinema_not_found", 422: "invalid_date"}},
		func(ctx context.Context, in *giftCardQuery) (none giftCardReport, table sheet.Table, err error) {
			cinemas, err := s.cinemasInView(ctx, in.CinemaID, auth.Operator)
			if err != nil {
				return none, table, err
			}
			day, err := dayOrNone("date", in.Date)
			if err != nil {
				return none, table, err
			}
			rows, err := report.GiftCards(ctx, s.Pool, cinemas, day)
			return giftCardReport{rows}, report.GiftCardTable(rows, day), err
		})
}
