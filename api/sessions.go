package api

import (
	"context"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/usher/usher/internal/auth"
)

type signIn struct {
	Email    string `json:"email" maxLength:"254"`
	Password string `json:"password" maxLength:"256"`
}

type mailLink struct {
	Token   string `json:"token" maxLength:"64" doc:"What follows #token= in the link."`
	Replace bool   `json:"replace,omitempty" doc:"Let the link take the place of the browser's guest or account. Otherwise it is kept beside them."`
}

type openedLink struct {
	BookingID string `json:"booking_id"`
}

type withOrigin[T any] struct {
	Origin string `header:"Origin" hidden:"true"`
	Body   T
}

type withCookie[T any] struct {
	Cookie []string `header:"Set-Cookie" hidden:"true"`
	Body   T
}

type signedOut struct {
	Cookie []string `header:"Set-Cookie" hidden:"true"`
}

type openLinkInput struct {
	Origin string `header:"Origin" hidden:"true"`
	Cookie string `header:"Cookie" hidden:"true"`
	Body   mailLink
}

func (s *server) sessionRoutes() {
	sessionRoute(s, op{route: "POST /v1/sessions", id: "sign-in", summary: "Sign in; a guest brings their bookings along",
		access: anyone, status: http.StatusCreated},
		func(ctx context.Context, in signIn) (auth.Session, error) {
			return s.People.SignIn(ctx, callerOf(ctx), in.Email, in.Password)
		})

	rawRoute(s, op{route: "POST /v1/sessions/link", id: "open-link", summary: "Open the link in a guest's mail", access: anyone},
		func(ctx context.Context, in *openLinkInput) (*withCookie[openedLink], error) {
			caller, token := callerOf(ctx), strings.TrimSpace(in.Body.Token)
			bookingID, owned, err := s.People.OpenLink(ctx, caller, token)
			out := &withCookie[openedLink]{Body: openedLink{bookingID}}
			// The browser that made the booking keeps its own token, which opens more.
			if err != nil || owned || !s.ownPage(in.Origin) {
				return out, err
			}
			if caller.ID == "" || caller.OnlyBooking != "" || in.Body.Replace {
				out.Cookie = []string{s.cookie(tokenCookie, token, 0)}
			}
			// Signing in or buying replaces that cookie, and must not cost the browser this booking.
			kept := auth.LinksOf(&http.Request{Header: http.Header{"Cookie": {in.Cookie}}})
			out.Cookie = append(out.Cookie, s.cookie(auth.LinksCookie, kept.With(auth.KeptLink{BookingID: bookingID, Token: token}).Cookie(), 0))
			return out, nil
		})

	rawRoute(s, op{route: "DELETE /v1/sessions/current", id: "sign-out", summary: "Revoke the request's token, if it is still good",
		access: anyone},
		func(ctx context.Context, in *struct {
			Authorization string `header:"Authorization" hidden:"true"`
			Cookie        string `header:"Cookie" hidden:"true"`
		}) (*signedOut, error) {
			token := tokenOf(&http.Request{Header: http.Header{"Authorization": {in.Authorization}, "Cookie": {in.Cookie}}})
			return s.signedOut(), s.People.SignOut(ctx, callerOf(ctx), token)
		})

	rawRoute(s, op{route: "DELETE /v1/sessions", id: "sign-out-everywhere", summary: "Revoke all of the caller's tokens", access: customer},
		func(ctx context.Context, _ *struct{}) (*signedOut, error) {
			return s.signedOut(), s.People.SignOutEverywhere(ctx, callerOf(ctx))
		})
}

// sessionRoute registers a handler that turns a body into a new token.
func sessionRoute[T any](s *server, o op, start func(context.Context, T) (auth.Session, error)) {
	rawRoute(s, o, func(ctx context.Context, in *withOrigin[T]) (*withCookie[auth.Session], error) {
		session, err := start(ctx, in.Body)
		return s.signedIn(in.Origin, session), err
	})
}

func (s *server) signedIn(origin string, session auth.Session) *withCookie[auth.Session] {
	out := &withCookie[auth.Session]{Body: session}
	if s.ownPage(origin) {
		out.Cookie = []string{s.sessionCookie(session)}
	}
	return out
}

func (s *server) signedOut() *signedOut {
	return &signedOut{[]string{s.cookie(tokenCookie, "", -1), s.cookie(auth.LinksCookie, "", -1)}}
}

// ownPage tells the writes of usher's pages, as browsers name their origin on
// each. A program's cookie jar must not turn its next call into someone else's.
func (s *server) ownPage(origin string) bool {
	return origin != "" && (origin == s.PublicURL || !slices.Contains(s.Origins, origin))
}

func (s *server) sessionCookie(session auth.Session) string {
	return s.cookie(tokenCookie, session.Token, int(time.Until(session.ExpiresAt).Seconds()))
}

// cookie lasts for seconds; with 0 until the browser closes, and below that not at all.
func (s *server) cookie(name, value string, seconds int) string {
	return (&http.Cookie{ //nolint:gosec // Browsers drop a Secure cookie on plain http.
		Name: name, Value: value, Path: "/", MaxAge: seconds,
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: strings.HasPrefix(s.PublicURL, "https:"),
	}).String()
}
