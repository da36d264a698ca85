package api

import (
	"context"
	"math"
	"net/http"
	"time"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/page"
	"github.com/usher/usher/internal/base/sheet"
	"github.com/usher/usher/internal/till"
)

type shiftsQuery struct {
	CinemaID  string `query:"cinema_id" maxLength:"64" doc:"By default, all of the caller's."`
	CashierID string `query:"cashier_id" maxLength:"64"`
	Status    string `query:"status" enum:"open,closed"`
	From      string `query:"from" maxLength:"32" doc:"The first business day on which a shift was opened, as 2027-03-28."`
	To        string `query:"to" maxLength:"32" doc:"The last business day, which is included."`
	page.Request
	sheet.Download
}

func (s *server) shiftRoutes() {
	tills := till.Tills{Pool: s.Pool}
	// An operator has every shift of their cinemas, and a cashier their own.
	keepers := staff(auth.Operator, auth.Cashier)

	route(s, op{route: "POST /v1/cinemas/{id}/shifts", id: "open-shift", summary: "Open the caller's shift with a float",
		access: staff(auth.Cashier), status: http.StatusCreated, refuses: refusals{409: "shift_open cinema_retired"}},
		editing(tills.Open))

	route(s, op{route: "POST /v1/shifts/{id}/movements", id: "move-cash", summary: "Record cash put into a drawer, or taken out",
		access: keepers, status: http.StatusCreated, refuses: refusals{409: "shift_closed"}},
		editing(tills.Move))

	route(s, op{route: "POST /v1/shifts/{id}/close", id: "close-shift", summary: "Close a shift with its count, and learn the difference",
		access: keepers, refuses: refusals{409: "shift_closed"}},
		editing(tills.Close))

	route(s, op{route: "GET /v1/shifts/{id}", id: "get-shift", summary: "Read a shift, or its closing report", access: keepers},
		asCaller(tills.Shift))

	route(s, op{route: "GET /v1/shifts/{id}/entries", id: "list-shift-entries", summary: "List a shift's sales, pay-outs and movements", access: keepers},
		func(ctx context.Context, in *pageOf) (page.List[till.Entry], error) {
			return tills.Entries(ctx, callerOf(ctx), in.ID, in.Request)
		})

	tableRoute(s, op{route: "GET /v1/shifts", id: "list-shifts", summary: "List shifts, the latest first. A file has them all",
		access: keepers, scope: auth.ScopeReports, timeout: time.Minute, refuses: refusals{404: "cinema_not_found", 422: "invalid_date invalid_period"}},
		func(ctx context.Context, in *shiftsQuery) (list page.List[till.Shift], table sheet.Table, err error) {
			filter, err := s.shiftFilter(ctx, in)
			if err != nil {
				return list, table, err
			}
			if list, err = tills.Shifts(ctx, callerOf(ctx), filter); err == nil && in.WantsFile() {
				table, err = till.Table(shiftsFileName(filter), list.Items)
			}
			return list, table, err
		})
}

func (s *server) shiftFilter(ctx context.Context, in *shiftsQuery) (f till.Filter, err error) {
	f = till.Filter{Request: in.Request, CinemaID: in.CinemaID, CashierID: in.CashierID, Status: in.Status}
	if in.WantsFile() {
		f.Request = page.Request{Limit: math.MaxInt32}
	}
	if _, err := s.cinemasInView(ctx, in.CinemaID, auth.Cashier, auth.Operator); err != nil {
		return f, err
	}
	f.From, f.To, err = ReportQuery{From: in.From, To: in.To}.period()
	return f, err
}

func shiftsFileName(f till.Filter) string {
	name := "shifts"
	if !f.From.IsZero() {
		name += f.From.Format(" from " + time.DateOnly)
	}
	if !f.To.IsZero() {
		name += f.To.Format(" to " + time.DateOnly)
	}
	return name
}
