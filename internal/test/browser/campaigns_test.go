//go:build full

package browser

import "testing"

func TestAnOperatorStartsACampaignAndABuyerGetsItByName(t *testing.T) {
	t.Parallel()
	show := newShow(t, usher)
	operator := onDuty(t, show.CinemaID, "operator").onPhone()
	operator.open("/staff/prices")
	operator.click(`[data-form=campaign]`)
	operator.fill(`#campaign [name=name]`, "Second <half> price")
	operator.fill(`#campaign [name=percent_off]`, "50")
	operator.fill(`#campaign [name=every]`, "2")
	operator.accessible()
	operator.confirm()
	operator.sees(`#campaigns`, "1 ticket in 2")

	buyer := newVisitor(t, usher).onPhone()
	buyer.choose(show, "A1", "A2")
	buyer.sees(`#offers`, "Second <half> price")
	buyer.click(`#continue`)
	buyer.sees(`#sums [data-sum=offer]`, "Second <half> price")
	buyer.sees(`#sums [data-sum=total]`, "67.50")

	soldOnline(t, show, "B1", "B2")
	operator.click(`[data-form=batch]`)
	operator.fill(`#batch [name=name]`, "Radio")
	operator.fill(`#batch [name=count]`, "20")
	operator.fill(`#batch [name=percent_off]`, "10")
	operator.confirm()
	operator.sees(`#batches`, "0 of 20 codes used")
	operator.sees(`#campaigns`, "Tickets: 2 · Cost: CN¥22.50 · Revenue: CN¥67.50")
}
