package api

import (
	"context"
	"net/http"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/page"
	"github.com/usher/usher/internal/support"
)

type bookingLink struct {
	URL string `json:"url" doc:"Opens this booking and its tickets, and nothing else."`
}

func (s *server) deliveryRoutes() {
	route(s, op{route: "GET /v1/bookings/{id}/messages", id: "list-booking-messages", summary: "A booking's messages, and their state on each channel",
		access: staff(auth.Support)},
		func(ctx context.Context, in *pageOf) (page.List[support.BookingMessage], error) {
			return s.desk(ctx).Messages(ctx, callerOf(ctx), in.ID, s.Mail, in.Request)
		})

	rawRoute(s, op{route: "POST /v1/messages/{id}/retry", id: "retry-message", summary: "Send a message that was given up",
		access: staff(auth.Support), status: http.StatusNoContent},
		func(ctx context.Context, in *byID) (*struct{}, error) {
			err := s.desk(ctx).RetryMessage(ctx, callerOf(ctx), in.ID)
			if err == nil {
				s.Post()
			}
			return nil, err
		})

	rawRoute(s, op{route: "POST /v1/messages/{id}/dismiss", id: "dismiss-message", summary: "Stop a message that can't be sent",
		access: staff(auth.Support), status: http.StatusNoContent},
		func(ctx context.Context, in *byID) (*struct{}, error) {
			return nil, s.desk(ctx).DismissMessage(ctx, callerOf(ctx), in.ID)
		})

	route(s, op{route: "POST /v1/bookings/{id}/link", id: "issue-booking-link", summary: "Get a link to a booking, to pass on to its customer",
		access: staff(auth.Support, auth.Cashier)},
		func(ctx context.Context, in *byID) (bookingLink, error) {
			token, err := s.desk(ctx).LinkToken(ctx, s.People, callerOf(ctx), in.ID)
			return bookingLink{URL: s.PublicURL + "/bookings/" + in.ID + "#token=" + token}, err
		})
}
