//go:build full

package browser

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/test/stack"
)

func TestSupportFindsABookingAndRefundsOneSeat(t *testing.T) {
	t.Parallel()
	show := newShow(t, usher)
	sold, unpaid := soldOnline(t, show, "D4", "D5"), heldOnline(t, show, "A1")
	v := onDuty(t, show.CinemaID, "support")
	v.fill(`[name=q]`, strings.ToLower(sold.Reference)+kb.Enter)
	v.until(`document.querySelectorAll(".bookings li").length === 1`)
	v.click(`.bookings a`)
	v.sees(`h1`, sold.Reference)
	assert.False(t, eval[bool](v, `!!document.querySelector("a[href*=temporal]")`), "Temporal UI is not for one cinema's support")

	v.click(`[data-form=refund]`)
	// Each quote can move the boxes, so the next click waits for it.
	v.sees(`#quote`, "90.00 goes back")
	v.click(`#refund [value=D4]`)
	v.sees(`#quote`, "45.00 goes back")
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

func TestSupportRetriesARefundThatFailedAtAnotherOfTheirCinemas(t *testing.T) {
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
	calm := newShow(t, usher).CinemaID
	email := staffEmail()
	asAdmin(t, http.MethodPost, "/v1/staff", stack.JSON{"email": email, "password": staffPassword, "grants": []stack.JSON{
		{"role": "support", "cinema_id": show.CinemaID}, {"role": "support", "cinema_id": calm},
	}})
	v := newVisitor(t, usher)

	v.signIn(email, staffPassword, "/staff/attention?cinema="+calm)
	v.sees(`.list`, sold.Show.Cinema)
	v.click(`a[href$="#refunds"]`)
	v.click(`[data-api$=retry]`)

	v.sees(`#refunds .badge`, "Paid back")
	v.open("/staff/attention")
	v.sees(`.empty`, "All is well")
}

func TestSupportVouchesThatAStuckRefundWillNeverBePaid(t *testing.T) {
	show := newShow(t, usher)
	sold := soldOnline(t, show, "A1")
	breakSandbox(t, stack.Faults{RefuseRefunds: true})
	_, err := usher.Admin.Refund(t.Context(), "", sold.ID)
	require.NoError(t, err)
	v := onDuty(t, show.CinemaID, "support")
	v.open("/staff/bookings/" + sold.ID)
	v.sees(`[data-form=vouch]`, "Paid back by hand")

	// The page redraws itself while the refund is pending. The dialog opens in the middle of that, and must stay.
	v.until(`(send => globalThis.fetch = async (...request) => {
		globalThis.fetch = send;
		const page = await (await send(...request)).text();
		await new Promise(resolve => globalThis.answer = resolve);
		return {status: 200, text: async () => page};
	})(fetch)`)
	v.until(`globalThis.answer`)
	v.click(`[data-form=vouch]`)
	v.until(`answer() ?? true`)
	v.click(`#vouch .primary`)
	v.until(`document.activeElement.matches("[name=provider_will_not_pay]:invalid")`)
	v.click(`[name=provider_will_not_pay]`)
	v.fill(`#vouch [name=note]`, "The account is closed")
	v.confirm()

	v.sees(`#refunds .badge`, "Paid back")
	assert.Equal(t, sold.Total, bookingAt(t, usher, sold.ID).AmountRefunded)
	books, err := usher.Admin.Books(t.Context(), sold.Payment.ID)
	require.NoError(t, err)
	assert.Zero(t, books.Refunded)
}

func TestSupportGivesUpOnAPaymentThatItsProviderHasForgotten(t *testing.T) {
	t.Parallel()
	show := newShow(t, usher)
	held := heldOnline(t, show, "A1")
	_, err := database(t).Exec(t.Context(), `DELETE FROM sandbox_payments WHERE id = $1`, held.Payment.ID)
	require.NoError(t, err)
	_, err = usher.Admin.Cancel(t.Context(), held.ID)
	require.NoError(t, err)
	v := onDuty(t, show.CinemaID, "support")
	require.EventuallyWithT(t, func(c *assert.CollectT) {
		var attention struct{ Items []stack.JSON }
		require.NoError(c, usher.Admin.Do(t.Context(), http.MethodGet, "/v1/attention?cinema_id="+show.CinemaID, nil, &attention))
		assert.NotEmpty(c, attention.Items)
	}, waitLimit, 50*time.Millisecond)
	v.open("/staff/attention")
	v.sees(`.list`, "does not know a payment")

	v.click(`[data-api$=close]`)
	v.sees(`dialog[open]`, "no money arrived")
	v.confirm()

	v.sees(`.empty`, "All is well")
	assert.Equal(t, payment.Closed, bookingAt(t, usher, held.ID).Payment.Status)
}

func TestSupportResolvesADispute(t *testing.T) {
	t.Parallel()
	show := newShow(t, usher)
	sold := soldOnline(t, show, "A1")
	// The sandbox has no disputes.
	_, err := database(t).Exec(t.Context(), `INSERT INTO reversals (id, booking_id, payment_id, ref, kind, amount) VALUES ($1, $1, $2, 'dp_1', 'dispute', 4500)`,
		sold.ID, sold.Payment.ID)
	require.NoError(t, err)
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
