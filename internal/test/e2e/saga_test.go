package e2e

import (
	"bytes"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/rules/bill"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/test/stack"
)

func TestPaidBookingGetsOneTicketASeatFromADoubledWebhook(t *testing.T) {
	t.Parallel()
	c := startCinema(t)
	o := c.book("f8", " F7")
	require.Equal(t, []string{"F7", "F8"}, c.seats().Held)

	c.payWith(o, stack.Paying{Webhook: "twice"})

	o = c.waitFor(o, booking.Confirmed)
	require.Len(t, o.Tickets, 2)
	require.NotEqual(t, o.Tickets[0].Code, o.Tickets[1].Code)
	require.EqualValues(t, 2*stack.SeatPrice, o.AmountPaid)
	require.Equal(t, []string{"F7", "F8"}, c.seats().Sold)
	var events struct {
		Items []struct{ Type, Source string }
	}
	require.NoError(t, o.customer.Do(t.Context(), "GET", "/v1/bookings/"+o.ID+"/events", nil, &events))
	require.Contains(t, events.Items, struct{ Type, Source string }{"seat.held", "workflow"})
	_, err := c.guest().Booking(t.Context(), o.ID)
	require.Equal(t, "booking_not_found", refusal(t, err, http.StatusNotFound).Code)
	c.desk().recordAtEnd("confirmed", workflowOf(o))
}

func TestPollConfirmsWhenTheWebhookIsLost(t *testing.T) {
	t.Parallel()
	c := startCinema(t)
	o := c.book("F7")

	c.payWith(o, stack.Paying{Webhook: "drop"})

	c.waitFor(o, booking.Confirmed)
	c.desk().recordAtEnd("polled", workflowOf(o))
}

func TestLatePaymentIsRefundedWhenTheSeatWasResold(t *testing.T) {
	t.Parallel()
	for _, webhook := range []string{"twice", "drop"} {
		t.Run(webhook, func(t *testing.T) {
			t.Parallel()
			c := startCinema(t)
			support := c.desk()
			first := c.waitFor(c.book("F7"), booking.Expired)
			support.recordAtEnd("expired before webhook "+webhook, workflowOf(first))
			require.Equal(t, "closed", c.books(first).Status)
			second := c.bookAndPay("F7")

			c.payWith(first, stack.Paying{Force: true, Webhook: webhook})

			first = c.waitForRefund(first, first.Total)
			require.Equal(t, booking.Expired, first.Status)
			require.Len(t, first.Refunds, 1)
			require.Equal(t, booking.LatePayment, first.Refunds[0].Reason)
			require.Equal(t, booking.Valid, c.read(second).Tickets[0].Status)
			support.recordAtEnd("late payment webhook "+webhook, workflowOf(first))
		})
	}
}

func TestCustomerFindsTheirHoldAgainAndCancellingFreesItAtOnce(t *testing.T) {
	t.Parallel()
	c := startCinema(t)
	o := c.book("F7")
	var mine struct{ Items []booking.Booking }
	require.NoError(t, o.customer.Do(t.Context(), "GET", "/v1/bookings?status=held&show_id="+c.show.ID, nil, &mine))
	require.Len(t, mine.Items, 1)

	cancelled, err := o.customer.Cancel(t.Context(), mine.Items[0].ID)

	require.NoError(t, err)
	require.Equal(t, new(booking.ByCustomer), cancelled.EndedReason)
	require.Empty(t, c.seats().Held)
	c.book("F7")
	c.desk().recordAtEnd("cancelled by the customer", workflowOf(o))
	require.Equal(t, "closed", c.books(o).Status)
}

func TestParallelRetriesWithOneKeyMakeOneBooking(t *testing.T) {
	t.Parallel()
	c := startCinema(t)
	customer, ids := c.guest(), make([]string, 12)
	var retries sync.WaitGroup
	for i := range ids {
		retries.Go(func() {
			b, err := customer.Book(t.Context(), "key", c.show.ID, "F7", "F8")
			assert.NoError(t, err)
			ids[i] = b.ID
		})
	}
	retries.Wait()

	for _, id := range ids {
		require.Equal(t, ids[0], id)
	}
	_, err := customer.Book(t.Context(), "key", c.show.ID, "A1")
	require.Equal(t, "idempotency_key_reused", refusal(t, err, http.StatusUnprocessableEntity).Code)
	require.NotEqual(t, ids[0], c.bookAs(c.guest(), "key", "B1").ID, "a key belongs to its customer")
}

func TestBadBookingsAreRefusedByNameAndHoldNothing(t *testing.T) {
	t.Parallel()
	c := startCinema(t)
	screen, err := c.Admin.Create(t.Context(), "/v1/cinemas/"+c.show.CinemaID+"/screens",
		stack.JSON{"name": "Sofas", "rows": []stack.JSON{{"label": "A", "seats": "CCSSSSSSSSSS"}}})
	require.NoError(t, err)
	c.show.ID, err = c.Admin.Create(t.Context(), "/v1/shows",
		stack.JSON{"movie_id": c.show.MovieID, "screen_id": screen, "starts_at": inTwoDays(), "base_price": 4500})
	require.NoError(t, err)
	with := func(seats, more string) string {
		return fmt.Sprintf(`{"show_id": %q, "seats": [%s] %s}`, c.show.ID, seats, more)
	}
	customer := c.guest()

	for _, test := range []struct {
		body        string
		status      int
		code, names string
	}{
		{with(``, ``), 422, "invalid_request", "seats"},
		{with(`"A1","A2","A3","A4","A5","A6","A7","A8","A9","A10","A11"`, ``), 422, "invalid_request", "10"},
		{with(`"A3", "a3"`, ``), 422, "duplicate_seat", "A3"},
		{with(`"A3", "Z9"`, ``), 422, "unknown_seat", "Z9"},
		{with(`"A1", "A3"`, ``), 422, "half_couple_seat", "A1"},
		{with(`"A3"`, `, "ticket_types": {"A3": "dog"}`), 422, "unknown_ticket_type", "dog"},
		{with(`"A3"`, `, "ticket_types": {"A4": "child"}`), 422, "invalid_request", "A4"},
		{with(`"A3"`, `, "promo_code": "nope"`), 422, "unknown_promo_code", "NOPE"},
		{with(`"A3"`, `, "expected_total": 1`), 409, "price_changed", "4500"},
		{with(`"A3"`, `, "contact": {"email": "nobody"}`), 422, "invalid_email", "contact.email"},
		{with(`"A3"`, `, "payment": {"provider": "barter"}`), 422, "unknown_provider", "sandbox"},
		{with(`"A3"`, `, "payment": {"provider": "counter"}`), 403, "forbidden", "cashier"},
		{with(`"A3"`, `, "payment": {"return_url": "https://elsewhere.example/"}`), 422, "return_url_not_allowed", "payment.return_url"},
		{with(`"A3"`, `, "payment": {"return_url": "javascript:alert(1)"}`), 422, "return_url_not_allowed", "payment.return_url"},
		{with(`"A3"`, `, "promo_code": "\u0000"`), 422, "invalid_text", "NUL"},
		{with(`"A3"`, strings.Repeat(" ", 16<<10)), 413, "body_too_large", "16 KiB"},
		{`{"show_id": "none", "seats": ["A3"]}`, 404, "show_not_found", "show"},
		{`{"seats": ["A3"]}`, 422, "invalid_request", "show_id"},
		{`{"show_id": `, 400, "malformed_request", "JSON"},
	} {
		refused := refusal(t, customer.Do(t.Context(), "POST", "/v1/bookings", []byte(test.body), nil), test.status)
		assert.Equal(t, test.code, refused.Code, refused.Body)
		assert.Contains(t, refused.Body, test.names)
	}

	require.Empty(t, c.seats().Held)
	c.book("A3")
}

func TestForgedOversizedAndMisdirectedWebhooksDoNoHarm(t *testing.T) {
	t.Parallel()
	c := startCinema(t)
	o, anyone := c.book("F7"), stack.Client{URL: c.Admin.URL}
	claim := stack.JSON{"id": "evt_1", "payment_id": o.Payment.ID, "status": "paid"}

	refusal(t, anyone.Do(t.Context(), "POST", "/webhooks/sandbox", claim, nil), http.StatusUnauthorized)
	refusal(t, anyone.Do(t.Context(), "POST", "/webhooks/sandbox", bytes.Repeat([]byte("x"), 1<<20+1), nil), http.StatusRequestEntityTooLarge)
	refusal(t, anyone.Do(t.Context(), "POST", "/webhooks/stripe", claim, nil), http.StatusNotFound)
	require.NoError(t, c.temporal().SignalWorkflow(t.Context(), workflowOf(o), "", "payment", claim))

	require.Empty(t, c.waitFor(o, booking.Expired).Tickets)
}

func TestCustomerRefundsSomeSeatsThenTheRest(t *testing.T) {
	t.Parallel()
	c := startCinema(t)
	o, support := c.bookAndPay("F7", "F8"), c.desk()
	support.waitForEnd(workflowOf(o))
	var quote booking.RefundQuote
	require.NoError(t, o.customer.Do(t.Context(), "GET", "/v1/bookings/"+o.ID+"/refund-quote?seats=f8,", nil, &quote))
	require.Equal(t, booking.RefundQuote{Refundable: true, Seats: []string{"F8"}, Amount: stack.SeatPrice,
		Parts: bill.Tenders{{Source: bill.FromPayment, Amount: stack.SeatPrice}}}, quote)

	first, err := o.customer.Refund(t.Context(), "key", o.ID, "f8")
	require.NoError(t, err)
	again, err := o.customer.Refund(t.Context(), "key", o.ID, "F8")
	require.NoError(t, err)

	require.Equal(t, first.ID, again.ID)
	require.Equal(t, []string{"F7"}, c.seats().Sold)
	c.waitForRefund(o, stack.SeatPrice)
	require.NoError(t, o.customer.Do(t.Context(), "POST", "/v1/bookings/"+o.ID+"/refunds", nil, nil))
	require.Equal(t, new(booking.Refunded), c.waitForRefund(o, o.Total).EndedReason)
	support.recordAtEnd("refunded", workflowOf(o))
}

func TestCancelledShowEndsItsHoldsAndRefundsItsTickets(t *testing.T) {
	t.Parallel()
	c := startCinema(t)
	paid, unpaid := c.bookAndPay("F7", "F8"), c.book("G7")

	require.NoError(t, c.Admin.Do(t.Context(), "POST", "/v1/shows/"+c.show.ID+"/cancel", stack.JSON{"reason": "Flood"}, nil))

	require.Equal(t, booking.ShowCancelled, c.waitForRefund(paid, paid.Total).Refunds[0].Reason)
	require.Equal(t, "Flood", c.waitFor(unpaid, booking.Cancelled).Show.CancelReason)
	c.desk().recordAtEnd("show cancelled", "cancel-show-"+c.show.ID)
}

func TestCounterSaleConfirmsAtOnceAndIsRefundedByHand(t *testing.T) {
	t.Parallel()
	c := startCinema(t)
	o, support := order{customer: c.Admin}, c.desk()
	sale := stack.JSON{"show_id": c.show.ID, "seats": []string{"F7"}, "payment": stack.JSON{"provider": "Counter", "method": "card"}}

	require.NoError(t, c.Admin.Do(t.Context(), "POST", "/v1/bookings", sale, &o.Booking))
	require.Equal(t, booking.Confirmed, o.Status)
	support.recordAtEnd("counter sale", workflowOf(o))

	refund := c.refund(o)
	stuck := "NeedsAttention = true AND ShowId = '" + c.show.ID + "'"
	support.waitForList(stuck, workflowOf(o))
	require.NoError(t, c.Admin.Do(t.Context(), "POST", "/v1/bookings/"+o.ID+"/refunds/"+refund.ID+"/settle", nil, nil))
	require.Equal(t, o.Total, c.read(o).AmountRefunded)
	support.waitForList(stuck)
	support.recordAtEnd("settled by hand", workflowOf(o))
}
