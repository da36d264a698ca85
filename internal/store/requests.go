package store

import (
	"context"
	"time"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/rules/booking"
)

// ErrKeyReused refuses an idempotency key that first came with another body.
var ErrKeyReused = problem.Invalid("idempotency_key_reused", "Idempotency-Key",
	"This Idempotency-Key was first sent with another body. Use a new key for a new request.")

// Submit stores an order for its hold, which must start in time. An
// order submitted again keeps its first form and gets the time anew.
func (s *Store) Submit(ctx context.Context, order booking.Order, fingerprint string, startWithin time.Duration) error {
	tag, err := s.pool.Exec(ctx, `
		INSERT INTO booking_requests AS r (id, fingerprint, request, start_by) VALUES ($1, $2, $3, now() + $4)
		ON CONFLICT (id) DO UPDATE SET start_by = greatest(r.start_by, excluded.start_by) WHERE r.fingerprint = $2`,
		order.ID, fingerprint, order, startWithin)
	if err == nil && tag.RowsAffected() == 0 {
		return ErrKeyReused
	}
	return err
}

// Submission is an order that was submitted, and what came of it.
type Submission struct {
	Fingerprint string
	Booked      bool
	Refusal     *problem.Error
}

// Submission returns nil for an id that was never submitted.
func (s *Store) Submission(ctx context.Context, id string) (*Submission, error) {
	found, err := db.All[Submission](ctx, s.pool, `SELECT fingerprint, request IS NULL AS booked, refusal FROM booking_requests WHERE id = $1`, id)
	if len(found) == 0 {
		return nil, err
	}
	return &found[0], nil
}

// ForgetRefusals deletes day-old orders that never became bookings, which frees their keys.
func (s *Store) ForgetRefusals(ctx context.Context) error {
	_, err := s.pool.Exec(ctx, `DELETE FROM booking_requests WHERE request IS NOT NULL AND start_by < now() - interval '1 day'`)
	return err
}

// ForgetRefusal frees the key of a refused order.
func (s *Store) ForgetRefusal(ctx context.Context, id string) error {
	_, err := s.pool.Exec(ctx, `DELETE FROM booking_requests WHERE id = $1 AND refusal IS NOT NULL`, id)
	return err
}
