package api

import (
	"context"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/page"
	"github.com/usher/usher/internal/door"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/store"
)

type reservationChange struct {
	PayBy string `json:"pay_by" maxLength:"64" example:"2027-03-12" doc:"As when the reservation was made."`
}

func (s *server) groupRoutes() {
	route(s, op{route: "GET /v1/cinemas/{id}/reservations", id: "list-reservations", summary: "List the unpaid reservations, the nearest deadline first",
		access: staff(auth.Cashier, auth.Support)},
		func(ctx context.Context, in *pageOf) (page.List[store.OpenReservation], error) {
			if err := callerOf(ctx).Require(in.ID, auth.Cashier, auth.Support); err != nil {
				return page.List[store.OpenReservation]{}, err
			}
			if _, err := s.Office.Programme.Cinema(ctx, in.ID); err != nil {
				return page.List[store.OpenReservation]{}, err
			}
			return s.Store.OpenReservations(ctx, in.ID, in.Request)
		})

	route(s, op{route: "PUT /v1/bookings/{id}/pay-by", id: "move-pay-by", summary: "Give a reservation another deadline",
		access: staff(auth.Cashier, auth.Support), repeatable: true, refuses: refusals{409: "not_held", 422: payByRefusals}},
		func(ctx context.Context, in *bodyFor[reservationChange]) (booking.Booking, error) {
			return s.Office.MovePayBy(ctx, callerOf(ctx), in.ID, in.Body.PayBy)
		})

	route(s, op{route: "POST /v1/group-check-ins", id: "check-in-group", summary: "Admit some of a group", access: staff(auth.Door), repeatable: true,
		refuses: refusals{404: "ticket_not_found show_not_found", 409: "too_few_tickets wrong_cinema wrong_show ticket_used ticket_void too_early show_ended"}},
		func(ctx context.Context, in *struct{ Body door.GroupScan }) (door.GroupCheckIn, error) {
			return door.AdmitGroup(ctx, s.Pool, callerOf(ctx), in.Body)
		})

	route(s, op{route: "DELETE /v1/group-check-ins/{id}", id: "undo-group-check-in", summary: "Take back one admission of a group",
		access: staff(auth.Door, auth.Support), repeatable: true},
		func(ctx context.Context, in *byID) (door.GroupCheckIn, error) {
			return door.UndoGroup(ctx, s.Pool, callerOf(ctx), in.ID)
		})
}

const payByRefusals = "invalid_pay_by invalid_time invalid_date time_does_not_exist time_is_ambiguous"
