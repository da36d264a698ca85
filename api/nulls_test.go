package api_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/auth"
)

func TestNullInAPatchClearsWhatCanBeEmpty(t *testing.T) {
	t.Parallel()
	h := openPlayhouse(t)
	admin, show, member := h.site.admin(), h.showAt("2100-05-01T19:00"), h.hire(auth.Door)
	sale := h.sell(show, "A1")
	code := h.post("/v1/cinemas/"+h.cinema+"/promo-codes", obj{"code": "TEN", "percent_off": 10}).id()

	for path, members := range map[string]obj{
		"/v1/shows/" + show:                    {"sales_open_at": "2100-04-01T10:00", "language": "German", "format": "3D"},
		"/v1/movies/" + h.movie:                {"synopsis": "A boat.", "poster_url": "/a.png", "age_rating": "PG", "released_on": "2100-01-01"},
		"/v1/promo-codes/" + code:              {"max_uses": 5, "valid_from": "2100-01-01", "valid_until": "2100-02-01"},
		"/v1/cinemas/" + h.cinema:              {"price_rules": []obj{{"add": 100}}},
		"/v1/staff/" + member.id:               {"name": "Kim"},
		"/v1/bookings/" + sale.ID + "/contact": {"email": "mei@example.com", "phone": "+49301234567"},
	} {
		for name := range members {
			want := admin.do("PATCH", path, members).want(200).json()
			require.NotEmpty(t, want[name])

			got := admin.do("PATCH", path, obj{name: nil}).want(200).json()

			assert.Empty(t, got[name], name)
			for other := range members {
				assert.True(t, other == name || assert.ObjectsAreEqual(want[other], got[other]), "clearing %s changed %s", name, other)
			}
		}
	}
	member.do("PATCH", "/v1/me", obj{"name": "Kim"}).want(200)
	assert.Empty(t, member.do("PATCH", "/v1/me", "\ufeff"+`{"Name": null }`).want(200).json()["name"])
	assert.Empty(t, h.do("PATCH", "/v1/movies/"+h.movie, obj{"synopsis": nil}, keyHeader, "1").want(200).json()["synopsis"], "a key reads the body again")
	assert.EqualValues(t, 300, h.patch("/v1/promo-codes/"+code, obj{"percent_off": nil, "amount_off": 300}).want(200).json()["amount_off"])
}

func TestNullInAPatchIsRefusedElsewhere(t *testing.T) {
	t.Parallel()
	h := openPlayhouse(t)
	show := h.showAt("2100-05-01T19:00")

	for path, names := range map[string][]string{
		"/v1/shows/" + show:       {"starts_at", "base_price", "status", "unknown"},
		"/v1/movies/" + h.movie:   {"title", "retired"},
		"/v1/screens/" + h.screen: {"rows"},
		"/v1/cinemas/" + h.cinema: {"refund_fee", "ticket_types"},
		"/v1/staff/" + h.id:       {"grants", "password"},
	} {
		for _, name := range names {
			assert.Equal(t, name, h.site.admin().do("PATCH", path, obj{name: nil}).refused(422, "invalid_request")["field"])
		}
	}
	h.patch("/v1/shows/"+show, obj{"language": "German", "base_price": nil}).want(422)
	assert.Empty(t, h.show(show)["language"])
	assert.Equal(t, "null", h.patch("/v1/shows/"+show, obj{"language": "null"}).want(200).json()["language"])
}
