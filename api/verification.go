package api

import (
	"context"
	"log/slog"
	"net/http"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/problem"
)

func (s *server) verificationRoutes() {
	const accountsOnly = "booking_link_only account_required"

	rawRoute(s, op{route: "POST /v1/me/verification", id: "request-verification", summary: "Mail a link that verifies the account's address",
		access: customer, screen: refuseLink, status: http.StatusAccepted,
		refuses: refusals{403: accountsOnly, 409: "mail_not_configured sign_on_account"}},
		func(ctx context.Context, in *inLanguage) (*struct{}, error) {
			if !s.Mail {
				return nil, problem.Conflict("mail_not_configured", "This site sends no mail, so it verifies no addresses.")
			}
			return &struct{}{}, s.mailVerification(ctx, callerOf(ctx), in.Language)
		})

	route(s, op{route: "POST /v1/me/verification/confirm", id: "verify-address", summary: "Verify the account's address",
		access: customer, refuses: refusals{403: accountsOnly, 409: "sign_on_account", 422: "invalid_verification"}},
		func(ctx context.Context, in *struct {
			Body struct {
				Token string `json:"token" maxLength:"64" doc:"What follows #verify= in the link."`
			}
		}) (auth.User, error) {
			return s.People.VerifyAddress(ctx, callerOf(ctx), in.Body.Token)
		})
}

func (s *server) mailVerification(ctx context.Context, account auth.Caller, accept string) error {
	err := s.People.RequestVerification(ctx, account, s.MessageTexts.Choose(accept))
	if err == nil {
		s.Post()
	}
	return err
}

// welcome mails a new account its link, where there is mail.
func (s *server) welcome(ctx context.Context, session auth.Session, accept string) {
	if !s.Mail {
		return
	}
	account, err := s.People.Identify(ctx, session.Token)
	if err == nil {
		err = s.mailVerification(ctx, account, accept)
	}
	if err != nil {
		// The account stands, and can ask for the link again.
		slog.WarnContext(ctx, "no link was mailed to verify a new account's address", "error", err)
	}
}
