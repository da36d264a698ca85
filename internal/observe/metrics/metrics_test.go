package metrics_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/observe/metrics"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/test/cinematest"
	"github.com/usher/usher/internal/test/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

type figures = map[string]float64

const confirmed = `usher_bookings_total{outcome="confirmed",reason=""}`

func scrape(t *testing.T, m *metrics.Metrics) figures {
	t.Helper()
	reply := httptest.NewRecorder()
	m.ServeHTTP(reply, httptest.NewRequest(http.MethodGet, "/metrics", nil))
	require.Equal(t, 200, reply.Code, reply.Body.String())
	found := figures{}
	for line := range strings.Lines(reply.Body.String()) {
		if name, value, _ := strings.Cut(strings.TrimSpace(line), " "); strings.HasPrefix(name, "usher_") {
			var err error
			found[name], err = strconv.ParseFloat(value, 64)
			require.NoError(t, err)
		}
	}
	return found
}

func TestOutcomesLatePaymentsAndWhatIsOwedComeFromTheDatabase(t *testing.T) {
	t.Parallel()
	c := cinematest.New(t, pgtest.New(t))
	c.Buy("A1")
	m := metrics.New(c.Pool)
	require.Subset(t, scrape(t, m), figures{confirmed: 0, `usher_attention_items{kind="refund"}`: 0, "usher_oldest_owed_refund_age_seconds": 0})

	c.Buy("A2")
	require.NoError(t, c.Store.Cancel(t.Context(), c.Hold("A3").ID, booking.ByCustomer))
	late := c.Hold("A4")
	c.Lapse(late)
	late = c.AnswerRefunds(c.Record(late, cinematest.Receipt(late, time.Now())), payment.RefundFailed)
	require.NoError(t, c.Store.RetryRefund(t.Context(), late.ID, late.Refunds[0].ID))
	c.AnswerRefunds(late, payment.RefundFailed)
	c.Exec(`UPDATE refunds SET created_at = now() - interval '2 hours'`)

	found := scrape(t, m)
	require.Subset(t, found, figures{
		`usher_bookings_total{outcome="held",reason=""}`:              3,
		`usher_bookings_total{outcome="cancelled",reason="customer"}`: 1,
		`usher_bookings_total{outcome="expired",reason="timeout"}`:    1,
		`usher_late_payments_total{reason="late_payment"}`:            1,
		`usher_attention_items{kind="refund"}`:                        1,

		confirmed: 1, "usher_refunds_owed": 1, "usher_database_up": 1,
	})
	require.InDelta(t, 7200, found["usher_oldest_owed_refund_age_seconds"], 600)
}

func TestAMessageAgesUntilItIsSent(t *testing.T) {
	t.Parallel()
	c := cinematest.New(t, pgtest.New(t))
	m := metrics.New(c.Pool)
	c.Buy("A1")

	c.Exec(`UPDATE messages SET created_at = now() - interval '2 hours'`)
	require.InDelta(t, 7200, scrape(t, m)["usher_oldest_unsent_message_age_seconds"], 600)
	c.Exec(`UPDATE messages SET delivered_at = now()`)
	require.Subset(t, scrape(t, m), figures{"usher_oldest_unsent_message_age_seconds": 0})
}

func TestRechecksCountOnceTheyAreDue(t *testing.T) {
	t.Parallel()
	c := cinematest.New(t, pgtest.New(t))
	m := metrics.New(c.Pool)
	c.Record(c.Hold("A1"), payment.State{Status: payment.Closed})
	late := c.Hold("A2")
	c.Lapse(late)
	c.AnswerRefunds(c.Record(late, cinematest.Receipt(late, time.Now())), payment.RefundSucceeded)
	dueIn := func(table, wait string) {
		c.Exec(`UPDATE `+table+` SET recheck_at = now() + $1::text::interval WHERE recheck_at IS NOT NULL`, wait)
	}

	dueIn("payments", "1 hour")
	dueIn("refunds", "1 hour")
	require.Subset(t, scrape(t, m), figures{"usher_rechecks_overdue": 0, "usher_oldest_overdue_recheck_age_seconds": 0})

	dueIn("payments", "-1 hour")
	dueIn("refunds", "-2 hours")
	found := scrape(t, m)
	require.Subset(t, found, figures{"usher_rechecks_overdue": 2})
	require.InDelta(t, 7200, found["usher_oldest_overdue_recheck_age_seconds"], 600)
}

func TestAnEventIsCountedOnceHoweverItAgesOrCommits(t *testing.T) {
	t.Parallel()
	c := cinematest.New(t, pgtest.New(t))
	m := metrics.New(c.Pool)
	slow, err := c.Pool.Begin(t.Context())
	require.NoError(t, err)
	defer func() { _ = slow.Rollback(context.Background()) }()
	_, err = slow.Exec(t.Context(), `INSERT INTO events (type) VALUES ('booking.confirmed')`)
	require.NoError(t, err)
	c.Buy("A1")
	require.Subset(t, scrape(t, m), figures{confirmed: 1})

	require.NoError(t, slow.Commit(t.Context()))
	require.Subset(t, scrape(t, m), figures{confirmed: 2})
	c.Exec(`UPDATE events SET at = at - interval '2 minutes'`)
	require.Subset(t, scrape(t, m), figures{confirmed: 2})

	// What has aged is never read again.
	c.Exec(`DELETE FROM events`)
	c.Buy("A2")
	require.Subset(t, scrape(t, m), figures{confirmed: 3})
}

func TestWithoutTheDatabaseTheRestIsStillServed(t *testing.T) {
	t.Parallel()
	pool := pgtest.New(t)
	m := metrics.New(pool)
	m.Hold(80 * time.Millisecond)
	m.Request("BREW", "", 405)
	pool.Close()

	found := scrape(t, m)

	require.Subset(t, found, figures{
		"usher_database_up": 0,

		`usher_hold_duration_seconds_bucket{le="0.05"}`:                   0,
		`usher_hold_duration_seconds_bucket{le="0.1"}`:                    1,
		`usher_http_requests_total{method="other",route="",status="405"}`: 1,
	})
	require.NotContains(t, found, "usher_refunds_owed")
}

func TestTheManualAndItsAlertsNameTheMetricsThatExist(t *testing.T) {
	t.Parallel()
	pool := pgtest.New(t)
	m := metrics.New(pool)
	m.Request("GET", "/", 200)
	metrics.Pool("manual", pool)
	_, err := metrics.Provider("manual", flaky{}).Query(t.Context(), payment.Order{})
	require.NoError(t, err)
	names := func(text string) map[string]bool {
		found := map[string]bool{}
		for _, match := range regexp.MustCompile(`\b(usher_\w+?)(_bucket|_sum|_count)?\b`).FindAllStringSubmatch(text, -1) {
			found[match[1]] = true
		}
		return found
	}
	namesIn := func(page string) map[string]bool {
		text, err := os.ReadFile("../../../docs/" + page)
		require.NoError(t, err)
		return names(string(text))
	}

	served := names(fmt.Sprint(scrape(t, m)))

	require.Equal(t, served, namesIn("operating.md"))
	require.Subset(t, served, namesIn("alerts.yml"))
}

// flaky answers queries, loses its reply to a close, and has no money for refunds.
type flaky struct{ payment.Provider }

func (flaky) Query(context.Context, payment.Order) (payment.State, error) {
	return payment.State{Status: payment.Paid}, nil
}

func (flaky) Close(context.Context, payment.Order) (payment.State, error) {
	return payment.State{}, errors.New("connection reset")
}

func (flaky) Refund(context.Context, payment.Order, payment.Refund) (payment.RefundState, error) {
	return payment.RefundState{}, &payment.Error{Kind: payment.NeedsPerson}
}

func TestProviderErrorsAreCountedByKindAndPassedOn(t *testing.T) {
	t.Parallel()
	name := strconv.FormatInt(time.Now().UnixNano(), 36)
	provider := metrics.Provider(name, flaky{})

	state, err := provider.Query(t.Context(), payment.Order{})
	require.NoError(t, err)
	require.Equal(t, payment.Paid, state.Status)
	_, err = provider.Close(t.Context(), payment.Order{})
	require.EqualError(t, err, "connection reset")
	_, err = provider.Refund(t.Context(), payment.Order{}, payment.Refund{})
	require.Equal(t, payment.NeedsPerson, payment.Classify(err).Kind)

	require.Subset(t, scrape(t, metrics.New(pgtest.New(t))), figures{
		`usher_provider_calls_total{call="query",provider="` + name + `"}`:         1,
		`usher_provider_errors_total{kind="retry",provider="` + name + `"}`:        1,
		`usher_provider_errors_total{kind="needs_person",provider="` + name + `"}`: 1,
		`usher_provider_errors_total{kind="final",provider="` + name + `"}`:        0,
	})
}
