package api

import (
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/page"
)

type hireInput struct {
	Language string `header:"Accept-Language" doc:"An invitation's mail is in English or Chinese."`
	Body     auth.NewStaff
}

type newInvitation struct {
	auth.Invitation
	URL string `json:"url,omitempty" doc:"The link to pass on, where usher sends no mail. It is shown only here."`
}

type invitationToken struct {
	Token string `json:"token" maxLength:"64" doc:"From the invitation's link."`
}

func (s *server) hire(ctx context.Context, in *hireInput) (*withStatus[any], error) {
	hired, invited, err := s.People.Hire(ctx, callerOf(ctx), in.Body, auth.Delivery{Mail: s.Mail, Language: s.MessageTexts.Choose(in.Language)})
	if err != nil || invited == nil {
		return &withStatus[any]{http.StatusCreated, hired}, err
	}
	reply := newInvitation{Invitation: *invited}
	if invited.Mailed {
		s.Post()
	} else {
		reply.URL = auth.InvitationURL(s.PublicURL, invited.Token)
	}
	return &withStatus[any]{http.StatusAccepted, reply}, nil
}

func (s *server) invitationRoutes() {
	admins := staff(auth.Admin)

	rawRoute(s, op{route: "POST /v1/staff", id: "add-staff", summary: "Give roles with a new password, or invite an address to them",
		access: admins, status: http.StatusCreated}, s.hire)
	// Huma can't tell the two replies from a Go type.
	document := s.huma.OpenAPI()
	replies, schemas := document.Paths["/v1/staff"].Post.Responses, document.Components.Schemas
	replies["201"] = &huma.Response{Description: "Created", Content: contentOf[auth.User](schemas, "application/json")}
	replies["202"] = &huma.Response{Description: "Accepted", Content: contentOf[newInvitation](schemas, "application/json")}

	route(s, op{route: "GET /v1/invitations", id: "list-invitations", summary: "List the open invitations to the caller's cinemas", access: admins},
		func(ctx context.Context, in *page.Request) (page.List[auth.Invitation], error) {
			return s.People.Invitations(ctx, callerOf(ctx), *in)
		})

	rawRoute(s, op{route: "DELETE /v1/invitations/{id}", id: "withdraw-invitation", summary: "Withdraw an invitation", access: admins},
		func(ctx context.Context, in *byID) (*struct{}, error) {
			return &struct{}{}, s.People.WithdrawInvitation(ctx, callerOf(ctx), in.ID)
		})

	route(s, op{route: "POST /v1/invitations/preview", id: "preview-invitation", summary: "See what an invitation's link offers", access: anyone},
		func(ctx context.Context, in *struct{ Body invitationToken }) (auth.InvitationTerms, error) {
			return s.People.PreviewInvitation(ctx, in.Body.Token)
		})

	// Like a reset, this sets no cookie and moves no guest's bookings.
	route(s, op{route: "POST /v1/invitations/accept", id: "accept-invitation", summary: "Take an invitation's roles, with a new password", access: anyone},
		func(ctx context.Context, in *struct{ Body auth.Acceptance }) (auth.Session, error) {
			return s.People.AcceptInvitation(ctx, in.Body)
		})
}
