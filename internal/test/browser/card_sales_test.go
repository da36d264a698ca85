//go:build full

package browser

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/base/page"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/test/stack"
)

func sellingCards(t *testing.T) (cinemaID string) {
	t.Helper()
	cinemaID = newShow(t, usher).CinemaID
	asAdmin(t, http.MethodPatch, "/v1/cinemas/"+cinemaID, stack.JSON{"gift_card_amounts": []int{5000, 10000}, "gift_card_most": 50000})
	return cinemaID
}

// shownBalance has the bought card's code shown, and asks what it is worth.
func (v *visitor) shownBalance() int64 {
	v.t.Helper()
	v.click("#show-code")
	v.sees(".card-code img", "")
	var card struct{ Balance int64 }
	code := eval[string](v, `document.querySelector(".card-code code").textContent`)
	require.NoError(v.t, usher.Admin.Do(v.t.Context(), http.MethodPost, "/v1/gift-cards/balance", stack.JSON{"code": code}, &card))
	return card.Balance
}

func TestAGuestBuysAGiftCardOnAPhoneAndRefundsIt(t *testing.T) {
	t.Parallel()
	v := newVisitor(t, usher).onPhone()
	v.open("/gift-cards/" + sellingCards(t))
	v.fill("[name=amount]", "¥ 75,5")
	v.fill("[name=greeting]", "<b>Enjoy</b>")
	v.accessible()
	v.click("#card-order > button")
	v.pay("pay")

	v.sees("[data-bought-card]", "<b>Enjoy</b>")
	require.Equal(t, int64(7550), v.shownBalance())
	v.accessible()

	v.click("#refund-card")
	v.click("dialog[open] .primary")
	v.sees("[data-outcome=refunded]", "")
}

func TestACashierSellsOneGiftCardThoughItsReplyIsLost(t *testing.T) {
	t.Parallel()
	cinemaID := sellingCards(t)
	v := onDuty(t, cinemaID, "cashier")
	v.open("/staff/counter/gift-card?cinema=" + cinemaID)
	v.click(`[name=offered][value="10000"]`)
	v.fill("[name=given]", "120")
	v.sees("#total", "100.00")
	v.sees("#change", "20.00")
	v.loseReplies("gift-card-purchases", 1)
	v.click("#card-order > button")

	require.Equal(t, int64(10000), v.shownBalance())
	require.Len(t, eval[page.List[booking.Booking]](v, `fetch("/v1/bookings").then(reply => reply.json())`).Items, 1)
}
