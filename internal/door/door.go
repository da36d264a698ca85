// Package door lets ticket holders in, once each.
package door

import (
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/store"
)

// Scan is a ticket shown at a door.
type Scan struct {
	Code      string     `json:"code" maxLength:"200" doc:"As scanned or typed: letter case, spaces, hyphens and a German, French or Russian keyboard layout don't matter."`
	ScanID    string     `json:"scan_id,omitempty" maxLength:"128" doc:"New for each scan. A retry with the same one gets the first answer."`
	ShowID    string     `json:"show_id,omitempty" maxLength:"64" doc:"Admit only to this show."`
	CinemaID  string     `json:"cinema_id,omitempty" maxLength:"64" doc:"Admit only to this cinema, for staff who work at several."`
	ScannedAt *time.Time `json:"scanned_at,omitempty" doc:"By the device's clock. Send the same if the scan is later reported as an offline one."`
}

// CheckIn is what the person at the door needs to know of a ticket. The offline list carries it whole.
type CheckIn struct {
	TicketID   string               `json:"ticket_id"`
	BookingID  string               `json:"booking_id"`
	Reference  string               `json:"reference"`
	Status     booking.TicketStatus `json:"status" enum:"valid,used,void"`
	Seat       string               `json:"seat"`
	Type       string               `json:"type" doc:"The ticket type."`
	Proof      string               `json:"proof,omitempty" doc:"What to ask its holder for, by the cinema's rule for the type."`
	ShowID     string               `json:"show_id"`
	Movie      string               `json:"movie"`
	AgeRating  string               `json:"age_rating"`
	Screen     string               `json:"screen"`
	StartsAt   time.Time            `json:"starts_at"`
	UsedAt     *time.Time           `json:"used_at"`
	UsedBy     *string              `json:"used_by" doc:"The id of whoever admitted it."`
	UsedByName *string              `json:"used_by_name"`
}

// answer is the outcome of a scan, in a form that can be stored.
type answer struct {
	CheckIn CheckIn        `json:"check_in"`
	Refusal *problem.Error `json:"refusal"`
}

// Admit uses up a ticket, or says why not.
func Admit(ctx context.Context, pool *pgxpool.Pool, caller auth.Caller, scan Scan) (CheckIn, error) {
	code := booking.CleanCode(scan.Code)
	if code == "" {
		return CheckIn{}, problem.Invalid("invalid_request", "code", "Give the ticket's code.")
	}
	var given answer
	err := db.Tx(ctx, pool, func(tx pgx.Tx) error {
		t, err := lockTicket(ctx, tx, "code", code)
		if problem.Code(err) == "ticket_not_found" {
			return askForCount(ctx, tx, caller, code, scan)
		} else if err != nil {
			return err
		}
		if err := t.checkCinema(ctx, tx, caller, scan); err != nil {
			return err
		}
		if scan.ScanID == "" {
			given, err = t.admit(ctx, tx, caller, scan.ShowID)
			return err
		}
		err = tx.QueryRow(ctx, `SELECT answer FROM scans WHERE ticket_id = $1 AND user_id = $2 AND scan_id = $3`,
			t.TicketID, caller.ID, scan.ScanID).Scan(&given)
		if !errors.Is(err, pgx.ErrNoRows) {
			return err
		}
		// A request that was held up must not use a ticket that its door has long since dealt with.
		reports, err := db.Column[bool](ctx, tx, `
			SELECT admitted FROM offline_scans WHERE ticket_id = $1 AND scan_id = $3 AND (user_id = $2 OR scanned_at = $4)`,
			t.TicketID, caller.ID, scan.ScanID, scan.ScannedAt)
		if err != nil {
			return err
		}
		if len(reports) > 0 {
			return problem.Conflict("scan_reported", "This scan has been reported as an offline one.")
		}
		if given, err = t.admit(ctx, tx, caller, scan.ShowID); err != nil {
			return err
		}
		_, err = tx.Exec(ctx, `INSERT INTO scans (ticket_id, user_id, scan_id, answer, scanned_at) VALUES ($1, $2, $3, $4, $5)`,
			t.TicketID, caller.ID, scan.ScanID, given, scan.ScannedAt)
		return err
	})
	if err == nil && given.Refusal != nil {
		err = given.Refusal
	}
	return given.CheckIn, err
}

// Undo makes a used ticket valid again. It leaves a valid one as it is.
func Undo(ctx context.Context, pool *pgxpool.Pool, caller auth.Caller, ticketID string) (CheckIn, error) {
	var t ticket
	err := db.Tx(ctx, pool, func(tx pgx.Tx) (err error) {
		if t, err = lockTicket(ctx, tx, "id", ticketID); err != nil {
			return err
		}
		if err := caller.Require(t.CinemaID, auth.Door, auth.Support); err != nil {
			return err
		}
		if t.Status == booking.Void {
			return t.void()
		}
		t.Status, t.UsedAt, t.UsedBy, t.UsedByName = booking.Valid, nil, nil, nil
		return store.UnuseTicket(ctx, tx, ticketID)
	})
	return t.CheckIn, err
}
