package support

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/page"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/store"
)

// BookingMessage is a message to a booking's customer, and what became of it.
type BookingMessage struct {
	ID         string     `json:"id"`
	Kind       string     `json:"kind"`
	CreatedAt  time.Time  `json:"created_at"`
	Deliveries []Delivery `json:"deliveries" nullable:"false"`
	CanRetry   bool       `json:"can_retry" doc:"A channel has given it up, or staff have dismissed it."`
	CanDismiss bool       `json:"can_dismiss" doc:"It is failing on a channel, or was given up."`
}

// Delivery is a message's state on one channel.
type Delivery struct {
	Channel     string     `json:"channel" enum:"mail,webhook"`
	Status      string     `json:"status" enum:"queued,sending,sent,no_recipient,failed,dismissed,not_set_up,unknown" doc:"Sent means that the server took it. Unknown is for a message from before this was recorded."`
	Attempts    int        `json:"attempts"`
	AttemptedAt *time.Time `json:"attempted_at"`
	Reason      string     `json:"reason" doc:"Why the last attempt failed, in the server's own words."`
}

// Messages lists a booking's messages, oldest first. hasMail says that this process knows of a mail server.
func (d *Desk) Messages(ctx context.Context, caller auth.Caller, bookingID string, hasMail bool, paging page.Request) (none page.List[BookingMessage], err error) {
	var after time.Time
	var afterID string
	if err := paging.After(&after, &afterID); err != nil {
		return none, err
	}
	if _, err := readRecipient(ctx, d.pool, caller, bookingID); err != nil {
		return none, err
	}
	// Mail is always listed, since staff must hear that there is none.
	messages, err := db.All[BookingMessage](ctx, d.pool, `
		WITH set_up AS (SELECT channel FROM message_channels UNION SELECT 'mail' WHERE $2)
		SELECT m.id, m.kind, m.created_at, states.* FROM messages m, LATERAL (
			SELECT jsonb_agg(jsonb_build_object('channel', c.channel, 'attempts', d.attempts, 'attempted_at', d.attempted_at, 'reason', d.reason,
			           'status', coalesce(d.status, CASE WHEN NOT m.tracked THEN 'unknown'
			               WHEN m.delivered_at IS NULL AND c.channel IN (TABLE set_up) THEN 'queued' ELSE 'not_set_up' END)) ORDER BY c.channel) AS deliveries,
			       bool_or(d.status IN ('failed', 'dismissed') AND c.channel IN (TABLE set_up)) IS TRUE AS can_retry,
			       bool_or(d.attention_at IS NOT NULL) AS can_dismiss
			FROM (SELECT 'mail' AS channel UNION TABLE set_up UNION SELECT channel FROM deliveries WHERE message_id = m.id) c
			LEFT JOIN deliveries d ON d.message_id = m.id AND d.channel = c.channel) states
		WHERE m.booking_id = $1 AND (m.created_at, m.id) > ($3, $4) ORDER BY m.created_at, m.id LIMIT $5`,
		bookingID, hasMail, after, afterID, paging.Limit+1)
	return page.Of(paging, messages, func(m BookingMessage) []any { return []any{m.CreatedAt, m.ID} }), err
}

// RetryMessage queues a message that was given up.
func (d *Desk) RetryMessage(ctx context.Context, caller auth.Caller, id string) error {
	return d.changeMessage(ctx, caller, id, store.RetryMessage)
}

// DismissMessage stops a message that is failing, and takes it off the list of what needs attention.
func (d *Desk) DismissMessage(ctx context.Context, caller auth.Caller, id string) error {
	return d.changeMessage(ctx, caller, id, store.DismissMessage)
}

// changeMessage leaves a message that is about no booking to support for all cinemas.
func (d *Desk) changeMessage(ctx context.Context, caller auth.Caller, id string, change func(context.Context, pgx.Tx, string) error) error {
	return db.Tx(ctx, d.pool, func(tx pgx.Tx) error {
		m, err := db.One[struct{ CinemaID string }](ctx, tx, "message", `
			SELECT coalesce(b.cinema_id, '') AS cinema_id FROM messages m
			LEFT JOIN bookings b ON b.id = m.booking_id WHERE m.id = $1 FOR NO KEY UPDATE OF m`, id)
		if err != nil {
			return err
		} else if !caller.Can(m.CinemaID, auth.Support) {
			return problem.NotFound("message")
		}
		return change(ctx, tx, id)
	})
}

// LinkToken returns a token that opens one booking, for support to pass on when mail doesn't arrive.
// A cashier can have that of a reservation.
func (d *Desk) LinkToken(ctx context.Context, people *auth.People, caller auth.Caller, bookingID string) (string, error) {
	to, err := readRecipient(ctx, d.pool, caller, bookingID, auth.Cashier)
	if err != nil {
		return "", err
	} else if to.CustomerID == nil {
		return "", problem.Conflict("no_customer", "A sale at the counter has no page of its own. Print its tickets.")
	}
	if err := db.Tx(ctx, d.pool, func(tx pgx.Tx) error { return store.LogEvent(ctx, tx, bookingID, "link.issued", nil) }); err != nil {
		return "", err
	}
	return people.NewLink(ctx, *to.CustomerID, bookingID, to.StartsAt)
}

type recipient struct {
	CustomerID *string
	CinemaID   string
	StartsAt   time.Time
	Sold       bool
}

// readRecipient is for support, and for some more roles where the booking has a seller.
func readRecipient(ctx context.Context, q db.Querier, caller auth.Caller, bookingID string, alsoIfSold ...auth.Role) (recipient, error) {
	to, err := db.One[recipient](ctx, q, "booking", `
		SELECT b.customer_id, b.cinema_id, coalesce(s.starts_at, now()) AS starts_at, b.seller_id IS NOT NULL AS sold
		FROM bookings b LEFT JOIN shows s ON s.id = b.show_id WHERE b.id = $1`, bookingID)
	if err == nil && !caller.Can(to.CinemaID, auth.Support) && (!to.Sold || !caller.Can(to.CinemaID, alsoIfSold...)) {
		err = problem.NotFound("booking")
	}
	return to, err
}
