package store

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/rules/seating"
)

// A ticket that moves keeps its number, and bookings.seats changes at that number. A void
// ticket keeps the seat that it had last, so that list can name a seat twice, or one of another hall.

var errNothingToReseat = problem.Conflict("nothing_to_reseat", "Only a booking with tickets, or an open reservation, can be reseated.")

// Reseat moves some of a party to other seats of its show, all or none, and tells its buyer.
func (s *Store) Reseat(ctx context.Context, id string, typed map[string]string) error {
	return s.change(ctx, id, func(b *locked) error {
		if err := b.mayBeReseated(); err != nil {
			return err
		}
		party, err := b.lockParty(ctx)
		if err != nil {
			return err
		}
		moves, err := b.readMoves(ctx, party, typed)
		if err != nil {
			return err
		}
		leaving, after := moves.Leaving(party), moves.Of(party)
		if err := b.refuseIfBeingExchanged(ctx, leaving); err != nil {
			return err
		}
		if err := b.lockSeatsToMove(ctx, party, without(after, party)); err != nil {
			return err
		}
		if err := b.freeSeats(ctx, without(party, after)); err != nil {
			return err
		}
		if err := b.takeSeats(ctx, without(after, party)); err != nil {
			return err
		}
		if err := b.parkTickets(ctx, leaving); err != nil {
			return err
		}
		if err := b.renameSeats(ctx, moves); err != nil {
			return err
		}
		return tell(ctx, b.tx, b.ID, "seats_changed", map[string]any{"old_seats": leaving, "new_seats": moves.Of(leaving)})
	})
}

func (b *locked) mayBeReseated() error {
	switch {
	case b.buysCard(), b.Status != booking.Confirmed && !b.isOpenReservation():
		return errNothingToReseat
	case seating.ArePlaces(b.Seats):
		return problem.Conflict("unreserved_seating", "The seating is unreserved, so everyone sits where they like.")
	case b.ShowCancelled:
		return problem.Conflict("show_cancelled", "This show is cancelled.")
	case !b.Now.Before(*b.ShowEndsAt):
		return problem.Conflict("show_ended", "This show has ended.")
	}
	return nil
}

// lockParty locks the tickets, and lists the seats that the booking still has.
func (b *locked) lockParty(ctx context.Context) ([]string, error) {
	if b.Status == booking.Held {
		return b.Seats, nil
	}
	tickets, err := b.lockTickets(ctx)
	return booking.Booking{Tickets: tickets}.LiveSeats(), err
}

func (b *locked) readMoves(ctx context.Context, party []string, typed map[string]string) (seating.Moves, error) {
	var plan []seating.Row
	if err := b.tx.QueryRow(ctx, `SELECT plan FROM shows s JOIN screens r ON r.id = s.screen_id WHERE s.id = $1`, b.ShowID).Scan(&plan); err != nil {
		return nil, err
	}
	layout, err := seating.Parse(plan)
	if err != nil {
		return nil, err
	}
	return layout.ReadMoves(party, typed)
}

// refuseIfBeingExchanged leaves alone the seats that someone is paying to give up, or to keep.
func (b *locked) refuseIfBeingExchanged(ctx context.Context, seats []string) error {
	var busy bool
	err := b.tx.QueryRow(ctx, `
		SELECT EXISTS (SELECT FROM bookings next JOIN exchanges e ON e.booking_id = next.id
		               WHERE next.replaces_id = $1 AND next.status = 'held' AND booking_is_live(next, clock_timestamp()) AND e.seats && $2)`, b.ID, seats).Scan(&busy)
	if err == nil && busy {
		return problem.Conflict("exchange_in_progress", "An exchange of these tickets is being paid for. Try again once it is paid or has ended.")
	}
	return err
}

// lockSeatsToMove locks the old seats and the new in one order, and refuses new ones that are not free.
func (b *locked) lockSeatsToMove(ctx context.Context, party, wanted []string) error {
	if _, err := b.tx.Exec(ctx, lockSeats, b.ShowID, slices.Concat(party, wanted)); err != nil {
		return err
	}
	var ours int
	var blocked, taken []string
	err := b.tx.QueryRow(ctx, `
		SELECT count(*) FILTER (WHERE booking_id = $4 AND present IN ('held', 'sold')),
		       array_agg(seat ORDER BY seat) FILTER (WHERE seat = ANY($3) AND present = 'blocked'),
		       array_agg(seat ORDER BY seat) FILTER (WHERE seat = ANY($3) AND present IN ('held', 'sold'))
		FROM (SELECT seat, booking_id, seat_state(show_seats, statement_timestamp()) AS present
		      FROM show_seats WHERE show_id = $1 AND (seat = ANY($2) OR seat = ANY($3))) concerned`,
		b.ShowID, party, wanted, b.ID).Scan(&ours, &blocked, &taken)
	switch {
	case err != nil:
		return err
	case ours < len(party):
		// The reservation's deadline has passed while this waited for the locks.
		return errNothingToReseat
	case taken != nil:
		return SeatsTaken(taken)
	case blocked != nil:
		return SeatsBlocked(blocked)
	}
	return nil
}

// SeatsBlocked refuses to move anyone to seats that are off sale.
func SeatsBlocked(seats []string) *problem.Error {
	return problem.Conflict("seats_blocked", "Blocked: %s. Unblock them first, or choose others.", strings.Join(seats, ", ")).WithSeats(seats...)
}

// takeSeats has free seats sold or held, as the booking is. A lapsed hold loses its seat, so its late payment is refunded.
func (b *locked) takeSeats(ctx context.Context, seats []string) error {
	tag, err := b.tx.Exec(ctx, `
		UPDATE show_seats SET state = CASE WHEN $4 THEN 'held' ELSE 'sold' END, booking_id = $3, held_until = CASE WHEN $4 THEN $5::timestamptz END
		WHERE show_id = $1 AND seat = ANY($2) AND `+seatIsFree, b.ShowID, seats, b.ID, b.Status == booking.Held, b.ExpiresAt)
	if err == nil && tag.RowsAffected() != int64(len(seats)) {
		return fmt.Errorf("only %d of the seats %v of show %s could be taken", tag.RowsAffected(), seats, b.ShowID)
	}
	return err
}

// parkTickets takes tickets off their seats until renameSeats. The index of live tickets is checked row by row, and would refuse a swap.
func (b *locked) parkTickets(ctx context.Context, seats []string) error {
	_, err := b.tx.Exec(ctx, `UPDATE tickets SET seat = '>' || id WHERE booking_id = $1 AND seat = ANY($2) AND status <> 'void'`, b.ID, seats)
	return err
}

// renameSeats gives the booking and its parked tickets their new seats. An exchange
// that may yet be paid is for those same tickets, and so names the new seats too.
func (b *locked) renameSeats(ctx context.Context, moves seating.Moves) error {
	void, err := db.Column[int](ctx, b.tx, `SELECT number FROM tickets WHERE booking_id = $1 AND status = 'void'`, b.ID)
	if err != nil {
		return err
	}
	seats := moves.Of(b.Seats)
	for _, number := range void {
		seats[number-1] = b.Seats[number-1]
	}
	b.Seats, b.seatsChanged = seats, true
	_, err = b.tx.Exec(ctx, `
		WITH seated AS (
			UPDATE tickets SET seat = ($2::text[])[number] WHERE booking_id = $1 AND seat <> ($2::text[])[number]
		), followed AS (
			UPDATE exchanges e SET seats = ARRAY(SELECT ($2::text[])[number] FROM unnest(e.tickets) AS number)
			WHERE booking_id IN (SELECT id FROM bookings WHERE replaces_id = $1 AND status = 'held')
		)
		UPDATE bookings SET seats = $2 WHERE id = $1`, b.ID, b.Seats)
	return err
}
