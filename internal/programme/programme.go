// Package programme keeps what a cinema offers: its screens, movies, shows, campaigns
// and promo codes. Each method that writes is one transaction, and checks the caller's role.
//
// Every edit within a cinema first locks the cinema's row, so edits take turns
// and never deadlock; bookings don't wait for that lock. Then come the movie,
// and the shows in id order.
package programme

import (
	"cmp"
	"context"
	"strings"
	"time"
	"unicode"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/feed"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/base/tidy"
	"github.com/usher/usher/internal/rules/consequence"
)

// Programme reads and edits the programme.
type Programme struct {
	Pool *pgxpool.Pool
	Feed *feed.Feed
	// Post asks for committed messages to be delivered.
	Post func()
}

// coming selects the shows that an edit still affects.
const coming = `shows.status <> 'cancelled' AND shows.ends_at > now()`

// taken selects the seats that belong to a live booking.
const taken = `seat_state(show_seats, clock_timestamp()) IN ('held', 'sold')`

// edit is a transaction that holds a cinema's lock.
type edit struct {
	pgx.Tx
	cinema Cinema
	// shows are those to announce after the commit.
	shows []string
	// consequences must be accepted before the commit, and letDown has the customers among them.
	consequences []consequence.Consequence
	letDown      []letDown
	// told is set when there are messages to deliver after the commit.
	told bool
}

// cinemaOf has the query for the cinema that each kind of thing belongs to.
var cinemaOf = map[string]string{
	"cinema":     `SELECT id FROM cinemas WHERE id = $1`,
	"screen":     `SELECT cinema_id AS id FROM screens WHERE id = $1`,
	"show":       `SELECT cinema_id AS id FROM shows WHERE id = $1`,
	"promo_code": `SELECT cinema_id AS id FROM promo_codes WHERE id = $1`,
	"campaign":   `SELECT cinema_id AS id FROM campaigns WHERE id = $1`,
	"code_batch": `SELECT cinema_id AS id FROM code_batches WHERE id = $1`,
}

// edit runs do for an operator of the cinema that the thing belongs to.
func (p Programme) edit(ctx context.Context, by auth.Caller, thing, id string, do func(*edit) error) error {
	var e edit
	err := db.Tx(ctx, p.Pool, func(tx pgx.Tx) error {
		owner, err := db.One[struct{ ID string }](ctx, tx, thing, cinemaOf[thing], id)
		if err != nil {
			return err
		}
		if err := by.Require(owner.ID, auth.Operator); err != nil {
			return err
		}
		e.Tx = tx
		if e.cinema, err = readCinema(ctx, tx, owner.ID, "FOR NO KEY UPDATE"); err != nil {
			return err
		}
		if err := do(&e); err != nil {
			return err
		}
		return e.settle(ctx)
	})
	if err != nil {
		return overlapProblem(err)
	}
	p.announce(e.shows)
	if e.told {
		p.Post()
	}
	return nil
}

// weighedEdit is edit for a change that can have consequences, which it returns.
func (p Programme) weighedEdit(ctx context.Context, by auth.Caller, thing, id string, do func(*edit) error) (found []consequence.Consequence, err error) {
	err = p.edit(ctx, by, thing, id, func(e *edit) error {
		err := do(e)
		found = e.consequences
		return err
	})
	return found, err
}

func (p Programme) announce(shows []string) {
	for _, id := range shows {
		p.Feed.Publish(feed.Show, id)
	}
}

// lockComing waits for the holds and confirmations in flight on the coming shows
// whose column has the value, and keeps new ones out.
func lockComing(ctx context.Context, tx pgx.Tx, column, value string) ([]string, error) {
	return db.Column[string](ctx, tx,
		`SELECT id FROM shows WHERE `+column+` = $1 AND `+coming+` ORDER BY id FOR UPDATE`, value)
}

// setRetired retires a row of "<thing>s", or brings it back. What has coming shows stays.
func setRetired(ctx context.Context, tx pgx.Tx, thing, id string, retired *bool) error {
	if retired == nil {
		return nil
	}
	if *retired {
		var count int
		err := tx.QueryRow(ctx, `SELECT count(*) FROM shows WHERE `+thing+`_id = $1 AND `+coming, id).Scan(&count)
		if err != nil {
			return err
		}
		if count > 0 {
			return problem.Conflict("has_coming_shows",
				"This %s has shows to come (%d). Cancel or delete them first.", thing, count).With("shows", count)
		}
	}
	_, err := tx.Exec(ctx,
		`UPDATE `+thing+`s SET retired_at = CASE WHEN $2 THEN coalesce(retired_at, now()) END WHERE id = $1`, id, *retired)
	return err
}

func retiredProblem(thing string) error {
	return problem.Conflict(thing+"_retired", "This %s is retired. Bring it back first.", thing)
}

// idOr lets the demo choose its ids.
func idOr(chosen string) string { return cmp.Or(chosen, db.NewID()) }

// set applies one field of a partial change.
func set[T any](field, change *T) {
	if change != nil {
		*field = *change
	}
}

// cleanLine tidies a line of text in place.
func cleanLine(field string, text *string) error {
	*text = tidy.Line(*text)
	if strings.ContainsFunc(*text, unicode.IsControl) {
		return problem.Invalid("invalid_text", field, "The %s has a control character in it.", field)
	}
	return nil
}

// cleanName is cleanLine for text that must not be blank.
func cleanName(field string, text *string) error {
	if !strings.ContainsFunc(*text, func(r rune) bool { return unicode.IsGraphic(r) && !unicode.IsSpace(r) }) {
		return problem.Invalid("invalid_text", field, "The %s is blank.", field)
	}
	return cleanLine(field, text)
}

// inZone gives the times that are not nil a cinema's offset.
func inZone(zone *time.Location, times ...*time.Time) {
	for _, t := range times {
		if t != nil {
			*t = t.In(zone)
		}
	}
}
