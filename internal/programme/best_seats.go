package programme

import (
	"context"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/rules/seating"
)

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
