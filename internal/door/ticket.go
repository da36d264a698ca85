package door

import (
	"cmp"
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/rules/schedule"
	"github.com/usher/usher/internal/store"
)

const dayAndTime = "2006-01-02 15:04"

// ticket is a ticket with all that decides whether it admits.
type ticket struct {
	CheckIn
	Code, GroupCode            string
	CinemaID, Cinema, TimeZone string
	ShowCancelled, Exchanged   bool
	OpensAt, EndsAt, Now       time.Time
}

// lockTicket reads in a later statement than it locks, so that the loser of a
// race sees who won it.
func lockTicket(ctx context.Context, tx pgx.Tx, column, value string) (ticket, error) {
	locked, err := db.One[struct{ ID string }](ctx, tx, "ticket", `SELECT id FROM tickets WHERE `+column+` = $1 FOR UPDATE`, value)
	if err != nil {
		return ticket{}, err
	}
	return readTicket(ctx, tx, locked.ID)
}

func readTicket(ctx context.Context, tx pgx.Tx, id string) (ticket, error) {
	found, err := readTickets(ctx, tx, `t.id = $1`, id)
	if len(found) == 0 {
		return ticket{}, cmp.Or(err, error(problem.NotFound("ticket")))
	}
	return found[0], nil
}

// readTickets is the one source of a verdict's facts, online and in the offline list.
func readTickets(ctx context.Context, q db.Querier, where string, args ...any) ([]ticket, error) {
	tickets, err := db.All[ticket](ctx, q, `
		SELECT t.id AS ticket_id, t.code, coalesce(b.group_code, '') AS group_code, t.booking_id, b.reference, t.status, t.seat, t.show_id, t.used_at, t.used_by, sold.type,
		       coalesce((SELECT rule->>'proof' FROM jsonb_array_elements(c.ticket_type_rules) rule WHERE rule->>'type' = sold.type), '') AS proof,
		       coalesce(nullif(u.name, ''), u.email, u.id) AS used_by_name,
		       m.title AS movie, m.age_rating, sc.name AS screen, s.cinema_id, c.name AS cinema, c.time_zone,
		       s.status = 'cancelled' AS show_cancelled, s.starts_at, s.ends_at,
		       EXISTS (SELECT FROM exchanges WHERE refund_id = t.refund_id) AS exchanged,
		       s.starts_at - make_interval(mins => c.check_in_minutes) AS opens_at, clock_timestamp() AS now
		FROM tickets t
		JOIN bookings b ON b.id = t.booking_id
		JOIN shows s ON s.id = t.show_id
		JOIN movies m ON m.id = s.movie_id
		JOIN screens sc ON sc.id = s.screen_id
		JOIN cinemas c ON c.id = s.cinema_id
		LEFT JOIN lines sold ON (sold.booking_id, sold.ticket, sold.kind) = (t.booking_id, t.number, 'ticket')
		LEFT JOIN users u ON u.id = t.used_by
		WHERE `+where, args...)
	if err != nil {
		return nil, err
	}
	for i := range tickets {
		t := &tickets[i]
		zone, err := schedule.Zone(t.TimeZone)
		if err != nil {
			return nil, err
		}
		t.StartsAt, t.OpensAt, t.EndsAt = t.StartsAt.In(zone), t.OpensAt.In(zone), t.EndsAt.In(zone)
		if t.UsedAt != nil {
			t.UsedAt = new(t.UsedAt.In(zone))
		}
	}
	return tickets, nil
}

// checkCinema tells the staff of another cinema only where to send the customer.
func (t ticket) checkCinema(ctx context.Context, tx pgx.Tx, caller auth.Caller, scan Scan) error {
	elsewhere := problem.Conflict("wrong_cinema", "This ticket is for %s.", t.Cinema).With("cinema", t.Cinema)
	if !caller.Can(t.CinemaID, auth.Door) || scan.CinemaID != "" && scan.CinemaID != t.CinemaID {
		return elsewhere
	}
	if scan.ShowID == "" || scan.ShowID == t.ShowID {
		return nil
	}
	here, err := db.One[struct{ CinemaID string }](ctx, tx, "show", `SELECT cinema_id FROM shows WHERE id = $1`, scan.ShowID)
	if err == nil && here.CinemaID != t.CinemaID {
		return elsewhere
	}
	return err
}

func (t ticket) admit(ctx context.Context, tx pgx.Tx, caller auth.Caller, showID string) (answer, error) {
	if refusal := t.refusal(showID); refusal != nil {
		return answer{Refusal: refusal.With("ticket", t.CheckIn)}, nil
	}
	if err := store.UseTickets(ctx, tx, caller.ID, t.Now, t.TicketID); err != nil {
		return answer{}, err
	}
	t, err := readTicket(ctx, tx, t.TicketID)
	return answer{CheckIn: t.CheckIn}, err
}

func (t ticket) refusal(showID string) *problem.Error {
	switch {
	// A cancelled show's tickets are voided in turn, and the door must not depend on whose turn has come.
	case t.Status == booking.Void || t.ShowCancelled:
		return t.void()
	case showID != "" && showID != t.ShowID:
		return problem.Conflict("wrong_show", "This ticket is for %s in %s at %s.", t.Movie, t.Screen, t.StartsAt.Format(dayAndTime))
	case t.Status == booking.Used:
		return problem.Conflict("ticket_used", "This ticket was admitted at %s by %s.", t.UsedAt.Format(dayAndTime), *t.UsedByName).
			With("used_at", t.UsedAt).With("used_by", t.UsedBy).With("used_by_name", t.UsedByName)
	case t.Now.Before(t.OpensAt):
		return problem.Conflict("too_early", "The doors open for this ticket at %s.", t.OpensAt.Format(dayAndTime)).With("opens_at", t.OpensAt)
	case !t.Now.Before(t.EndsAt):
		return problem.Conflict("show_ended", "This ticket's show ended at %s.", t.EndsAt.Format(dayAndTime)).With("ended_at", t.EndsAt)
	}
	return nil
}

func (t ticket) void() *problem.Error {
	if t.Exchanged {
		return problem.Conflict("ticket_void", "This ticket was exchanged for another.").With("reason", booking.Exchanged)
	}
	if t.ShowCancelled {
		return problem.Conflict("ticket_void", "This ticket's show was cancelled.").With("reason", booking.ShowCancelled)
	}
	return problem.Conflict("ticket_void", "This ticket was refunded.").With("reason", booking.Refunded)
}
