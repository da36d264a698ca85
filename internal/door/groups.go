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

// Group is what the person at the door needs to know of a group.
type Group struct {
	BookingID string    `json:"booking_id"`
	Reference string    `json:"reference"`
	Tickets   int       `json:"tickets" doc:"Those that have not been refunded."`
	Left      int       `json:"left" doc:"Those that have admitted nobody yet."`
	Proofs    []string  `json:"proofs,omitempty" doc:"What to ask for, by the cinema's rules for the tickets' types."`
	ShowID    string    `json:"show_id"`
	Movie     string    `json:"movie"`
	AgeRating string    `json:"age_rating"`
	Screen    string    `json:"screen"`
	StartsAt  time.Time `json:"starts_at"`
}

// GroupScan is a group's code, and how many come in on it now.
type GroupScan struct {
	Code     string `json:"code" maxLength:"200" doc:"The booking's group_code, as scanned or typed."`
	Count    int    `json:"count" minimum:"1" maximum:"5000"`
	ScanID   string `json:"scan_id" minLength:"1" maxLength:"128" doc:"New for each admission. A retry with the same one admits nobody more."`
	ShowID   string `json:"show_id,omitempty" maxLength:"64" doc:"Admit only to this show."`
	CinemaID string `json:"cinema_id,omitempty" maxLength:"64" doc:"Admit only to this cinema, for staff who work at several."`
}

// GroupCheckIn is one admission of some of a group.
type GroupCheckIn struct {
	ID       string `json:"id"`
	Admitted int    `json:"admitted"`
	Undone   bool   `json:"undone"`
	Group    Group  `json:"group" doc:"As it is now."`
}

// party is the tickets of one booking, at least one.
type party []ticket

func (p party) valid() party {
	return slices.DeleteFunc(slices.Clone(p), func(t ticket) bool { return t.Status != booking.Valid })
}

func (p party) group() Group {
	t := p[0]
	g := Group{BookingID: t.BookingID, Reference: t.Reference, Left: len(p.valid()),
		ShowID: t.ShowID, Movie: t.Movie, AgeRating: t.AgeRating, Screen: t.Screen, StartsAt: t.StartsAt}
	for _, t := range p {
		if t.Status == booking.Void {
			continue
		}
		if g.Tickets++; t.Proof != "" && !slices.Contains(g.Proofs, t.Proof) {
			g.Proofs = append(g.Proofs, t.Proof)
		}
	}
	return g
}

// refusal is that of the ticket that comes nearest to admitting someone.
func (p party) refusal(showID string) *problem.Error {
	order := []booking.TicketStatus{booking.Valid, booking.Used, booking.Void}
	best := slices.MinFunc(p, func(a, b ticket) int {
		if a.Status == booking.Used && b.Status == booking.Used {
			return b.UsedAt.Compare(*a.UsedAt)
		}
		return slices.Index(order, a.Status) - slices.Index(order, b.Status)
	})
	if refusal := best.refusal(showID); refusal != nil {
		return refusal.With("group", p.group())
	}
	return nil
}

// lockParty locks a booking and then its tickets, as a refund does. It reads them afterwards, and so sees what other doors did.
func lockParty(ctx context.Context, tx pgx.Tx, column, value string) (party, error) {
	b, err := db.One[struct{ ID string }](ctx, tx, "ticket", `SELECT id FROM bookings WHERE `+column+` = $1 FOR NO KEY UPDATE`, value)
	if err != nil {
		return nil, err
	}
	if _, err := tx.Exec(ctx, `SELECT FROM tickets WHERE booking_id = $1 ORDER BY number FOR NO KEY UPDATE`, b.ID); err != nil {
		return nil, err
	}
	return readParty(ctx, tx, "id", b.ID)
}

func readParty(ctx context.Context, q db.Querier, column, value string) (party, error) {
	tickets, err := readTickets(ctx, q, `b.`+column+` = $1 ORDER BY t.number`, value)
	if len(tickets) == 0 {
		return nil, cmp.Or(err, error(problem.NotFound("ticket")))
	}
	return tickets, nil
}

// askForCount answers the plain scan of a code that no ticket has. It admits nobody.
func askForCount(ctx context.Context, tx pgx.Tx, caller auth.Caller, code string, scan Scan) error {
	p, err := readParty(ctx, tx, "group_code", code)
	if err != nil {
		return err
	}
	if err := p[0].checkCinema(ctx, tx, caller, scan); err != nil {
		return err
	}
	g := p.group()
	return cmp.Or(p.refusal(scan.ShowID), problem.Conflict("count_required",
		"This is a group's code, with %d of %d tickets left. Send it with a count to /v1/group-check-ins.", g.Left, g.Tickets).With("group", g))
}

// AdmitGroup uses up so many of a group's tickets, from the first on, or none.
func AdmitGroup(ctx context.Context, pool *pgxpool.Pool, caller auth.Caller, scan GroupScan) (in GroupCheckIn, err error) {
	err = db.Tx(ctx, pool, func(tx pgx.Tx) error {
		p, err := lockParty(ctx, tx, "group_code", booking.CleanCode(scan.Code))
		if err != nil {
			return err
		}
		if err := p[0].checkCinema(ctx, tx, caller, Scan{ShowID: scan.ShowID, CinemaID: scan.CinemaID}); err != nil {
			return err
		}
		id := booking.Digest(p[0].BookingID, caller.ID, scan.ScanID)
		if in, err = readGroupCheckIn(ctx, tx, id); problem.Code(err) == "" {
			return err
		}
		if err := p.admit(ctx, tx, caller, id, scan); err != nil {
			return err
		}
		in, err = readGroupCheckIn(ctx, tx, id)
		return err
	})
	return in, err
}

func (p party) admit(ctx context.Context, tx pgx.Tx, caller auth.Caller, id string, scan GroupScan) error {
	if refusal := p.refusal(scan.ShowID); refusal != nil {
		return refusal
	}
	valid := p.valid()
	if scan.Count > len(valid) {
		return problem.Conflict("too_few_tickets", "The group has only %d tickets left, so nobody was admitted.", len(valid)).With("group", p.group())
	}
	ids := make([]string, scan.Count)
	for i := range ids {
		ids[i] = valid[i].TicketID
	}
	_, err := tx.Exec(ctx, `INSERT INTO group_admissions (id, booking_id, ticket_ids, admitted_at) VALUES ($1, $2, $3, $4)`, id, p[0].BookingID, ids, p[0].Now)
	if err != nil {
		return err
	}
	return store.UseTickets(ctx, tx, caller.ID, p[0].Now, ids...)
}

type admission struct {
	BookingID  string
	TicketIDs  []string
	AdmittedAt time.Time
	Undone     bool
}

func readAdmission(ctx context.Context, q db.Querier, id string) (admission, error) {
	return db.One[admission](ctx, q, "group_check_in", `SELECT booking_id, ticket_ids, admitted_at, undone_at IS NOT NULL AS undone FROM group_admissions WHERE id = $1`, id)
}

func readGroupCheckIn(ctx context.Context, q db.Querier, id string) (GroupCheckIn, error) {
	a, err := readAdmission(ctx, q, id)
	if err != nil {
		return GroupCheckIn{}, err
	}
	p, err := readParty(ctx, q, "id", a.BookingID)
	if err != nil {
		return GroupCheckIn{}, err
	}
	return GroupCheckIn{ID: id, Admitted: len(a.TicketIDs), Undone: a.Undone, Group: p.group()}, nil
}

// UndoGroup makes the tickets of one admission valid again.
func UndoGroup(ctx context.Context, pool *pgxpool.Pool, caller auth.Caller, id string) (in GroupCheckIn, err error) {
	err = db.Tx(ctx, pool, func(tx pgx.Tx) error {
		a, err := readAdmission(ctx, tx, id)
		if err != nil {
			return err
		}
		p, err := lockParty(ctx, tx, "id", a.BookingID)
		if err != nil {
			return err
		}
		if err := caller.Require(p[0].CinemaID, auth.Door, auth.Support); err != nil {
			return err
		}
		if _, err := tx.Exec(ctx, `UPDATE group_admissions SET undone_at = now() WHERE id = $1 AND undone_at IS NULL`, id); err != nil {
			return err
		}
		if err := store.UnuseTickets(ctx, tx, a.TicketIDs, a.AdmittedAt); err != nil {
			return err
		}
		in, err = readGroupCheckIn(ctx, tx, id)
		return err
	})
	return in, err
}

// ListedGroup lets a door that is offline recognise a group's code.
type ListedGroup struct {
	Group
	Hash string `json:"hash" doc:"The SHA-256 of the code as it is printed, in hexadecimal."`
}

// listGroups finds the groups among tickets, by show.
func listGroups(tickets []ticket) map[string][]ListedGroup {
	var codes []string
	parties := map[string]party{}
	for _, t := range tickets {
		if t.GroupCode == "" {
			continue
		}
		if parties[t.GroupCode] == nil {
			codes = append(codes, t.GroupCode)
		}
		parties[t.GroupCode] = append(parties[t.GroupCode], t)
	}
	groups := map[string][]ListedGroup{}
	for _, code := range codes {
		g := parties[code].group()
		groups[g.ShowID] = append(groups[g.ShowID], ListedGroup{g, hashOf(code)})
	}
	return groups
}

// codeOfOne lets a group's code that an offline door could not recognise stand for one of its tickets:
// the one that the scan was counted against before, or else the last that is valid. Any other code stays.
func codeOfOne(ctx context.Context, tx pgx.Tx, code, scanID string) (string, error) {
	if _, err := tx.Exec(ctx, `SELECT FROM bookings WHERE group_code = $1 FOR NO KEY UPDATE`, code); err != nil {
		return "", err
	}
	codes, err := db.Column[string](ctx, tx, `
		SELECT t.code FROM bookings b JOIN tickets t ON t.booking_id = b.id WHERE b.group_code = $1
		ORDER BY EXISTS (SELECT FROM offline_scans WHERE ticket_id = t.id AND scan_id = $2) DESC, t.status <> 'valid', t.status = 'void', t.number DESC LIMIT 1`, code, scanID)
	return append(codes, code)[0], err
}
