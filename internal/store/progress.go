package store

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/rules/booking"
)

// Progress says what is left to do for a booking. For an order that has not
// become one, the status is Refused.
func (s *Store) Progress(ctx context.Context, id string) (booking.Progress, error) {
	progress, err := db.One[booking.Progress](ctx, s.pool, "booking", `
		SELECT b.status, b.reference,
		       CASE b.status WHEN 'held' THEN greatest(b.expires_at - clock_timestamp(), '0') ELSE '0' END AS remaining,
		       CASE b.status WHEN 'held' THEN to_char(b.expires_at AT TIME ZONE c.time_zone, 'YYYY-MM-DD HH24:MI:SS ') || c.time_zone
		            ELSE '' END AS deadline, c.time_zone,
		       (`+mustOpen+`) IS TRUE AS payment_to_open,
		       CASE WHEN b.status = 'held' AND p.action_expires_at < b.expires_at
		            THEN greatest(p.action_expires_at - clock_timestamp(), '0') ELSE '0' END AS renew_checkout_in,
		       EXISTS (SELECT FROM payments other WHERE booking_id = $1 AND payment_must_close(other, b)) AS payment_to_close,
		       EXISTS (SELECT FROM refunds r WHERE booking_id = $1 AND status = 'pending'
		               AND (SELECT provider FROM payments WHERE id = r.payment_id) <> $2) AS refund_to_pay,
		       `+reservationProgress+`,
		       EXISTS (SELECT FROM notices WHERE booking_id = $1 AND handled_at IS NULL) AS notice_to_read,
		       (SELECT coalesce(string_agg(DISTINCT cause, ' '), '') FROM attention WHERE booking_id = $1 AND kind NOT IN ('overdue', 'message', 'door')) AS attention,
		       (SELECT array_agg(id ORDER BY created_at) FROM messages WHERE booking_id = ANY (`+toldOfRefunds+`) AND delivered_at IS NULL) AS messages,
		       `+owedElsewhere+` AS owed_elsewhere
		FROM bookings b JOIN cinemas c ON c.id = b.cinema_id
		LEFT JOIN payments p ON p.id = b.payment_id WHERE b.id = $1`, id, payment.InPerson)
	if problem.Code(err) != "" {
		return booking.Progress{Status: booking.Refused}, nil
	}
	if progress.Status == booking.Held && !progress.Reserved {
		progress.Crowded = s.isCrowded(ctx)
	}
	if len(progress.OwedElsewhere) > 0 {
		progress.Payers, err = s.Handles(ctx, slices.Collect(maps.Values(progress.OwedElsewhere))...)
	}
	return progress, err
}

// Handles returns what it takes to start the workflows of some bookings: holds first, by their deadline.
func (s *Store) Handles(ctx context.Context, ids ...string) ([]booking.Handle, error) {
	type row struct {
		booking.Handle
		Movie, Screen, Cinema string
		LocalStart            time.Time
		Seats                 []string
	}
	rows, err := db.All[row](ctx, s.pool, `
		SELECT b.id, b.reference, b.cinema_id, coalesce(b.show_id, '') AS show_id, coalesce(b.customer_id, b.seller_id) AS customer_id, b.status,
		       coalesce(b.usual_hold, b.expires_at - b.created_at) AS hold, b.seats,
		       coalesce(m.title, '') AS movie, coalesce(r.name, '') AS screen, c.name AS cinema,
		       coalesce(s.starts_at, b.created_at) AT TIME ZONE c.time_zone AS local_start
		FROM bookings b JOIN cinemas c ON c.id = b.cinema_id LEFT JOIN shows s ON s.id = b.show_id
		LEFT JOIN movies m ON m.id = s.movie_id LEFT JOIN screens r ON r.id = s.screen_id WHERE b.id = ANY($1)
		ORDER BY b.status <> 'held', b.expires_at`, ids)
	handles := make([]booking.Handle, len(rows))
	for i, row := range rows {
		handles[i] = row.Handle
		handles[i].Summary = booking.Describe(row.Movie, row.Screen, row.LocalStart, row.Seats)
		if row.ShowID == "" {
			handles[i].Summary = booking.DescribeGiftCard(row.Cinema)
		}
	}
	return handles, err
}
