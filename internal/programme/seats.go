package programme

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/rules/seating"
	"github.com/usher/usher/internal/store"
)

// SeatsInUse are the sold or held seats of one show that stand in an edit's way.
type SeatsInUse struct {
	ShowID   string    `json:"show_id"`
	StartsAt time.Time `json:"starts_at"`
	Seats    []string  `json:"seats"`
}

// SeatBlock takes seats off sale, or brings them back.
type SeatBlock struct {
	Seats     []string `json:"seats" maxItems:"5000" doc:"Half a couple seat stands for the whole."`
	SkipTaken bool     `json:"skip_taken,omitempty" doc:"When blocking, don't refuse seats that are sold or held: each is blocked when its booking gives it up."`
}

// SeatBlockResult says what a SeatBlock did.
type SeatBlockResult struct {
	Seats   []string     `json:"seats"`
	Shows   int          `json:"shows" doc:"How many shows it applied to."`
	Skipped []SeatsInUse `json:"skipped"`
}

// BlockInShow blocks or unblocks seats for one show.
func (p Programme) BlockInShow(ctx context.Context, by auth.Caller, id string, b SeatBlock, blocked bool) (done SeatBlockResult, err error) {
	err = p.edit(ctx, by, "show", id, func(e *edit) error {
		show, err := e.lockShow(ctx, id)
		if err != nil {
			return err
		}
		if err := refuseIfUnreserved(ctx, e, id); err != nil {
			return err
		}
		if done, err = e.checkBlock(ctx, show.ScreenID, b, blocked); err != nil {
			return err
		}
		return store.BlockSeatsForShow(ctx, e, e.shows, done.Seats, blocked)
	})
	return done, err
}

// BlockInScreen blocks or unblocks seats for a screen's coming shows, and for those scheduled later.
func (p Programme) BlockInScreen(ctx context.Context, by auth.Caller, id string, b SeatBlock, blocked bool) (done SeatBlockResult, err error) {
	err = p.edit(ctx, by, "screen", id, func(e *edit) (err error) {
		if e.shows, err = lockComing(ctx, e, "screen_id", id); err != nil {
			return err
		}
		if done, err = e.checkBlock(ctx, id, b, blocked); err != nil {
			return err
		}
		if err := store.BlockSeats(ctx, e, e.shows, done.Seats, blocked); err != nil {
			return err
		}
		_, err = e.Exec(ctx, `UPDATE seats SET blocked = $3 WHERE screen_id = $1 AND seat = ANY($2)`, id, done.Seats, blocked)
		return err
	})
	return done, err
}

func (e *edit) checkBlock(ctx context.Context, screenID string, b SeatBlock, blocked bool) (SeatBlockResult, error) {
	done := SeatBlockResult{Shows: len(e.shows), Skipped: []SeatsInUse{}}
	screen, err := readScreen(ctx, e, screenID)
	if err != nil {
		return done, err
	}
	if screen.Unreserved {
		return done, errUnreserved
	}
	if done.Seats, err = screen.layout.Whole(b.Seats); err != nil {
		return done, err
	}
	if blocked {
		if done.Skipped, err = e.inUse(ctx, done.Seats); err != nil {
			return done, err
		}
		if len(done.Skipped) > 0 && !b.SkipTaken {
			return done, inUseProblem(done.Skipped)
		}
	}
	return done, nil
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

// SeatWish asks for a recommendation.
type SeatWish struct {
	Count      int      `query:"count" required:"true" minimum:"1" maximum:"30" doc:"Up to 10, or the cinema's max_online_seats if that is more."`
	Wheelchair int      `query:"wheelchair" minimum:"0" maximum:"10" doc:"How many of them must be wheelchair spaces."`
	Near       []string `query:"near" maxItems:"30" doc:"Look around these seats, such as one that was lost, instead of the best spot."`
	Exclude    []string `query:"exclude" maxItems:"100" doc:"Count these seats as taken, such as those already chosen."`
}

// BestSeats recommends seats that can be held at this moment.
func (p Programme) BestSeats(ctx context.Context, showID string, wish SeatWish) (best seating.Recommendation, err error) {
	show, err := db.One[struct {
		Plan           []seating.Row
		NoOrphanSeats  bool
		MaxOnlineSeats int
		Cancelled      bool
		Unreserved     bool
		Gone           []string
	}](ctx, p.Pool, "show", `SELECT plan, no_orphan_seats, max_online_seats, status = 'cancelled' AS cancelled, is_unreserved(shows, screens) AS unreserved,
			ARRAY(SELECT seat FROM show_seats WHERE show_id = $1 AND seat_state(show_seats, now()) <> 'available') AS gone
		FROM shows JOIN screens ON screens.id = screen_id JOIN cinemas ON cinemas.id = shows.cinema_id WHERE shows.id = $1`, showID)
	if err != nil {
		return best, err
	}
	if most := max(show.MaxOnlineSeats, booking.PartySeats); wish.Count > most {
		return best, problem.Invalid("invalid_request", "count", "Ask for at most %d seats.", most)
	}
	if show.Cancelled {
		return best, errCancelled
	}
	if show.Unreserved {
		return best, errUnreserved
	}
	layout, err := seating.Parse(show.Plan)
	if err != nil {
		return best, err
	}
	gone := make(map[string]bool, len(show.Gone))
	for _, seat := range show.Gone {
		gone[seat] = true
	}
	for _, typed := range wish.Exclude {
		seat, _ := layout.Seat(typed)
		gone[seat.ID] = true
	}
	return layout.Best(wish.Count, gone, seating.BestOptions{Wheelchair: wish.Wheelchair, NoOrphans: show.NoOrphanSeats, Near: wish.Near})
}
