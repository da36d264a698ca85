package api

import (
	"context"
	"net/http"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/page"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/support"
)

type bookingSearch struct {
	Search     string `query:"q" maxLength:"300" doc:"A reference, booking id, mail address, phone number, ticket's or group's code, provider's reference or external id. Part of a reference, a mail address or an organiser's name will do."`
	ExternalID string `query:"external_id" maxLength:"200" doc:"The chain's own id of the customer."`
	CinemaID   string `query:"cinema_id" maxLength:"64"`
	ShowID     string `query:"show_id" maxLength:"64"`
	Status     string `query:"status" enum:"held,confirmed,expired,cancelled"`
	Date       string `query:"date" maxLength:"32" doc:"The business day of the show, as 2027-03-28."`
	BookedOn   string `query:"booked_on" maxLength:"32" doc:"The business day on which the booking was made."`
	page.Request
}

// desk links to Temporal UI only for callers whom it lets in.
func (s *server) desk(ctx context.Context) *support.Desk {
	var temporalUI string
	if callerOf(ctx).Can("", auth.Support) {
		temporalUI = s.TemporalUIURL
	}
	return support.New(s.Pool, temporalUI, s.TemporalNamespace)
}

func (s *server) supportRoutes() {
	route(s, op{route: "GET /v1/support/bookings", id: "find-bookings", summary: "List and search bookings, newest first",
		access: staff(auth.Support, auth.Cashier)},
		func(ctx context.Context, in *bookingSearch) (none page.List[support.BookingSummary], err error) {
			filter := support.Filter{Search: in.Search, ExternalID: in.ExternalID, ShowID: in.ShowID, Status: booking.Status(in.Status)}
			filter.Cinemas, err = s.cinemasInView(ctx, in.CinemaID, auth.Support)
			if problem.Code(err) == "forbidden" || filter.Cinemas != nil && len(filter.Cinemas) == 0 {
				// A cashier finds a colleague's sale, and no online customer.
				filter.CounterOnly = true
				filter.Cinemas, err = s.cinemasInView(ctx, in.CinemaID, auth.Cashier)
			}
			if err != nil {
				return none, err
			}
			if filter.ShowDay, err = dayOrNone("date", in.Date); err != nil {
				return none, err
			}
			if filter.BookedOn, err = dayOrNone("booked_on", in.BookedOn); err != nil {
				return none, err
			}
			return s.desk(ctx).Bookings(ctx, filter, in.Request)
		})

	route(s, op{route: "PATCH /v1/bookings/{id}/contact", id: "correct-contact", summary: "Correct a booking's mail address or phone number",
		access: staff(auth.Support)},
		func(ctx context.Context, in *bodyFor[support.ContactChange]) (booking.Contact, error) {
			contact, err := s.desk(ctx).CorrectContact(ctx, callerOf(ctx), in.ID, in.Body)
			if err == nil {
				s.Post()
			}
			return contact, err
		})

	route(s, op{route: "POST /v1/bookings/{id}/resend-tickets", id: "resend-tickets", summary: "Send a booking's tickets again",
		access: staff(auth.Support), status: http.StatusAccepted},
		func(ctx context.Context, in *byID) (booking.Contact, error) {
			to, err := s.desk(ctx).ResendTickets(ctx, callerOf(ctx), in.ID)
			if err == nil {
				s.Post()
			}
			return to, err
		})

	route(s, op{route: "GET /v1/shows/{id}/seats/{seat}/history", id: "get-seat-history", summary: "What happened to one seat of a show",
		access: staff(auth.Support)},
		func(ctx context.Context, in *struct {
			ID   string `path:"id" maxLength:"64"`
			Seat string `path:"seat" maxLength:"100"`
			page.Request
		}) (page.List[support.SeatEvent], error) {
			return s.desk(ctx).SeatHistory(ctx, callerOf(ctx), in.ID, in.Seat, in.Request)
		})

	route(s, op{route: "GET /v1/attention", id: "list-attention", summary: "All that needs a person, the longest wait first",
		access: staff(auth.Support)},
		func(ctx context.Context, in *struct {
			CinemaID string `query:"cinema_id" maxLength:"64"`
			page.Request
		}) (page.List[support.AttentionItem], error) {
			cinemas, err := s.cinemasInView(ctx, in.CinemaID, auth.Support)
			if err != nil {
				return page.List[support.AttentionItem]{}, err
			}
			return s.desk(ctx).Attention(ctx, cinemas, in.Request)
		})
}
