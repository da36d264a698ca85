package api

import (
	"context"
	"net/http"
	"slices"
	"strings"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/page"
)

// keysOnly is the access of a route that no person may call.
var keysOnly = access{"key"}

// sellerRoutes are the customer's and cashier's routes that a kiosk or reseller may use too, on its own sales.
var sellerRoutes = []string{
	"POST /v1/bookings", "GET /v1/bookings", "GET /v1/bookings/{id}", "GET /v1/bookings/{id}/events", "GET /v1/tickets/{id}/qr",
	"POST /v1/bookings/{id}/payments", "POST /v1/bookings/{id}/cancel",
	"GET /v1/bookings/{id}/receipts", "GET /v1/bookings/{id}/refund-quote", "POST /v1/bookings/{id}/refunds", "POST /v1/bookings/{id}/refunds/{refund_id}/settle",
}

// keyScope is the scope that admits an API key to a route, or "" when none does.
// What operators alone may do is the programme, apart from the reports.
func (o op) keyScope() auth.Scope {
	switch {
	case slices.Contains(sellerRoutes, o.route):
		return auth.ScopeSell
	case o.scope != "" || !slices.Equal(o.access, operators):
		return o.scope
	case strings.HasPrefix(o.route, "GET /v1/reports/"):
		return auth.ScopeReports
	}
	return auth.ScopeProgramme
}

func (s *server) keyRoutes() {
	admins := staff(auth.Admin)

	route(s, op{route: "POST /v1/api-keys", id: "create-api-key", summary: "Make a key for a program; the reply shows it once",
		access: admins, status: http.StatusCreated, refuses: refusals{422: "unknown_cinema"}},
		func(ctx context.Context, in *struct{ Body auth.NewAPIKey }) (auth.APIKey, error) {
			return s.People.AddKey(ctx, callerOf(ctx), in.Body)
		})

	route(s, op{route: "GET /v1/api-keys", id: "list-api-keys", summary: "List the keys of the caller's cinemas", access: admins},
		func(ctx context.Context, in *page.Request) (page.List[auth.APIKey], error) {
			return s.People.Keys(ctx, callerOf(ctx), *in)
		})

	rawRoute(s, op{route: "DELETE /v1/api-keys/{id}", id: "revoke-api-key", summary: "Revoke a key, and its customers' tokens", access: admins},
		func(ctx context.Context, in *byID) (*struct{}, error) {
			return &struct{}{}, s.People.RevokeKey(ctx, callerOf(ctx), in.ID)
		})

	route(s, op{route: "POST /v1/customer-sessions", id: "create-customer-session", summary: "Get a token for one of the chain's own customers",
		access: keysOnly, scope: auth.ScopeCustomers, status: http.StatusCreated, refuses: refusals{422: "invalid_email"}},
		func(ctx context.Context, in *struct{ Body auth.NamedCustomer }) (auth.Session, error) {
			return s.People.NameCustomer(ctx, callerOf(ctx), in.Body)
		})
}
