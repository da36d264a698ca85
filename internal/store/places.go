package store

import (
	"context"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/rules/pricing"
	"github.com/usher/usher/internal/rules/seating"
)

// An unreserved show's places are rows of show_seats, so they are held, sold and audited as seats are.
// Whatever takes or frees one first takes the show's turn. Skipping locked rows instead would say
// "sold out" while a rival, who may yet fail, has the last ones locked.

// takeTurn makes the transactions of a show wait for each other.
const takeTurn = `SELECT pg_advisory_xact_lock(hashtextextended($1, 0))`

// placeLines asks for the prices of an order's quantities. Only the hold gives them places.
func (offer *Offer) placeLines(order booking.Order) ([]pricing.Line, error) {
	if len(order.Quantities) == 0 {
		return nil, problem.Invalid("quantities_required", "seats", "This show has unreserved seating. Send quantities in place of seats.")
	}
	var lines []pricing.Line
	for _, ticketType := range order.Quantities.Types(offer.show.TicketTypes) {
		if !slices.Contains(offer.show.TicketTypes, ticketType) {
			return nil, pricing.UnknownType("quantities", ticketType, offer.show.TicketTypes)
		}
		lines = append(lines, pricing.Line{Kind: seating.Standard, Type: ticketType})
		offer.seats = append(offer.seats, seating.PlaceMark)
	}
	return lines, nil
}

// pickPlaces gives each of the offer's tickets a free place.
func (offer *Offer) pickPlaces(ctx context.Context, q db.Querier, order booking.Order, lock locker) error {
	if err := lock(takeTurn, order.ShowID); err != nil {
		return err
	}
	kept := offer.Exchange.keptSeats()
	places, err := placesFor(ctx, q, order.ShowID, order.ID, len(offer.Items)-len(kept))
	if err != nil {
		return err
	}
	if places = slices.Concat(kept, places); len(places) < len(offer.Items) {
		return booking.SoldOut(len(places))
	}
	offer.seats = places
	return nil
}

// placesFor finds up to count places that a booking can have: its own first, and last those of other lapsed holds.
func placesFor(ctx context.Context, q db.Querier, showID, bookingID string, count int) ([]string, error) {
	return db.Column[string](ctx, q, `
		SELECT seat FROM show_seats WHERE show_id = $1 AND is_place(seat) AND (booking_id = $2 OR `+seatIsFree+`)
		ORDER BY booking_id IS DISTINCT FROM $2, state = 'held', length(seat), seat LIMIT $3`, showID, bookingID, count)
}

// lockPlaces reports whether the hold still has its places, or can have others for those that it has lost.
func (b *locked) lockPlaces(ctx context.Context) (bool, error) {
	if _, err := b.tx.Exec(ctx, takeTurn, b.ShowID); err != nil {
		return false, err
	}
	places, err := placesFor(ctx, b.tx, b.ShowID, b.ID, len(b.Seats))
	return len(places) == len(b.Seats), err
}

// replaceLostPlaces follows lockPlaces.
func (b *locked) replaceLostPlaces(ctx context.Context) error {
	places, err := placesFor(ctx, b.tx, b.ShowID, b.ID, len(b.Seats))
	if err != nil {
		return err
	}
	if len(places) < len(b.Seats) {
		return fmt.Errorf("show %s has only %d places for booking %s", b.ShowID, len(places), b.ID)
	}
	others := slices.DeleteFunc(slices.Clone(places), func(place string) bool { return slices.Contains(b.Seats, place) })
	for i, place := range b.Seats {
		if !slices.Contains(places, place) {
			b.Seats[i], others = others[0], others[1:]
		}
	}
	_, err = b.tx.Exec(ctx, `
		WITH moved AS (UPDATE bookings SET seats = $3 WHERE id = $1 AND seats <> $3)
		UPDATE show_seats SET state = 'held', booking_id = $1, held_until = $4
		WHERE show_id = $2 AND seat = ANY($3) AND booking_id IS DISTINCT FROM $1`, b.ID, b.ShowID, b.Seats, b.ExpiresAt)
	return err
}

// The rest of this file is for edits of the programme, whose transaction has locked the shows.

// AddPlaces gives new shows their places.
func AddPlaces(ctx context.Context, tx pgx.Tx, showIDs []string, count int) error {
	_, err := tx.Exec(ctx, `INSERT INTO show_seats (show_id, seat) SELECT id, $2::text || n FROM unnest($1::text[]) AS id, generate_series(1, $3::integer) AS n`,
		showIDs, seating.PlaceMark, count)
	return err
}

// MatchPlaces leaves a show with so many places and no seats, and tells every process. Places
// that are taken stay, whatever their numbers. The caller has found that they are few enough.
func MatchPlaces(ctx context.Context, tx pgx.Tx, showID string, count int) error {
	_, err := tx.Exec(ctx, `
		WITH wanted AS (
			SELECT seat FROM (SELECT $2::text || generate_series(1, $3::integer) AS seat) numbered
			FULL JOIN (SELECT seat, `+seatIsFree+` AS free, state FROM show_seats WHERE show_id = $1 AND is_place(seat)) present USING (seat)
			ORDER BY free IS NOT FALSE, state IS DISTINCT FROM 'held', length(seat), seat LIMIT $3::integer
		), gone AS (
			DELETE FROM show_seats WHERE show_id = $1 AND seat NOT IN (SELECT seat FROM wanted)
		), added AS (
			INSERT INTO show_seats (show_id, seat) SELECT $1, seat FROM wanted ON CONFLICT DO NOTHING
		)
		SELECT pg_notify('usher', 'show:' || $1)`, showID, seating.PlaceMark, count)
	return err
}
