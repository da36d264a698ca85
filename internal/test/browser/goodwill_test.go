//go:build full

package browser

import "testing"

func TestSupportGivesGoodwillAsAGiftCard(t *testing.T) {
	t.Parallel()
	show, buyer := newShow(t, usher), newVisitor(t, usher).onPhone()
	id := buyer.buy(show, "A1")
	v := onDuty(t, show.CinemaID, "support")

	v.open("/staff/bookings/" + id)
	v.click("[data-form=goodwill]")
	v.fill("#goodwill [name=amount]", "999")
	v.fill("#goodwill [name=reason]", "The sound failed")
	v.set("#goodwill [name=as]", "gift_card")
	v.click("#goodwill .primary")
	v.sees("#goodwill [data-problem]", "45.00")
	v.fill("#goodwill [name=amount]", "12.50")
	v.click("#goodwill .primary")
	v.sees("#goodwill-given", "The sound failed")
	v.sees(".events", "The sound failed")

	buyer.open("/bookings/" + id)
	buyer.sees("[data-refund]", "Your tickets stay valid.")
	buyer.click("[data-goodwill-code]")
	buyer.sees("[data-refund] code", "-")
	buyer.click("#open-refund")
	buyer.sees("#refund fieldset", "32.50")
}
