package store

import (
	"context"
	"time"

	"github.com/usher/usher/internal/base/db"
)

// leasePeriods is how many of its periods the reconciler leaves alone what it
// has just adopted, so that a long backlog is not started over on every run.
const leasePeriods = 5

// OverdueBookings lists bookings whose work has waited longer than a period,
// and so may have lost their workflow.
func (s *Store) OverdueBookings(ctx context.Context, period time.Duration, limit int) ([]string, error) {
	return db.Column[string](ctx, s.pool, `
		WITH overdue AS (
			SELECT id FROM bookings WHERE status = 'held' AND least(expires_at, remind_at) < now() - $1::interval
			UNION SELECT b.id FROM payments p JOIN bookings b ON b.id = p.booking_id
				WHERE p.finished_at IS NULL AND p.created_at < now() - $1::interval
				AND (p.status = 'creating' OR payment_must_close(p, b))
			UNION SELECT booking_id FROM refunds WHERE status <> 'succeeded' AND created_at < now() - $1::interval
			UNION SELECT booking_id FROM notices WHERE handled_at IS NULL AND received_at < now() - $1::interval
			UNION SELECT booking_id FROM attention WHERE booking_id IS NOT NULL AND kind NOT IN ('message', 'door')
		)
		UPDATE bookings SET adopt_after = now() + $2 WHERE id = ANY (ARRAY(
			SELECT id FROM bookings WHERE id = ANY (ARRAY(SELECT id FROM overdue)) AND (adopt_after IS NULL OR adopt_after < now())
			ORDER BY adopt_after NULLS FIRST LIMIT $3 FOR NO KEY UPDATE SKIP LOCKED))
		RETURNING id`, period, leasePeriods*period, limit)
}

// UnfinishedCancellations lists cancelled shows that still have live bookings.
func (s *Store) UnfinishedCancellations(ctx context.Context) ([]string, error) {
	return db.Column[string](ctx, s.pool, `
		SELECT id FROM shows s WHERE status = 'cancelled' AND EXISTS (SELECT FROM bookings WHERE show_id = s.id AND ended_reason IS NULL)`)
}

// Recheck is a payment or a paid refund that the provider is to be asked about again: a
// payment can slip past its close, a dispute ends, and a refund can fail days later.
type Recheck struct {
	BookingID string
	PaymentID string
	// RefundID is empty for a payment.
	RefundID string
}

// DueRechecks lists the rechecks that have waited longest.
func (s *Store) DueRechecks(ctx context.Context, limit int) ([]Recheck, error) {
	return db.All[Recheck](ctx, s.pool, `
		SELECT booking_id, payment_id, refund_id FROM (
			SELECT booking_id, id AS payment_id, '' AS refund_id, recheck_at FROM payments WHERE recheck_at < now()
			UNION ALL SELECT booking_id, payment_id, id, recheck_at FROM refunds WHERE recheck_at < now()
		) due ORDER BY recheck_at LIMIT $1`, limit)
}

// RecheckOutcome is what a recheck found.
type RecheckOutcome int

// The outcomes of a recheck.
const (
	Unanswered RecheckOutcome = iota
	Unchanged
	Changed
)

// RecordRecheck schedules the next one: soon when there was no answer, and otherwise
// at twice the age, for 30 days. A change leaves a notice for the workflow, and for
// a disputed payment it is the workflow that schedules the next.
func (s *Store) RecordRecheck(ctx context.Context, recheck Recheck, outcome RecheckOutcome) error {
	table, id := "payments", recheck.PaymentID
	if recheck.RefundID != "" {
		table, id = "refunds", recheck.RefundID
	}
	_, err := s.pool.Exec(ctx, `
		WITH noticed AS (
			INSERT INTO notices (source, event_id, booking_id, payment_id, refund_id)
			SELECT 'reconciler', $2, $3, $4, nullif($5, '') WHERE $6
		)
		UPDATE `+table+` t SET recheck_at = CASE WHEN t.finished_at > now() - interval '30 days'
			THEN now() + greatest(provider_grace(b), CASE WHEN $7 THEN now() - t.finished_at END) END
		FROM bookings b WHERE t.id = $1 AND t.recheck_at IS NOT NULL AND b.id = t.booking_id`,
		id, db.NewID(), recheck.BookingID, recheck.PaymentID, recheck.RefundID, outcome == Changed, outcome != Unanswered)
	return err
}
