package api_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestEachRouteRefusesABodyPastItsLimit(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	for path, limit := range map[string]int{"/v1/quotes": 512, "/v1/bookings": 512, "/v1/sessions": 16, "/v1/movies": 256, "/webhooks/nobody": 1024} {
		fits := "{}" + strings.Repeat(" ", limit<<10-2)
		require.Contains(t, []int{404, 422}, s.admin().post(path, fits).Code, path)
		require.Contains(t, s.admin().post(path, fits+" ").refused(413, "body_too_large")["detail"], fmt.Sprint(limit, " KiB"))

		chunked := httptest.NewRequestWithContext(t.Context(), http.MethodPost, path, strings.NewReader(fits+" "))
		chunked.ContentLength = -1
		chunked.Header.Set("Authorization", "Bearer "+adminToken)
		s.serve(chunked).refused(413, "body_too_large")
	}
}

func TestASmallBodyCannotHoldAHugeArray(t *testing.T) {
	t.Parallel()
	guest := newSite(t).guest()
	for _, seats := range []string{strings.Repeat("0,", 2000) + "0", strings.Repeat("[", 2000) + strings.Repeat("]", 2000)} {
		for _, path := range []string{"/v1/quotes", "/v1/bookings"} {
			refusal := guest.post(path, `{"show_id": "\\", "seats": [`+seats+`]}`).refused(413, "body_too_large")
			require.Contains(t, refusal["detail"], "1024 JSON values")
		}
	}
	require.Contains(t, guest.post("/v1/bookings", "{}"+strings.Repeat(" ", 16<<10)).refused(413, "body_too_large")["detail"], "16 KiB")
	guest.post("/v1/quotes", obj{"show_id": `"` + strings.Repeat(",[{", 2000)}).refused(422, "invalid_request")
}

func TestTheLargestSetUpFitsItsRoute(t *testing.T) {
	t.Parallel()
	admin := newSite(t).admin()
	var rows []obj
	var seats []string
	for row := range 200 {
		rows = append(rows, obj{"label": fmt.Sprintf("R%dX", row), "seats": strings.Repeat("S", 25) + strings.Repeat("_", 475)})
		for seat := range 25 {
			seats = append(seats, fmt.Sprintf("BALCONYR%03dX%d", row, seat))
		}
	}
	admin.post("/v1/plan-previews", obj{"rows": rows}).want(200)
	admin.post("/v1/screens/none/block-seats", obj{"seats": seats}).refused(404, "screen_not_found")
	admin.post("/v1/movies", `{"title": "T", "runtime_minutes": 90, "synopsis": "`+strings.Repeat(`\ud83c\udfac`, 10000)+`"}`).want(201)
}
