package programme

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/etag"
	"github.com/usher/usher/internal/base/feed"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/rules/consequence"
	"github.com/usher/usher/internal/rules/pricing"
	"github.com/usher/usher/internal/rules/schedule"
	"github.com/usher/usher/internal/store"
)

var (
	errCancelled   = problem.Conflict("show_cancelled", "This show is cancelled.")
	errOtherCinema = problem.Invalid("wrong_cinema", "screen_id", "A show can only move to a screen of its own cinema.")
)

// ShowChange is a partial edit. Bookings keep the prices they were made at.
type ShowChange struct {
	MovieID        *string     `json:"movie_id,omitempty" maxLength:"64" doc:"Only while no seat is sold or held."`
	ScreenID       *string     `json:"screen_id,omitempty" maxLength:"64" doc:"Another screen of the cinema, which has every sold or held seat. Ticket holders are told. For any other, see move-show."`
	StartsAt       *string     `json:"starts_at,omitempty" maxLength:"60" doc:"Not in the past, except to delay a running show. Ticket holders are told of a new time."`
	BasePrice      *int64      `json:"base_price,omitempty" minimum:"0" maximum:"10000000000"`
	Language       *string     `json:"language,omitempty" nullable:"true" maxLength:"100" doc:"Ticket holders are told."`
	Format         *string     `json:"format,omitempty" nullable:"true" maxLength:"100" doc:"Ticket holders are told."`
	SalesOpenAt    *string     `json:"sales_open_at,omitempty" nullable:"true" maxLength:"60" doc:"Null or an empty string opens sales now."`
	TrailerMinutes *int        `json:"trailer_minutes,omitempty" nullable:"true" minimum:"0" maximum:"120" doc:"Moves the end, unless the show would run into the next."`
	Capacity       *int        `json:"capacity,omitempty" nullable:"true" minimum:"0" maximum:"5000" doc:"Sells it unreserved, to so many people. With null or 0 it sells what its screen does."`
	Status         *ShowStatus `json:"status,omitempty" enum:"scheduled,paused" doc:"Pausing stops new holds; open ones can still be paid."`

	PriceRules  *[]pricing.Rule `json:"price_rules,omitempty" nullable:"true" maxItems:"100" doc:"The show's own rules, which apply after the cinema's. Replaces the whole list."`
	TicketTypes *[]string       `json:"ticket_types,omitempty" nullable:"true" maxItems:"20" doc:"Only these of the cinema's ticket types are sold for the show. None lifts the limit."`
}

// showRow is the part of a show that an edit can change.
type showRow struct {
	ID, MovieID, ScreenID       string
	Status                      ShowStatus
	StartsAt, EndsAt, BusyUntil time.Time
	TrailerMinutes, Capacity    int
	BasePrice                   int64
	Language, Format            string
	SalesOpenAt                 *time.Time
	pricing.OwnPrices
}

const showColumns = `shows.id, status, movie_id, screen_id, starts_at, ends_at, busy_until, trailer_minutes,
	base_price, language, format, sales_open_at, shows.capacity, shows.price_rules, shows.ticket_types`

// lockShow waits for the holds and confirmations in flight, and keeps new ones out.
func (e *edit) lockShow(ctx context.Context, id string) (showRow, error) {
	show, err := db.One[showRow](ctx, e, "show", `SELECT `+showColumns+` FROM shows WHERE id = $1 FOR UPDATE`, id)
	if err == nil && show.Status == Cancelled {
		return show, errCancelled
	}
	e.shows = []string{id}
	return show, err
}

// lockShowAndMovie takes the two locks in their order. The movie is the show's own, unless it is to get another.
func (e *edit) lockShowAndMovie(ctx context.Context, id string, newMovieID *string) (show showRow, movie Movie, err error) {
	current, err := db.One[struct{ MovieID string }](ctx, e, "show", `SELECT movie_id FROM shows WHERE id = $1`, id)
	if err != nil {
		return show, movie, err
	}
	if movie, err = readMovie(ctx, e, *cmp.Or(newMovieID, &current.MovieID), "FOR SHARE"); err == nil {
		show, err = e.lockShow(ctx, id)
	}
	return show, movie, err
}

// EditShow changes a show, and tells its ticket holders of a new start, screen or version.
func (p Programme) EditShow(ctx context.Context, by auth.Caller, id string, change ShowChange) (Show, error) {
	consequences, err := p.weighedEdit(ctx, by, "show", id, func(e *edit) error {
		was, movie, err := e.lockShowAndMovie(ctx, id, change.MovieID)
		if err != nil {
			return err
		}
		if err := etag.Check(ctx, was); err != nil {
			return err
		}
		show, err := change.applyTo(was, e.cinema.zone)
		if err != nil {
			return err
		}
		if change.PriceRules != nil || change.TicketTypes != nil {
			if err := e.cleanOwnPrices(ctx, &show.OwnPrices); err != nil {
				return err
			}
		}
		if !show.StartsAt.Equal(was.StartsAt) || show.MovieID != was.MovieID || show.ScreenID != was.ScreenID || show.TrailerMinutes != was.TrailerMinutes {
			err = e.move(ctx, was, &show, movie)
		} else if show.Capacity != was.Capacity {
			err = e.refill(ctx, was, show)
		}
		if err != nil {
			return err
		}
		_, err = e.Exec(ctx, `UPDATE shows SET status = $2, movie_id = $3, screen_id = $4, starts_at = $5, ends_at = $6, busy_until = $7,
			base_price = $8, language = $9, format = $10, sales_open_at = $11, trailer_minutes = $12, capacity = $13,
			price_rules = $14, ticket_types = $15 WHERE id = $1`,
			id, show.Status, show.MovieID, show.ScreenID, show.StartsAt, show.EndsAt, show.BusyUntil,
			show.BasePrice, show.Language, show.Format, show.SalesOpenAt, show.TrailerMinutes, show.Capacity, show.PriceRules, show.TicketTypes)
		if err != nil {
			return err
		}
		return e.weighShow(ctx, was, show)
	})
	if err != nil {
		return Show{}, err
	}
	show, err := p.Show(ctx, id)
	show.Consequences = consequences
	return show, err
}

func (c ShowChange) applyTo(show showRow, zone *time.Location) (_ showRow, err error) {
	set(&show.MovieID, c.MovieID)
	set(&show.ScreenID, c.ScreenID)
	set(&show.BasePrice, c.BasePrice)
	set(&show.PriceRules, c.PriceRules)
	set(&show.TicketTypes, c.TicketTypes)
	set(&show.Language, c.Language)
	set(&show.Format, c.Format)
	set(&show.TrailerMinutes, c.TrailerMinutes)
	set(&show.Capacity, c.Capacity)
	set(&show.Status, c.Status)
	if c.StartsAt != nil {
		start, err := schedule.ParseInstant("starts_at", *c.StartsAt, zone)
		if err != nil {
			return show, err
		}
		// A show that began late is given its real start while it runs.
		delayed := start.After(show.StartsAt) && show.EndsAt.After(time.Now())
		if err := checkStart(start); err != nil && !delayed && !start.Equal(show.StartsAt) {
			return show, err
		}
		show.StartsAt = start
	}
	if c.SalesOpenAt != nil {
		if show.SalesOpenAt, err = optionalInstant("sales_open_at", *c.SalesOpenAt, zone); err != nil {
			return show, err
		}
	}
	err = cmp.Or(checkOpening(show.SalesOpenAt, show.StartsAt), cleanLine("language", &show.Language), cleanLine("format", &show.Format))
	return show, err
}

// move fits a show into its new time, length, screen or movie.
func (e *edit) move(ctx context.Context, was showRow, show *showRow, movie Movie) error {
	screen, err := readScreen(ctx, e, show.ScreenID)
	if err != nil {
		return err
	}
	if screen.CinemaID != e.cinema.ID {
		return errOtherCinema
	}
	if err := e.checkSlots(ctx, show.ID, movie, show.TrailerMinutes, screen, []time.Time{show.StartsAt}); err != nil {
		return err
	}
	e.setEnd(show, movie)
	if show.MovieID != was.MovieID {
		if err := e.refuseIfPlacesBooked(ctx, was); err != nil {
			return err
		}
		all, err := db.Column[string](ctx, e, `SELECT seat FROM show_seats WHERE show_id = $1`, show.ID)
		if err != nil {
			return err
		}
		if err := e.refuseIfTaken(ctx, all); err != nil {
			return err
		}
	}
	return e.refill(ctx, was, *show)
}

// refill gives an edited show the seats or places that it now has.
func (e *edit) refill(ctx context.Context, was, show showRow) error {
	screen, err := readScreen(ctx, e, show.ScreenID)
	if err != nil {
		return err
	}
	if err := screen.checkCapacity(show.Capacity); err != nil && show.Capacity != was.Capacity {
		return err
	}
	places := screen.placesFor(show.Capacity)
	if err := e.fitPlaces(ctx, was, places); err != nil || places > 0 {
		return err
	}
	if show.ScreenID != was.ScreenID {
		return e.changeScreen(ctx, was.ScreenID, screen)
	}
	// A show that had ended has missed the edits of its screen's plan.
	return e.catchUp(ctx, screen)
}

func (e *edit) catchUp(ctx context.Context, screen Screen) error {
	gone, err := db.Column[string](ctx, e, `SELECT seat FROM show_seats WHERE show_id = ANY($1)
		EXCEPT SELECT seat FROM seats WHERE screen_id = $2`, e.shows, screen.ID)
	if err != nil {
		return err
	}
	if err := e.refuseIfTaken(ctx, gone); err != nil {
		return err
	}
	return store.MatchSeats(ctx, e, e.shows, screen.ID)
}

// CancelShow stops a show's sales for good. The update waits for every hold and confirm
// that has locked the show, so whatever lists its bookings afterwards sees them all.
// The box office checks the caller's role, and has the bookings refunded.
func (p Programme) CancelShow(ctx context.Context, id, reason string) (consequences []consequence.Consequence, err error) {
	defer p.Feed.Publish(feed.Show, id)
	err = db.Tx(ctx, p.Pool, func(tx pgx.Tx) error {
		cancelled, err := tx.Exec(ctx, `
			UPDATE shows SET status = 'cancelled', cancel_reason = $2, cancelled_at = now() WHERE id = $1 AND status <> 'cancelled'`, id, reason)
		if err != nil || cancelled.RowsAffected() == 0 {
			return err
		}
		if consequences, err = weighCancellation(ctx, tx, id); err != nil {
			return err
		}
		return consequence.Check(ctx, consequences)
	})
	return consequences, err
}

// DeleteShow removes a show that nobody has booked. Any other has to be cancelled.
func (p Programme) DeleteShow(ctx context.Context, by auth.Caller, id string) error {
	return p.edit(ctx, by, "show", id, func(e *edit) error {
		show, err := e.lockShow(ctx, id)
		if err != nil && !errors.Is(err, errCancelled) {
			return err
		}
		if err := etag.Check(ctx, show); err != nil {
			return err
		}
		e.shows = []string{id}
		_, err = e.Exec(ctx, `DELETE FROM shows WHERE id = $1`, id)
		if db.Violates(err, "bookings_show_id_fkey") {
			return problem.Conflict("show_has_bookings", "This show has had bookings, which are kept. Cancel it instead.")
		}
		return err
	})
}
