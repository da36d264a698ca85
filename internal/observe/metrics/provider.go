package metrics

import (
	"context"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"go.opentelemetry.io/otel/attribute"

	"github.com/usher/usher/internal/observe/tracing"
	"github.com/usher/usher/internal/payment"
)

var (
	providerCalls = prometheus.NewCounterVec(prometheus.CounterOpts{
		Name: "usher_provider_calls_total", Help: "Calls that this process has made to a payment provider.",
	}, []string{"provider", "call"})
	providerErrors = prometheus.NewCounterVec(prometheus.CounterOpts{
		Name: "usher_provider_errors_total", Help: "Those of its calls to a payment provider that failed.",
	}, []string{"provider", "kind"})
	providerTime = prometheus.NewHistogramVec(prometheus.HistogramOpts{
		Name: "usher_provider_call_duration_seconds", Help: "How long those calls took, the failed ones too.",
		Buckets: []float64{.025, .05, .1, .25, .5, 1, 2, 4, 8, 15},
	}, []string{"provider", "call"})
	confirmations = prometheus.NewHistogramVec(prometheus.HistogramOpts{
		Name: "usher_payment_to_confirmation_seconds", Help: "Time from a payment, by its provider's clock, to its booking's tickets.",
		Buckets: []float64{.25, .5, 1, 2, 4, 8, 15, 30, 60, 120, 480},
	}, []string{"provider"})

	errorKinds = map[payment.Kind]string{payment.Retry: "retry", payment.Final: "final", payment.NeedsPerson: "needs_person"}
)

// Provider counts, times and traces the calls to p.
func Provider(name string, p payment.Provider) payment.Provider {
	// Prometheus sees no increase in a series that begins at 1.
	for _, kind := range errorKinds {
		providerErrors.WithLabelValues(name, kind)
	}
	confirmations.WithLabelValues(name)
	return counted{Provider: p, name: name}
}

type counted struct {
	payment.Provider
	name string
}

func (c counted) LeastCharge(currency string) int64 { return payment.LeastCharge(c.Provider, currency) }

func (c counted) Create(ctx context.Context, order payment.Order) (payment.Checkout, error) {
	ctx, done := c.begin(ctx, "create")
	checkout, err := c.Provider.Create(ctx, order)
	return checkout, done(err)
}

func (c counted) Query(ctx context.Context, order payment.Order) (payment.State, error) {
	ctx, done := c.begin(ctx, "query")
	state, err := c.Provider.Query(ctx, order)
	return state, done(err)
}

func (c counted) Close(ctx context.Context, order payment.Order) (payment.State, error) {
	ctx, done := c.begin(ctx, "close")
	state, err := c.Provider.Close(ctx, order)
	return state, done(err)
}

func (c counted) Refund(ctx context.Context, order payment.Order, refund payment.Refund) (payment.RefundState, error) {
	ctx, done := c.begin(ctx, "refund")
	state, err := c.Provider.Refund(ctx, order, refund)
	return state, done(err)
}

func (c counted) QueryRefund(ctx context.Context, order payment.Order, refund payment.Refund) (payment.RefundState, error) {
	ctx, done := c.begin(ctx, "query_refund")
	state, err := c.Provider.QueryRefund(ctx, order, refund)
	return state, done(err)
}

// begin starts on a call. done takes its error, and returns it.
func (c counted) begin(ctx context.Context, call string) (_ context.Context, done func(error) error) {
	began := time.Now()
	ctx, end := tracing.Call(ctx, c.name+" "+call, attribute.String("usher.provider", c.name))
	return ctx, func(err error) error {
		providerCalls.WithLabelValues(c.name, call).Inc()
		providerTime.WithLabelValues(c.name, call).Observe(time.Since(began).Seconds())
		var failure string
		if err != nil && payment.Classify(err).Code != payment.NotYet {
			failure = errorKinds[payment.Classify(err).Kind]
			providerErrors.WithLabelValues(c.name, failure).Inc()
		}
		end(failure)
		return err
	}
}

// Confirmed records how long a customer who had paid waited for their tickets.
func Confirmed(provider string, paidAt time.Time) {
	// The provider's clock may run ahead of ours.
	confirmations.WithLabelValues(provider).Observe(max(0, time.Since(paidAt).Seconds()))
}

func (c counted) PaidSince(ctx context.Context, since time.Time) (payment.Listing, error) {
	ctx, done := c.begin(ctx, "list")
	paid, err := payment.PaidSince(ctx, c.Provider, since)
	return paid, done(err)
}
