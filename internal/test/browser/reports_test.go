//go:build full

package browser

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/usher/usher/internal/test/stack"
)

func TestAnOperatorSetsALevyAndReadsTheReturnsAndTheTakings(t *testing.T) {
	t.Parallel()
	show := newShow(t, usher)
	asAdmin(t, http.MethodPatch, "/v1/cinemas/"+show.CinemaID, stack.JSON{"taxes": []stack.JSON{{"name": "VAT", "percent": "12.5"}}})
	soldForCash(t, show, "A1", "A2")
	day := stored[struct {
		Day string `json:"business_day"`
	}](t, "/v1/shows/"+show.ID).Day
	v := onDuty(t, show.CinemaID, "operator")

	v.open("/staff/returns?from=" + day + "&to=" + day)
	v.sees(`#report tbody`, "Metropolis")
	v.click(`[data-form=settings]`)
	v.set(`[name=film_week_starts]`, "wed")
	v.click(`dialog[open] [data-row=add]`)
	v.fill(`dialog[open] [name=name]`, "Film fund")
	v.fill(`dialog[open] [name=percent]`, "2,5")
	v.set(`dialog[open] [name=base]`, "net")
	v.confirm()

	v.sees(`#levies`, "Wed")
	v.sees(`#report tfoot`, "Film fund 2.5%")
	v.sees(`#report tfoot`, "78.00")
	v.accessible()
	assert.Contains(t, eval[string](v, `fetch(document.querySelector("a[href*=xlsx]").href).then(reply => reply.headers.get("Content-Type"))`), "spreadsheetml")

	v.onPhone().open("/staff/takings?from=2020-01-01&to=" + day)
	v.sees(`.notice.good`, "The two sides balance.")
	v.sees(`.tenders`, "Counter · Cash")
	v.sees(`.taxes`, "80.00")
	v.accessible()
}
