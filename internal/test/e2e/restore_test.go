package e2e

import (
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.temporal.io/api/workflowservice/v1"
	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/usher/usher/internal/app/embedded/tether"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/payment/paymenttest"
	"github.com/usher/usher/internal/payment/stripe/stripetest"
	"github.com/usher/usher/internal/support"
	"github.com/usher/usher/internal/test/stack"
)

func (c *cinema) resume() {
	c.t.Helper()
	require.NoError(c.t, c.Admin.Do(c.t.Context(), http.MethodPost, "/v1/installation/resume", nil, nil))
}

// awaitItems returns all that needs attention, by kind, once it is of just these kinds.
func (c *cinema) awaitItems(kinds ...string) map[string]support.AttentionItem {
	c.t.Helper()
	items := map[string]support.AttentionItem{}
	c.eventually(func(t *assert.CollectT) {
		var list struct{ Items []support.AttentionItem }
		require.NoError(t, c.Admin.Do(c.t.Context(), http.MethodGet, "/v1/attention", nil, &list))
		var listed []string
		for _, item := range list.Items {
			items[item.Kind], listed = item, append(listed, item.Kind)
		}
		require.ElementsMatch(t, kinds, listed)
	})
	return items
}

func TestARestoreKnowsThatItIsOne(t *testing.T) {
	t.Parallel()
	m := &merchant{stripe: stripetest.New(t, "")}
	m.providers = map[string]paymenttest.Simulator{"stripe": m.stripe}
	payments := append([]string{"--payments", "stripe"}, m.stripe.Flags()...)
	m.usher = startOwnCinema(t, stack.Options{Flags: append([]string{"--hold", "40s"}, payments...)}).Stack
	m.stripe.SendWebhooksTo(m.usher.Admin.URL + "/webhooks/stripe")
	c, usher := m.till(t, "stripe"), m.usher.Ushers[0]
	early := c.buy("A1", "A2")
	file := filepath.Join(t.TempDir(), "usher.dump")
	requireSuccess(t, "backup", "--data", c.DataDir, file)
	lost := c.buy("F7")
	c.refund(early, "A1")
	c.awaitRefunded(early, stack.SeatPrice)

	// A copy is kept out of the original's namespace, until it is told to take over.
	copied, remove, err := tether.TempDir("usher-copy-")
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, remove()) })
	requireSuccess(t, "restore", "--data", filepath.Join(copied, "data"), file)
	printed, err := runUsher(t, append([]string{
		"serve", "--roles", "worker", "--data", filepath.Join(copied, "data"), "--temporal-address", c.TemporalAddress,
	}, payments...)...)
	require.Error(t, err, printed)
	require.Contains(t, printed, "this database is a restore or a copy")
	require.Regexp(t, `serves another database.* --temporal-take-over [0-9a-f-]{36}$`, printed)

	// The embedded Temporal comes back with the data.
	require.NoError(t, usher.Stop())
	require.NoError(t, os.RemoveAll(c.DataDir))
	requireSuccess(t, "restore", "--data", c.DataDir, file)
	printed, err = runUsher(t, append([]string{"audit", "--data", c.DataDir, "--provider", "--grace", "0"}, payments...)...)
	require.Error(t, err, printed)
	for _, check := range []string{"restore_not_resumed", "refund_unknown", "payment_without_booking: no booking: payment " + lost.Payment.ID} {
		require.Contains(t, printed, check)
	}
	require.NoError(t, usher.Start(t.Context()))

	items := c.awaitItems("restored", "unknown_payment", "reversal")
	require.Equal(t, []any{lost.Payment.ID, lost.Total}, []any{items["unknown_payment"].SubjectID, items["unknown_payment"].Amount})
	require.Equal(t, []any{early.ID, int64(stack.SeatPrice)}, []any{items["reversal"].BookingID, items["reversal"].Amount})
	_, err = c.tryHold("F7")
	require.Equal(t, "database_restored", refusal(t, err, http.StatusConflict).Code)

	c.resume()

	_, err = early.customer.Refund(t.Context(), "", early.ID, "A1")
	require.Equal(t, "payment_reversed", refusal(t, err, http.StatusConflict).Code)
	again, err := c.Admin.Refund(t.Context(), "", early.ID, "A1")
	require.NoError(t, err)
	require.Equal(t, payment.RefundFailed, again.Status, "it waits for a person")
	c.buy("G1")
	_, refunded := m.stripe.Books(early.Payment.ID)
	require.EqualValues(t, stack.SeatPrice, refunded)
}

func TestADatabaseTakesOverANamespaceByNamingTheOneThatItReplaces(t *testing.T) {
	t.Parallel()
	c := startCinema(t)
	namespace := "replaced-" + c.show.ID
	_, err := c.temporal().WorkflowService().RegisterNamespace(t.Context(), &workflowservice.RegisterNamespaceRequest{
		Namespace: namespace, WorkflowExecutionRetentionPeriod: durationpb.New(24 * time.Hour),
	})
	require.NoError(t, err)
	c.eventually(func(t *assert.CollectT) {
		_, err := c.temporal().WorkflowService().ListSchedules(c.t.Context(), &workflowservice.ListSchedulesRequest{Namespace: namespace})
		assert.NoError(t, err)
	})
	dir, remove, err := tether.TempDir("usher-replaced-")
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, remove()) })
	serve := func(data string, flags ...string) error {
		return stack.StartAndStop(t.Context(), append([]string{
			"--roles", "api", "--payments", "sandbox", "--data", filepath.Join(dir, data), "--temporal-address", c.TemporalAddress, "--temporal-namespace", namespace,
		}, flags...)...)
	}
	require.NoError(t, serve("old"))

	refused := serve("new")
	require.ErrorContains(t, refused, "serves another database")
	advice := regexp.MustCompile(`--temporal-take-over \S+`).FindString(refused.Error())
	require.NoError(t, serve("new", strings.Fields(advice)...))

	require.ErrorContains(t, serve("old", strings.Fields(advice)...), "serves another database", "a flag that is left behind takes nothing")
}
