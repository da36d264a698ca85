//go:build full

package browser

import (
	"errors"
	"net/http"
	"path"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/booking"
	"github.com/usher/usher/internal/stack"
)

func openDoors(t *testing.T, show stack.Show) {
	t.Helper()
	asAdmin(t, http.MethodPatch, "/v1/cinemas/"+show.CinemaID, stack.JSON{"check_in_minutes": 3 * 24 * 60})
}

func TestACounterSaleIsAdmittedOnce(t *testing.T) {
	t.Parallel()
	show := newShow(t, usher)
	asAdmin(t, http.MethodPatch, "/v1/cinemas/"+show.CinemaID, stack.JSON{"price_rules": []stack.JSON{{"ticket_types": []string{"child"}, "set": 2000}}})
	cashier := onDuty(t, show.CinemaID, "cashier")
	cashier.open("/staff/counter/" + show.ID)
	cashier.click(seat("C4"))
	cashier.click(seat("C5"))
	cashier.set(`[name="ticket_types.C5"]`, "child")
	cashier.sees(`#total`, "65.00")
	cashier.fill(`[name=given]`, "50"+kb.Enter)
	cashier.sees(`#cash .notice`, "less than the total")
	cashier.fill(`[name=given]`, "100"+kb.Enter)

	cashier.sees(`#sold`, "35.00 change")
	cashier.until(`[...document.querySelectorAll(".ticket img")].filter(qr => qr.naturalWidth).length === 2`)
	sale := bookingAt(t, usher, path.Base(cashier.path()))
	assert.Equal(t, "cash", sale.Payment.Method)

	door := onDuty(t, show.CinemaID, "door").onPhone()
	scan := func(code, verdict, words string) {
		t.Helper()
		door.press(code + kb.Enter)
		door.sees(`[data-verdict=`+verdict+`]`, words)
	}
	code := sale.Tickets[1].Code
	scan(code, "no", "Too early")
	openDoors(t, show)
	scan(code, "yes", "C5 · Child")
	door.accessible()
	scan(code, "no", "let in by Kim")
	door.accessible()
	door.click(`#undo`)
	door.sees(`#verdict`, "valid again")
	scan(strings.ToLower(code), "yes", "C5")
	scan("nonsense", "no", "not one of our tickets")
}

func TestTheCounterOutlivesARefusalAndFindsASaleWhoseReplyWasLost(t *testing.T) {
	t.Parallel()
	show := newShow(t, usher)
	v := onDuty(t, show.CinemaID, "cashier")
	v.before(`{
		const send = fetch;
		let sales = 0;
		globalThis.fetch = async (path, request) => {
			if (path !== "/v1/bookings") return send(path, request);
			if (++sales === 1) return Response.json({code: "rate_limited"}, {status: 429});
			await send(path, request);
			throw new TypeError("The reply was lost.");
		};
	}`)
	v.open("/staff/counter/" + show.ID)
	v.click(seat("C4"))
	v.sees(`#total`, "45.00")
	v.fill(`[name=given]`, "100"+kb.Enter)
	v.sees(`[data-problem=rate_limited]`, "")

	holdElsewhere(t, show, "A1")
	v.sees(seat("A1")+"[data-state=held]", "")
	v.click(`#sell`)

	v.sees(`#sold`, "55.00 change")
	assert.Equal(t, []string{"C4"}, bookingAt(t, usher, path.Base(v.path())).Seats)
}

func TestTheCameraCountsATicketThatStaysInSightOnce(t *testing.T) {
	t.Parallel()
	show := newShow(t, usher)
	openDoors(t, show)
	code := soldOnline(t, show, "A1").Tickets[0].Code
	v := onDuty(t, show.CinemaID, "door")
	// Chromium on Linux has no BarcodeDetector, and the machine no camera.
	_, err := chromedp.Call(v.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: js(`
		globalThis.looks = 0;
		globalThis.BarcodeDetector = class { async detect() { looks++; return [{rawValue: %s}]; } };
		navigator.mediaDevices.getUserMedia = async () => document.createElement("canvas").captureStream();`, code)})
	require.NoError(t, err)
	v.open("/staff/door")

	v.click(`#camera`)

	v.sees(`[data-verdict=yes]`, "A1")
	v.until(`looks > %s`, eval[int](v, `looks`)+5)
	assert.Equal(t, "yes", eval[string](v, `document.querySelector("#verdict").dataset.verdict`))
	v.click(`#camera`)
	v.until(`document.querySelector("video").hidden`)
}

func TestACashierGivesTicketsAwayAndPaysARefundByHand(t *testing.T) {
	t.Parallel()
	show := newShow(t, usher)
	v := onDuty(t, show.CinemaID, "cashier")
	sell := func(tender, total string) booking.Booking {
		t.Helper()
		v.open("/staff/counter/" + show.ID)
		v.click(`[data-best="2"]`)
		v.sees(`#total`, "¥90.00")
		v.click(`[value=` + tender + `]`)
		v.sees(`#total`, total)
		v.click(`#sell`)
		v.sees(`#sold`, total)
		return bookingAt(t, usher, path.Base(v.path()))
	}
	assert.Zero(t, sell("complimentary", "¥0.00").Total)
	sale := sell("card", "¥90.00")

	v.open("/staff/bookings?q=" + sale.Reference)
	v.click(`.bookings a`)
	v.click(`[data-form=refund]`)
	v.confirm()
	v.click(`#refunds [data-form=note]`)
	v.fill(`#note [name=note]`, "Back onto the card")
	v.confirm()

	assert.EqualValues(t, 9000, bookingAt(t, usher, sale.ID).AmountRefunded)
}

func TestSupportFindsABookingAndRefundsOneSeat(t *testing.T) {
	t.Parallel()
	show := newShow(t, usher)
	sold, unpaid := soldOnline(t, show, "D4", "D5"), heldOnline(t, show, "A1")
	v := onDuty(t, show.CinemaID, "support")
	v.fill(`[name=q]`, strings.ToLower(sold.Reference)+kb.Enter)
	v.until(`document.querySelectorAll(".bookings li").length === 1`)
	v.click(`.bookings a`)
	v.sees(`a[href*="booking-`+sold.ID+`"]`, "Temporal UI")

	v.click(`[data-form=refund]`)
	v.click(`#refund [value=D4]`)
	v.click(`#refund [value=D5]`)
	assert.True(t, eval[bool](v, `document.querySelector("#refund .primary").disabled`), "no seats must not refund them all")
	v.click(`#refund [value=D5]`)
	v.sees(`#quote`, "45.00 goes back")
	v.confirm()

	v.sees(`#refunds`, "Paid back")
	v.sees(`.events`, "Refund paid")
	books, err := usher.Admin.Books(t.Context(), sold.Payment.ID)
	require.NoError(t, err)
	assert.EqualValues(t, stack.SeatPrice, books.Refunded)

	v.click(`[data-form=contact]`)
	v.fill(`[name=email]`, "right@example.com")
	v.confirm()
	v.click(`[data-api$=resend-tickets]`)
	v.sees(`.events`, "Tickets resent")
	v.click(`#tickets a[href*="seat=D5"]`)
	v.sees(`#history`, "Ticket voided")

	v.open("/staff/bookings/" + unpaid.ID)
	v.click(`#tickets [data-ask]`)
	v.confirm()
	v.sees(`h1`, "By staff")
}

func TestSupportRetriesARefundThatFailed(t *testing.T) {
	t.Parallel()
	show := newShow(t, usher)
	sold := soldOnline(t, show, "A1")
	refund, err := usher.Admin.Refund(t.Context(), "", sold.ID)
	require.NoError(t, err)
	_, err = usher.Admin.Await(t.Context(), sold.ID, func(b booking.Booking) bool { return b.AmountRefunded > 0 })
	require.NoError(t, err)
	asAdmin(t, http.MethodPost, "/sandbox/refunds/"+refund.ID+"/fail", stack.JSON{})
	_, err = usher.Admin.Await(t.Context(), sold.ID, func(b booking.Booking) bool { return b.AmountOwed > 0 })
	require.NoError(t, err)
	v := onDuty(t, show.CinemaID, "support")

	v.open("/staff/attention")
	v.sees(`.list a[href*="booking-`+sold.ID+`"]`, "Temporal UI")
	v.click(`a[href$="#refunds"]`)
	v.click(`[data-api$=retry]`)

	v.sees(`#refunds .badge`, "Paid back")
	v.open("/staff/attention")
	v.sees(`.empty`, "All is well")
}

func TestSupportResolvesADispute(t *testing.T) {
	t.Parallel()
	show := newShow(t, usher)
	sold := soldOnline(t, show, "A1")
	// The sandbox has no disputes.
	url, err := usher.DatabaseURL(t.Context())
	require.NoError(t, err)
	database, err := pgx.Connect(t.Context(), url)
	require.NoError(t, err)
	_, err = database.Exec(t.Context(), `INSERT INTO reversals (id, booking_id, payment_id, ref, kind, amount) VALUES ($1, $1, $2, 'dp_1', 'dispute', 4500)`,
		sold.ID, sold.Payment.ID)
	require.NoError(t, errors.Join(err, database.Close(t.Context())))
	v := onDuty(t, show.CinemaID, "support")
	v.open("/staff/bookings/" + sold.ID)

	v.click(`.notice [data-form=note]`)
	v.confirm()

	v.sees(`.events`, "Reversal resolved")
}

func TestCancellingAShowSaysWhatItCostsAndHowFarItHasCome(t *testing.T) {
	t.Parallel()
	show := newShow(t, usher)
	sold := soldOnline(t, show, "A1", "A2")
	soldOnline(t, show, "B1")
	heldOnline(t, show, "C1")
	v := onDuty(t, show.CinemaID, "support")
	v.open("/staff/shows/" + show.ID)

	v.click(`#cancel-show`)
	v.sees(`#dry-run`, "refund: 2, for CN¥135.00. Unpaid ones to end: 1.")
	assert.Equal(t, booking.Confirmed, bookingAt(t, usher, sold.ID).Status)
	v.fill(`[name=reason]`, "The projector broke")
	v.confirm()

	v.sees(`#cancellation`, "everyone is refunded")
	v.accessible()
	after := bookingAt(t, usher, sold.ID)
	assert.Equal(t, sold.Total, after.AmountRefunded)
	assert.Equal(t, "The projector broke", after.Show.CancelReason)
}
