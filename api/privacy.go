package api

import (
	"context"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/privacy"
)

type inLanguage struct {
	Language string `header:"Accept-Language" doc:"The language of the messages."`
}

type personalDownload struct {
	Disposition string `header:"Content-Disposition"`
	Body        privacy.PersonalData
}

// wholeCustomer is the screen of a route that reaches all of a customer's bookings, at every cinema.
func wholeCustomer(a arrival) error {
	if a.caller.Key.CinemaIDs != nil {
		return problem.Forbidden("forbidden", "This needs a token from an API key for all cinemas.")
	}
	return refuseLink(a)
}

func (s *server) privacyRoutes() {
	rawRoute(s, op{route: "GET /v1/me/export", id: "export-me", summary: "Download all that is kept about the caller",
		access: customer, screen: wholeCustomer, refuses: refusals{403: "booking_link_only"}},
		func(ctx context.Context, in *inLanguage) (*personalDownload, error) {
			me, err := s.People.Me(ctx, callerOf(ctx))
			if err != nil {
				return nil, err
			}
			data, err := privacy.Export(ctx, s.Pool, s.Store, s.MessageTexts, me, in.Language)
			return &personalDownload{`attachment; filename="my-data.json"`, data}, err
		})

	rawRoute(s, op{route: "DELETE /v1/me", id: "erase-me", summary: "Erase the caller's account and the contacts of their bookings",
		access: customer, screen: wholeCustomer, refuses: refusals{403: "booking_link_only", 409: "booking_in_use staff_account sign_on_account"}},
		func(ctx context.Context, _ *struct{}) (*signedOut, error) {
			return s.signedOut(), s.People.Erase(ctx, callerOf(ctx))
		})

	rawRoute(s, op{route: "DELETE /v1/bookings/{id}/contact", id: "erase-contact", summary: "Erase what a booking says of its customer",
		access: staff(auth.Support), refuses: refusals{409: "booking_in_use"}},
		func(ctx context.Context, in *byID) (*struct{}, error) {
			return &struct{}{}, s.desk(ctx).EraseContact(ctx, callerOf(ctx), in.ID)
		})
}
