package api

import (
	"context"
	"net/http"
	"time"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/programme"
	"github.com/usher/usher/internal/rules/seating"
)

// bulkEditTimeout is for edits that write the seats of many shows.
const bulkEditTimeout = time.Minute

type runReply struct {
	Shows []programme.RunShow `json:"shows"`
}

func (s *server) showRoutes(p programme.Programme) {
	route(s, op{route: "GET /v1/shows", id: "list-shows", summary: "Browse shows, with seats left and prices", access: anyone},
		listing(p.Shows))
	taggedRoute(s, op{route: "GET /v1/shows/{id}", id: "get-show", summary: "Read a show", access: anyone}, reading(p.Show))
	route(s, op{route: "GET /v1/shows/{id}/best-seats", id: "get-best-seats", summary: "Recommend seats for a party", access: anyone},
		func(ctx context.Context, in *struct {
			ID string `path:"id" maxLength:"64"`
			programme.SeatWish
		}) (seating.Recommendation, error) {
			return p.BestSeats(ctx, in.ID, in.SeatWish)
		})
	taggedRoute(s, op{route: "POST /v1/shows", id: "create-show", summary: "Schedule a show",
		access: operators, status: http.StatusCreated, noSecrets: true}, adding(p.AddShow))
	rawRoute(s, op{route: "POST /v1/runs", id: "create-run", summary: "Schedule a run of shows, all or nothing (a dry run answers 200)",
		access: operators, status: http.StatusCreated, noSecrets: true, timeout: bulkEditTimeout},
		func(ctx context.Context, in *struct{ Body programme.NewRun }) (*withStatus[runReply], error) {
			shows, err := p.AddRun(ctx, callerOf(ctx), in.Body)
			return createdUnless(in.Body.DryRun, runReply{shows}), err
		})
	taggedRoute(s, op{route: "PATCH /v1/shows/{id}", id: "edit-show", summary: "Change, delay, move or pause a show",
		access: operators}, weighing(p.EditShow))
	rawRoute(s, op{route: "DELETE /v1/shows/{id}", id: "delete-show", summary: "Remove a show that nobody has booked",
		access: operators, status: http.StatusNoContent, ifMatch: true},
		func(ctx context.Context, in *byID) (*struct{}, error) {
			return &struct{}{}, p.DeleteShow(ctx, callerOf(ctx), in.ID)
		})
	route(s, op{route: "GET /v1/shows/{id}/blocks", id: "get-show-blocks", summary: "List a show's blocked seats, and those that will be",
		access: staff(auth.Operator, auth.Support), scope: auth.ScopeProgramme},
		asCaller(p.Blocks))
	route(s, op{route: "POST /v1/shows/{id}/block-seats", id: "block-show-seats", summary: "Take seats off sale for one show",
		access: operators}, blocking(p.BlockInShow, true))
	route(s, op{route: "POST /v1/shows/{id}/unblock-seats", id: "unblock-show-seats", summary: "Bring seats back for one show",
		access: operators}, blocking(p.BlockInShow, false))
}
