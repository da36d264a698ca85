// Package till keeps cashiers' shifts: the float, cash in and out, and the count that closes each.
// The store puts sales and pay-outs into a shift, under its lock for share.
package till

import (
	"context"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/base/tidy"
)

// Tills reads and changes the shifts of every cinema.
type Tills struct{ Pool *pgxpool.Pool }

// Opening starts a shift.
type Opening struct {
	Float int64 `json:"float" minimum:"0" maximum:"1000000000000" doc:"The cash in the drawer now. Nothing is carried over from another shift."`
}

// Movement is cash that no sale or refund explains.
type Movement struct {
	Amount int64  `json:"amount" minimum:"-1000000000000" maximum:"1000000000000" doc:"Put into the drawer or, when negative, taken out."`
	Reason string `json:"reason" maxLength:"200"`
}

// Count closes a shift.
type Count struct {
	Counted     int64  `json:"counted" minimum:"0" maximum:"1000000000000" doc:"All the cash in the drawer, with the float."`
	CountedCard *int64 `json:"counted_card,omitempty" minimum:"-1000000000000" maximum:"1000000000000" doc:"The card terminal's total, less its refunds."`
	Note        string `json:"note,omitempty" maxLength:"1000"`
}

// Open starts the caller's shift at a cinema.
func (t Tills) Open(ctx context.Context, by auth.Caller, cinemaID string, opening Opening) (shift Shift, err error) {
	if err := by.Require(cinemaID, auth.Cashier); err != nil {
		return shift, err
	}
	type cinema struct {
		Currency string
		Retired  bool
	}
	err = db.Tx(ctx, t.Pool, func(tx pgx.Tx) error {
		c, err := db.One[cinema](ctx, tx, "cinema", `SELECT currency, retired_at IS NOT NULL AS retired FROM cinemas WHERE id = $1`, cinemaID)
		if err != nil {
			return err
		}
		if c.Retired {
			return problem.Conflict("cinema_retired", "The cinema is retired, so it has no shifts to open.")
		}
		id := db.NewID()
		_, err = tx.Exec(ctx, `INSERT INTO shifts (id, cinema_id, cashier_id, currency, opening_float) VALUES ($1, $2, $3, $4, $5)`,
			id, cinemaID, by.ID, c.Currency, opening.Float)
		if db.Violates(err, "one_open_shift_a_cashier") {
			return problem.Conflict("shift_open", "You have a shift open at this cinema already. Close it first.")
		} else if err != nil {
			return err
		}
		shift, err = read(ctx, tx, by, id)
		return err
	})
	return shift, err
}

// Move records cash in or out. It never refuses more than the drawer should hold, which would give the blind count away.
func (t Tills) Move(ctx context.Context, by auth.Caller, id string, m Movement) (entry Entry, err error) {
	err = t.change(ctx, by, id, func(tx pgx.Tx) error {
		if m.Amount == 0 {
			return problem.Invalid("invalid_request", "amount", "Give the cash that went in, or as a negative amount the cash that went out.")
		}
		if m.Reason = tidy.Line(m.Reason); m.Reason == "" {
			return problem.Invalid("invalid_request", "reason", "Say why the cash was moved.")
		}
		entryID := db.NewID()
		_, err := tx.Exec(ctx, `INSERT INTO movements (id, shift_id, amount, reason, made_by) VALUES ($1, $2, $3, $4, $5)`, entryID, id, m.Amount, m.Reason, by.ID)
		if err == nil {
			entry, err = db.One[Entry](ctx, tx, "movement", selectEntries+`AND e.id = $2`, id, entryID)
		}
		return err
	})
	return entry, err
}

// Close takes the count, and only then says what was expected. Nothing changes the shift afterwards.
func (t Tills) Close(ctx context.Context, by auth.Caller, id string, count Count) (shift Shift, err error) {
	err = t.change(ctx, by, id, func(tx pgx.Tx) error {
		_, err := tx.Exec(ctx, `
			UPDATE shifts s SET closed_at = clock_timestamp(), closed_by = $2, counted_cash = $3, counted_card = $4, note = $5,
			       (expected_cash, expected_card) = (`+expectedNow+`)
			WHERE id = $1`, id, by.ID, count.Counted, count.CountedCard, tidy.Line(count.Note))
		if err == nil {
			shift, err = read(ctx, tx, by, id)
		}
		return err
	})
	return shift, err
}

// change runs do on an open shift, once the sales and pay-outs under way in it have committed.
func (t Tills) change(ctx context.Context, by auth.Caller, id string, do func(pgx.Tx) error) error {
	return db.Tx(ctx, t.Pool, func(tx pgx.Tx) error {
		if err := requireVisible(ctx, tx, by, id); err != nil {
			return err
		}
		var closed bool
		if err := tx.QueryRow(ctx, `SELECT closed_at IS NOT NULL FROM shifts WHERE id = $1 FOR NO KEY UPDATE`, id).Scan(&closed); err != nil {
			return err
		}
		if closed {
			return problem.Conflict("shift_closed", "The shift has been counted and closed, and no longer changes.")
		}
		return do(tx)
	})
}
