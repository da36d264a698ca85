package programme

import (
	"context"
	"slices"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/rules/consequence"
	"github.com/usher/usher/internal/store"
)

// ShowBlocks are the seats of a show that are off sale, or will be.
type ShowBlocks struct {
	Show    []string `json:"show" doc:"Blocked for this show."`
	Screen  []string `json:"screen" doc:"Blocked only because the screen has them blocked."`
	Pending []string `json:"pending" doc:"Sold or held, and blocked once their booking gives them up."`
}

// Blocks lists a show's blocked seats for the staff of its cinema.
func (p Programme) Blocks(ctx context.Context, by auth.Caller, id string) (ShowBlocks, error) {
	found, err := db.One[struct {
		CinemaID string
		ShowBlocks
	}](ctx, p.Pool, "show", `
		WITH blocks AS (
			SELECT seat, blocked_for_show, `+taken+` AS pending FROM show_seats WHERE show_id = $1 AND (state = 'blocked' OR block_when_free))
		SELECT cinema_id, ARRAY(SELECT seat FROM blocks WHERE pending ORDER BY seat) AS pending,
		       ARRAY(SELECT seat FROM blocks WHERE NOT pending AND blocked_for_show ORDER BY seat) AS show,
		       ARRAY(SELECT seat FROM blocks WHERE NOT pending AND NOT blocked_for_show ORDER BY seat) AS screen
		FROM shows WHERE id = $1`, id)
	if err != nil {
		return ShowBlocks{}, err
	}
	return found.ShowBlocks, by.Require(found.CinemaID, auth.Operator, auth.Support)
}

// changeScreen swaps the old screen's seats and blocks for the new one's. The show's own blocks go with it.
func (e *edit) changeScreen(ctx context.Context, fromID string, to Screen) error {
	from, err := readScreen(ctx, e, fromID)
	if err != nil {
		return err
	}
	if err := e.refuseIfTaken(ctx, append(lostSeats(from.layout, to.layout), to.Blocked...)); err != nil {
		return err
	}
	own, err := db.Column[string](ctx, e, `SELECT seat FROM show_seats WHERE show_id = ANY($1) AND blocked_for_show ORDER BY seat`, e.shows)
	if err != nil {
		return err
	}
	blocked, err := db.Column[string](ctx, e, `SELECT seat FROM show_seats WHERE show_id = ANY($1) AND (state = 'blocked' OR block_when_free)`, e.shows)
	if err != nil {
		return err
	}
	if err := store.BlockSeats(ctx, e, e.shows, blocked, false); err != nil {
		return err
	}
	if err := e.catchUp(ctx, to); err != nil {
		return err
	}
	if err := store.BlockSeats(ctx, e, e.shows, to.Blocked, true); err != nil {
		return err
	}
	return e.carryBlocks(ctx, own, to)
}

// carryBlocks blocks a show's own seats on its new screen.
func (e *edit) carryBlocks(ctx context.Context, own []string, to Screen) error {
	kept, dropped := blocksOn(to, own)
	if len(dropped) > 0 {
		e.consequences = append(e.consequences, consequence.Consequence{Kind: consequence.BlocksDropped, Shows: 1, Seats: dropped})
	}
	return store.BlockSeatsForShow(ctx, e, e.shows, kept, true)
}

// blocksOn finds blocked seats on another screen, where one may be half a couple seat, or be missing.
func blocksOn(to Screen, blocked []string) (kept, dropped []string) {
	for _, id := range blocked {
		if seat, found := to.layout.Seat(id); found {
			kept = append(kept, seat.ID, seat.Partner)
		} else {
			dropped = append(dropped, id)
		}
	}
	return slices.DeleteFunc(kept, func(id string) bool { return id == "" }), dropped
}
