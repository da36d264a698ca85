package api

import (
	"context"
	"time"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/programme"
	"github.com/usher/usher/internal/rules/booking"
)

type reseatRequest struct {
	Moves map[string]string `json:"moves" maxProperties:"5000" doc:"The new seat for each seat that moves, such as {\"F7\": \"G7\"}."`
}

type movePlanInput struct {
	ID       string `path:"id" maxLength:"64"`
	ScreenID string `query:"screen_id" required:"true" maxLength:"64"`
}

const (
	moveConflicts = "show_cancelled show_ended same_screen unreserved_seating show_overlaps cinema_retired screen_retired movie_retired"
	// moveTimeout has room for a full hall in which every party moves.
	moveTimeout = time.Minute
)

func (s *server) reseatingRoutes(p programme.Programme) {
	route(s, op{route: "POST /v1/bookings/{id}/reseat", id: "reseat-booking", summary: "Move a party to other seats of its show, at no charge",
		access: staff(auth.Cashier, auth.Support), maxBody: planBody, refuses: refusals{
			409: "nothing_to_reseat unreserved_seating show_cancelled show_ended exchange_in_progress seats_taken seats_blocked",
			422: "no_seats seat_not_in_booking unknown_seat duplicate_seat half_couple_seat",
		}},
		func(ctx context.Context, in *bodyFor[reseatRequest]) (booking.Booking, error) {
			return s.Office.Reseat(ctx, callerOf(ctx), in.ID, in.Body.Moves)
		})

	route(s, op{route: "GET /v1/shows/{id}/move", id: "plan-show-move", summary: "See who would not fit on another screen, with seats for them",
		access: operators, timeout: moveTimeout, refuses: refusals{404: "screen_not_found", 409: moveConflicts, 422: "wrong_cinema"}},
		func(ctx context.Context, in *movePlanInput) (programme.MovePlan, error) {
			return p.PlanMove(ctx, callerOf(ctx), in.ID, in.ScreenID)
		})

	route(s, op{route: "POST /v1/shows/{id}/move", id: "move-show", summary: "Move a show to another screen, reseating or refunding those who don't fit",
		access: operators, timeout: moveTimeout, maxBody: planBody, refuses: refusals{
			404: "screen_not_found", 409: moveConflicts + " plan_outdated seats_taken seats_blocked database_restored",
			422: "wrong_cinema party_unseated no_seats unknown_seat duplicate_seat half_couple_seat",
		}},
		weighing(func(ctx context.Context, by auth.Caller, id string, move programme.ShowMove) (programme.Show, error) {
			show, ended, err := p.MoveShow(ctx, by, id, move)
			s.Office.WakeEnded(ctx, ended)
			return show, err
		}))
}
