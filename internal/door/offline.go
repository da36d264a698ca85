package door

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/store"
)

// A scan that claims to be older than this comes from a device whose clock is wrong.
const oldestScan = 30 * 24 * time.Hour

// OfflineScan is what a door did about a scan without usher's verdict.
type OfflineScan struct {
	ScanID    string    `json:"scan_id" minLength:"1" maxLength:"128" doc:"The id that the scan had, or would have had, as a check-in."`
	ScannedAt time.Time `json:"scanned_at" doc:"By the device's clock."`
	Admitted  bool      `json:"admitted" doc:"False takes back whatever this scan did, and is final."`
	TicketID  string    `json:"ticket_id,omitempty" maxLength:"64" doc:"For a ticket on the door's list."`
	Hash      string    `json:"hash,omitempty" maxLength:"64" doc:"With ticket_id, it reveals a code that has been replaced."`
	Code      string    `json:"code,omitempty" maxLength:"200" doc:"For a ticket that is not on the list."`
	ShowID    string    `json:"show_id,omitempty" maxLength:"64" doc:"With code, the only show that the door admitted to."`
}

// ScanReceipt says what usher made of an offline scan.
type ScanReceipt struct {
	ScanID   string   `json:"scan_id"`
	Conflict string   `json:"conflict,omitempty" enum:"admitted_twice,admitted_void,admitted_old_code,admitted_wrong_show,admitted_unknown" doc:"Why the admission should have been refused."`
	Ticket   *CheckIn `json:"ticket,omitempty" doc:"As it is now. Left out when this cinema has no such ticket."`
}

// Report records a door's offline scans in order, each once however often it is sent.
func Report(ctx context.Context, pool *pgxpool.Pool, caller auth.Caller, cinemaID string, scans []OfflineScan) ([]ScanReceipt, error) {
	if err := caller.Require(cinemaID, auth.Door); err != nil {
		return nil, err
	}
	receipts := make([]ScanReceipt, len(scans))
	for i, scan := range scans {
		// One ticket is locked at a time, so doors that report together can't deadlock.
		err := db.Tx(ctx, pool, func(tx pgx.Tx) (err error) {
			receipts[i], err = report(ctx, tx, caller.ID, cinemaID, scan)
			return err
		})
		if problem.Code(err) == "ticket_not_found" {
			if scan.Admitted {
				receipts[i].Conflict = "admitted_unknown"
			}
		} else if err != nil {
			return nil, err
		}
		receipts[i].ScanID = scan.ScanID
	}
	return receipts, nil
}

func report(ctx context.Context, tx pgx.Tx, senderID, cinemaID string, scan OfflineScan) (ScanReceipt, error) {
	column, value := "id", scan.TicketID
	if scan.Code != "" {
		code, err := codeOfOne(ctx, tx, booking.CleanCode(scan.Code), scan.ScanID)
		if err != nil {
			return ScanReceipt{}, err
		}
		column, value = "code", code
	}
	t, err := lockTicket(ctx, tx, column, value)
	if err != nil || t.CinemaID != cinemaID {
		return ScanReceipt{}, cmp.Or(err, error(problem.NotFound("ticket")))
	}
	scan.ScannedAt = scan.ScannedAt.Truncate(time.Microsecond) // As PostgreSQL keeps it.
	r := reported{OfflineScan: scan, tx: tx, ticket: t}
	// The next shift may send what the last one scanned, and two devices may count alike. The time tells them apart.
	err = tx.QueryRow(ctx, `
		SELECT coalesce(min(user_id), $4) FROM (
			SELECT user_id FROM scans WHERE (ticket_id, scan_id, scanned_at) = ($1, $2, $3)
			UNION ALL SELECT user_id FROM offline_scans WHERE (ticket_id, scan_id, scanned_at) = ($1, $2, $3)) heard`,
		t.TicketID, scan.ScanID, scan.ScannedAt, senderID).Scan(&r.userID)
	if err != nil {
		return ScanReceipt{}, err
	}
	if err := r.record(ctx); err != nil {
		return ScanReceipt{}, err
	}
	var receipt ScanReceipt
	if err := tx.QueryRow(ctx, `SELECT coalesce((SELECT code FROM door_conflicts WHERE `+ofScan+`), '')`, r.key()...).Scan(&receipt.Conflict); err != nil {
		return receipt, err
	}
	t, err = readTicket(ctx, tx, t.TicketID)
	receipt.Ticket = &t.CheckIn
	return receipt, err
}

// reported is an offline scan whose ticket is locked.
type reported struct {
	OfflineScan
	tx     pgx.Tx
	ticket ticket
	userID string
}

// ofScan picks the rows of one scan, given its key.
const ofScan = `(ticket_id, user_id, scan_id) = ($1, $2, $3)`

func (r reported) key(more ...any) []any {
	return append([]any{r.ticket.TicketID, r.userID, r.ScanID}, more...)
}

func (r reported) record(ctx context.Context) error {
	heard, err := db.Column[bool](ctx, r.tx, `SELECT admitted FROM offline_scans WHERE `+ofScan, r.key()...)
	if err != nil || slices.Contains(heard, r.Admitted) || slices.Contains(heard, false) {
		return err
	}
	_, err = r.tx.Exec(ctx, `INSERT INTO offline_scans (ticket_id, user_id, scan_id, admitted, scanned_at, received_at) VALUES ($1, $2, $3, $4, $5, $6)`,
		r.key(r.Admitted, r.ScannedAt, r.ticket.Now)...)
	if err != nil {
		return err
	}
	// The check-in may have arrived, and only its reply been lost.
	checkedInAt, err := db.Column[time.Time](ctx, r.tx, `
		SELECT (answer->'check_in'->>'used_at')::timestamptz FROM scans WHERE `+ofScan+` AND answer->'check_in'->>'used_at' IS NOT NULL`, r.key()...)
	switch {
	case err != nil:
		return err
	case !r.Admitted:
		return r.takeBack(ctx, checkedInAt)
	case len(checkedInAt) == 0:
		return r.admit(ctx)
	}
	return nil
}

// believable is the time of a scan, or when it was received if the device's clock can't be right.
func believable(scannedAt, receivedAt time.Time) time.Time {
	if scannedAt.After(receivedAt) || receivedAt.Sub(scannedAt) > oldestScan {
		return receivedAt
	}
	return scannedAt
}

func (r reported) admit(ctx context.Context) error {
	at := believable(r.ScannedAt, r.ticket.Now)
	conflict := r.conflict(at)
	if conflict == "" {
		return store.UseTickets(ctx, r.tx, r.userID, at, r.ticket.TicketID)
	}
	_, err := r.tx.Exec(ctx, `INSERT INTO door_conflicts (ticket_id, user_id, scan_id, code, admitted_at) VALUES ($1, $2, $3, $4, $5)`, r.key(conflict, at)...)
	return err
}

func (r reported) conflict(at time.Time) string {
	t := r.ticket
	t.Now = at
	switch {
	case t.Status == booking.Void || t.ShowCancelled:
		return "admitted_void"
	case r.Code == "" && r.Hash != "" && r.Hash != hashOf(t.Code):
		return "admitted_old_code"
	case t.Status == booking.Used:
		return "admitted_twice"
	// The door has judged the show and the time of a ticket on its list, and couldn't for any other.
	case r.Code != "" && t.refusal(r.ShowID) != nil:
		return "admitted_wrong_show"
	}
	return ""
}

// takeBack frees the ticket if this scan is what used it, by its check-in or offline. Another door's admission then takes its place.
func (r reported) takeBack(ctx context.Context, checkedInAt []time.Time) error {
	admissions, err := db.All[struct{ ScannedAt, ReceivedAt time.Time }](ctx, r.tx, `
		SELECT scanned_at, received_at FROM offline_scans WHERE admitted AND `+ofScan, r.key()...)
	if err != nil {
		return err
	}
	usedAt := checkedInAt
	for _, a := range admissions {
		usedAt = append(usedAt, believable(a.ScannedAt, a.ReceivedAt))
	}
	t := r.ticket
	conflicts, err := r.tx.Exec(ctx, `DELETE FROM door_conflicts WHERE `+ofScan, r.key()...)
	if err != nil || conflicts.RowsAffected() > 0 || t.Status != booking.Used || !slices.ContainsFunc(usedAt, t.UsedAt.Equal) {
		return err
	}
	if err := store.UnuseTicket(ctx, r.tx, t.TicketID); err != nil {
		return err
	}
	next, err := db.All[struct {
		UserID     string
		AdmittedAt time.Time
	}](ctx, r.tx, `
		DELETE FROM door_conflicts WHERE (ticket_id, user_id, scan_id) = (
			SELECT ticket_id, user_id, scan_id FROM door_conflicts WHERE ticket_id = $1 AND code = 'admitted_twice' AND resolved_at IS NULL
			ORDER BY admitted_at LIMIT 1)
		RETURNING user_id, admitted_at`, t.TicketID)
	if len(next) == 0 {
		return err
	}
	return store.UseTickets(ctx, r.tx, next[0].UserID, next[0].AdmittedAt, t.TicketID)
}

// ResolveConflicts takes a ticket's offline admissions off the list of what needs attention.
func ResolveConflicts(ctx context.Context, pool *pgxpool.Pool, caller auth.Caller, ticketID, note string) (CheckIn, error) {
	var t ticket
	err := db.Tx(ctx, pool, func(tx pgx.Tx) (err error) {
		if t, err = lockTicket(ctx, tx, "id", ticketID); err != nil {
			return err
		}
		if err := caller.Require(t.CinemaID, auth.Support); err != nil {
			return err
		}
		_, err = tx.Exec(ctx, `UPDATE door_conflicts SET resolved_at = now(), resolved_by = $2, note = $3 WHERE ticket_id = $1 AND resolved_at IS NULL`,
			ticketID, caller.ID, note)
		return err
	})
	return t.CheckIn, err
}
