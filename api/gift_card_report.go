package api

import (
	"context"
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

func (s *server) giftCardReportRoute() {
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
}
