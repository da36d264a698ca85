//go:build full

package browser

import (
	"net/http"
	"path"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/base/page"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/rules/seating"
	"github.com/usher/usher/internal/test/stack"
)

// atCounter is a cashier on the page of a new show, whose children pay 20.00 and adults 45.00.
func atCounter(t *testing.T) (*visitor, stack.Show) {
	t.Helper()
	show := newShow(t, usher)
	asAdmin(t, http.MethodPatch, "/v1/cinemas/"+show.CinemaID, stack.JSON{"price_rules": []stack.JSON{{"ticket_types": []string{"child"}, "set": 2000}}})
	v := onDuty(t, show.CinemaID, "cashier")
	v.open("/staff/counter/" + show.ID)
	return v, show
}

// lastSale is the booking that the counter says it has just sold.
func (v *visitor) lastSale() booking.Booking {
	v.t.Helper()
	return bookingAt(v.t, usher, path.Base(eval[string](v, `document.querySelector("#sold a").pathname`)))
}

// salesOf lists the cashier's own sales of a show.
func (v *visitor) salesOf(showID string) []booking.Booking {
	v.t.Helper()
	return eval[page.List[booking.Booking]](v, `fetch("/v1/bookings?show_id=" + %s).then(reply => reply.json())`, showID).Items
}

// hasOrder waits for the order's lines, each as its seat and ticket type.
func (v *visitor) hasOrder(lines ...string) {
	v.t.Helper()
	v.until(`[...document.querySelectorAll("#lines li")].map(li => li.dataset.line + " " + li.querySelector("select").value).join() === %s`, strings.Join(lines, ","))
}

// strike presses keys as a keyboard does. press sends each character apart from its key, so a page can't swallow it.
func (v *visitor) strike(keys string) {
	v.t.Helper()
	for _, key := range keys {
		events := kb.Encode(key)
		down, up := *events[0], *events[len(events)-1]
		down.Text = events[1].Text
		for _, event := range []input.DispatchKeyEventParams{down, up} {
			_, err := chromedp.Call(v.ctx, input.DispatchKeyEvent, event)
			require.NoError(v.t, err)
		}
	}
}

func (v *visitor) cannotSell() {
	v.t.Helper()
	assert.True(v.t, eval[bool](v, `document.querySelector("#sell").disabled`))
}

func TestTwoAdultsForTheNextShowTakeEightKeysAtMost(t *testing.T) {
	t.Parallel()
	show := newShow(t, usher)
	day := time.Now().AddDate(0, 0, 10).Format(time.DateOnly)
	var ids []string
	for _, start := range []string{"12:00", "16:00", "20:00"} {
		id, err := usher.Admin.Create(t.Context(), "/v1/shows",
			stack.JSON{"movie_id": show.MovieID, "screen_id": show.ScreenID, "base_price": 4500, "starts_at": day + " " + start})
		require.NoError(t, err)
		ids = append(ids, id)
	}
	asAdmin(t, http.MethodPatch, "/v1/shows/"+ids[0], stack.JSON{"status": "paused"})
	best := stored[seating.Recommendation](t, "/v1/shows/"+ids[1]+"/best-seats?count=2").Seats
	v := onDuty(t, show.CinemaID, "cashier")
	v.before(`
		addEventListener("keydown", () => { sessionStorage.keys = Number(sessionStorage.keys ?? 0) + 1; }, true);
		globalThis.print = () => { globalThis.printed = [...document.querySelectorAll("#paper .ticket img")].filter(qr => qr.naturalWidth).length; };`)
	v.open("/staff/counter?date=" + day)
	v.sees(`.tiles .badge`, "paused")
	v.until(`document.activeElement.matches(".tiles a")`)

	v.strike(kb.Enter)
	v.until(`document.activeElement.id === "party"`)
	v.strike("2" + "100" + kb.Enter)
	v.sees(`#sold`, "¥10.00 change")
	v.strike("p")
	v.until(`globalThis.printed === 2`)

	assert.Equal(t, 7, eval[int](v, `Number(sessionStorage.keys)`), "the eighth confirms the browser's print dialog")
	sale := v.lastSale()
	assert.Equal(t, []any{ids[1], best, "cash", int64(9000)}, []any{sale.ShowID, sale.Seats, sale.Payment.Method, sale.Total})

	v.strike("3" + kb.Enter)
	v.sees(`#sold`, "135.00")
	v.accessible()
	v.strike("4")
	v.sees(`#total`, "180.00")
	v.strike(kb.Escape)
	v.hasOrder()
	assert.Len(t, v.salesOf(ids[1]), 2)
	v.strike("s")
	v.sees(`.tiles`, "55")
}

func TestAnOrderShrinksOnlyWhenTheCashierSaysSo(t *testing.T) {
	t.Parallel()
	v, show := atCounter(t)
	v.click(seat("C4"))
	v.click(seat("C5"))
	v.set(`[name="ticket_types.C5"]`, "child")
	v.strike("100")
	v.sees(`#change`, "¥35.00")

	heldOnline(t, show, "C5")
	v.sees(`#lost`, "C5")
	v.strike(kb.Enter)
	v.open("/staff/counter/" + show.ID)
	v.sees(`#lost`, "C5")
	v.hasOrder("C4 adult", "C5 child")
	v.cannotSell()
	v.accessible()

	v.click(seat("C3"))
	v.hasOrder("C4 adult", "C3 child")

	soldForCash(t, show, "C3")
	v.click(`#reseat`)
	v.until(`document.querySelector("#lost").hidden`)
	v.sees(`#change`, "35.00")

	adult := eval[string](v, `document.querySelector("#lines li").dataset.line`)
	soldForCash(t, show, adult)
	v.click(`#drop`)
	v.click(`#sell`)
	v.sees(`#sold`, "¥80.00 change")
	require.Len(t, v.lastSale().Items, 1)
	assert.Equal(t, "child", v.lastSale().Items[0].Type)
	assert.Len(t, v.salesOf(show.ID), 1)
}

func TestAHastyEnterDoesNotSellSeatsThatAreApart(t *testing.T) {
	t.Parallel()
	show, err := usher.Admin.NewShow(t.Context(), 2, 1)
	require.NoError(t, err)
	v := onDuty(t, show.CinemaID, "cashier")
	v.open("/staff/counter/" + show.ID)
	v.spoil("GET .*/best-seats", 1, `send => new Promise(resolve => { globalThis.answer = () => resolve(send()); })`)

	v.strike("2" + kb.Enter)
	v.until(`(answer(), true)`)

	v.sees(`#split`, "aren't that many seats side by side")
	v.sees(`#sell:not([aria-busy])`, "")
	assert.Empty(t, v.salesOf(show.ID))
	v.strike(kb.Enter)
	v.sees(`#sold`, "90.00")
}

func TestASaleWhoseReplyWasLostIsFoundAfterAReload(t *testing.T) {
	t.Parallel()
	v, show := atCounter(t)
	v.click(seat("C4"))
	v.loseReplies("POST /v1/bookings$", -1)
	v.fill(`[name=given]`, "100"+kb.Enter)
	v.sees(`#finding-out`, "Finding out")
	v.sees(seat("C4")+"[data-state=sold]", "")
	assert.True(t, eval[bool](v, `document.querySelector("#desk").inert && document.querySelector("#lost").hidden`), "the tender can't be changed meanwhile")

	v.open("/staff/counter/" + show.ID)

	v.sees(`#sold`, "¥55.00 change")
	v.hasOrder()
	assert.Equal(t, "cash", v.lastSale().Payment.Method)
	assert.Len(t, v.salesOf(show.ID), 1)
}

func TestATillDoesNotTakeAnothersSaleForItsOwn(t *testing.T) {
	t.Parallel()
	v, show := atCounter(t)
	v.click(seat("C4"))
	v.loseRequests("POST /v1/bookings$", -1)
	v.click(`#sell`)
	v.sees(`#finding-out`, "")

	// The other till has the same cashier, seat and tender.
	assert.Equal(t, http.StatusCreated, eval[int](v, `network.real.call(globalThis, "/v1/bookings", {method: "POST", headers: {"Content-Type": "application/json"},
		body: JSON.stringify({show_id: %s, seats: ["C4"], payment: {provider: "counter", method: "cash"}})}).then(reply => reply.status)`, show.ID))
	v.mendNetwork()

	v.sees(`[data-problem=seats_taken]`, "C4")
	v.sees(`#lost`, "C4")
	assert.True(t, eval[bool](v, `document.querySelector("#sold").hidden`))
}

func TestASaleThatNeverArrivedIsNotMadeLongAfter(t *testing.T) {
	t.Parallel()
	v, show := atCounter(t)
	v.click(seat("C4"))
	v.loseRequests("POST /v1/bookings$", -1)
	v.click(`#sell`)
	v.sees(`#finding-out`, "")

	v.before(`{ const now = Date.now; Date.now = () => now() + 3600_000; }`)
	v.open("/staff/counter/" + show.ID)

	v.sees(`[data-problem=not_sold]`, "Nothing was sold")
	v.hasOrder("C4 adult")
	assert.Empty(t, v.salesOf(show.ID))
}

func TestTheCounterFollowsItsShowAndOutlivesAFailedQuote(t *testing.T) {
	t.Parallel()
	v, show := atCounter(t)
	v.loseRequests("POST /v1/quotes$", -1)
	v.click(seat("C4"))
	v.sees(`#no-quote`, "")
	v.sees(`#total`, "…")
	v.mendNetwork()
	v.sees(`#total`, "45.00")

	asAdmin(t, http.MethodPost, "/v1/cinemas/"+show.CinemaID+"/promo-codes", stack.JSON{"code": "TENTH", "percent_off": 10})
	v.fill(`[name=promo_code]`, "tenth")
	v.strike(kb.Enter)
	v.sees(`#total`, "40.50")
	v.fill(`[name=promo_code]`, "fifth")
	v.sees(`#total`, "—")
	v.strike(kb.Escape)
	v.sees(`#total`, "45.00")
	v.hasOrder("C4 adult")
	assert.Empty(t, v.salesOf(show.ID))

	asAdmin(t, http.MethodPatch, "/v1/shows/"+show.ID, stack.JSON{"status": "paused"})
	v.sees(`#sales`, "paused")
	v.cannotSell()

	asAdmin(t, http.MethodPatch, "/v1/shows/"+show.ID, stack.JSON{"status": "scheduled", "base_price": 5000})
	v.sees(`#changes`, "prices have changed")
	v.sees(`#total`, "50.00")
	v.click(`#sell`)
	v.sees(`#sold`, "50.00")

	v.click(seat("F1"))
	small, err := usher.Admin.Create(t.Context(), "/v1/cinemas/"+show.CinemaID+"/screens", stack.JSON{"name": "Studio", "rows": []stack.JSON{{"label": "C", "seats": "SSSSS"}}})
	require.NoError(t, err)
	asAdmin(t, http.MethodPatch, "/v1/shows/"+show.ID, stack.JSON{"screen_id": small})
	v.sees(`#changes`, "Studio")
	v.sees(`#lost`, "F1")
	v.click(`#reseat`)
	v.sees(`#sell:enabled`, "")

	asAdmin(t, http.MethodPost, "/v1/shows/"+show.ID+"/cancel", stack.JSON{})
	v.sees(`#sales`, "cancelled")
	v.cannotSell()
}

func TestTheCountersSeatsCanBeHitInALargeHall(t *testing.T) {
	t.Parallel()
	show, err := usher.Admin.NewShow(t.Context(), 4, 50)
	require.NoError(t, err)
	v := onDuty(t, show.CinemaID, "cashier")
	v.open("/staff/counter/" + show.ID)

	v.click(seat("D50"))

	v.hasOrder("D50 adult")
	assert.GreaterOrEqual(t, eval[float64](v, `document.querySelector("button.seat").getBoundingClientRect().width`), 24.0)
}

func TestTheRefundDialogShowsTheAmountThatHoldsNow(t *testing.T) {
	t.Parallel()
	show := newShow(t, usher)
	asAdmin(t, http.MethodPatch, "/v1/cinemas/"+show.CinemaID, stack.JSON{"free_refund_minutes": 7 * 24 * 60, "refund_fee": 500})
	id := soldForCash(t, show, "A1")
	v := onDuty(t, show.CinemaID, "cashier")
	v.open("/staff/bookings/" + id)
	v.loseRequests("GET .*/refund-quote", 1)
	v.click(`[data-form=refund]`)
	v.sees(`#quote`, "45.00 goes back")

	_, err := database(t).Exec(t.Context(), `UPDATE bookings SET paid_at = paid_at - $2::interval WHERE id = $1`, id, booking.CashierVoidWindow)
	require.NoError(t, err)
	v.click(`#refund .primary`)

	v.sees(`#quote`, "40.00")
	assert.Empty(t, bookingAt(t, usher, id).Refunds)
	v.confirm()
	assert.EqualValues(t, 4000, bookingAt(t, usher, id).AmountRefunded)
}
