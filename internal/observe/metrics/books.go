package metrics

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/prometheus/client_golang/prometheus"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/rules/booking"
)

// readTimeout leaves a scrape time to report that the database is down.
const readTimeout = 4 * time.Second

var (
	databaseUp = prometheus.NewDesc("usher_database_up",
		"Whether the database answered. At 0 the figures that come from it are left out.", nil, nil)
	bookingsTotal = prometheus.NewDesc("usher_bookings_total",
		"Bookings that have reached an outcome, in the whole database, since this process started.", []string{"outcome", "reason"}, nil)
	latePayments = prometheus.NewDesc("usher_late_payments_total",
		"Payments that came after the deadline or found their seats gone, in the whole database, since this process started.", []string{"reason"}, nil)
	refundsOwed  = prometheus.NewDesc("usher_refunds_owed", "Refunds that are not yet paid.", nil, nil)
	oldestOwed   = prometheus.NewDesc("usher_oldest_owed_refund_age_seconds", "Age of the oldest refund that is not yet paid, or 0.", nil, nil)
	attention    = prometheus.NewDesc("usher_attention_items", "Items that need a person.", []string{"kind"}, nil)
	oldestUnread = prometheus.NewDesc("usher_oldest_unread_webhook_age_seconds", "Age of the oldest webhook that the provider has not yet been asked about, or 0.", nil, nil)
	oldestUnsent = prometheus.NewDesc("usher_oldest_unsent_message_age_seconds", "Age of the oldest message that a channel has yet to take, or 0.", nil, nil)

	rechecksOverdue = prometheus.NewDesc("usher_rechecks_overdue", "Closed payments, paid refunds and disputes that the provider is due to be asked about again.", nil, nil)
	oldestRecheck   = prometheus.NewDesc("usher_oldest_overdue_recheck_age_seconds", "How long the oldest of those rechecks has been due, or 0.", nil, nil)
)

// outcome is a booking's new status, or latePayment.
type outcome struct {
	Status booking.Status
	Reason booking.Reason
}

const latePayment booking.Status = "late"

// books follows the event log, so a scrape costs what is new, not what is stored.
type books struct {
	pool    *pgxpool.Pool
	started time.Time

	mu sync.Mutex
	// counted covers the events up to the id cursor, which is nil until the first scrape.
	counted map[outcome]int64
	cursor  *int64
}

func newBooks(pool *pgxpool.Pool) *books {
	// Prometheus sees no increase in a series that begins at 1.
	counted := map[outcome]int64{
		{booking.Held, ""}: 0, {booking.Confirmed, ""}: 0, {booking.Expired, booking.Timeout}: 0,
		{latePayment, booking.LatePayment}: 0, {latePayment, booking.SeatsReleased}: 0,
	}
	for _, reason := range []booking.Reason{booking.ByCustomer, booking.ByStaff, booking.PaymentFailed, booking.Refunded, booking.ShowCancelled} {
		counted[outcome{booking.Cancelled, reason}] = 0
	}
	return &books{pool: pool, started: time.Now(), counted: counted}
}

func (b *books) Describe(out chan<- *prometheus.Desc) {
	for _, desc := range []*prometheus.Desc{
		databaseUp, bookingsTotal, latePayments, refundsOwed, oldestOwed, attention, oldestUnread, oldestUnsent, rechecksOverdue, oldestRecheck,
	} {
		out <- desc
	}
}

func (b *books) Collect(out chan<- prometheus.Metric) {
	ctx, cancel := context.WithTimeout(context.Background(), readTimeout)
	defer cancel()
	err := b.collectOutcomes(ctx, out)
	if err == nil {
		err = b.collectBacklog(ctx, out)
	}
	if err == nil {
		err = b.collectRechecks(ctx, out)
	}
	up := 1.0
	if err != nil {
		slog.Warn("can't read the metrics that come from the database", "error", err)
		up = 0
	}
	out <- prometheus.MustNewConstMetric(databaseUp, prometheus.GaugeValue, up)
}

func (b *books) collectOutcomes(ctx context.Context, out chan<- prometheus.Metric) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	// Events commit out of the order of their ids, so the last minute's are counted afresh each time.
	var from, settled int64
	err := b.pool.QueryRow(ctx, `
		SELECT coalesce($1, (SELECT id FROM events WHERE at < $2 ORDER BY id DESC LIMIT 1), 0),
		       coalesce((SELECT id FROM events WHERE at < now() - interval '1 minute' ORDER BY id DESC LIMIT 1), 0)`,
		b.cursor, b.started).Scan(&from, &settled)
	if err != nil {
		return err
	}
	// A refund that support retries becomes pending a second time. The query is
	// not prepared, because a plan for any cursor would read the whole log.
	counts, err := db.All[struct {
		outcome
		Settled, Recent int64
	}](ctx, b.pool, `
		SELECT CASE type WHEN 'refund.pending' THEN $3 ELSE split_part(type, '.', 2) END AS status,
		       coalesce(data->>'ended_reason', data->>'reason', '') AS reason,
		       count(*) FILTER (WHERE id <= $2) AS settled, count(*) FILTER (WHERE id > $2) AS recent
		FROM events e WHERE id > $1 AND (type IN ('booking.held', 'booking.confirmed', 'booking.expired', 'booking.cancelled')
			OR type = 'refund.pending' AND data->>'reason' IN ('late_payment', 'seats_released')
			   AND (SELECT min(id) FROM events WHERE booking_id = e.booking_id AND data->>'id' = e.data->>'id') = e.id)
		GROUP BY 1, 2`, pgx.QueryExecModeExec, from, settled, string(latePayment))
	if err != nil {
		return err
	}
	b.cursor = new(max(from, settled))
	recent := map[outcome]int64{}
	for _, n := range counts {
		b.counted[n.outcome] += n.Settled
		recent[n.outcome] = n.Recent
	}
	for o, count := range b.counted {
		if total := float64(count + recent[o]); o.Status == latePayment {
			out <- prometheus.MustNewConstMetric(latePayments, prometheus.CounterValue, total, string(o.Reason))
		} else {
			out <- prometheus.MustNewConstMetric(bookingsTotal, prometheus.CounterValue, total, string(o.Status), string(o.Reason))
		}
	}
	return nil
}

func (b *books) collectBacklog(ctx context.Context, out chan<- prometheus.Metric) error {
	var owed, age, unreadAge, unsentAge float64
	items := map[string]float64{}
	err := b.pool.QueryRow(ctx, `
		SELECT count(*), coalesce(extract(epoch FROM now() - min(created_at)), 0),
		       (SELECT coalesce(extract(epoch FROM now() - min(received_at)), 0) FROM notices WHERE handled_at IS NULL AND source = 'webhook'),
		       (SELECT coalesce(extract(epoch FROM now() - min(created_at)), 0) FROM messages WHERE delivered_at IS NULL),
		       '{"refund": 0, "payment": 0, "reversal": 0, "overdue": 0, "restored": 0, "unknown_payment": 0, "message": 0}' ||
		       (SELECT coalesce(jsonb_object_agg(kind, n), '{}') FROM (SELECT kind, count(*) AS n FROM attention GROUP BY 1) kinds)
		FROM refunds WHERE status <> 'succeeded'`).Scan(&owed, &age, &unreadAge, &unsentAge, &items)
	if err != nil {
		return err
	}
	out <- prometheus.MustNewConstMetric(refundsOwed, prometheus.GaugeValue, owed)
	out <- prometheus.MustNewConstMetric(oldestOwed, prometheus.GaugeValue, age)
	out <- prometheus.MustNewConstMetric(oldestUnread, prometheus.GaugeValue, unreadAge)
	out <- prometheus.MustNewConstMetric(oldestUnsent, prometheus.GaugeValue, unsentAge)
	for kind, count := range items {
		out <- prometheus.MustNewConstMetric(attention, prometheus.GaugeValue, count, kind)
	}
	return nil
}

func (b *books) collectRechecks(ctx context.Context, out chan<- prometheus.Metric) error {
	var overdue, age float64
	err := b.pool.QueryRow(ctx, `
		SELECT count(*), coalesce(extract(epoch FROM now() - min(recheck_at)), 0)
		FROM (SELECT recheck_at FROM payments UNION ALL SELECT recheck_at FROM refunds) rechecks WHERE recheck_at < now()`).Scan(&overdue, &age)
	if err != nil {
		return err
	}
	out <- prometheus.MustNewConstMetric(rechecksOverdue, prometheus.GaugeValue, overdue)
	out <- prometheus.MustNewConstMetric(oldestRecheck, prometheus.GaugeValue, age)
	return nil
}
