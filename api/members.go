package api

import (
	"context"
	"encoding/base64"
	"net/http"
	"time"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/page"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/base/sheet"
	"github.com/usher/usher/internal/books/report"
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

type pointsReport struct {
	Items []report.PointsLiability `json:"items" doc:"One for each cinema where points have been earned."`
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
				mine.QR, err = qrDataURL(mine.MemberNumber)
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
				made.QR, err = qrDataURL(made.Code)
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

	tableRoute(s, op{route: "GET /v1/reports/points", id: "get-points-report", summary: "What is outstanding in members' points",
		access: operators, refuses: refusals{404: "cinema_not_found", 422: "invalid_date"}},
		func(ctx context.Context, in *outstandingQuery) (none pointsReport, table sheet.Table, err error) {
			cinemas, day, err := s.asOf(ctx, in)
			if err != nil {
				return none, table, err
			}
			rows, err := report.Points(ctx, s.Pool, cinemas, day)
			return pointsReport{rows}, report.PointsTable(rows, day), err
		})
}

func (s *server) requireMember(ctx context.Context) error {
	me, err := s.People.Me(ctx, callerOf(ctx))
	if err == nil && !me.IsMember() {
		return problem.Forbidden("account_required", "This needs an account. Register or sign in first.")
	}
	return err
}

func qrDataURL(code string) (string, error) {
	png, err := door.QR(code)
	return "data:image/png;base64," + base64.StdEncoding.EncodeToString(png), err
}
