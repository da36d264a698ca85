package api_test

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/books/audit"
	"github.com/usher/usher/internal/installation"
	"github.com/usher/usher/internal/payment"
)

// restore does what the manual says for a disk snapshot, and starts usher on it.
func (h playhouse) restore() {
	h.Exec(`UPDATE installation SET home = 'elsewhere'`)
	require.NoError(h.site.t, installation.NoticeRestore(h.site.t.Context(), h.site.Pool))
}

func TestARestoreSellsAndRefundsNothingUntilItIsResumed(t *testing.T) {
	t.Parallel()
	h := openPlayhouse(t)
	show, employee := h.showIn(30*time.Minute), h.hire(auth.Support)
	sold, atCounter := h.sell(show, "A1", "A2"), h.sellAtCounter(h.hire(auth.Cashier), "cash", show, "B1")
	owed := "/v1/bookings/" + atCounter.ID + "/refunds/" + h.Refund(atCounter).Refunds[0].ID
	customer, admin, refunds := h.site.guest(), h.site.admin(), "/v1/bookings/"+sold.ID+"/refunds"
	h.site.Office.Providers, h.site.Office.DefaultProvider = map[string]payment.Provider{"sandbox": forgetfulProvider{}}, "sandbox"
	admin.post("/v1/staff", obj{"email": "withdrawn@usher.test", "grants": []obj{{"role": "admin"}}}).want(202)

	h.restore()

	require.Empty(t, admin.get("/v1/invitations").items())
	employee.get("/v1/me").refused(401, "invalid_token")
	customer.post("/v1/bookings", obj{"show_id": show, "seats": []string{"A7"}}).refused(409, "database_restored")
	admin.post("/v1/bookings", obj{"show_id": show, "seats": []string{"A7"}, "payment": obj{"provider": "counter"}}).refused(409, "database_restored")
	for _, path := range []string{refunds, owed + "/settle", owed + "/retry", "/v1/shows/" + show + "/cancel"} {
		admin.post(path, nil).refused(409, "database_restored")
	}
	h.hire(auth.Door).post("/v1/check-ins", obj{"code": sold.Tickets[0].Code}).want(200)
	support := h.hire(auth.Support)
	require.Equal(t, []string{"refund", "restored"}, h.with(support).every("kind", "/v1/attention?"))
	h.hire(auth.Admin).post("/v1/installation/resume", nil).refused(403, "forbidden")

	for range 2 {
		require.Equal(t, false, admin.post("/v1/installation/resume", nil).want(200).json()["paused"])
	}

	support.post(owed+"/settle", nil).want(200)
	require.Empty(t, support.get("/v1/attention").items())
	support.post(refunds, obj{"seats": []string{"A2"}}).want(202)
	h.sell(show, "A7")
}

func TestARestoreEndsTheKeysAndTheirCustomersTokens(t *testing.T) {
	t.Parallel()
	h := openPlayhouse(t)
	key, named := h.site.key("customers"), obj{"external_id": "7"}
	customer := key.customer(named)

	h.restore()
	h.site.admin().post("/v1/installation/resume", nil).want(200)

	require.Eventually(t, func() bool { return key.post("/v1/customer-sessions", named).Code == 401 }, 20*time.Second, 10*time.Millisecond)
	customer.get("/v1/me").refused(401, "invalid_token")
	h.site.key("customers").customer(named).get("/v1/me").want(200)
}

func (h playhouse) with(caller client) playhouse {
	h.client = caller
	return h
}

// forgetfulProvider takes any body as its own webhook, and can't be asked about it.
type forgetfulProvider struct{ payment.Provider }

func (forgetfulProvider) ParseWebhook(_ http.Header, body []byte) (notice payment.Notice, err error) {
	err = json.Unmarshal(body, &notice)
	return notice, err
}

func (forgetfulProvider) Query(context.Context, payment.Order) (payment.State, error) {
	return payment.State{}, errors.New("the provider is down")
}

func TestAPaidWebhookForNoBookingNeedsAttentionUntilItIsDealtWith(t *testing.T) {
	t.Parallel()
	h := openPlayhouse(t)
	h.site.Office.Providers = map[string]payment.Provider{"sandbox": forgetfulProvider{}}
	known, admin := h.sell(h.showIn(time.Hour), "A1"), h.site.admin()
	deliver := func() {
		for id, claim := range map[string]string{"lost": "paid", "unpaid": "closed", known.Payment.ID: "paid"} {
			h.site.anyone().post("/webhooks/sandbox", payment.Notice{EventID: id, PaymentID: id, Claim: claim}).want(204)
		}
	}

	deliver()
	deliver()

	items := admin.get("/v1/attention").items()
	require.Len(t, items, 1)
	require.Subset(t, items[0], obj{"kind": "unknown_payment", "subject_id": "lost", "booking_id": ""})
	require.NotContains(t, items[0], "workflow_url")
	require.Empty(t, h.hire(auth.Support).get("/v1/attention").items(), "it may be another cinema's")
	report, err := audit.Run(t.Context(), h.site.Pool, nil)
	require.NoError(t, err)
	require.Contains(t, report.String(), "payment_without_booking: no booking: payment lost at sandbox")

	admin.post("/v1/unknown-payments/lost/resolve", obj{"note": " Refunded "}).want(200)
	deliver()

	require.Empty(t, admin.get("/v1/attention").items())
	require.Equal(t, "Refunded", admin.post("/v1/unknown-payments/lost/resolve", nil).want(200).json()["note"])
	admin.post("/v1/unknown-payments/unpaid/resolve", nil).refused(404, "payment_not_found")
}
