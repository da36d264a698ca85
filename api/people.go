package api

import (
	"context"
	"net/http"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/problem"
)

type registration struct {
	Email    string `json:"email" maxLength:"254"`
	Name     string `json:"name,omitempty" maxLength:"200"`
	Password string `json:"password" doc:"8 to 256 characters."`
}

type passwordChange struct {
	CurrentPassword string `json:"current_password" maxLength:"256"`
	NewPassword     string `json:"new_password" doc:"8 to 256 characters."`
}

type passwordReset struct {
	Token    string `json:"token" maxLength:"64" doc:"From the link in the mail."`
	Password string `json:"password" doc:"8 to 256 characters."`
}

func (s *server) peopleRoutes() {
	s.accountRoutes()
	s.sessionRoutes()
	s.passwordRoutes()
	s.signOnRoutes()
	s.staffRoutes()
	s.invitationRoutes()
	s.keyRoutes()
	s.inboxRoutes()
	s.privacyRoutes()
	s.verificationRoutes()
}

func (s *server) accountRoutes() {
	rawRoute(s, op{route: "POST /v1/guests", id: "create-guest", summary: "Become a customer without an account",
		access: anyone, status: http.StatusCreated},
		func(ctx context.Context, in *struct {
			Origin string `header:"Origin" hidden:"true"`
		}) (*withCookie[auth.Session], error) {
			session, err := s.People.NewGuest(ctx)
			return s.signedIn(in.Origin, session), err
		})

	rawRoute(s, op{route: "POST /v1/accounts", id: "register", summary: "Make an account; a guest keeps their bookings",
		access: anyone, status: http.StatusCreated, refuses: refusals{403: "registration_closed"}},
		func(ctx context.Context, in *struct {
			Origin   string `header:"Origin" hidden:"true"`
			Language string `header:"Accept-Language" doc:"The language of the mail that verifies the address."`
			Body     registration
		}) (*withCookie[auth.Session], error) {
			if s.StaffPagesOnly {
				return nil, problem.Forbidden("registration_closed", "This server makes no accounts for customers.")
			}
			session, err := s.People.Register(ctx, callerOf(ctx), in.Body.Email, in.Body.Name, in.Body.Password)
			if err == nil {
				s.welcome(ctx, session, in.Language)
			}
			return s.signedIn(in.Origin, session), err
		})

	route(s, op{route: "GET /v1/me", id: "get-me", summary: "See whose the token is, with their roles", access: customer},
		func(ctx context.Context, _ *struct{}) (auth.User, error) { return s.People.Me(ctx, callerOf(ctx)) })

	route(s, op{route: "PATCH /v1/me", id: "edit-me", summary: "Change the account's name", access: customer},
		func(ctx context.Context, in *struct {
			Body struct {
				Name string `json:"name" nullable:"true" maxLength:"200"`
			}
		}) (auth.User, error) {
			return s.People.Rename(ctx, callerOf(ctx), in.Body.Name)
		})
}

func (s *server) passwordRoutes() {
	sessionRoute(s, op{route: "PUT /v1/me/password", id: "change-password", summary: "Change the password, which revokes every earlier token",
		access: customer},
		func(ctx context.Context, in passwordChange) (auth.Session, error) {
			return s.People.ChangePassword(ctx, callerOf(ctx), in.CurrentPassword, in.NewPassword)
		})

	rawRoute(s, op{route: "POST /v1/password-resets", id: "request-password-reset", summary: "Mail a reset link, if the address has an account",
		access: anyone, status: http.StatusAccepted},
		func(ctx context.Context, in *struct {
			Language string `header:"Accept-Language" doc:"The mail is in English or Chinese."`
			Body     struct {
				Email string `json:"email" maxLength:"254"`
			}
		}) (*struct{}, error) {
			if !s.Mail {
				return nil, problem.Conflict("mail_not_configured", "This site sends no mail. Ask the cinema to set a new password.")
			}
			if err := s.People.RequestReset(ctx, in.Body.Email, s.MessageTexts.Choose(in.Language)); err != nil {
				return nil, err
			}
			s.Post()
			return &struct{}{}, nil
		})

	// Anyone can send a moviegoer the reset link of their own account. So this sets no cookie and moves
	// no guest's bookings: signing in does, where the moviegoer types the address.
	route(s, op{route: "POST /v1/password-resets/confirm", id: "reset-password", summary: "Choose a new password", access: anyone},
		func(ctx context.Context, in *struct{ Body passwordReset }) (auth.Session, error) {
			return s.People.ResetPassword(ctx, in.Body.Token, in.Body.Password)
		})
}
