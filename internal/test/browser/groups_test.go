//go:build full

package browser

import (
	"path"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/rules/booking"
)

func TestASchoolReservesTwoRowsPaysByItsLinkAndComesInByCount(t *testing.T) {
	t.Parallel()
	show := newShow(t, usher)
	openDoors(t, show)
	staff := onDuty(t, show.CinemaID, "cashier", "door")
	staff.open("/staff/counter/" + show.ID + "/group")
	staff.click(`[data-whole-row]:nth-of-type(3)`)
	staff.click(`[data-whole-row]:nth-of-type(4)`)
	staff.fill(`[name="count.child"]`, "18")
	staff.fill(`[name=organiser]`, "Riverside School")
	staff.fill(`[name=email]`, "trips@school.test")
	staff.set(`[name=pay_by]`, time.Now().UTC().AddDate(0, 0, 1).Format(time.DateOnly))
	staff.click(`#company summary`)
	staff.fill(`[name="company.name"]`, "Riverside Trust")
	staff.sees("#total", "900.00")
	staff.accessible()
	staff.click("#book")
	staff.sees("#reservation", "Riverside School")
	id := path.Base(staff.path())
	require.Equal(t, "Riverside Trust", bookingAt(t, usher, id).Company.Name)
	staff.click("[data-link]")
	staff.sees("#link input", "")

	organiser := newVisitor(t, usher).onPhone()
	link := eval[string](staff, `document.querySelector("#link input").value`)
	organiser.open(strings.TrimPrefix(link, organiser.site))
	organiser.click("[data-checkout]")
	organiser.click("button[value=pay]")
	organiser.sees("#group-ticket", "20 of 20")
	organiser.accessible()

	staff.open("/staff/door")
	staff.sees(`[data-link=ready]`, "")
	code := bookingAt(t, usher, id).GroupCode
	staff.holdTimeLimits().scans(code, "group", "20 of 20")
	staff.set("#group select", "17")
	staff.loseReplies("POST /v1/group-check-ins$", 1)
	staff.click("#admit-group")
	staff.sees("[data-verdict=group]", "never counts twice")
	staff.click("#admit-group")
	staff.sees("[data-verdict=yes]", "17 admitted · 3 left")

	staff.loseRequests(anyCall, 1000)
	staff.scans(code, "group", "Nobody is admitted yet")
	require.Equal(t, 17, bookingAt(t, usher, id).CountTickets(booking.Used))
}
