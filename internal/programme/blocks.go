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
