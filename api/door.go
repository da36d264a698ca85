package api

import (
	"context"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/door"
)

type doorListInput struct {
	ID   string   `path:"id" maxLength:"64"`
	Have []string `query:"have" maxItems:"200" doc:"The versions of shows that the device has, with commas."`
}

type offlineScans struct {
	Scans []door.OfflineScan `json:"scans" maxItems:"50" nullable:"false" doc:"The oldest first."`
}

type scanReceipts struct {
	Items []door.ScanReceipt `json:"items" nullable:"false" doc:"One for each scan, in order."`
}

func (s *server) doorRoutes() {
	route(s, op{route: "POST /v1/check-ins", id: "check-in", summary: "Admit a ticket, once", access: staff(auth.Door), repeatable: true,
		refuses: refusals{409: "scan_reported"}},
		func(ctx context.Context, in *struct{ Body door.Scan }) (door.CheckIn, error) {
			return door.Admit(ctx, s.Pool, callerOf(ctx), in.Body)
		})

	route(s, op{route: "DELETE /v1/tickets/{id}/check-in", id: "undo-check-in", summary: "Make a used ticket valid again",
		access: staff(auth.Door, auth.Support)},
		func(ctx context.Context, in *byID) (door.CheckIn, error) {
			return door.Undo(ctx, s.Pool, callerOf(ctx), in.ID)
		})

	route(s, op{route: "GET /v1/cinemas/{id}/door-list", id: "get-door-list", summary: "The coming shows' tickets, for a door that goes offline",
		access: staff(auth.Door)},
		func(ctx context.Context, in *doorListInput) (door.OfflineList, error) {
			return door.ReadList(ctx, s.Pool, callerOf(ctx), in.ID, in.Have)
		})

	route(s, op{route: "POST /v1/cinemas/{id}/offline-scans", id: "report-offline-scans", summary: "Record what a door did without a verdict",
		access: staff(auth.Door), repeatable: true, maxBody: 64 << 10},
		func(ctx context.Context, in *bodyFor[offlineScans]) (scanReceipts, error) {
			receipts, err := door.Report(ctx, s.Pool, callerOf(ctx), in.ID, in.Body.Scans)
			return scanReceipts{receipts}, err
		})

	route(s, op{route: "POST /v1/tickets/{id}/resolve-admissions", id: "resolve-admissions",
		summary: "Record that a ticket's wrong offline admissions are dealt with", access: staff(auth.Support)},
		func(ctx context.Context, in *bodyFor[*staffNote]) (door.CheckIn, error) {
			return door.ResolveConflicts(ctx, s.Pool, callerOf(ctx), in.ID, orEmpty(in.Body).Note)
		})
}
