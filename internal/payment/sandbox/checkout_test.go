package sandbox_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/payment"
)

func TestTheCheckoutSpeaksTheCustomersLanguageAndKeepsTextAsText(t *testing.T) {
	t.Parallel()
	till, p := newTill(t)
	order := till.Order(5800, "JPY")
	order.Description = `<script>alert("F7")</script>`
	checkout, err := till.Provider.Create(t.Context(), order)
	require.NoError(t, err)
	require.Equal(t, p.url+"/sandbox/checkout/"+order.ID, checkout.Action.URL)

	for language, button := range map[string]string{
		"": "Pay ¥5,800", "de, en;q=0.5": "Pay ¥5,800", "zh-CN,zh;q=0.9,en;q=0.8": "支付 JP¥5,800", "zh-TW": "支付 JP¥5,800",
	} {
		page := p.call("GET", "/checkout/"+order.ID, "", "Accept-Language", language)

		assert.Contains(t, page.body, button, language)
		assert.Contains(t, page.body, "&lt;script&gt;")
		assert.NotRegexp(t, `<script|<style|style=`, page.body)
		assert.Contains(t, page.header.Get("Content-Security-Policy"), "default-src 'none'")
	}
	assert.Contains(t, p.call("GET", "/checkout.css", "").header.Get("Content-Type"), "text/css")
}

func TestTheSitesLanguageSwitchOutranksTheBrowser(t *testing.T) {
	t.Parallel()
	till, p := newTill(t)
	path := "/checkout/" + till.Open().ID

	for _, c := range []struct{ chosen, browser, want string }{{"zh", "en", "zh-Hans"}, {"en", "zh-CN", "en"}, {"?", "zh-CN", "zh-Hans"}} {
		page := p.call("GET", path, "", "Cookie", "usher_language="+c.chosen, "Accept-Language", c.browser)
		assert.Contains(t, page.body, `<html lang="`+c.want+`">`, c)
	}
}

func TestPayingAtTheCheckoutLeadsBackToTheCinema(t *testing.T) {
	t.Parallel()
	till, p := newTill(t)
	silent, announced := till.Open(), till.Open()

	p.call("POST", "/checkout/"+silent.ID, "how=drop")
	p.awaitNoWebhooksOwed()
	got := p.call("POST", "/checkout/"+announced.ID, "how=pay")

	assert.Equal(t, http.StatusSeeOther, got.status)
	assert.Equal(t, announced.Terms.ReturnURL, got.header.Get("Location"))
	assert.Equal(t, announced.ID, till.AwaitNotice(anyNotice).PaymentID)
	till.RequireBooks(silent, price, 0)
	assert.Contains(t, p.must("GET", "/checkout/"+silent.ID, ""), "Paid.")
}

func TestAClosedCheckoutOffersOnlyToPayLate(t *testing.T) {
	t.Parallel()
	till, p := newTill(t)
	order := till.Open()
	till.Close(order)
	path := "/checkout/" + order.ID

	assert.Equal(t, p.url+"/sandbox"+path, p.call("POST", path, "how=pay").header.Get("Location"))
	till.RequireBooks(order, 0, 0)
	page := p.must("GET", path, "")
	assert.Contains(t, page, `value="late"`)
	assert.NotContains(t, page, `value="pay"`)

	p.call("POST", path, "how=late")
	till.RequireBooks(order, price, 0)
}

func TestPayingLateWaitsForTheHoldToEnd(t *testing.T) {
	t.Parallel()
	till, p := newTill(t)
	cancelled, lapsing := till.Open(), till.Order(price, "CNY")
	lapsing.ExpiresAt = time.Now().Add(time.Second).Truncate(time.Microsecond)
	till.Create(lapsing)

	p.call("POST", "/checkout/"+cancelled.ID, "how=late")
	p.call("POST", "/checkout/"+lapsing.ID, "how=late")

	assert.Equal(t, lapsing.ID, till.AwaitNotice(anyNotice).PaymentID)
	assert.Greater(t, till.Query(lapsing).PaidAt, lapsing.ExpiresAt)
	require.Equal(t, payment.Closed, till.Close(cancelled).Status)
	assert.Equal(t, cancelled.ID, till.AwaitNotice(anyNotice).PaymentID)
}
