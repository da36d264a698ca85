package store

import (
	"context"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/rules/seating"
)

const (
	// seatIsFree is the condition of a hold, on a row of show_seats. Whoever acts on it has taken
	// their locks in an earlier statement, so this one's time is late enough.
	seatIsFree = `seat_state(show_seats, statement_timestamp()) = 'available'`
	lockSeats  = `SELECT FROM show_seats WHERE show_id = $1 AND seat = ANY($2) ORDER BY seat FOR NO KEY UPDATE`
)

// holdSeats is the conditional update. Fewer rows than seats fails the transaction, so none is taken.
func (b *locked) holdSeats(ctx context.Context) error {
	tag, err := b.tx.Exec(ctx, `
		UPDATE show_seats SET state = 'held', booking_id = $3, held_until = $4
		WHERE show_id = $1 AND seat = ANY($2) AND `+seatIsFree, b.ShowID, b.Seats, b.ID, b.ExpiresAt)
	if err == nil && tag.RowsAffected() != int64(len(b.Seats)) {
		return fmt.Errorf("only %d of the seats %v of show %s could be held", tag.RowsAffected(), b.Seats, b.ShowID)
	}
	return err
}

// lockHeldSeats reports whether every seat still carries the hold, lapsed or not.
// Lost seats are locked too: a release would otherwise lock them out of order.
func (b *locked) lockHeldSeats(ctx context.Context) (bool, error) {
	if seating.ArePlaces(b.Seats) {
		return b.lockPlaces(ctx)
	}
	ours, err := db.Column[bool](ctx, b.tx, `
		SELECT state = 'held' AND booking_id = $3 FROM show_seats WHERE show_id = $1 AND seat = ANY($2)
		ORDER BY seat FOR NO KEY UPDATE`, b.ShowID, b.Seats, b.ID)
	return len(ours) == len(b.Seats) && !slices.Contains(ours, false), err
}

// freeSeats leaves alone any that another booking has taken since the hold lapsed.
// A waiting block is a second change, so that the log has both.
func (b *locked) freeSeats(ctx context.Context, seats []string) error {
	if seating.ArePlaces(seats) {
		if _, err := b.tx.Exec(ctx, takeTurn, b.ShowID); err != nil {
			return err
		}
	}
	if _, err := b.tx.Exec(ctx, lockSeats, b.ShowID, seats); err != nil {
		return err
	}
	b.seatsChanged = true
	toBlock, err := db.Column[string](ctx, b.tx, `
		WITH freed AS (
			UPDATE show_seats SET state = 'available', booking_id = NULL, held_until = NULL
			WHERE show_id = $1 AND seat = ANY($2) AND booking_id = $3 RETURNING seat, block_when_free)
		SELECT seat FROM freed WHERE block_when_free`, b.ShowID, seats, b.ID)
	if len(toBlock) > 0 {
		_, err = b.tx.Exec(ctx, `UPDATE show_seats SET state = 'blocked' WHERE show_id = $1 AND seat = ANY($2)`, b.ShowID, toBlock)
	}
	return err
}

// The rest of this file is for edits of the programme, whose transaction has locked the shows.

const insertSeats = `INSERT INTO show_seats (show_id, seat, state)
	SELECT id, seat, CASE WHEN blocked THEN 'blocked' ELSE 'available' END
	FROM unnest($1::text[]) AS id, seats WHERE screen_id = $2 ORDER BY id, seat`

// AddSeats gives new shows the seats of their screen.
func AddSeats(ctx context.Context, tx pgx.Tx, showIDs []string, screenID string) error {
	_, err := tx.Exec(ctx, insertSeats, showIDs, screenID)
	return err
}

// MatchSeats gives shows exactly the seats of a screen, and tells every process.
func MatchSeats(ctx context.Context, tx pgx.Tx, showIDs []string, screenID string) error {
	_, err := tx.Exec(ctx, `WITH gone AS (
			DELETE FROM show_seats WHERE show_id = ANY($1) AND seat NOT IN (SELECT seat FROM seats WHERE screen_id = $2)
		), added AS (`+insertSeats+` ON CONFLICT DO NOTHING)
		SELECT pg_notify('usher', 'show:' || id) FROM unnest($1::text[]) AS id`, showIDs, screenID)
	return err
}

// BlockSeats blocks or unblocks seats, and only marks those that are taken. A lapsed
// hold loses its seat, so its late payment is refunded. A show's own block stays.
func BlockSeats(ctx context.Context, tx pgx.Tx, showIDs, seats []string, blocked bool) error {
	_, err := tx.Exec(ctx, `UPDATE show_seats SET block_when_free = $3
		WHERE show_id = ANY($1) AND seat = ANY($2) AND block_when_free <> $3 AND ($3 OR NOT blocked_for_show)`, showIDs, seats, blocked)
	if err != nil {
		return err
	}
	_, err = tx.Exec(ctx, `UPDATE show_seats
		SET state = CASE WHEN $3 THEN 'blocked' ELSE 'available' END, booking_id = NULL, held_until = NULL
		WHERE show_id = ANY($1) AND seat = ANY($2) AND (state = 'blocked') <> $3 AND ($3 OR NOT blocked_for_show)
		AND seat_state(show_seats, clock_timestamp()) NOT IN ('held', 'sold')`, showIDs, seats, blocked)
	return err
}

// BlockSeatsForShow is BlockSeats for a show's own block. Lifting it lifts the screen's too, in that show.
func BlockSeatsForShow(ctx context.Context, tx pgx.Tx, showIDs, seats []string, blocked bool) error {
	_, err := tx.Exec(ctx, `UPDATE show_seats SET blocked_for_show = $3
		WHERE show_id = ANY($1) AND seat = ANY($2) AND blocked_for_show <> $3`, showIDs, seats, blocked)
	if err != nil {
		return err
	}
	return BlockSeats(ctx, tx, showIDs, seats, blocked)
}

// DropLapsedHolds takes seats from the lapsed holds that a timely payment could still confirm.
// The caller has found that no live hold has one.
func DropLapsedHolds(ctx context.Context, tx pgx.Tx, showIDs, seats []string) error {
	_, err := tx.Exec(ctx, `UPDATE show_seats
		SET state = CASE WHEN block_when_free THEN 'blocked' ELSE 'available' END, booking_id = NULL, held_until = NULL
		WHERE show_id = ANY($1) AND seat = ANY($2) AND state = 'held'`, showIDs, seats)
	return err
}
