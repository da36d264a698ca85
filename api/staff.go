package api

import (
	"context"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/page"
)

func (s *server) staffRoutes() {
	admins := staff(auth.Admin)

	route(s, op{route: "GET /v1/staff", id: "list-staff", summary: "List the staff of the caller's cinemas", access: admins},
		func(ctx context.Context, in *page.Request) (page.List[auth.User], error) {
			return s.People.Staff(ctx, callerOf(ctx), *in)
		})

	taggedRoute(s, op{route: "GET /v1/staff/{id}", id: "get-staff", summary: "Read a member of staff", access: admins},
		asCaller(s.People.StaffMember))

	taggedRoute(s, op{route: "PATCH /v1/staff/{id}", id: "edit-staff", summary: "Change a member's roles, name or password", access: admins},
		editing(s.People.EditStaff))

	rawRoute(s, op{route: "DELETE /v1/staff/{id}", id: "remove-staff", summary: "Take away a member's roles at the caller's cinemas",
		access: admins, ifMatch: true},
		func(ctx context.Context, in *byID) (*struct{}, error) {
			_, err := s.People.EditStaff(ctx, callerOf(ctx), in.ID, auth.StaffChange{Grants: []auth.Grant{}})
			return &struct{}{}, err
		})
}
