package programme

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/rules/consequence"
	"github.com/usher/usher/internal/rules/seating"
	"github.com/usher/usher/internal/store"
)

// ShowMove takes a show to another screen, together with its parties.
type ShowMove struct {
	ScreenID string        `json:"screen_id" maxLength:"64"`
	Version  string        `json:"version" maxLength:"64" doc:"That of the plan which the choices were made from."`
	Parties  []PartyChoice `json:"parties,omitempty" maxItems:"5000" doc:"One for each party of the plan, and for any other that is to make room."`
}

// PartyChoice is either seats or a refund.
type PartyChoice struct {
	BookingID string   `json:"booking_id" maxLength:"64"`
	Seats     []string `json:"seats,omitempty" maxItems:"5000" doc:"As many as the party has, in any order."`
	Refund    bool     `json:"refund,omitempty" doc:"Refunds it in full, or releases it if unpaid. This needs the role support too."`
}

// MoveShow changes a show's screen and its parties' seats in one transaction.
// It also returns the bookings that it has ended, whose workflows are to be woken.
func (p Programme) MoveShow(ctx context.Context, by auth.Caller, id string, request ShowMove) (show Show, ended []string, err error) {
	consequences, err := p.weighedEdit(ctx, by, "show", id, func(e *edit) error {
		if slices.ContainsFunc(request.Parties, func(choice PartyChoice) bool { return choice.Refund }) {
			if err := by.Require(e.cinema.ID, auth.Support); err != nil {
				return err
			}
		}
		was, movie, err := e.lockShowAndMovie(ctx, id, nil)
		if err != nil {
			return err
		}
		s, err := e.survey(ctx, was, movie, request.ScreenID)
		if err != nil {
			return err
		}
		if s.version() != request.Version {
			return problem.Conflict("plan_outdated", "The show's bookings or the screen's seats have changed since that plan. Nothing was moved: read the plan again.")
		}
		move, err := s.settle(id, request.Parties)
		if err != nil {
			return err
		}
		if ended, err = store.MoveParties(ctx, e, move, func() error { return e.changeHall(ctx, was, movie, s.to.ID) }); err != nil {
			return err
		}
		e.told = len(move.Dismissed) > 0
		return e.weighMove(ctx, s, move)
	})
	if err != nil {
		return Show{}, nil, err
	}
	show, err = p.Show(ctx, id)
	show.Consequences = consequences
	return show, ended, err
}

// settle checks that the choices give every party seats of its own, or its money.
func (s survey) settle(showID string, choices []PartyChoice) (store.HallMove, error) {
	move := store.HallMove{ShowID: showID, Reseated: map[string]seating.Moves{}, Facts: map[string]any{"old_screen": s.from.Name, "new_screen": s.to.Name}}
	open, taken := map[string]store.Party{}, map[string]bool{}
	for _, party := range s.parties {
		open[party.BookingID] = party
	}
	for i, choice := range choices {
		field := fmt.Sprintf("parties[%d]", i)
		party, found := open[choice.BookingID]
		delete(open, choice.BookingID)
		switch {
		case !found:
			return move, problem.Invalid("invalid_request", field+".booking_id", "This booking has no seats in the show, or is named twice.")
		case choice.Refund == (len(choice.Seats) > 0):
			return move, problem.Invalid("invalid_request", field, "Give booking %s either seats or a refund.", party.Reference)
		case choice.Refund:
			move.Dismissed = append(move.Dismissed, party.BookingID)
			continue
		}
		seats, err := s.to.layout.Choose(choice.Seats)
		if err != nil {
			return move, problem.At(err, field+".seats")
		}
		if len(seats) != len(party.Seats) {
			return move, errUnseated(party)
		}
		if blocked := marked(s.blocked, seats); len(blocked) > 0 {
			return move, store.SeatsBlocked(blocked)
		}
		if twice := marked(taken, seats); len(twice) > 0 {
			return move, store.SeatsTaken(twice)
		}
		mark(taken, seats...)
		move.Reseated[party.BookingID] = s.to.layout.Pair(s.from.layout, party.Seats, seats)
	}
	for _, party := range s.parties {
		if _, stays := open[party.BookingID]; !stays {
			continue
		}
		if !s.fits(party) {
			return move, errUnseated(party)
		}
		if twice := marked(taken, party.Seats); len(twice) > 0 {
			return move, store.SeatsTaken(twice)
		}
	}
	return move, nil
}

func marked(marks map[string]bool, seats []string) []string {
	return those(seats, func(seat string) bool { return marks[seat] })
}

func errUnseated(party store.Party) error {
	return problem.Invalid("party_unseated", "parties", "Give booking %s as many seats as it has (%d), or a refund.", party.Reference, len(party.Seats)).
		With("reference", party.Reference)
}

func (e *edit) changeHall(ctx context.Context, was showRow, movie Movie, screenID string) error {
	show := was
	show.ScreenID = screenID
	if err := e.move(ctx, was, &show, movie); err != nil {
		return err
	}
	_, err := e.Exec(ctx, `UPDATE shows SET screen_id = $2, ends_at = $3, busy_until = $4 WHERE id = $1`, show.ID, screenID, show.EndsAt, show.BusyUntil)
	return err
}

// weighMove notes one message for each booking that has come along, which has its new seats if it got any.
func (e *edit) weighMove(ctx context.Context, s survey, move store.HallMove) error {
	bookings, err := bookingsOf(ctx, e, e.shows, e.cinema.zone)
	if err != nil || len(bookings) == 0 {
		return err
	}
	e.consequences = append(e.consequences, consequence.Consequence{Kind: consequence.ShowMoved, Old: s.from.Name, New: s.to.Name}.To(bookings))
	staying := letDown{kind: consequence.ShowMoved, facts: move.Facts}
	for _, b := range bookings {
		if len(move.Reseated[b.ID]) == 0 {
			staying.bookings = append(staying.bookings, b.ID)
		}
	}
	e.letDown = append(e.letDown, staying)
	for _, party := range s.parties {
		if moves := move.Reseated[party.BookingID]; len(moves) > 0 {
			facts := maps.Clone(move.Facts)
			facts["old_seats"], facts["new_seats"] = party.Seats, moves.Of(party.Seats)
			e.letDown = append(e.letDown, letDown{consequence.ShowMoved, []string{party.BookingID}, facts})
		}
	}
	return nil
}
