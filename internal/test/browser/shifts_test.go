//go:build full

package browser

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/usher/usher/internal/test/stack"
)

func TestACashierWorksAShiftInRoundedCash(t *testing.T) {
	t.Parallel()
	show := newShow(t, usher)
	asAdmin(t, http.MethodPatch, "/v1/cinemas/"+show.CinemaID, stack.JSON{"smallest_coin": 5})
	asAdmin(t, http.MethodPatch, "/v1/shows/"+show.ID, stack.JSON{"base_price": 746})
	v := onDuty(t, show.CinemaID, "cashier")
	v.click(`a[href^="/staff/shifts"]`)
	v.click(`[data-form=open-shift]`)
	v.fill(`[name=float]`, "50")
	v.click(`#open-shift .primary`)
	v.sees(`#shift`, "50.00")
	shift := v.path()

	v.open("/staff/counter/" + show.ID)
	v.click(`[data-best="2"]`)
	v.sees(`#total`, "14.90")
	v.click(`[value=card]`)
	v.sees(`#total`, "14.92")
	v.click(`[value=cash]`)
	v.fill(`[name=given]`, "20")
	v.sees(`#change`, "5.10")
	v.click(`#sell`)
	v.sees(`#sold`, "5.10 change")
	v.click(`#sold a`)
	v.click(`[data-form=refund]`)
	v.sees(`#hand-over`, "Cash CN¥14.90")
	v.click(`#refund [name=seats]`)
	v.sees(`#hand-over`, "Cash CN¥7.45")
	v.confirm()
	v.sees(`#refunds .badge`, "Paid back")

	v.open(shift)
	v.click(`[data-form=cash-out]`)
	v.fill(`#cash-out [name=amount]`, "20")
	v.fill(`#cash-out [name=reason]`, "<b>Bank</b>")
	v.confirm()
	v.sees(`#entries`, "<b>Bank</b>")
	assert.NotContains(t, eval[string](v, `document.body.textContent`), "37.45")
	v.click(`[data-form=close-shift]`)
	v.fill(`[name=counted]`, "37,40")
	v.confirm()
	v.sees(`h1`, "Closing report")
	v.sees(`#cash .total`, "37.45")
	v.sees(`#cash .badge.bad`, "-CN¥0.05")
	v.accessible()
	v.click(`a.back`)
	v.sees(`#closed-shifts`, "37.40")
}
