package api

import (
	"context"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/page"
	"github.com/usher/usher/internal/support"
)

// historyRoutes tell staff what became of a booking's money and of a show, and who did it.
func (s *server) historyRoutes() {
	route(s, op{route: "GET /v1/bookings/{id}/details", id: "get-booking-details", summary: "Read a booking's payments, refunds and disputes as staff see them",
		access: staff(auth.Support, auth.Cashier)},
		func(ctx context.Context, in *byID) (none support.BookingDetails, err error) {
			b, err := s.Office.Booking(ctx, callerOf(ctx), in.ID)
			if err != nil {
				return none, err
			}
			// Staff who bought a ticket online are only its customer.
			// A reservation has a seller too, and its organiser is no staff.
			caller := callerOf(ctx)
			if err := caller.Require(b.Show.CinemaID, auth.Support); err != nil && (b.SellerID == "" || caller.ID == b.Parties().CustomerID) {
				return none, err
			}
			return s.desk(ctx).Details(ctx, b.ID)
		})

	route(s, op{route: "GET /v1/shows/{id}/events", id: "list-show-events", summary: "List who cancelled, paused, moved or repriced a show",
		access: staff(auth.Operator, auth.Support)},
		func(ctx context.Context, in *pageOf) (page.List[support.ShowEvent], error) {
			return s.desk(ctx).ShowEvents(ctx, callerOf(ctx), in.ID, in.Request)
		})
}
