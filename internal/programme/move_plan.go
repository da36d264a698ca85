package programme

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/rules/seating"
	"github.com/usher/usher/internal/store"
)

// MovePlan says who would not fit if a show moved to another screen.
type MovePlan struct {
	Version string   `json:"version" doc:"Changes with every sale, hold and refund of the show, and with the new screen's seats."`
	Staying int      `json:"staying" doc:"How many parties keep their seats."`
	Taken   []string `json:"taken" nullable:"false" doc:"Their seats."`
	Blocked []string `json:"blocked" nullable:"false" doc:"The seats that the show would have blocked there."`
	Parties []Misfit `json:"parties" nullable:"false" doc:"Those that can't keep their seats, the earliest booking first."`
}

// Misfit is a party that the new screen lacks a seat for.
type Misfit struct {
	store.Party
	Wheelchairs int      `json:"wheelchairs" doc:"How many of its seats are wheelchair spaces."`
	Suggested   []string `json:"suggested,omitempty" doc:"Seats that no other party has or is offered. Left out when too few are left."`
	Together    bool     `json:"together" doc:"Whether the suggested seats are side by side."`
}

// survey is a show's parties, set against another screen.
type survey struct {
	from, to Screen
	parties  []store.Party
	// lost are the seats that nobody can keep, and blocked those that nobody can be given.
	lost, blocked map[string]bool
}

func (s survey) fits(party store.Party) bool {
	return !slices.ContainsFunc(party.Seats, func(seat string) bool { return s.lost[seat] })
}

func (s survey) version() string {
	return booking.Digest(s.from.ID, s.to.ID, s.to.Rows, s.blocked, s.parties)
}

func mark(marks map[string]bool, seats ...string) {
	for _, seat := range seats {
		marks[seat] = true
	}
}

// survey refuses a move that no choice of seats would allow.
func (e *edit) survey(ctx context.Context, show showRow, movie Movie, screenID string) (s survey, err error) {
	if s.from, err = readScreen(ctx, e, show.ScreenID); err != nil {
		return s, err
	}
	if s.to, err = readScreen(ctx, e, screenID); err != nil {
		return s, err
	}
	switch {
	case show.Status == Cancelled:
		return s, errCancelled
	case show.EndsAt.Before(time.Now()):
		return s, problem.Conflict("show_ended", "This show has ended.")
	case s.to.CinemaID != e.cinema.ID:
		return s, errOtherCinema
	case s.to.ID == s.from.ID:
		return s, problem.Conflict("same_screen", "The show is on that screen already.")
	case s.from.placesFor(show.Capacity) > 0 || s.to.Unreserved:
		return s, problem.Conflict("unreserved_seating", "Parties are reseated only between screens with reserved seats. Edit the show's screen_id instead.")
	}
	if err := e.checkSlots(ctx, show.ID, movie, show.TrailerMinutes, s.to, []time.Time{show.StartsAt}); err != nil {
		return s, err
	}
	own, err := db.Column[string](ctx, e, `SELECT seat FROM show_seats WHERE show_id = $1 AND blocked_for_show`, show.ID)
	if err != nil {
		return s, err
	}
	carried, _ := blocksOn(s.to, own)
	s.lost, s.blocked = map[string]bool{}, map[string]bool{}
	mark(s.lost, slices.Concat(lostSeats(s.from.layout, s.to.layout), s.to.Blocked)...)
	mark(s.blocked, slices.Concat(carried, s.to.Blocked)...)
	s.parties, err = store.Parties(ctx, e, show.ID)
	return s, err
}

// PlanMove says who would not fit on another screen, and where they could sit. It holds up no sale.
func (p Programme) PlanMove(ctx context.Context, by auth.Caller, id, screenID string) (MovePlan, error) {
	var s survey
	err := p.edit(ctx, by, "show", id, func(e *edit) error {
		show, err := db.One[showRow](ctx, e, "show", `SELECT `+showColumns+` FROM shows WHERE id = $1`, id)
		if err != nil {
			return err
		}
		movie, err := readMovie(ctx, e, show.MovieID, "")
		if err != nil {
			return err
		}
		s, err = e.survey(ctx, show, movie, screenID)
		return err
	})
	if err != nil {
		return MovePlan{}, err
	}
	return s.plan(), nil
}

func (s survey) plan() MovePlan {
	plan := MovePlan{Version: s.version(), Taken: []string{}, Blocked: append([]string{}, slices.Sorted(maps.Keys(s.blocked))...), Parties: []Misfit{}}
	for _, party := range s.parties {
		if s.fits(party) {
			plan.Staying, plan.Taken = plan.Staying+1, append(plan.Taken, party.Seats...)
		} else {
			plan.Parties = append(plan.Parties, Misfit{Party: party, Wheelchairs: s.from.layout.CountKinds(party.Seats)[seating.Wheelchair]})
		}
	}
	taken := maps.Clone(s.blocked)
	mark(taken, plan.Taken...)
	for _, party := range inTurn(plan.Parties) {
		best := s.to.layout.Suggest(s.from.layout, party.Seats, taken)
		party.Suggested, party.Together = best.Seats, best.Together
		mark(taken, best.Seats...)
	}
	return plan
}

// inTurn puts those who have paid first, and among them those who are hardest to seat.
func inTurn(parties []Misfit) []*Misfit {
	turns := make([]*Misfit, len(parties))
	for i := range parties {
		turns[i] = &parties[i]
	}
	slices.SortStableFunc(turns, func(a, b *Misfit) int {
		// "confirmed" sorts before "held".
		return cmp.Or(cmp.Compare(a.Status, b.Status), b.Wheelchairs-a.Wheelchairs, len(b.Seats)-len(a.Seats))
	})
	return turns
}
