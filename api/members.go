package api

import (
	"context"
	"net/http"
	"time"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/page"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/door"
	"github.com/usher/usher/internal/store"
)

type myPoints struct {
	store.Membership
	QR string `json:"qr,omitempty" doc:"The member number's QR code, as a data URL."`
}

type payCode struct {
	Code      string    `json:"code" doc:"As a counter sale's member, it lets that one sale spend points."`
	QR        string    `json:"qr" doc:"Its QR code, as a data URL."`
	ExpiresAt time.Time `json:"expires_at"`
}

type memberSearch struct {
	CinemaID string `json:"cinema_id" maxLength:"64"`
	Member   string `json:"member" maxLength:"300" doc:"A whole mail address, member number or pay code."`
}

func (s *server) memberRoutes() {
	membersOnly := refusals{403: "booking_link_only account_required"}

	route(s, op{route: "GET /v1/me/points", id: "get-my-points", summary: "Read the caller's points and their statement",
		access: customer, screen: refuseLink, refuses: membersOnly},
		func(ctx context.Context, in *page.Request) (mine myPoints, err error) {
			if err := s.requireMember(ctx); err != nil {
				return mine, err
			}
			mine.Membership, err = s.Store.Membership(ctx, callerOf(ctx).ID, callerOf(ctx).Key.CinemaIDs, *in)
			if err == nil && mine.MemberNumber != "" {
				mine.QR, err = door.QRDataURL(mine.MemberNumber)
			}
			return mine, err
		})

	// A pay code works at every cinema, so a key for some of them gets none.
	route(s, op{route: "POST /v1/me/pay-code", id: "create-pay-code", summary: "Let one sale at a counter spend the caller's points",
		access: customer, screen: wholeCustomer, status: http.StatusCreated, repeatable: true, refuses: membersOnly},
		func(ctx context.Context, _ *struct{}) (made payCode, err error) {
			if err := s.requireMember(ctx); err != nil {
				return made, err
			}
			if made.Code, made.ExpiresAt, err = s.Store.NewPayCode(ctx, callerOf(ctx).ID); err == nil {
				made.QR, err = door.QRDataURL(made.Code)
			}
			return made, err
		})

	route(s, op{route: "POST /v1/members/find", id: "find-member", summary: "Find the member at the counter", access: staff(auth.Cashier),
		repeatable: true, refuses: refusals{422: "unknown_member own_membership", 429: "too_many_wrong_codes"}},
		func(ctx context.Context, in *withCode[memberSearch]) (store.FoundMember, error) {
			member, err := guessing(ctx, s, in.from, true, func() (store.FoundMember, error) {
				return s.Office.FindMember(ctx, callerOf(ctx), in.Body.CinemaID, in.Body.Member)
			})
			if err != nil {
				return member, err
			}
			return member, s.Store.LogMemberFound(ctx, in.Body.CinemaID, member.ID)
		})
}

func (s *server) requireMember(ctx context.Context) error {
	me, err := s.People.Me(ctx, callerOf(ctx))
	if err == nil && !me.IsMember() {
		return problem.Forbidden("account_required", "This needs an account. Register or sign in first.")
	}
	return err
}
