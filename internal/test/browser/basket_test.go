//go:build full

package browser

import (
	"context"
	"crypto/rand"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/test/stack"
)

// familyShow sells adults' tickets for 45.00 and children's for 25.00, and the code TENTH takes off 10%.
func familyShow(t *testing.T) stack.Show {
	t.Helper()
	show := newShow(t, usher)
	asAdmin(t, http.MethodPatch, "/v1/cinemas/"+show.CinemaID, stack.JSON{
		"price_rules": []stack.JSON{{"name": "Child", "ticket_types": []string{"child"}, "set": 2500}},
	})
	asAdmin(t, http.MethodPost, "/v1/cinemas/"+show.CinemaID+"/promo-codes", stack.JSON{"code": "TENTH", "percent_off": 10})
	return show
}

// secondTab shares the visitor's cookies, and nothing else.
func (v *visitor) secondTab() *visitor {
	v.t.Helper()
	ctx, leave := chromedp.NewContext(v.ctx)
	v.t.Cleanup(leave)
	require.NoError(v.t, chromedp.Do(ctx))
	return (&visitor{t: v.t, ctx: ctx, site: v.site}).speaking("en-GB")
}

func (v *visitor) reload() {
	v.t.Helper()
	v.do(chromedp.Reload())
}

// register makes an account, and ends at the page next.
func (v *visitor) register(next string) (email string) {
	v.t.Helper()
	email = strings.ToLower(rand.Text()) + "@example.com"
	v.open("/register?next=" + next)
	v.fill("#register [name=email]", email)
	v.fill("[name=password]", "first password"+kb.Enter)
	v.sees(".masthead", "Account")
	return email
}

func execute(t *testing.T, sql string, args ...any) {
	t.Helper()
	_, err := database(t).Exec(context.Background(), sql, args...)
	require.NoError(t, err)
}

func TestTheBasketShowsOnlyItsQuoteAndOutlivesWhatInterruptsIt(t *testing.T) {
	t.Parallel()
	show := familyShow(t)
	v := newVisitor(t, usher).onPhone()
	v.choose(show, "D5")
	v.sees("#running", "CN¥45.00")
	v.loseRequests("POST /v1/quotes", -1)
	v.click(seat("D6"))
	v.sees("#unpriced", "We couldn't reach the cinema")
	v.sees("#running [data-pending]", "")
	v.accessible()
	v.mendNetwork()
	v.sees("#running", "CN¥90.00")

	v.click("#continue")
	v.set("#lines [data-seat=D6]", "child")
	v.fill("[name=promo_code]", "tenth"+kb.Enter)
	v.sees("#sums .total", "CN¥63.00")
	v.fill("[name=promo_code]", kb.Backspace)
	v.sees("#sums .total", "CN¥70.00")
	v.fill("[name=promo_code]", "tenth"+kb.Enter)
	v.fill(`[name="contact.phone"]`, "+49 171 5550123")
	v.click("#checkout [data-close]")
	v.sees("#running", "CN¥7.00 off CN¥63.00")

	v.click("a[hreflang=zh-Hans]")
	v.sees("#running", "已优惠 ¥7.00 ¥63.00")
	v.click("a[hreflang=en]")
	v.sees("#running", "CN¥63.00")
	v.register("/shows/" + show.ID)
	v.sees("#running", "CN¥63.00")

	heldOnline(t, show, "D6")
	v.sees("#make-do", "only D5")
	v.reload()
	v.sees("#make-do", "only D5")
	v.sees("#continue:disabled", "")
	v.accessible()
	v.click("[data-take]")
	v.sees("#running", "CN¥63.00")

	b := bookingAt(t, usher, v.hold())
	require.Equal(t, []booking.Item{
		{Seat: "D4", Kind: "standard", Type: "child", Price: 2250, Discount: 250},
		{Seat: "D5", Kind: "standard", Type: "adult", Price: 4050, Discount: 450},
	}, b.Items)
	require.Equal(t, "+491715550123", b.Contact.Phone)
	v.pay("pay")
	v.sees("[data-outcome=confirmed] [data-sum=discount]", "-CN¥7.00")
	v.sees(".ticket-kind", "Standard")
}

func TestASignInThatHasEndedAsksBeforeItBecomesAGuest(t *testing.T) {
	t.Parallel()
	show := newShow(t, usher)
	v := newVisitor(t, usher)
	email := v.register("/")
	bookSignedOut := func() {
		t.Helper()
		execute(t, `DELETE FROM tokens WHERE user_id = (SELECT id FROM users WHERE email = $1)`, email)
		v.until(`fetch("/v1/me").then(reply => { globalThis.signedOut = reply.status === 401; }) && globalThis.signedOut`)
		v.click("#continue")
		v.click("#book")
		v.sees("body > dialog", "You've been signed out")
	}
	v.choose(show, "A1")

	bookSignedOut()
	v.click("body > dialog button:not([value])")
	v.fill("#sign-in [name=email]", email)
	v.fill("[name=password]", "first password"+kb.Enter)
	v.sees("#chosen", "A1")

	bookSignedOut()
	v.click("body > dialog [value=yes]")
	v.sees("[data-outcome=held]", "A1")
}

func TestAReloadFindsOutWhatBecameOfABookingAndARefund(t *testing.T) {
	t.Parallel()
	show := newShow(t, usher)
	v := newVisitor(t, usher).onPhone()
	v.buy(show, "B1")
	v.choose(show, "A1", "A2")
	v.click("#continue")
	v.stall("POST /v1/bookings$", -1)
	v.click("#book")
	v.until(`fetch("/v1/bookings").then(reply => reply.json()).then(({items}) => { globalThis.made = items.length; }) && globalThis.made === 2`)

	v.reload()

	v.sees("[data-outcome=held]", "A2")
	id := strings.TrimPrefix(v.path(), "/bookings/")
	v.pay("pay")
	v.sees("[data-outcome=confirmed]", "")
	v.open("/bookings/" + id)

	v.click("#open-refund")
	v.click("#refund [value=A1]")
	v.loseRequests("POST .*/refunds$", -1)
	v.click("#confirm-refund")
	v.sees("#finding-out", "don't know yet")
	v.accessible()
	v.reload()
	v.sees("[data-refund=succeeded]", "CN¥45.00 · A2")

	v.click("#open-refund")
	v.loseReplies("POST .*/refunds$", 1)
	v.click("#confirm-refund")
	v.sees("h1", "Tickets refunded")
	require.Len(t, bookingAt(t, usher, id).Refunds, 2)

	// An hour later, the booking whose reply never came has ended.
	v.choose(show, "C1")
	v.click("#continue")
	v.spoil("POST /v1/bookings$", -1, `async send => { globalThis.unseen = await (await send()).json(); return new Promise(() => {}); }`)
	v.click("#book")
	v.until(`globalThis.unseen`)
	unseen := eval[string](v, `unseen.id`)
	v.open("/bookings/" + unseen)
	v.click("#cancel")
	v.click("dialog [value=yes]")
	v.sees("h1", "Booking cancelled")
	require.Eventually(t, func() bool {
		seats, err := usher.Admin.Seats(t.Context(), show.ID)
		return err == nil && len(seats.Held) == 0
	}, waitLimit, 50*time.Millisecond)
	v.before(`{ const now = Date.now; Date.now = () => now() + 3600_000; }`)
	v.choose(show)
	require.NotEqual(t, unseen, v.hold())
}

func TestASecondTabKnowsItsOwnHold(t *testing.T) {
	t.Parallel()
	show := newShow(t, usher)
	v := newVisitor(t, usher)
	v.choose(show, "C3")
	other := v.secondTab()
	other.choose(show, "C3")

	id := other.hold()

	v.sees("#news", "You have already booked C3.")
	require.NotContains(t, eval[string](v, `document.querySelector("#news").textContent`), "Someone else")
	require.Equal(t, "/bookings/"+id, eval[string](v, `document.querySelector("#news a").pathname`))
}

func TestAnOpenSeatPageFollowsItsShow(t *testing.T) {
	t.Parallel()
	show := newShow(t, usher)
	path := "/v1/shows/" + show.ID
	var studio struct{ ID string }
	require.NoError(t, usher.Admin.Do(t.Context(), http.MethodPost, "/v1/cinemas/"+show.CinemaID+"/screens",
		stack.JSON{"name": "Studio", "rows": []stack.JSON{{"label": "A", "seats": "SS_CC"}, {"label": "B", "seats": "SS_W"}}}, &studio))
	v := newVisitor(t, usher).onPhone()
	v.choose(show, "A1", "F9")
	v.click("#continue")
	v.sees("#sums .total", "CN¥90.00")

	asAdmin(t, http.MethodPatch, path, stack.JSON{"base_price": 5000, "starts_at": time.Now().AddDate(0, 0, 5).Format(time.DateOnly) + "T20:15"})
	v.sees("#checkout [data-changes]", "20:15. The prices have changed.")
	v.sees("#checkout-show", "20:15")
	v.sees("#sums .total", "CN¥100.00")
	v.accessible()

	asAdmin(t, http.MethodPatch, path, stack.JSON{"screen_id": studio.ID})
	v.sees("[data-changes]", "This show has moved to Studio.")
	v.sees("#news", "The cinema no longer sells F9 for this show. You still have A1.")
	v.sees(".seatmap-legend", "CN¥50.00 each")
	v.click("#make-do")
	v.sees("#running", "CN¥50.00")

	asAdmin(t, http.MethodPatch, path, stack.JSON{"status": "paused"})
	v.sees("main", "Sales for this show are paused")
	asAdmin(t, http.MethodPatch, path, stack.JSON{"status": "scheduled"})
	v.sees("#chosen", "A1")

	v.click(`[data-best="3"]`)
	v.sees("#news", "There aren't that many seats side by side")
	require.Regexp(t, `: [AB]\d.*; [AB]\d`, eval[string](v, `document.querySelector("#news").textContent`))
	v.click("#wheelchair input")
	v.click(`[data-best="2"]`)
	v.sees("#news", "No seat for a companion is free beside B3.")
}
