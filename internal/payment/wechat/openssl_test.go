//go:build full

package wechat_test

import (
	"encoding/base64"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/payment/wechat"
	"github.com/usher/usher/internal/payment/wechat/wechattest"
)

func openssl(t *testing.T, input string, args ...string) string {
	t.Helper()
	var complaints strings.Builder
	cmd := exec.CommandContext(t.Context(), "openssl", args...)
	cmd.Stdin, cmd.Stderr = strings.NewReader(input), &complaints
	out, err := cmd.Output()
	require.NoError(t, err, complaints.String())
	return string(out)
}

func TestOpenSSLVerifiesOurSignatures(t *testing.T) {
	t.Parallel()
	till, sim := open(t, quirks{})
	publicKey := writeFile(t, openssl(t, sim.Config().PrivateKey, "pkey", "-pubout"))
	verify := func(message, encoded string) {
		signature, err := base64.StdEncoding.DecodeString(encoded)
		require.NoError(t, err)
		assert.Equal(t, "Verified OK\n", openssl(t, message, "dgst", "-sha256", "-verify", publicKey, "-signature", writeFile(t, string(signature))))
	}
	order := till.Order(price, "CNY")
	order.Terms = payment.Terms{Method: wechat.JSAPI, Payer: openID}
	checkout, err := till.Provider.Create(t.Context(), order)
	require.NoError(t, err)
	till.Close(order)

	p := checkout.Action.Params
	verify(p["appId"]+"\n"+p["timeStamp"]+"\n"+p["nonceStr"]+"\n"+p["package"]+"\n", p["paySign"])
	require.Len(t, sim.Calls(), 3, "create, close, and a query with no body")
	for _, call := range sim.Calls() {
		field := func(name string) string {
			return regexp.MustCompile(name + `="([^"]+)"`).FindStringSubmatch(call.Header.Get("Authorization"))[1]
		}
		verify(fmt.Sprintf("%s\n%s\n%s\n%s\n%s\n", call.Method, call.URI, field("timestamp"), field("nonce_str"), call.Body), field("signature"))
	}
}

func TestWeVerifyOpenSSLsSignatures(t *testing.T) {
	t.Parallel()
	const certificateSerial = "00F1D2C3B4A5968778695A4B3C2D1E0F12345678"
	merchantKey, platformKey := openssl(t, "", "genrsa", "-traditional", "2048"), writeFile(t, openssl(t, "", "genrsa", "2048"))
	publicKey := openssl(t, "", "pkey", "-in", platformKey, "-pubout")
	certificate := openssl(t, "", "req", "-x509", "-key", platformKey, "-subj", "/CN=platform", "-set_serial", "0x"+certificateSerial)

	for _, serial := range []string{wechattest.PublicKeyID, certificateSerial} {
		sign := func(body string) http.Header {
			now := strconv.FormatInt(time.Now().Unix(), 10)
			signature := openssl(t, now+"\nNONCE\n"+body+"\n", "dgst", "-sha256", "-sign", platformKey)
			return http.Header{
				"Wechatpay-Serial": {serial}, "Wechatpay-Timestamp": {now}, "Wechatpay-Nonce": {"NONCE"},
				"Wechatpay-Signature": {openssl(t, signature, "base64", "-A")},
			}
		}
		reply := `{"out_trade_no":"order1","trade_state":"CLOSED","trade_state_desc":"订单已关闭"}`
		header := sign(reply)
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			maps.Copy(w.Header(), header)
			_, _ = w.Write([]byte(reply))
		}))
		t.Cleanup(server.Close)
		till, _ := open(t, quirks{}, func(c *wechat.Config) {
			c.BaseURL, c.PrivateKey, c.PublicKey, c.Certificates = server.URL, merchantKey, publicKey, certificate
		})

		assert.Equal(t, payment.Closed, till.Query(payment.Order{ID: "order1"}).Status)
		event := paidEvent(wechattest.MerchantID)
		notice, err := till.Provider.ParseWebhook(sign(string(event)), event)
		require.NoError(t, err)
		assert.Equal(t, "order1", notice.PaymentID)
	}
}

func TestMerchantsOwnPublicKeyIsRefused(t *testing.T) {
	t.Parallel()
	sim := wechattest.New(t, quirks{})
	cfg := sim.Config()
	cfg.PublicKey = openssl(t, cfg.PrivateKey, "pkey", "-pubout")

	require.ErrorContains(t, errOf(wechat.New(cfg, sim.URL+"/webhooks/wechat")), "merchant's own key")
}
