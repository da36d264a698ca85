package api_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/usher/usher/api"
	"github.com/usher/usher/internal/app/wiring"
	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/feed"
)

// key is a new API key with one scope, for some cinemas or for all.
func (s *site) key(scope string, cinemas ...string) client {
	s.t.Helper()
	wanted := obj{"name": "Key to " + scope, "scopes": []string{scope}}
	if cinemas != nil {
		wanted["cinema_ids"] = cinemas
	}
	made := decode[auth.APIKey](s.admin().post("/v1/api-keys", wanted).want(201))
	return client{site: s, id: made.ID, token: made.Key}
}

// customer is one whom the key names.
func (c client) customer(named obj) client {
	c.site.t.Helper()
	return client{site: c.site, token: decode[auth.Session](c.post("/v1/customer-sessions", named).want(201)).Token}
}

func TestAKeyOpensOnlyTheRoutesOfItsScope(t *testing.T) {
	t.Parallel()
	s := newSale(t)
	opens := map[string][]string{}
	for _, scope := range []string{"customers", "sell", "programme", "reports", "metrics"} {
		key := s.key(scope)
		for _, rule := range accessTable {
			if !rule.names("anyone") && !slices.Contains(opens[scope], rule.route) && !turnedAway(rule.try(s, visitor{name: key.token})) {
				opens[scope] = append(opens[scope], rule.route)
			}
		}
	}

	assert.Equal(t, []string{"POST /v1/customer-sessions"}, opens["customers"])
	assert.Equal(t, []string{"POST /v1/bookings", "GET /v1/bookings"}, opens["sell"], "and no booking of anyone else")
	assert.Equal(t, []string{"GET /metrics"}, opens["metrics"])
	assert.Contains(t, opens["reports"], "GET /v1/reports/sales")
	for _, route := range opens["reports"] {
		assert.Regexp(t, `^GET /v1/(reports/|receipts$|shifts$)`, route)
	}
	assert.Subset(t, opens["programme"], []string{"POST /v1/shows", "PATCH /v1/cinemas/{id}", "POST /v1/movies"})
	for _, route := range opens["programme"] {
		assert.NotRegexp(t, `bookings|staff|reports|keys|/cancel`, route)
	}
}

func TestAKeyReachesOnlyItsCinemas(t *testing.T) {
	t.Parallel()
	s := newSale(t)
	s.key("programme", "north").do("PATCH", "/v1/shows/show", obj{"base_price": 1000}).want(200)
	s.key("programme", "south").do("PATCH", "/v1/shows/show", obj{"base_price": 1}).refused(403, "forbidden")
	s.key("reports", "south").get("/v1/reports/sales?cinema_id=north").refused(403, "forbidden")
	assert.Empty(t, s.key("reports", "south").get("/v1/reports/sales").items())
	order := obj{"show_id": "show", "seats": []string{"A3"}}
	s.key("sell", "south").post("/v1/bookings", order).refused(403, "forbidden")
}

func TestAKeyIsShownOnceAndEndsEverywhereWithItsCustomers(t *testing.T) {
	t.Parallel()
	s := newChain(t)
	parts := s.API
	parts.Feed = &feed.Feed{}
	parts.People = auth.New(s.Pool, parts.Feed, adminToken)
	go parts.Feed.Listen(t.Context(), s.Pool)
	elsewhere := &site{API: parts, t: t, handler: api.New(t.Context(), parts)}
	key := s.key("customers")
	customer := key.customer(obj{"external_id": "7"})
	there := client{site: elsewhere, token: customer.token}
	there.get("/v1/me").want(200)
	customer.get("/v1/me").want(200)
	assert.NotContains(t, s.admin().get("/v1/api-keys").want(200).Body.String(), key.token)
	var stored string
	require.NoError(t, s.Pool.QueryRow(t.Context(), `SELECT k::text || encode(hash, 'escape') FROM api_keys k`).Scan(&stored))
	assert.NotContains(t, stored, key.token)

	s.admin().do("DELETE", "/v1/api-keys/"+key.id, nil).want(204)

	key.post("/v1/customer-sessions", obj{"external_id": "7"}).refused(401, "invalid_token")
	customer.get("/v1/me").refused(401, "invalid_token")
	assert.Eventually(t, func() bool { return there.get("/v1/me").Code == 401 }, 20*time.Second, 10*time.Millisecond)
	assert.Empty(t, s.admin().get("/v1/api-keys").items())
}

func TestAKeyExpires(t *testing.T) {
	t.Parallel()
	s := newChain(t)
	wanted := obj{"name": "Trial", "scopes": []string{"customers"}, "expires_at": "2020-01-01T00:00:00Z"}
	assert.Equal(t, "expires_at", s.admin().post("/v1/api-keys", wanted).refused(422, "invalid_request")["field"])
	end := time.Now().Add(time.Hour).Truncate(time.Second)
	wanted["expires_at"] = end
	key := client{site: s, token: decode[auth.APIKey](s.admin().post("/v1/api-keys", wanted).want(201)).Key}
	assert.True(t, end.Equal(decode[auth.Session](key.post("/v1/customer-sessions", obj{"external_id": "7"})).ExpiresAt))

	s.exec(`UPDATE api_keys SET expires_at = now()`)

	assert.Eventually(t, func() bool { return key.get("/metrics").Code == 401 }, 20*time.Second, 10*time.Millisecond)
	assert.Equal(t, true, s.admin().get("/v1/api-keys").items()[0]["expired"])
}

func TestTheSameExternalIDIsTheSameCustomerAndNoAccount(t *testing.T) {
	t.Parallel()
	s := newSale(t)
	first := s.key("customers").customer(obj{"external_id": "crm-7", "email": "Account@usher.test", "name": "Ada"}).get("/v1/me").json()
	again := s.key("customers").customer(obj{"external_id": " crm-7 "})

	assert.Equal(t, obj{"id": first["id"], "kind": "external", "external_id": "crm-7", "email": "account@usher.test", "name": "Ada", "grants": []any{}},
		again.get("/v1/me").json())
	assert.NotEqual(t, "account", first["id"])
	assert.NotEqual(t, first["id"], s.key("customers").customer(obj{"external_id": "CRM-7"}).get("/v1/me").json()["id"])
	s.key("customers").post("/v1/customer-sessions", obj{"external_id": " "}).refused(422, "invalid_request")
}

func TestKeysAndTheirCustomersAreLimitedByThemselves(t *testing.T) {
	t.Parallel()
	s := newSite(t, func(parts *wiring.API) {
		parts.RateLimit, parts.KeyRateLimit, parts.TrustedProxies = 2, 3, []string{"192.0.2.1"}
	})
	// An allowance refills, so a slow machine can only get more through.
	passed := func(c client, from string) (n int) {
		for n < 50 && c.get("/v1/nothing", "X-Forwarded-For", from).Code != 429 {
			n++
		}
		return n
	}
	kiosk, backend := s.key("sell"), s.key("customers")
	ada, bo := backend.customer(obj{"external_id": "ada"}), backend.customer(obj{"external_id": "bo"})

	assert.InDelta(t, 2.5, passed(s.anyone(), "203.0.113.1"), 0.5)
	assert.InDelta(t, 3.5, passed(kiosk, "203.0.113.1"), 0.5)
	assert.LessOrEqual(t, passed(kiosk, "203.0.113.2"), 1, "another address gives the key no more")
	assert.InDelta(t, 2.5, passed(ada, "203.0.113.1"), 0.5)
	assert.InDelta(t, 2.5, passed(bo, "203.0.113.1"), 0.5)
	assert.InDelta(t, 2.5, passed(client{site: s, token: strings.ToLower(kiosk.token)}, "203.0.113.3"), 0.5, "a mistyped key counts for its address")
}

func TestStaffPagesOnlyClosesRegistration(t *testing.T) {
	t.Parallel()
	s := newSite(t, func(parts *wiring.API) { parts.StaffPagesOnly = true })
	s.anyone().post("/v1/accounts", obj{"email": "ada@usher.test", "password": "a long enough password"}).refused(403, "registration_closed")
}
