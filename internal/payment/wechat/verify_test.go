package wechat_test

import (
	"bytes"
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"encoding/pem"
	"math/big"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/payment/paymenttest"
	"github.com/usher/usher/internal/payment/wechat"
	"github.com/usher/usher/internal/payment/wechat/wechattest"
)

func paidEvent(merchantID string) []byte {
	return wechattest.Event("TRANSACTION.SUCCESS", map[string]any{"mchid": merchantID, "out_trade_no": "order1", "trade_state": "SUCCESS"})
}

func downloads(sim *wechattest.Server) (n int) {
	for _, call := range sim.Calls() {
		if call.URI == "/v3/certificates" {
			n++
		}
	}
	return n
}

func TestReplyThatWeChatDidNotSignIsNotBelieved(t *testing.T) {
	t.Parallel()
	till, sim := open(t, quirks{})
	order, other := till.Paid(), till.Paid()
	var replayed wechattest.Reply
	sim.Tamper(func(r *wechattest.Reply) { replayed = *r })
	till.Query(other)

	for name, tamper := range map[string]func(*wechattest.Reply){
		"changed":         func(r *wechattest.Reply) { r.Body = bytes.ReplaceAll(r.Body, []byte("9000"), []byte("9001")) },
		"made a refusal":  func(r *wechattest.Reply) { r.Status, r.Body = 404, []byte(`{"code":"ORDER_NOT_EXIST"}`) },
		"unsigned":        func(r *wechattest.Reply) { r.Header = nil },
		"a probe":         func(r *wechattest.Reply) { r.Header = wechattest.Callback{Header: r.Header}.Probe().Header },
		"by another key":  func(r *wechattest.Reply) { r.Header.Set("Wechatpay-Serial", "PUB_KEY_ID_2") },
		"another order's": func(r *wechattest.Reply) { *r = replayed },
	} {
		sim.Tamper(tamper)
		_, err := till.Provider.Query(t.Context(), order)
		require.Error(t, err, name)
		assert.NotEqual(t, payment.Final, payment.Classify(err).Kind, name)
	}
}

func TestWrongKeysNameTheirFlags(t *testing.T) {
	t.Parallel()
	till, _ := open(t, quirks{}, func(c *wechat.Config) { c.Serial = "ABCD" })
	_, err := till.Provider.Query(t.Context(), till.Order(price, "CNY"))
	requireKind(t, payment.NeedsPerson, err)
	require.ErrorContains(t, err, "--wechat-serial")

	till, sim := open(t, quirks{}, func(c *wechat.Config) { c.APIv3Key = strings.Repeat("k", 32) })
	body := paidEvent(wechattest.MerchantID)
	require.ErrorContains(t, errOf(till.Provider.ParseWebhook(sim.Sign(body, time.Now()), body)), "--wechat-apiv3-key")
}

func TestNewCertificateIsDownloadedOnceAndTheOldOneStillServes(t *testing.T) {
	t.Parallel()
	till, sim := open(t, quirks{Certificates: true})
	order := till.Paid()
	require.Zero(t, downloads(sim))

	sim.RotateCertificate()

	assert.Equal(t, payment.Paid, till.Query(order).Status)
	later := till.Paid()
	till.AwaitNotice(func(n payment.Notice) bool { return n.PaymentID == order.ID })
	till.AwaitNotice(func(n payment.Notice) bool { return n.PaymentID == later.ID })
	assert.Equal(t, 1, downloads(sim))
}

func TestCertificateNotSealedWithOurKeyIsNotTrusted(t *testing.T) {
	t.Parallel()
	till, sim := open(t, quirks{Certificates: true}, func(c *wechat.Config) { c.APIv3Key = strings.Repeat("k", 32) })
	order := till.Open()
	sim.RotateCertificate()

	require.ErrorContains(t, errOf(till.Provider.Query(t.Context(), order)), "unknown certificate")
}

func TestExpiredCertificateSignsNothingButDoesNotStopStartUp(t *testing.T) {
	t.Parallel()
	key, err := rsa.GenerateKey(rand.Reader, 2048)
	require.NoError(t, err)
	template := &x509.Certificate{SerialNumber: big.NewInt(0xAB), NotAfter: time.Now().Add(-time.Hour)}
	der, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	require.NoError(t, err)
	till, sim := open(t, quirks{Certificates: true}, func(c *wechat.Config) {
		c.Certificates = string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der}))
	})
	order := till.Paid()

	sim.Tamper(func(r *wechattest.Reply) { r.Header.Set("Wechatpay-Serial", "AB") })

	require.ErrorContains(t, errOf(till.Provider.Query(t.Context(), order)), "expired certificate")
}

func TestMerchantMovingToThePublicKeyGetsBothKindsOfSignature(t *testing.T) {
	t.Parallel()
	till, sim := open(t, quirks{})
	sim.SetQuirks(quirks{Certificates: true})

	order := till.Paid()
	require.Zero(t, downloads(sim), "replies come under the public key")

	delivery := till.AwaitNotice(func(n payment.Notice) bool { return n.PaymentID == order.ID })
	assert.NotEqual(t, wechattest.PublicKeyID, delivery.Header.Get("Wechatpay-Serial"))
}

func TestUnknownSerialsShareADownload(t *testing.T) {
	t.Parallel()
	till, sim := open(t, quirks{Certificates: true})
	body := paidEvent(wechattest.MerchantID)
	header := sim.Sign(body, time.Now())
	for _, serial := range []string{"A1", "B2", "C3"} {
		header.Set("Wechatpay-Serial", serial)
		require.Error(t, errOf(till.Provider.ParseWebhook(header, body)))
	}
	assert.Equal(t, 1, downloads(sim))
}

func TestCallbackIsChecked(t *testing.T) {
	t.Parallel()
	till, sim := open(t, quirks{})
	parse := func(body []byte, age time.Duration) (payment.Notice, error) {
		return till.Provider.ParseWebhook(sim.Sign(body, time.Now().Add(-age)), body)
	}
	body := paidEvent(wechattest.MerchantID)

	require.NoError(t, errOf(parse(body, 4*time.Minute)))
	require.ErrorContains(t, errOf(parse(body, 6*time.Minute)), "clock")
	require.ErrorContains(t, errOf(parse(body, -6*time.Minute)), "clock")
	require.ErrorContains(t, errOf(parse(paidEvent("1230000109"), 0)), "merchant")
	probe := wechattest.Callback{Header: sim.Sign(body, time.Now())}.Probe()
	require.ErrorContains(t, errOf(till.Provider.ParseWebhook(probe.Header, body)), "probe")

	notice, err := parse(wechattest.Event("COUPON.USE", map[string]any{"out_trade_no": "order1"}), 0)
	require.NoError(t, err)
	assert.Equal(t, payment.Notice{EventID: notice.EventID}, notice, "of no interest")
}

func TestCallbacksMayComeBackwardsAndTwice(t *testing.T) {
	t.Parallel()
	till, sim := open(t, quirks{})
	sim.SetFaults(paymenttest.Faults{DropWebhooks: true})
	order, refund := till.Paid(), paymenttest.NewRefund(price)
	till.Settle(order, refund)
	next := func() payment.Notice { return till.AwaitNotice(func(payment.Notice) bool { return true }).Notice }
	refunded := next()
	require.Equal(t, refund.ID, refunded.RefundID)

	for _, callback := range slices.Backward(sim.Callbacks()) {
		require.Equal(t, http.StatusOK, callback.Deliver())
	}

	assert.Equal(t, refunded, next())
	paid := next()
	assert.Equal(t, payment.Notice{EventID: paid.EventID, PaymentID: order.ID, Claim: "paid"}, paid)
}

func FuzzParseWebhook(f *testing.F) {
	sim := wechattest.New(f, quirks{})
	provider, err := wechat.New(sim.Config(), sim.URL+"/webhooks/wechat")
	require.NoError(f, err)
	f.Add(paidEvent(wechattest.MerchantID), "Wechatpay-Nonce", "other")
	f.Add(paidEvent(wechattest.MerchantID), "Wechatpay-Timestamp", "-9223372036854775808")
	f.Add([]byte(`{"id":"1","resource":{"algorithm":"AEAD_AES_256_GCM","nonce":"short","ciphertext":""}}`), "Wechatpay-Serial", "")
	f.Add([]byte(`<xml></xml>`), "Wechatpay-Signature", "WECHATPAY/SIGNTEST/")
	f.Fuzz(func(t *testing.T, body []byte, name, value string) {
		// Signing the input lets it reach the parser and the cipher.
		header := sim.Sign(body, time.Now())
		if notice, err := provider.ParseWebhook(header, body); err == nil {
			require.NotEmpty(t, notice.EventID)
			require.Contains(t, []string{"", "order1"}, notice.PaymentID)
		}
		if old := header.Get(name); strings.HasPrefix(name, "Wechatpay-") && old != "" && old != value {
			header.Set(name, value)
			require.Error(t, errOf(provider.ParseWebhook(header, body)))
		}
	})
}
