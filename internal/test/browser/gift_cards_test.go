//go:build full

package browser

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/require"
)

func TestAGiftCardIsIssuedAndPaysOnlineAndAtTheCounter(t *testing.T) {
	t.Parallel()
	show := newShow(t, usher)
	staff := onDuty(t, show.CinemaID, "operator", "cashier")
	staff.open("/staff/gift-cards")
	staff.click("[data-form=issue]")
	staff.fill("#issue [name=amount]", "20")
	staff.fill("#issue [name=reason]", "Raffle")
	staff.click("#issue .primary")
	staff.sees("#made[open] #worth", "20.00")
	code := eval[string](staff, `document.querySelector("#new-code").textContent`)
	staff.click("#made .primary")
	staff.sees("#outstanding", "20.00")
	staff.accessible()

	buyer := newVisitor(t, usher).onPhone()
	buyer.choose(show, "A1")
	buyer.click("#continue")
	buyer.fill("[name=gift_cards]", "WRONG")
	buyer.press(kb.Enter)
	buyer.sees("#card-problem", "No gift card has that code")
	buyer.fill("[name=gift_cards]", strings.ToLower(code))
	buyer.click("#book")
	buyer.sees("#sums [data-sum=due]", "25.00")
	buyer.accessible()
	buyer.click("#book")
	buyer.sees("#pay", "25.00")
	buyer.pay("pay")
	buyer.click("#open-refund")
	buyer.sees("#refund-sums [data-to=gift_card]", "20.00")
	buyer.click("#confirm-refund")
	buyer.sees("[data-refund] [data-to=gift_card]", "20.00")
	buyer.open("/gift-cards/balance")
	buyer.fill("[name=code]", code)
	buyer.press(kb.Enter)
	buyer.sees("#balance", "20.00")

	staff.open("/staff/counter/" + show.ID)
	staff.click(seat("A3"))
	staff.fill("[name=gift_cards]", code)
	staff.press(kb.Enter + kb.Enter) // As some scanners end, which must sell nothing.
	staff.sees("#total", "25.00")
	require.Empty(t, staff.salesOf(show.ID))
	staff.click("#sell")
	staff.sees("#sold a", "-")
	require.EqualValues(t, 2500, staff.lastSale().AmountDue)
	staff.until(`document.querySelector("#gift-cards ul").hidden`)

	staff.open("/staff/gift-cards")
	staff.fill("#find-card [name=code]", code)
	staff.press(kb.Enter)
	staff.sees("#history", "Raffle")
	staff.accessible()
}
