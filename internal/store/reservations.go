package store

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/page"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/rules/schedule"
)

// ErrNotReserved refuses what only an open reservation allows.
var ErrNotReserved = problem.Conflict("not_held", "This booking is not an open reservation.")

// reservationProgress is a reservation's part of Progress, for the booking b and its current payment p.
const reservationProgress = `b.usual_hold IS NOT NULL AND b.status = 'held' AS reserved,
	(b.status = 'held' AND b.remind_at <= clock_timestamp()) IS TRUE AS reminder_to_send,
	greatest(b.remind_at - clock_timestamp(), '0') AS remind_in,
	p.closes_at IS NOT NULL AND p.finished_at IS NULL AS checkout_open, greatest(p.closes_at - clock_timestamp(), '0') AS checkout_ends_in`

// isOpenReservation is false from the deadline on, when others may take its seats.
func (b *locked) isOpenReservation() bool {
	return b.Reserved && b.Status == booking.Held && b.Now.Before(b.ExpiresAt)
}

// Remind writes the reminder that is due, if one is, and sets the next in the same transaction.
func (s *Store) Remind(ctx context.Context, id string) error {
	return s.change(ctx, id, func(b *locked) error {
		due, err := b.tx.Exec(ctx, `UPDATE bookings SET remind_at = next_reminder(expires_at, $2) WHERE id = $1 AND remind_at <= $2`, id, b.Now)
		if err != nil || due.RowsAffected() == 0 || !b.isOpenReservation() || b.ShowCancelled {
			return err
		}
		return tell(ctx, b.tx, id, "reservation_reminder", nil)
	})
}

// MovePayBy gives an open reservation another deadline, as booking.ParsePayBy reads it.
func (s *Store) MovePayBy(ctx context.Context, id, typed string) error {
	return s.change(ctx, id, func(b *locked) error {
		if !b.isOpenReservation() || b.ShowCancelled {
			return ErrNotReserved
		}
		show, err := b.readShow(ctx)
		if err != nil {
			return err
		}
		deadline, err := booking.ParsePayBy(typed, b.Now, show.StartsAt)
		if err != nil || deadline.Equal(b.ExpiresAt) {
			return err
		}
		// The old deadline may pass while this waits for the locks.
		if held, err := b.lockAllHeld(ctx); err != nil {
			return err
		} else if !held {
			return ErrNotReserved
		}
		if err := setPayBy(ctx, b.tx, id, deadline); err != nil {
			return err
		}
		b.seatsChanged = true
		return tell(ctx, b.tx, id, "reservation_moved", nil)
	})
}

// lockAllHeld locks what the hold has reserved, and reports whether its deadline is still to come.
func (b *locked) lockAllHeld(ctx context.Context) (held bool, err error) {
	if _, err := b.facts(ctx, lockedPayment{}, b.takenNow()); err != nil {
		return false, err
	}
	err = b.tx.QueryRow(ctx, `SELECT $1 > clock_timestamp()`, b.ExpiresAt).Scan(&held)
	return held, err
}

func setPayBy(ctx context.Context, tx pgx.Tx, id string, deadline time.Time) error {
	_, err := tx.Exec(ctx, `
		WITH moved AS (UPDATE bookings SET expires_at = $2, remind_at = first_reminder($2, clock_timestamp()) WHERE id = $1 RETURNING show_id),
		     kept AS (UPDATE show_seats SET held_until = $2 WHERE show_id = (TABLE moved) AND booking_id = $1 AND state = 'held')
		SELECT pg_notify('usher', 'show:' || show_id) FROM moved`, id, deadline)
	if err != nil {
		return err
	}
	return LogEvent(ctx, tx, id, "reservation.moved", map[string]any{"pay_by": deadline.UTC()})
}

// endReservationsByShow brings forward the deadlines of those bookings whose locked show now starts before them.
func endReservationsByShow(ctx context.Context, tx pgx.Tx, ids []string) error {
	late, err := db.All[struct {
		ID       string
		StartsAt time.Time
	}](ctx, tx, `
		SELECT b.id, s.starts_at FROM bookings b JOIN shows s ON s.id = b.show_id
		WHERE b.id = ANY($1) AND b.status = 'held' AND b.usual_hold IS NOT NULL AND b.expires_at > s.starts_at`, ids)
	for _, b := range late {
		if err := setPayBy(ctx, tx, b.ID, b.StartsAt); err != nil {
			return err
		}
	}
	return err
}

// resendReservation gives a new address the link that the old one has lost.
func resendReservation(ctx context.Context, tx pgx.Tx, id string) error {
	_, err := tx.Exec(ctx, `
		INSERT INTO messages (kind, booking_id) SELECT 'reservation_made', id FROM bookings
		WHERE id = $1 AND status = 'held' AND usual_hold IS NOT NULL AND email <> ''`, id)
	return err
}

// readShow reads the booking's show, with its start in the cinema's zone.
func (b *locked) readShow(ctx context.Context) (show booking.BookedShow, err error) {
	err = b.tx.QueryRow(ctx, `
		SELECT m.title, r.name, c.time_zone, s.starts_at
		FROM shows s JOIN movies m ON m.id = s.movie_id JOIN screens r ON r.id = s.screen_id JOIN cinemas c ON c.id = s.cinema_id
		WHERE s.id = $1`, b.ShowID).Scan(&show.Movie, &show.Screen, &show.TimeZone, &show.StartsAt)
	if err == nil {
		err = atCinema(show.TimeZone, &show.StartsAt)
	}
	return show, err
}

// OpenReservation is a reservation as one line of a list.
type OpenReservation struct {
	BookingID string `json:"booking_id"`
	Reference string `json:"reference"`
	booking.Reservation
	Contact   booking.Contact `json:"contact"`
	Tickets   int             `json:"tickets"`
	AmountDue int64           `json:"amount_due"`
	Currency  string          `json:"currency"`
	ShowID    string          `json:"show_id"`
	Movie     string          `json:"movie"`
	StartsAt  time.Time       `json:"starts_at"`
	TimeZone  string          `json:"time_zone"`
}

// OpenReservations lists a cinema's unpaid reservations, the nearest deadline first.
func (s *Store) OpenReservations(ctx context.Context, cinemaID string, paging page.Request) (page.List[OpenReservation], error) {
	var after time.Time
	var afterID string
	if err := paging.After(&after, &afterID); err != nil {
		return page.List[OpenReservation]{}, err
	}
	found, err := db.All[OpenReservation](ctx, s.pool, `
		SELECT b.id AS booking_id, b.reference, b.organiser, b.expires_at AS pay_by, json_build_object('email', b.email, 'phone', b.phone) AS contact,
		       cardinality(b.seats) AS tickets, b.total - b.covered AS amount_due, b.currency, b.show_id, m.title AS movie, s.starts_at, c.time_zone
		FROM bookings b JOIN shows s ON s.id = b.show_id JOIN movies m ON m.id = s.movie_id JOIN cinemas c ON c.id = b.cinema_id
		WHERE b.cinema_id = $1 AND b.status = 'held' AND b.usual_hold IS NOT NULL AND b.expires_at > now() AND (b.expires_at, b.id) > ($2, $3)
		ORDER BY b.expires_at, b.id LIMIT $4`, cinemaID, after, afterID, paging.Limit+1)
	for i := range found {
		if err := atCinema(found[i].TimeZone, &found[i].PayBy, &found[i].StartsAt); err != nil {
			return page.List[OpenReservation]{}, err
		}
	}
	return page.Of(paging, found, func(r OpenReservation) []any { return []any{r.PayBy, r.BookingID} }), err
}

// atCinema gives times the offset of a cinema's zone.
func atCinema(zoneName string, times ...*time.Time) error {
	zone, err := schedule.Zone(zoneName)
	if err != nil {
		return err
	}
	for _, t := range times {
		*t = t.In(zone)
	}
	return nil
}
