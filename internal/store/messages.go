package store

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/problem"
)

// tell writes a message to a booking's customer.
func tell(ctx context.Context, tx pgx.Tx, bookingID, kind string, facts map[string]any) error {
	_, err := tx.Exec(ctx, `INSERT INTO messages (kind, booking_id, data) VALUES ($1, $2, coalesce($3, '{}'::jsonb))`, kind, bookingID, facts)
	return err
}

// TellUsers writes a message that is about no booking, to those who have had fewer than perHour of them.
func TellUsers(ctx context.Context, tx pgx.Tx, userIDs []string, kind string, facts map[string]any, perHour int) error {
	_, err := tx.Exec(ctx, `
		INSERT INTO messages (kind, user_id, data) SELECT $2, told.id, $3 FROM unnest($1::text[]) AS told (id)
		WHERE $4 > (SELECT count(*) FROM messages WHERE user_id = told.id AND kind = $2 AND created_at > now() - interval '1 hour')`, userIDs, kind, facts, perHour)
	return err
}

// Reader is a customer at their inbox. CinemaIDs are those of the API key that named them, and nil means all.
type Reader struct {
	CustomerID string
	CinemaIDs  []string
}

// InInbox selects the messages m of a Reader, given as $1 and $2. With IN, the planner would
// apply it only after joining every message there is.
const InInbox = `m.kind <> '` + GiftMessage + `' AND m.booking_id = ANY (ARRAY(
	SELECT id FROM bookings own WHERE customer_id = $1 AND ($2::text[] IS NULL OR own.cinema_id = ANY ($2))))`

// MarkRead marks one of a customer's messages.
func (s *Store) MarkRead(ctx context.Context, reader Reader, messageID string) error {
	marked, err := s.pool.Exec(ctx, `UPDATE messages m SET read_at = coalesce(read_at, now()) WHERE id = $3 AND `+InInbox,
		reader.CustomerID, reader.CinemaIDs, messageID)
	if err == nil && marked.RowsAffected() == 0 {
		return problem.NotFound("message")
	}
	return err
}

// MarkAllRead marks all of a customer's messages.
func (s *Store) MarkAllRead(ctx context.Context, reader Reader) error {
	_, err := s.pool.Exec(ctx, `UPDATE messages m SET read_at = now() WHERE read_at IS NULL AND `+InInbox, reader.CustomerID, reader.CinemaIDs)
	return err
}

// UndeliveredMessages lists messages whose delivery has not been started lately.
func (s *Store) UndeliveredMessages(ctx context.Context, period time.Duration, limit int) ([]string, error) {
	return db.Column[string](ctx, s.pool, `
		UPDATE messages SET adopt_after = now() + $1 WHERE id IN (
			SELECT id FROM messages WHERE delivered_at IS NULL AND (adopt_after IS NULL OR adopt_after < now())
			ORDER BY adopt_after NULLS FIRST LIMIT $2 FOR NO KEY UPDATE SKIP LOCKED)
		RETURNING id`, leasePeriods*period, limit)
}

// KeepMessagesInInbox ends the messages of a cinema that has no channel. Otherwise setting
// one up later would send every old message. One whose delivery has begun stays queued.
func (s *Store) KeepMessagesInInbox(ctx context.Context) error {
	_, err := s.pool.Exec(ctx, `
		UPDATE messages SET delivered_at = now()
		WHERE id IN (SELECT id FROM messages WHERE delivered_at IS NULL AND adopt_after IS NULL FOR NO KEY UPDATE SKIP LOCKED)`)
	return err
}
