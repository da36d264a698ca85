package store

import (
	"context"
	"time"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/payment"
)

// ErrRestored refuses a sale or a refund in a restored database, which can't know whether it has been made already.
var ErrRestored = problem.Conflict("database_restored",
	"Sales and refunds are paused: the database was restored from a backup, and an admin has yet to resume it. Tickets stay valid.")

// RequireResumed returns ErrRestored while the database is a restore that no admin has resumed.
func (s *Store) RequireResumed(ctx context.Context) error { return requireResumed(ctx, s.pool) }

func requireResumed(ctx context.Context, q db.Querier) error {
	var paused bool
	if err := q.QueryRow(ctx, `SELECT awaits_resume()`).Scan(&paused); err != nil || !paused {
		return err
	}
	return ErrRestored
}

// AskAboutSales has the providers asked again about every paid payment that is owed back, or bought a
// gift card, or tickets for a show that ends after a time. That finds the refunds that a restore has lost.
func AskAboutSales(ctx context.Context, q db.Querier, endingAfter time.Time) error {
	_, err := q.Exec(ctx, `
		INSERT INTO notices (source, event_id, booking_id, payment_id)
		SELECT 'reconciler', $1, b.id, p.id FROM bookings b LEFT JOIN shows s ON s.id = b.show_id JOIN payments p ON p.booking_id = b.id
		WHERE p.status = 'paid' AND p.provider <> $3
		AND ((s.ends_at > $2 OR s.id IS NULL) AND b.status = 'confirmed' OR p.id IN (SELECT payment_id FROM refunds WHERE status <> 'succeeded')
		     OR p.id IN (SELECT payment_id FROM tenders WHERE from_tender_id IS NOT NULL AND booking_id IN (
		         SELECT next.id FROM bookings next JOIN shows ON shows.id = next.show_id WHERE next.status = 'confirmed' AND ends_at > $2)))`,
		db.NewID(), endingAfter, payment.InPerson)
	return err
}

// BookingsWithUnsentRefunds lists some of those whose refund no provider has accepted, the longest wait first.
func (s *Store) BookingsWithUnsentRefunds(ctx context.Context, limit int) ([]string, error) {
	return db.Column[string](ctx, s.pool, `
		SELECT booking_id FROM refunds WHERE status = 'pending' AND accepted_at IS NULL
		GROUP BY booking_id ORDER BY min(created_at) LIMIT $1`, limit)
}

// MayHideLostRefund reports whether a payment was partly refunded in the backup that the database was restored
// from. A provider that only says "refunded" then says the same whether or not more went back afterwards.
func (s *Store) MayHideLostRefund(ctx context.Context, paymentID string) (may bool, err error) {
	err = s.pool.QueryRow(ctx, `
		SELECT ((SELECT sum(r.amount + r.fee) FROM refunds r, installation
		         WHERE r.booking_id = p.booking_id AND r.payment_id = p.id AND r.created_at < restored_at) < p.paid_amount) IS TRUE
		FROM payments p WHERE id = $1`, paymentID).Scan(&may)
	return may, err
}
