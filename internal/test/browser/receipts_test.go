//go:build full

package browser

import (
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/test/stack"
)

// seesSums waits for a list's rows, each as "name amount".
func (v *visitor) seesSums(list string, rows ...string) {
	v.t.Helper()
	v.until(`[...document.querySelectorAll(%s + " > [data-sum]")].map(row => [...row.children].map(cell => cell.textContent).join(" ")).join() === %s`,
		list, strings.Join(rows, ","))
}

func TestTaxAndFeeAgreeFromTheListingToTheReceipts(t *testing.T) {
	t.Parallel()
	show := newShow(t, usher)
	staff := onDuty(t, show.CinemaID, "operator", "cashier")
	staff.open("/staff/prices")
	staff.click(`[data-form=tax-settings]`)
	staff.click(`#tax-settings [data-row=add]`)
	staff.fill(`#tax-settings [name=name]`, "VAT")
	staff.fill(`#tax-settings [name=percent]`, "10 %")
	staff.click(`[name=prices_include_tax]`)
	staff.fill(`[name=booking_fee]`, "0,50")
	staff.click(`[name=booking_fee_refundable]`)
	staff.confirm()
	staff.sees(`#tax`, "VAT 10%")
	asAdmin(t, http.MethodPatch, "/v1/cinemas/"+show.CinemaID, stack.JSON{"seller_name": "Lantern Ltd"})

	buyer := newVisitor(t, usher).onPhone()
	buyer.open("/movies/" + show.MovieID)
	buyer.sees(`.showtimes`, "from CN¥50.05")
	buyer.sees(`.price-note`, "include tax and a booking fee of CN¥0.50")
	buyer.choose(show, "A1")
	require.Equal(t, "50.05", eval[string](buyer, `JSON.parse(document.querySelector("[type='application/ld+json']").textContent).offers.price`))
	buyer.sees(`#running`, "CN¥50.05")
	buyer.click(`#continue`)
	sums := []string{"Booking fee CN¥0.50", "VAT 10% CN¥4.55", "Total CN¥50.05"}
	buyer.seesSums(`#sums`, sums...)
	buyer.sees(`#lines`, "CN¥45.00")
	buyer.sees(`#checkout-terms`, "The booking fee is not refunded.")
	buyer.click(`#company summary`)
	buyer.fill(`[name="company.name"]`, "Acme <Ltd>")
	buyer.click(`#book`)
	buyer.pay("pay")
	buyer.seesSums(`[data-outcome=confirmed] .sums`, sums...)
	buyer.click(`#open-refund`)
	buyer.sees(`#refund-sums`, "Booking fee, not refunded-CN¥0.55")
	buyer.click(`#confirm-refund`)
	buyer.sees(`[data-refund=succeeded]`, "CN¥49.50")
	buyer.click(`#receipts`)
	buyer.sees(`.receipt[data-kind=sale]`, "For Acme <Ltd>")
	buyer.sees(`.receipt[data-kind=sale]`, "Total CN¥50.05")
	buyer.sees(`.receipt[data-kind=refund]`, "Total refund CN¥49.50")
	buyer.accessible()
	// A roll of 80 mm prints on 72, which is 272 pixels.
	_, err := chromedp.Call(buyer.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
	require.NoError(t, err)
	buyer.do(chromedp.EmulateViewport(272, 740))
	buyer.until(`document.body.innerText.startsWith("Receipt 1") && document.documentElement.scrollWidth <= 272`)

	staff.before(`print = () => { globalThis.printed = document.querySelector("#paper").textContent }`)
	staff.open("/staff/counter/" + show.ID)
	staff.click(seat("C5"))
	staff.seesSums(`#sums`, "VAT 10% CN¥4.50", "Total CN¥49.50")
	staff.click(`#company summary`)
	staff.fill(`[name="company.name"]`, "Rosa's 1st"+kb.Enter)
	staff.sees(`#sold`, "49.50")
	staff.until(`!document.querySelector("#company").open && document.activeElement.id === "party"`)
	staff.press("r")
	staff.until(`["Receipt 3", "Lantern Ltd", "For Rosa's 1st", "Cash CN¥49.50", "Play money"].every(part => globalThis.printed?.includes(part))`)
	staff.open("/staff/receipts?number=2")
	staff.sees(`.receipt`, "Refund receipt 2")
}
