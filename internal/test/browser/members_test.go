//go:build full

package browser

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/require"
)

func TestAMemberPaysWithPointsOnlineAndAtTheCounter(t *testing.T) {
	t.Parallel()
	show := newShow(t, usher)
	staff := onDuty(t, show.CinemaID, "operator", "cashier")
	staff.open("/staff/prices")
	staff.click("[data-form=points-settings]")
	staff.fill("#points-settings [name=spend_per_point]", "1")
	staff.fill("#points-settings [name=point_value]", "10"+kb.Enter)
	staff.sees("#points-settings [data-problem]", "more than it takes to earn one")
	staff.fill("#points-settings [name=point_value]", "0.10")
	staff.click("#points-settings .primary")
	staff.sees("#points", "0.10")
	execute(t, `UPDATE cinemas SET price_rules = '[{"add": -500, "members_only": true}]' WHERE id = $1`, show.CinemaID)

	member := newVisitor(t, usher).onPhone()
	email := member.register("/account")
	execute(t, `
		WITH opened AS (INSERT INTO accounts (id, kind, cinema_id, currency, member_id, balance)
		                SELECT u.id, 'points', c.id, c.currency, u.id, 50 FROM users u, cinemas c WHERE u.email = $1 AND c.id = $2 RETURNING id)
		INSERT INTO entries (account_id, kind, units, balance) SELECT id, 'issued', 50, 50 FROM opened`, email, show.CinemaID)
	member.choose(show, "A1")
	member.click("#continue")
	member.sees("#points label", "50 points")
	member.click("#use-points")
	member.sees("#sums [data-sum=due]", "35.00")
	member.accessible()
	member.click("#book")
	member.sees("#pay", "35.00")
	member.sees(".sums [data-sum=due]", "Amount due")
	member.pay("pay")
	member.sees("[data-outcome=confirmed] [data-sum=due]", "Amount paid")
	member.accessible() // With a long address among its sums.
	member.click("#open-refund")
	member.sees("#refund-sums [data-to=points]", "5.00")
	member.click("#confirm-refund")
	member.sees("[data-refund] [data-to=points]", "5.00")
	member.open("/account")
	member.sees("#statement", "+50")
	member.click("#pay-code")
	member.sees("#member-hint", "ten minutes")
	member.accessible()

	staff.open("/staff/counter/" + show.ID)
	staff.click(seat("A3"))
	staff.loseReplies("POST /v1/members/find", 3)
	staff.fill("[name=member]", email+kb.Enter)
	staff.sees("#member-problem", "couldn't reach")
	staff.press(kb.Enter)
	staff.sees("#member-found p", "pay code")
	staff.sees("#total", "40.00")
	staff.fill("[name=member]", eval[string](member, `document.querySelector("#member-code").textContent`))
	staff.press(kb.Enter)
	staff.sees("#total", "35.00")
	staff.accessible()
	staff.click("#sell")
	staff.sees("#sold a", "-")
	require.EqualValues(t, 3500, staff.lastSale().AmountDue)
	staff.until(`document.querySelector("#member-found").hidden`)
}
