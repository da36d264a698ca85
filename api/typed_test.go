package api_test

import (
	"net/url"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/rules/booking"
)

func TestMoviesAreFoundAsAnyKeyboardTypesThem(t *testing.T) {
	t.Parallel()
	h := openPlayhouse(t)
	titles := map[string]string{"lodz": "Łódź", "bjorn": "Bjørn", "ocean's": "Ocean’s Eleven", "spider man": "Spider-Man"}
	for _, title := range titles {
		h.post("/v1/movies", obj{"title": title, "runtime_minutes": 90}).want(201)
	}
	for typed, title := range titles {
		require.Equal(t, []string{title}, h.every("title", "/v1/movies?q="+url.QueryEscape(typed)), typed)
	}
}

func TestAnAddressThatNeedsQuotesSignsInAndIsFound(t *testing.T) {
	t.Parallel()
	const quoted = `"mia..k"@example.com`
	h := openPlayhouse(t)
	h.site.anyone().post("/v1/accounts", obj{"email": "mia..k@example.com", "password": "correct horse"}).refused(422, "invalid_email")
	h.site.anyone().post("/v1/accounts", obj{"email": quoted, "password": "correct horse"}).want(201)
	h.site.anyone().post("/v1/sessions", obj{"email": quoted, "password": "correct horse"}).want(201)

	order := h.OrderFor(h.showIn(5*time.Hour), "A1")
	order.Contact = booking.Contact{Email: quoted}
	b := h.buy(order)
	require.Equal(t, []any{b.ID}, h.hire(auth.Support).findBookings("q="+url.QueryEscape(quoted)))
}

func TestTheReportOpensAsNumbersInEachLocalesExcel(t *testing.T) {
	t.Parallel()
	h := openPlayhouse(t).branch("Berlin", "Europe/Berlin", "EUR")
	h.movie = h.site.admin().post("/v1/movies", obj{"title": "Mr. X,=1;=2", "runtime_minutes": 90}).id()
	h.sell(h.showIn(time.Hour), "A1")

	for want, locales := range map[[2]string][]string{
		{`;"Mr. X,'=1;'=2";EUR;1;1;0;10,00;0,00;`, ";0,05;"}: {"de", "fr", "DE_at", "fr-CA", "pt-BR"},
		{`;"Mr. X,'=1;'=2";EUR;1;1;0;10.00;0.00;`, ";0.05;"}: {"de-CH"},
		{`,"Mr. X,=1;'=2",EUR,1,1,0,10.00,0.00,`, ",0.05,"}:  {"", "en-GB", "zh", "es-MX"},
	} {
		for _, locale := range locales {
			file := h.get(salesPath + "format=csv&group_by=movie&basis=show&locale=" + locale).want(200).Body.String()
			require.Contains(t, file, want[0], locale)
			require.Contains(t, file, want[1], locale)
		}
	}
	h.get(salesPath+"format=csv&locale=deutschland").refused(422, "invalid_request")
}
