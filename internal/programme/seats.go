package programme

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/rules/seating"
	"github.com/usher/usher/internal/store"
)

// SeatsInUse are the sold or held seats of one show that stand in an edit's way.
type SeatsInUse struct {
	ShowID   string    `json:"show_id"`
	StartsAt time.Time `json:"starts_at"`
	Seats    []string  `json:"seats"`
}

// lostSeats are those that a new plan lacks, or turns into something that their holder may be unable to use.
func lostSeats(before, after *seating.Layout) []string {
	var lost []string
	for _, was := range before.Seats {
		now, kept := after.Seat(was.ID)
		if !kept || now.ID != was.ID || now.Partner != was.Partner || (now.Kind == seating.Wheelchair) != (was.Kind == seating.Wheelchair) {
			lost = append(lost, was.ID)
		}
	}
	return lost
}

func (e *edit) inUse(ctx context.Context, seats []string) ([]SeatsInUse, error) {
	uses, err := db.All[SeatsInUse](ctx, e, `SELECT show_id, starts_at, array_agg(seat ORDER BY array_position($2, seat)) AS seats
		FROM show_seats JOIN shows ON shows.id = show_id
		WHERE show_id = ANY($1) AND seat = ANY($2) AND `+taken+` GROUP BY show_id, starts_at ORDER BY starts_at`, e.shows, seats)
	for i := range uses {
		inZone(e.cinema.zone, &uses[i].StartsAt)
	}
	return uses, err
}

// refuseIfTaken makes sure that the locked shows can do without the seats.
func (e *edit) refuseIfTaken(ctx context.Context, seats []string) error {
	uses, err := e.inUse(ctx, seats)
	if err != nil {
		return err
	}
	if len(uses) > 0 {
		return inUseProblem(uses)
	}
	return store.DropLapsedHolds(ctx, e, e.shows, seats)
}

func inUseProblem(uses []SeatsInUse) error {
	var seats, lines []string
	for _, use := range uses {
		seats = append(seats, use.Seats...)
		lines = append(lines, fmt.Sprintf("%s on %s", sample(use.Seats, ", "), use.StartsAt.Format(spoken)))
	}
	slices.Sort(seats)
	return problem.Conflict("seats_taken", "This would take away seats that are sold or held: %s.", sample(lines, "; ")).
		WithSeats(slices.Compact(seats)...).With("shows", uses)
}

// spoken is how a refusal gives a local time.
const spoken = "2006-01-02 15:04"

// sample joins the first ten items for a sentence; a problem's other members list them all.
func sample(items []string, separator string) string {
	if len(items) <= 10 {
		return strings.Join(items, separator)
	}
	return fmt.Sprintf("%s and %d more", strings.Join(items[:10], separator), len(items)-10)
}
