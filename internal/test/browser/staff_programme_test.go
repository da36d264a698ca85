//go:build full

package browser

import (
	"crypto/rand"
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/base/page"
	"github.com/usher/usher/internal/programme"
	"github.com/usher/usher/internal/test/stack"
)

func TestAnOperatorSchedulesAShowAndIsToldOfAClash(t *testing.T) {
	t.Parallel()
	show := newShow(t, usher)
	day := time.Now().AddDate(0, 0, 10).Format(time.DateOnly)
	v := onDuty(t, show.CinemaID, "operator")
	v.open("/staff/schedule?date=" + day)

	// The middle of a lane that runs from 10:00 to midnight.
	v.click(`.lane`)
	v.until(`/T(16:45|17:00)$/.test(document.querySelector("#show [name=starts_at]").value)`)
	v.set(`#show [name=starts_at]`, time.Now().AddDate(-1, 0, 10).Format("2006-01-02T15:04"))
	assert.True(t, eval[bool](v, `document.querySelector("#show [name=starts_at]").validity.rangeUnderflow`), "last year is a slip")
	v.set(`#show [name=starts_at]`, day+"T19:00")
	v.set(`#show [name=movie_id]`, show.MovieID)
	v.fill(`#show [name=base_price]`, "¥ 52,5")
	v.confirm()

	v.sees(`.slot`, "19:00")
	added := stored[page.List[programme.Show]](t, "/v1/shows?cinema_id="+show.CinemaID+"&date="+day).Items
	require.Len(t, added, 1)
	assert.Equal(t, day+"T19:00:00+08:00", added[0].StartsAt.Format(time.RFC3339))
	assert.EqualValues(t, 5250, added[0].BasePrice)

	v.click(`[data-form=run]`)
	v.set(`#run [name=movie_id]`, show.MovieID)
	v.fill(`#run [name=base_price]`, "40")
	v.fill(`#run [name=times]`, "14:00 20:00")
	v.click(`#run .primary`)
	v.sees(`.clash`, "20:00 runs into Metropolis (19:00–21:00)")

	v.fill(`#run [name=times]`, "14:00，21:00")
	v.click(`#check-run`)
	v.sees(`#run .notice`, "It fits: 14 shows")
	v.sees(`#run .notice`, "14:00 to")
	v.confirm()
	assert.Equal(t, []string{"14:00", "19:00", "21:00"}, eval[[]string](v, `[...document.querySelectorAll(".slot time")].map(e => e.textContent)`))

	v.open("/staff/movies?q=" + retitle(t, show, "Longer"))
	v.click(`.list [data-form=movie]`)
	v.fill(`[name=runtime_minutes]`, "150"+kb.Enter)
	v.sees(`.clash`, "19:00 runs into Longer")
}

func TestADayIsTypedWholeOrPicked(t *testing.T) {
	t.Parallel()
	v := onDuty(t, newShow(t, usher).CinemaID, "operator")
	v.open("/staff/schedule")

	// The day and the month are alike, as their order is the system's.
	v.tabTo(`[name=date]`)
	v.press("11112031" + kb.Enter)
	v.sees(`h1`, "Tue 11 Nov")

	v.set(`[name=date]`, "0031-11-12")
	assert.False(t, eval[bool](v, `document.querySelector(".days").checkValidity()`))
	v.set(`[name=date]`, "2031-11-12")
	v.sees(`h1`, "Wed 12 Nov")
}

func TestAnOperatorDelaysPausesQueuesAndBlocksAShow(t *testing.T) {
	t.Parallel()
	show := newShow(t, usher)
	path := "/v1/shows/" + show.ID
	later := stored[programme.Show](t, path).StartsAt.Add(25 * time.Minute)
	v := onDuty(t, show.CinemaID, "operator")
	v.open("/staff/shows/" + show.ID)

	v.click(`[data-form=delay]`)
	v.set(`#delay [name=starts_at]`, later.Format("2006-01-02T15:04"))
	v.confirm()
	assert.True(t, later.Equal(stored[programme.Show](t, path).StartsAt))

	v.click(`#pause`)
	v.sees(`header .badge`, "Paused")

	v.click(`[data-form=room]`)
	v.fill(`[name=max_active]`, "7")
	v.confirm()
	v.sees(`#queue`, "0 / 7")
	v.click(`#queue [data-ask]`)
	v.confirm()
	assert.NotContains(t, stored[stack.JSON](t, path+"/seats"), "waiting_room")

	v.click(seat("C3"))
	v.until(`document.querySelector("#map").dataset.old = "yes"`)
	v.click(`[data-seats=block]`)
	// The live map shows the block before the page is redrawn, which ends the choice.
	v.until(`!document.querySelector("[data-old]")`)
	v.sees(`.facts`, "59 /")
	v.sees(seat("C3")+`[data-state=blocked]`, "")
	v.click(seat("C3"))
	v.click(`[data-seats=unblock]`)
	v.sees(seat("C3")+`[data-state=free]`, "")
}

func TestANewCinemaGetsAScreenFromThePlanEditor(t *testing.T) {
	t.Parallel()
	v := onDuty(t, "", "operator")
	v.open("/staff/cinemas")
	v.click(`.primary[data-form=cinema]`)
	for name, typed := range map[string]string{"name": rand.Text(), "city": "Kyoto", "time_zone": "Kyoto", "currency": "jpy", "refund_fee": "300"} {
		v.fill(`#cinema [name=`+name+`]`, typed)
	}
	v.click(`#cinema .primary`)
	v.sees(`label:has([name=time_zone]) .notice`, "a time zone such as")
	v.fill(`[name=time_zone]`, "Asia/Tokyo")
	v.confirm()
	cinemaID := eval[string](v, `new URLSearchParams(location.search).get("cinema")`)
	assert.EqualValues(t, 300, stored[programme.Cinema](t, "/v1/cinemas/"+cinemaID).RefundFee, "the yen has no minor unit")

	v.click(`a[href^="/staff/screens/new"]`)
	v.sees(`#capacity`, "50 seats")
	v.fill(`#plan [name=name]`, "Attic")
	v.set(`[name=rows]`, "A WS_SS\nA PP_CC")
	v.sees(`#plan .notice`, "Row 2 from the front needs a label of its own")
	for _, separator := range []string{"\t", ",", ";"} {
		v.set(`[name=rows]`, strings.ReplaceAll("A|W|S||S|S|\n|||\n\"B\"||S||P|P\n", "|", separator))
		assert.JSONEq(t, `[{"label": "A", "seats": "WS_SS"}, {"label": "B", "seats": "_S_PP"}]`, eval[string](v,
			`import("/static/js/staff/plan-text.js").then(({rowsOf}) => JSON.stringify(rowsOf(document.querySelector("[name=rows]").value)))`))
	}
	v.sees(`#capacity`, "7 seats")
	v.set(`[name=rows]`, "a: ws_ss\n\n_\nB  PP_CC\n")
	v.click(`#add-row`)
	v.sees(`#capacity`, "12 seats")
	v.sees(seat("C4")+`[data-kind=couple]`, "")
	v.click(`#plan .primary`)

	v.sees(`h1`, "Attic")
	v.click(seat("A2"))
	v.click(`[data-seats=block]`)
	v.sees(seat("A2")+`[data-state=blocked]`, "")
	screens := stored[page.List[programme.ScreenSummary]](t, "/v1/cinemas/"+cinemaID+"/screens").Items
	require.Len(t, screens, 1)
	assert.Equal(t, 12, screens[0].Capacity)
	assert.Equal(t, []string{"A2"}, screens[0].Blocked)
}

func TestPriceRulesAndPromoCodesAreTypedInMajorUnits(t *testing.T) {
	t.Parallel()
	show := newShow(t, usher)
	v := onDuty(t, show.CinemaID, "operator")
	v.open("/staff/prices")

	const first, second = `#rules .entry:nth-of-type(1) `, `#rules .entry:nth-of-type(2) `
	v.click(`[data-form=rules]`)
	v.click(`#rules [data-row=add]`)
	v.set(first+`[data-one-of]`, "percent")
	v.fill(first+`[name=percent]`, "-50")
	v.click(first + `[value=child]`)
	v.click(`#rules [data-row=add]`)
	v.fill(second+`[name=add]`, "1,200")
	v.click(`#rules .primary`)
	v.sees(second+`.notice`, "like 1200.00")
	v.fill(second+`[name=add]`, "1,200.50")
	v.click(second + `[data-row=up]`)
	v.confirm()
	assert.JSONEq(t, `[{"add": 120050}, {"percent": -50, "ticket_types": ["child"]}]`,
		string(stored[map[string]json.RawMessage](t, "/v1/cinemas/"+show.CinemaID)["price_rules"]))

	v.click(`[data-form=code]`)
	v.fill(`[name=code]`, "spring")
	v.fill(`#code [name=percent_off]`, "10")
	v.fill(`[name=max_uses]`, "3")
	v.confirm()
	v.sees(`.list`, "at most 3")
	v.click(`.list [data-form=code]`)
	v.set(`#code [data-one-of]`, "amount_off")
	v.fill(`#code [name=amount_off]`, "５")
	v.set(`[name=max_uses]`, "")
	v.confirm()
	code := stored[page.List[programme.PromoCode]](t, "/v1/cinemas/"+show.CinemaID+"/promo-codes").Items[0]
	assert.Equal(t, programme.PromoCode{ID: code.ID, CinemaID: show.CinemaID, Code: "SPRING", Discount: programme.Discount{AmountOff: 500}}, code)
}

func TestAnAdminAddsAMovieAndSomeoneForTheDoor(t *testing.T) {
	t.Parallel()
	show, title, email := newShow(t, usher), "<script>"+rand.Text(), staffEmail()
	v := onDuty(t, show.CinemaID, "admin")

	v.open("/staff/movies?q=" + title[8:])
	v.click(`.primary[data-form=movie]`)
	v.fill(`[name=title]`, title)
	v.fill(`[name=runtime_minutes]`, "90")
	v.confirm()
	v.click(`.list [data-form=movie]`)
	v.sees(`#movie h2`, title)

	v.open("/staff/team")
	v.click(`.primary[data-form=member]`)
	v.fill(`[name=email]`, email)
	v.fill(`[name=password]`, staffPassword)
	v.set(`[name=role]`, "door")
	v.confirm()

	colleague := newVisitor(t, usher)
	colleague.signIn(email, staffPassword, "/staff")
	assert.Equal(t, "/staff/door", colleague.path())
}
