//go:build full

package browser

import (
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"

	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/test/stack"
)

func openDoors(t *testing.T, show stack.Show) {
	t.Helper()
	asAdmin(t, http.MethodPatch, "/v1/cinemas/"+show.CinemaID, stack.JSON{"check_in_minutes": 3 * 24 * 60})
}

func TestACounterSaleIsAdmittedOnce(t *testing.T) {
	t.Parallel()
	show := newShow(t, usher)
	asAdmin(t, http.MethodPatch, "/v1/cinemas/"+show.CinemaID, stack.JSON{"price_rules": []stack.JSON{{"ticket_types": []string{"child"}, "set": 2000}}})
	cashier := onDuty(t, show.CinemaID, "cashier")
	cashier.open("/staff/counter/" + show.ID)
	cashier.click(seat("C4"))
	cashier.click(seat("C5"))
	cashier.set(`[name="ticket_types.C5"]`, "child")
	cashier.sees(`#total`, "65.00")
	cashier.fill(`[name=given]`, "50"+kb.Enter)
	cashier.sees(`#cash .notice`, "less than the total")
	cashier.fill(`[name=given]`, "100"+kb.Enter)

	cashier.sees(`#sold`, "35.00 change")
	sale := cashier.lastSale()
	assert.Equal(t, "cash", sale.Payment.Method)

	door := atTheDoor(t, show)
	code := sale.Tickets[1].Code
	door.scans(code, "no", "Too early")
	openDoors(t, show)
	door.scans(code, "yes", "C5 · Child")
	door.accessible()
	door.scans(code, "no", "let in by Kim")
	door.accessible()
	door.click(`#undo`)
	door.sees(`#verdict`, "valid again")
	door.scans(strings.ToLower(code), "yes", "C5")
	door.scans(sale.Reference, "no", "Use the 16 characters")

	cashier.open("/staff/bookings/" + sale.ID)
	cashier.click(`[data-form=refund]`)
	cashier.sees(`#refund label:has([value=C5]:not(:checked))`, "Used")
	cashier.sees(`#quote`, "45.00 goes back")
}

func TestTheCounterOutlivesARefusalAndFindsASaleWhoseReplyWasLost(t *testing.T) {
	t.Parallel()
	show := newShow(t, usher)
	v := onDuty(t, show.CinemaID, "cashier")
	v.open("/staff/counter/" + show.ID)
	v.spoil("POST /v1/bookings$", 1, `async () => Response.json({code: "rate_limited"}, {status: 429, headers: {"Content-Type": "application/problem+json"}})`)
	v.click(seat("C4"))
	v.sees(`#total`, "45.00")
	v.fill(`[name=given]`, "100"+kb.Enter)
	v.sees(`[data-problem=rate_limited]`, "")

	heldOnline(t, show, "A1")
	v.sees(seat("A1")+"[data-state=held]", "")
	v.loseReplies("POST /v1/bookings$", 2)
	v.click(`#sell`)

	v.sees(`#sold`, "55.00 change")
	assert.Equal(t, []string{"C4"}, v.lastSale().Seats)
}

func TestACashierGivesTicketsAwayAndPaysARefundByHand(t *testing.T) {
	t.Parallel()
	show := newShow(t, usher)
	v := onDuty(t, show.CinemaID, "cashier")
	sell := func(tender, total string) booking.Booking {
		t.Helper()
		v.open("/staff/counter/" + show.ID)
		v.click(`[data-best="2"]`)
		v.sees(`#total`, "¥90.00")
		v.click(`[value=` + tender + `]`)
		v.sees(`#total`, total)
		v.click(`#sell`)
		v.sees(`#sold`, total)
		return v.lastSale()
	}
	assert.Zero(t, sell("complimentary", "¥0.00").Total)
	sale := sell("card", "¥90.00")

	v.open("/staff/bookings?q=" + sale.Reference)
	v.click(`.bookings a`)
	v.click(`[data-form=refund]`)
	v.click(`#hand-over input`)
	v.confirm()
	v.click(`#refunds [data-form=settle]`)
	v.fill(`#settle [name=note]`, "Back onto the card")
	v.confirm()

	assert.EqualValues(t, 9000, bookingAt(t, usher, sale.ID).AmountRefunded)
}
