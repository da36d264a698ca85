package api

import (
	"context"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/page"
	"github.com/usher/usher/internal/books/receipt"
)

type listReceiptsInput struct {
	page.Request
	CinemaID string `query:"cinema_id" required:"true" maxLength:"64"`
	Date     string `query:"date" maxLength:"40" doc:"The business day whose takings they are in. By default every day."`
	Number   int64  `query:"number" minimum:"1" doc:"Finds one receipt, whatever its day."`
}

func (s *server) receiptRoutes() {
	route(s, op{route: "GET /v1/bookings/{id}/receipts", id: "list-booking-receipts", summary: "List the receipts of a booking's sale and refunds", access: customer},
		func(ctx context.Context, in *pageOf) (page.List[receipt.Receipt], error) {
			b, err := s.Office.Booking(ctx, callerOf(ctx), in.ID)
			if err != nil {
				return page.List[receipt.Receipt]{}, err
			}
			return receipt.List(ctx, s.Pool, receipt.Filter{BookingID: b.ID}, in.Request)
		})

	route(s, op{route: "GET /v1/receipts", id: "list-receipts", summary: "List a cinema's receipts by number", access: staff(auth.Operator, auth.Support),
		scope: auth.ScopeReports, refuses: refusals{404: "cinema_not_found", 422: "invalid_date"}},
		func(ctx context.Context, in *listReceiptsInput) (none page.List[receipt.Receipt], err error) {
			if _, err := s.cinemasInView(ctx, in.CinemaID, auth.Operator, auth.Support); err != nil {
				return none, err
			}
			day, err := dayOrNone("date", in.Date)
			if err != nil {
				return none, err
			}
			return receipt.List(ctx, s.Pool, receipt.Filter{CinemaID: in.CinemaID, Day: day, Number: in.Number}, in.Request)
		})
}
