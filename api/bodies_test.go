package api_test

import "testing"

func TestJSONIsReadAsToolsLabelItByDefault(t *testing.T) {
	t.Parallel()
	admin := newSite(t).admin()
	const form, movie = "application/x-www-form-urlencoded", `{"title": "Low Tide", "runtime_minutes": 90}`

	for _, label := range []string{"", form, "application/json; charset=utf-8"} {
		admin.post("/v1/movies", movie, "Content-Type", label).want(201)
	}

	admin.post("/v1/movies", "title=Low+Tide&runtime_minutes=90", "Content-Type", form).refused(400, "malformed_request")
	admin.post("/v1/movies", movie, "Content-Type", form, "Origin", "https://elsewhere.test").refused(403, "cross_site_request")
}
