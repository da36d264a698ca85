package api

import (
	"context"
	"net/http"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/rush/waitingroom"
)

// asOperator permits the caller to manage the waiting rooms of their cinemas.
func asOperator(ctx context.Context) waitingroom.Permit {
	return func(cinemaID string) error { return callerOf(ctx).Require(cinemaID, auth.Operator) }
}

func (s *server) queueRoutes() {
	route(s, op{route: "PUT /v1/shows/{id}/waiting-room", id: "set-waiting-room", summary: "Make a show's buyers queue", access: operators},
		func(ctx context.Context, in *bodyFor[waitingroom.RoomSettings]) (waitingroom.WaitingRoom, error) {
			return s.Rooms.Set(ctx, asOperator(ctx), in.ID, in.Body)
		})
	route(s, op{route: "GET /v1/shows/{id}/waiting-room", id: "get-waiting-room", summary: "See a waiting room and how full it is", access: operators},
		func(ctx context.Context, in *byID) (waitingroom.WaitingRoom, error) {
			return s.Rooms.Describe(ctx, asOperator(ctx), in.ID)
		})
	rawRoute(s, op{route: "DELETE /v1/shows/{id}/waiting-room", id: "remove-waiting-room", summary: "Let everyone book, and forget the queue",
		access: operators, status: http.StatusNoContent},
		func(ctx context.Context, in *byID) (*struct{}, error) {
			return nil, s.Rooms.Remove(ctx, asOperator(ctx), in.ID)
		})

	type finder func(ctx context.Context, showID, customerID string) (waitingroom.QueuePlace, error)
	place := func(find finder) func(context.Context, *byID) (waitingroom.QueuePlace, error) {
		return func(ctx context.Context, in *byID) (waitingroom.QueuePlace, error) {
			place := waitingroom.NoRoom
			seats, err := s.Maps.Get(ctx, in.ID)
			if err != nil {
				return place, err
			}
			if seats.WaitingRoom {
				place, err = find(ctx, in.ID, callerOf(ctx).ID)
			}
			place.Show = waitingroom.Outlook{Sales: seats.Sales, SeatsAvailable: seats.Free(), SeatsHeld: len(seats.Held), Version: seats.ShowVersion}
			return place, err
		}
	}
	route(s, op{route: "POST /v1/shows/{id}/queue", id: "join-queue", summary: "Join a show's queue, or keep the place you have",
		access: customer, screen: refuseLink},
		place(s.Rooms.Join))
	route(s, op{route: "GET /v1/shows/{id}/queue", id: "get-queue-place", summary: "See your place in a show's queue",
		access: customer, screen: refuseLink},
		place(s.Rooms.Place))
}
