package e2e

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/payment/paymenttest"
	"github.com/usher/usher/internal/payment/stripe/stripetest"
	"github.com/usher/usher/internal/payment/wechat/wechattest"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/test/stack"
)

func TestStripeAndWeChatPay(t *testing.T) {
	t.Parallel()
	m := startMerchant(t)

	t.Run("at once", func(t *testing.T) {
		for name, story := range map[string]func(*till){
			"paid and partly refunded": paidAndPartlyRefunded,
			"polled":                   paidWithoutWebhook,
			"expired, then paid late":  expiredThenPaidLate,
			"paid in two ways":         paidInTwoWays,
			"refund fails later":       refundFailsAfterSuccess,
			"not payable":              unpayableHoldsNoSeat,
		} {
			for provider := range m.providers {
				t.Run(provider+" "+name, func(t *testing.T) {
					t.Parallel()
					story(m.till(t, provider))
				})
			}
		}
		for name, story := range map[string]func(*till){
			"yen": yenAreRefundedAsYen, "reversals": reversalsAreFlagged, "connected account": refundComesFromTheAccountThatWasPaid,
		} {
			t.Run("stripe "+name, func(t *testing.T) {
				t.Parallel()
				story(m.till(t, "stripe"))
			})
		}
	})
	t.Run("short balance", func(t *testing.T) { shortBalanceIsFlagged(m.till(t, "stripe"), m.till(t, "wechat")) })
	t.Run("webhooks again, reversed", func(t *testing.T) { webhooksComeAgainReversed(m.till(t, "stripe"), m.till(t, "wechat")) })
	t.Run("secrets", func(t *testing.T) { keysAreNowhere(m.till(t, "stripe")) })

	m.auditProviders(t)
}

func paidAndPartlyRefunded(c *till) {
	o := c.buy("F7", "F8")
	require.Len(c.t, o.Tickets, 2)

	c.refund(o, "F7")

	o = c.awaitRefunded(o, stack.SeatPrice)
	assert.Equal(c.t, booking.Confirmed, o.Status)
	assert.Equal(c.t, []string{"F8"}, c.seats().Sold)
}

func paidWithoutWebhook(c *till) {
	o := c.hold("F7")

	c.payUnder(paymenttest.Faults{DropWebhooks: true}, o)

	assert.Equal(c.t, o.Total, c.waitFor(o, booking.Confirmed).AmountPaid)
	var events struct{ Items []struct{ Source string } }
	require.NoError(c.t, c.Admin.Do(c.t.Context(), http.MethodGet, "/v1/bookings/"+o.ID+"/events", nil, &events))
	assert.Contains(c.t, events.Items, struct{ Source string }{"poll"})
}

func expiredThenPaidLate(c *till) {
	late := c.hold("F7")
	late = c.waitUntil(late, "the close", func(b booking.Booking) bool {
		return b.Status == booking.Expired && b.Payment.Status == payment.Closed
	})
	require.False(c.t, c.provider.Pay(late.Payment.ID), "the provider still takes the money")
	next := c.buy("F7")

	c.payLate(late)

	late = c.awaitRefunded(late, late.Total)
	assert.Equal(c.t, booking.Expired, late.Status)
	assert.Len(c.t, late.Refunds, 1)
	assert.Equal(c.t, booking.Confirmed, c.read(next).Status)
}

func paidInTwoWays(c *till) {
	first, other := c.hold("F7"), c.with(map[string]string{"stripe": "wechat", "wechat": "stripe"}[c.name])
	require.NoError(c.t, first.customer.Do(c.t.Context(), http.MethodPost,
		"/v1/bookings/"+first.ID+"/payments", stack.JSON{"provider": other.name}, nil))
	second := c.waitUntil(first, "the new payment", func(b booking.Booking) bool { return b.Payment != nil && b.Payment.Provider == other.name })
	other.payUnder(paymenttest.Faults{}, second)
	c.waitFor(second, booking.Confirmed)

	c.payLate(first)

	o := c.awaitRefunded(first, first.Total)
	assert.EqualValues(c.t, "surplus_payment", o.Refunds[0].Reason)
	assert.Equal(c.t, booking.Valid, o.Tickets[0].Status)
	assert.Equal(c.t, 2*o.Total, o.AmountPaid)
	_, refunded := other.provider.Books(second.Payment.ID)
	assert.Zero(c.t, refunded)
	c.desk().recordAtEnd("paid twice first at "+c.name, workflowOf(o))
}

func refundFailsAfterSuccess(c *till) {
	o := c.buy("F7")
	refund := c.refund(o)
	c.awaitRefunded(o, o.Total)

	c.provider.FailRefund(refund.ID)

	o = c.waitUntil(o, "the failure", func(b booking.Booking) bool { return b.Refunds[0].Status == payment.RefundFailed })
	assert.Equal(c.t, o.Total, o.AmountOwed)
	c.awaitAttention(o, "refund")

	require.NoError(c.t, c.Admin.Do(c.t.Context(), http.MethodPost, "/v1/bookings/"+o.ID+"/refunds/"+refund.ID+"/retry", nil, nil))
	c.awaitRefunded(o, o.Total)
	c.awaitAttention(o)
	c.desk().recordAtEnd("refund failed at "+c.name, workflowOf(o))
}

func unpayableHoldsNoSeat(c *till) {
	c.sellAt(5000, "KWD")
	_, err := c.tryHold("F7")
	assert.Equal(c.t, "currency_not_supported", refusal(c.t, err, http.StatusUnprocessableEntity).Code)
	assert.Empty(c.t, c.seats().Held)

	if c.name == "stripe" {
		c.sellAt(49, "USD")
		_, err = c.tryHold("F7")
		assert.Equal(c.t, "amount_too_small", refusal(c.t, err, http.StatusUnprocessableEntity).Code)
		assert.Empty(c.t, c.seats().Held)
	}
}

func yenAreRefundedAsYen(c *till) {
	c.sellAt(5800, "JPY")
	o := c.buy("F7")

	c.refund(o)

	c.awaitRefunded(o, 5800)
}

func reversalsAreFlagged(c *till) {
	o := c.buy("F7")

	refund := c.stripe.RefundFromDashboard(o.Payment.ID, 1000)
	assert.Contains(c.t, c.awaitAttention(o, "reversal")[0].Cause, refund)
	dispute := c.stripe.Dispute(o.Payment.ID)
	assert.Contains(c.t, c.awaitAttention(o, "reversal", "reversal")[1].Cause, dispute)

	assert.Equal(c.t, booking.Valid, c.read(o).Tickets[0].Status)
	c.desk().record("disputed", workflowOf(o), "")
}

func shortBalanceIsFlagged(tills ...*till) {
	orders := make([]order, len(tills))
	for i, c := range tills {
		orders[i] = c.buy("F7")
		c.provider.SetFaults(paymenttest.Faults{ShortBalance: true})
		c.refund(orders[i])
	}
	for i, c := range tills {
		assert.Contains(c.t, c.awaitAttention(orders[i], "refund")[0].Cause, "balance")
		c.provider.SetFaults(paymenttest.Faults{})
	}
	for i, c := range tills {
		c.awaitRefunded(orders[i], orders[i].Total)
		c.awaitAttention(orders[i])
	}
}

// Stripe's simulator sends every webhook before its reply, so these have come early once already.
func webhooksComeAgainReversed(tills ...*till) {
	orders := make([]order, len(tills))
	for i, c := range tills {
		orders[i] = c.buy("F6", "F7", "F8")
		c.refund(orders[i], "F6")
		c.refund(orders[i], "F7")
		c.awaitRefunded(orders[i], 2*stack.SeatPrice)
	}

	tills[0].stripe.Redeliver()
	for _, callback := range slices.Backward(tills[0].wechat.Callbacks()) {
		assert.Equal(tills[0].t, 2, callback.Deliver()/100)
		assert.Equal(tills[0].t, 4, callback.Probe().Deliver()/100)
	}

	for i, c := range tills {
		c.refund(orders[i], "F8")
		assert.Len(c.t, c.awaitRefunded(orders[i], orders[i].Total).Refunds, 3)
	}
}

func keysAreNowhere(c *till) {
	histories := c.histories()
	require.Contains(c.t, histories, "balance", "the providers' errors are there to be read")

	for _, secret := range slices.Concat(c.stripe.Secrets(), c.wechat.Secrets()) {
		assert.NotContains(c.t, histories, secret)
		assert.NotContains(c.t, c.Ushers[0].Output(), secret)
	}
}

func TestABadKeyStopsStartUpAndNamesItsSetting(t *testing.T) {
	t.Parallel()
	const pasted = "pk_test_Pasted0123456789"
	good := slices.Concat(stripetest.New(t, "").Flags(), wechattest.New(t, wechattest.Quirks{}).Flags())
	for _, flag := range []string{"--stripe-secret-key", "--stripe-webhook-secret", "--wechat-apiv3-key", "--wechat-private-key"} {
		_, err := stack.Start(t.Context(), stack.Options{Flags: slices.Concat(good, []string{"--payments", "stripe,wechat", flag, pasted})})

		require.ErrorContains(t, err, "exit status 1")
		assert.Regexp(t, `ready:\n.*`+flag+`.*\n$`, err.Error(), "one line")
		assert.NotContains(t, err.Error(), pasted)
	}
}

func TestPayingLateAtTheSandboxCheckoutIsRefunded(t *testing.T) {
	t.Parallel()
	c := startCinema(t)
	o := c.book("F7")
	form, err := http.NewRequestWithContext(t.Context(), http.MethodPost, o.Payment.Action.URL, strings.NewReader("how=late"))
	require.NoError(t, err)
	form.Header = http.Header{"Content-Type": {"application/x-www-form-urlencoded"}, "Origin": {c.Admin.URL}, "Sec-Fetch-Site": {"same-origin"}}

	response, err := http.DefaultTransport.RoundTrip(form)

	require.NoError(t, err)
	require.NoError(t, response.Body.Close())
	assert.Equal(t, c.Admin.URL+"/bookings/"+o.ID, response.Header.Get("Location"))
	o = c.waitForRefund(o, o.Total)
	assert.Equal(t, booking.Expired, o.Status)
	assert.EqualValues(t, "late_payment", o.Refunds[0].Reason)
}
