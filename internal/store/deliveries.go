package store

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/problem"
)

// DeliveryStatus is how far a message has come on one channel.
type DeliveryStatus string

// The statuses that an attempt can leave.
const (
	DeliverySending     DeliveryStatus = "sending"
	DeliverySent        DeliveryStatus = "sent"
	DeliveryNoRecipient DeliveryStatus = "no_recipient"
	DeliveryFailed      DeliveryStatus = "failed"
	DeliveryDismissed   DeliveryStatus = "dismissed"
)

// MessageChannels remembers the channels that a worker has, forgets those that it was told to
// turn off, and returns all that are remembered. So a start that lacks a flag loses no message.
func (s *Store) MessageChannels(ctx context.Context, on, off []string) ([]string, error) {
	if len(off) > 0 {
		_, err := s.pool.Exec(ctx, `
			WITH forgotten AS (DELETE FROM message_channels WHERE channel = ANY($1) RETURNING channel),
			     released AS (UPDATE messages SET adopt_after = NULL WHERE delivered_at IS NULL AND EXISTS (SELECT FROM forgotten))
			UPDATE deliveries SET status = 'dismissed', attention_at = NULL
			WHERE channel IN (SELECT channel FROM forgotten) AND status IN ('queued', 'sending', 'failed')`, off)
		if err != nil {
			return nil, err
		}
	}
	return db.Column[string](ctx, s.pool, `
		WITH added AS (INSERT INTO message_channels SELECT unnest($1::text[]) ON CONFLICT DO NOTHING)
		SELECT channel FROM message_channels UNION SELECT unnest($1::text[]) ORDER BY 1`, on)
}

// StartDeliveries gives a message to a workflow, and returns the channels that have yet to take it.
func (s *Store) StartDeliveries(ctx context.Context, id string, channels []string) ([]string, error) {
	return db.Column[string](ctx, s.pool, `
		WITH started AS (
			INSERT INTO deliveries AS d (message_id, channel, status)
			SELECT id, channel, 'sending' FROM messages, LATERAL (
				SELECT channel FROM deliveries WHERE message_id = $1
				-- A channel that was set up after the first attempt gets no old news.
				UNION SELECT unnest($2::text[]) WHERE NOT EXISTS (SELECT FROM deliveries WHERE message_id = $1)) wanted
			WHERE id = $1 AND delivered_at IS NULL
			ON CONFLICT (message_id, channel) DO UPDATE SET status = 'sending' WHERE d.status IN ('queued', 'sending') RETURNING channel)
		SELECT channel FROM started ORDER BY channel`, id, channels)
}

// DeliveryTurn says whether an attempt may be made.
type DeliveryTurn struct {
	// Ended means that the message has been sent on the channel, given up or dismissed.
	Ended bool
	// Behind means that an earlier message of the same booking has not ended.
	Behind bool
	// Attempts are those made so far. Waiting for the turn is none.
	Attempts int
}

// DeliveryTurn reads the turn of a message on a channel.
func (s *Store) DeliveryTurn(ctx context.Context, id, channel string) (DeliveryTurn, error) {
	return db.One[DeliveryTurn](ctx, s.pool, "message", `
		SELECT EXISTS (SELECT FROM deliveries WHERE message_id = $1 AND channel = $2 AND status NOT IN ('queued', 'sending')) AS ended,
		       EXISTS (SELECT FROM messages m JOIN messages earlier USING (booking_id)
		               WHERE m.id = $1 AND (earlier.created_at, earlier.id) < (m.created_at, m.id) AND earlier.delivered_at IS NULL
		               -- One that has no delivery yet is still to be started.
		               AND (SELECT bool_or(channel = $2 AND status IN ('queued', 'sending')) FROM deliveries WHERE message_id = earlier.id) IS NOT FALSE
		       ) AS behind,
		       coalesce((SELECT attempts FROM deliveries WHERE message_id = $1 AND channel = $2), 0) AS attempts`, id, channel)
}

// Attempt is the outcome of one try on one channel.
type Attempt struct {
	MessageID, Channel string
	Status             DeliveryStatus
	// Reason says why it failed, and Grace how long that may last before a person is called.
	Reason string
	Grace  time.Duration
}

// RecordAttempt stores an outcome. Tickets that arrive make up for those that didn't.
func (s *Store) RecordAttempt(ctx context.Context, a Attempt) error {
	return db.Tx(ctx, s.pool, func(tx pgx.Tx) error {
		_, err := tx.Exec(ctx, `
			WITH recorded AS (
				INSERT INTO deliveries AS d (message_id, channel, status, attempts, attempted_at, reason, attention_at)
				SELECT id, $2, $3, 1, now(), $4, CASE WHEN $3 IN ('sending', 'failed') THEN now() + $5::interval END FROM messages WHERE id = $1
				ON CONFLICT (message_id, channel) DO UPDATE SET status = $3, attempts = d.attempts + 1, attempted_at = now(), reason = $4,
					attention_at = CASE WHEN excluded.attention_at IS NOT NULL THEN least(d.attention_at, excluded.attention_at) END
				WHERE d.status IN ('queued', 'sending') OR $3 = 'sent' RETURNING channel, status
			), replaced AS (
				UPDATE deliveries d SET status = 'dismissed', attention_at = NULL FROM messages m JOIN messages earlier USING (booking_id)
				WHERE $3 = 'sent' AND m.id = $1 AND m.kind = 'tickets_resent' AND earlier.created_at < m.created_at
				AND earlier.kind IN ('booking_confirmed', 'tickets_resent') AND d.message_id = earlier.id AND d.channel = $2 AND d.status = 'failed'
			)`+logUndeliverable, a.MessageID, a.Channel, a.Status, a.Reason, a.Grace)
		return err
	})
}

// logUndeliverable ends a statement that has recorded some deliveries of the message $1.
const logUndeliverable = `
	INSERT INTO events (type, booking_id, data)
	SELECT 'message.undeliverable', booking_id, jsonb_build_object('kind', kind, 'channel', channel)
	FROM messages, recorded WHERE id = $1 AND recorded.status = 'failed'`

// FinishDeliveries ends the deliveries that a workflow had in hand: those that it names as
// failed, and the rest as sent. If staff have queued one again meanwhile, the message stays open.
func (s *Store) FinishDeliveries(ctx context.Context, id string, failed []string) error {
	return db.Tx(ctx, s.pool, func(tx pgx.Tx) error {
		if _, err := tx.Exec(ctx, `SELECT FROM messages WHERE id = $1 FOR NO KEY UPDATE`, id); err != nil {
			return err
		}
		_, err := tx.Exec(ctx, `
			WITH finished AS (
				UPDATE messages SET adopt_after = NULL,
					delivered_at = CASE WHEN NOT EXISTS (SELECT FROM deliveries WHERE message_id = $1 AND status = 'queued') THEN now() END
				WHERE id = $1 AND delivered_at IS NULL RETURNING id
			), outcomes AS (
				SELECT unnest($2::text[]) AS channel, 'failed' AS status, now() AS attention_at
				UNION SELECT channel, 'sent', NULL FROM deliveries WHERE message_id = $1 AND (channel = ANY($2)) IS NOT TRUE
			), recorded AS (
				INSERT INTO deliveries AS d (message_id, channel, status, attention_at) SELECT id, channel, status, attention_at FROM finished, outcomes
				ON CONFLICT (message_id, channel) DO UPDATE SET status = excluded.status,
					reason = CASE excluded.status WHEN 'failed' THEN d.reason ELSE '' END,
					attention_at = CASE excluded.status WHEN 'failed' THEN least(d.attention_at, now()) END
				WHERE d.status = 'sending' RETURNING channel, status
			)`+logUndeliverable, id, failed)
		return err
	})
}

// RetryMessage queues a message again where it was given up or dismissed. The booking's
// later messages that failed there go with it, so that the last to arrive is still the newest.
func RetryMessage(ctx context.Context, tx pgx.Tx, id string) error {
	channels, err := db.All[struct {
		Name      string
		Overtaken bool
	}](ctx, tx, `
		SELECT d.channel AS name, EXISTS (
			SELECT FROM messages later JOIN deliveries ld ON ld.message_id = later.id
			WHERE later.booking_id = m.booking_id AND later.created_at > m.created_at AND ld.channel = d.channel AND ld.status = 'sent') AS overtaken
		FROM messages m JOIN deliveries d ON d.message_id = m.id WHERE m.id = $1 AND d.status IN ('failed', 'dismissed')
		AND d.channel IN (SELECT channel FROM message_channels)`, id)
	if err != nil {
		return err
	} else if len(channels) == 0 {
		return problem.Conflict("nothing_to_retry", "This message has not been given up: it was sent, or usher is still trying.")
	}
	var open []string
	for _, channel := range channels {
		if !channel.Overtaken {
			open = append(open, channel.Name)
		}
	}
	if len(open) == 0 {
		return problem.Conflict("message_outdated", "The customer has had a later message. Dismiss this one, and resend the tickets if they are needed.")
	}
	_, err = tx.Exec(ctx, `
		WITH queued AS (
			UPDATE deliveries d SET status = 'queued', attempts = 0, reason = '', attention_at = NULL
			WHERE channel = ANY($2) AND status IN ('failed', 'dismissed') AND message_id = ANY (ARRAY(
				SELECT later.id FROM messages m JOIN messages later USING (booking_id) WHERE m.id = $1 AND later.created_at > m.created_at) || $1::text)
			RETURNING message_id)
		UPDATE messages SET delivered_at = NULL, adopt_after = NULL WHERE id IN (SELECT message_id FROM queued)`, id, open)
	if err != nil {
		return err
	}
	return logMessage(ctx, tx, id, "message.retried")
}

// DismissMessage stops a message on the channels where it is failing or was given up.
func DismissMessage(ctx context.Context, tx pgx.Tx, id string) error {
	dismissed, err := tx.Exec(ctx, `UPDATE deliveries SET status = 'dismissed', attention_at = NULL WHERE message_id = $1 AND attention_at IS NOT NULL`, id)
	if err != nil {
		return err
	} else if dismissed.RowsAffected() == 0 {
		return problem.Conflict("nothing_to_dismiss", "This message is not failing: it was sent or dismissed meanwhile.")
	}
	return logMessage(ctx, tx, id, "message.dismissed")
}

func logMessage(ctx context.Context, tx pgx.Tx, id, eventType string) error {
	_, err := tx.Exec(ctx, `INSERT INTO events (type, booking_id, data) SELECT $2, booking_id, jsonb_build_object('kind', kind) FROM messages WHERE id = $1`, id, eventType)
	return err
}
