package store

import (
	"context"
	"maps"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/rules/seating"
)

// Party is a booking with the seats that it has in a show.
type Party struct {
	BookingID string         `json:"booking_id"`
	Reference string         `json:"reference"`
	Status    booking.Status `json:"status" enum:"held,confirmed"`
	Organiser string         `json:"organiser,omitempty" doc:"Of a reservation."`
	Seats     []string       `json:"seats"`
	Refund    int64          `json:"refund" doc:"What its tickets and their booking fees would give back. It is 0 while unpaid."`
}

// Parties lists who has seats in a show, the earliest first. It leaves out
// the unpaid exchanges that share seats with their old tickets, which MoveParties ends.
func Parties(ctx context.Context, q db.Querier, showID string) ([]Party, error) {
	return db.All[Party](ctx, q, `
		SELECT b.id AS booking_id, b.reference, b.status, b.organiser,
		       coalesce((SELECT array_agg(seat ORDER BY number) FROM tickets WHERE booking_id = b.id AND status <> 'void'), b.seats) AS seats,
		       (SELECT coalesce(sum(`+leftOfLine+`), 0)::bigint
		        FROM lines l JOIN tickets t ON (t.booking_id, t.number) = (l.booking_id, l.ticket) WHERE l.booking_id = b.id AND t.status <> 'void') AS refund
		FROM bookings b WHERE b.show_id = $1 AND booking_is_live(b, statement_timestamp()) AND NOT (`+sharesSeats+`) ORDER BY b.created_at, b.id`, showID)
}

const sharesSeats = `b.status = 'held' AND b.kept_seats <> '{}'`

// HallMove says what becomes of the parties that don't keep their seats when a show changes its screen.
type HallMove struct {
	ShowID string
	// Reseated has the moves of each booking, and Dismissed those that are refunded in full or, if unpaid, released.
	Reseated  map[string]seating.Moves
	Dismissed []string
	// Facts are those of a dismissed party's message.
	Facts map[string]any
}

// MoveParties takes parties off their seats in a locked show, calls changeHall to give the show its new
// seats, and seats them there. It returns the bookings that it has ended, whose workflows are to be woken.
func MoveParties(ctx context.Context, begun pgx.Tx, move HallMove, changeHall func() error) (ended []string, err error) {
	tx := &transaction{Tx: begun}
	sharing, err := db.Column[string](ctx, tx, `SELECT id FROM bookings b WHERE show_id = $1 AND `+sharesSeats, move.ShowID)
	if err != nil {
		return nil, err
	}
	ended = slices.Concat(sharing, move.Dismissed)
	var moving []*locked
	newSeats := map[string][]string{}
	for _, id := range slices.Sorted(slices.Values(slices.AppendSeq(slices.Clone(ended), maps.Keys(move.Reseated)))) {
		b, err := lockBooking(ctx, tx, id)
		if err != nil {
			return nil, err
		}
		if moves, reseated := move.Reseated[id]; reseated {
			moving = append(moving, &b)
			newSeats[id], err = b.vacate(ctx, moves)
		} else if slices.Contains(sharing, id) {
			err = b.release(ctx, booking.ByStaff)
		} else {
			err = b.dismiss(ctx, move.Facts)
		}
		if err != nil {
			return nil, err
		}
	}
	// A refund's receipt names the old seats, so it is issued while the show has its old screen.
	if err := tx.issueReceipts(ctx); err != nil {
		return nil, err
	}
	if err := changeHall(); err != nil {
		return nil, err
	}
	for _, b := range moving {
		if err := b.takeSeats(ctx, newSeats[b.ID]); err != nil {
			return nil, err
		}
		if err := b.renameSeats(ctx, move.Reseated[b.ID]); err != nil {
			return nil, err
		}
	}
	return ended, nil
}

// vacate frees all of a party's seats, since even one that keeps its id may be of another kind in the new hall. It returns the new ones.
func (b *locked) vacate(ctx context.Context, moves seating.Moves) ([]string, error) {
	party, err := b.lockParty(ctx)
	if err != nil {
		return nil, err
	}
	if err := b.freeSeats(ctx, party); err != nil {
		return nil, err
	}
	return moves.Of(party), b.parkTickets(ctx, moves.Leaving(party))
}

// dismiss ends a booking for which the new hall has no seats, with one message.
func (b *locked) dismiss(ctx context.Context, facts map[string]any) error {
	if b.Status == booking.Held {
		if err := b.freeSeats(ctx, b.Seats); err != nil {
			return err
		}
		// Not end, which would tell an organiser a second time.
		if _, err := b.tx.Exec(ctx, `UPDATE bookings SET status = 'cancelled', ended_reason = $2, ended_at = $3 WHERE id = $1`, b.ID, booking.ByStaff, b.Now); err != nil {
			return err
		}
		return tell(ctx, b.tx, b.ID, "seats_withdrawn", facts)
	}
	if err := requireResumed(ctx, b.tx); err != nil {
		return err
	}
	tickets, err := b.lockLiveTickets(ctx)
	if err != nil {
		return err
	}
	refund := newRefund{ID: db.NewID(), Reason: booking.ShowMoved, RefundQuote: booking.FullRefund(tickets)}
	if err := b.refundTickets(ctx, refund); err != nil {
		return err
	}
	facts = maps.Clone(facts)
	facts["refund_id"] = refund.ID
	return tell(ctx, b.tx, b.ID, "seats_withdrawn", facts)
}
