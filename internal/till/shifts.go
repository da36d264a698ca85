package till

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype/zeronull"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/page"
)

// Shift is one cashier's drawer, from its float to its count.
type Shift struct {
	ID          string     `json:"id"`
	CinemaID    string     `json:"cinema_id"`
	Cinema      string     `json:"cinema"`
	TimeZone    string     `json:"time_zone"`
	CashierID   string     `json:"cashier_id"`
	Cashier     string     `json:"cashier"`
	Status      string     `json:"status" enum:"open,closed"`
	Currency    string     `json:"currency"`
	Float       int64      `json:"float"`
	BusinessDay string     `json:"business_day" doc:"The one on which it was opened."`
	OpenedAt    time.Time  `json:"opened_at"`
	ClosedAt    *time.Time `json:"closed_at,omitempty"`
	ClosedBy    string     `json:"closed_by,omitempty" doc:"The name of whoever counted it."`
	Note        string     `json:"note,omitempty"`
	// Outcome is that of the cash.
	Outcome
	Tenders []TenderSums `json:"tenders,omitempty" doc:"Cash, then card. Left out, like expected, while the shift is open and the caller's own."`
}

// Outcome compares a count with the books.
type Outcome struct {
	Expected   *int64 `json:"expected,omitempty" db:"-"`
	Counted    *int64 `json:"counted,omitempty" db:"-"`
	Difference *int64 `json:"difference,omitempty" db:"-" doc:"counted less expected, so a shortage is negative."`
}

// TenderSums say how what is expected of one tender came about.
type TenderSums struct {
	Tender   string `json:"tender" enum:"cash,card"`
	Sales    int64  `json:"sales"`
	PayOuts  int64  `json:"pay_outs" doc:"Refunds that were paid back."`
	MovedIn  int64  `json:"moved_in"`
	MovedOut int64  `json:"moved_out"`
	Outcome
}

// expectedNow selects the cash and the card total that the shift s should have.
const expectedNow = `
	SELECT s.opening_float + coalesce(sum(amount) FILTER (WHERE tender = 'cash'), 0) AS cash, coalesce(sum(amount) FILTER (WHERE tender = 'card'), 0) AS card
	FROM shift_entries WHERE shift_id = s.id`

// selectShifts has no sums for a shift that @me has still to count, whatever their roles.
const selectShifts = `
	SELECT s.id, s.cinema_id, c.name AS cinema, c.time_zone, s.cashier_id, actor_name(s.cashier_id) AS cashier, ` + status + ` AS status,
	       s.currency, s.opening_float AS float, ` + businessDay + `::text AS business_day, s.opened_at, s.closed_at, actor_name(s.closed_by) AS closed_by, s.note,
	       CASE WHEN s.closed_at IS NOT NULL OR s.cashier_id <> @me THEN (
	           SELECT jsonb_agg(to_jsonb(t) || to_jsonb(sums) || jsonb_build_object('difference', counted - expected) ORDER BY tender DESC)
	           FROM (` + expectedNow + `) so_far,
	           LATERAL (VALUES ('cash', coalesce(s.expected_cash, so_far.cash), s.counted_cash),
	                           ('card', coalesce(s.expected_card, so_far.card), s.counted_card)) t (tender, expected, counted),
	           LATERAL (SELECT sum(amount) FILTER (WHERE kind = 'sale') AS sales, -sum(amount) FILTER (WHERE kind = 'pay_out') AS pay_outs,
	                           sum(amount) FILTER (WHERE kind = 'movement' AND amount > 0) AS moved_in,
	                           -sum(amount) FILTER (WHERE kind = 'movement' AND amount < 0) AS moved_out
	                    FROM shift_entries e WHERE shift_id = s.id AND e.tender = t.tender) sums) END AS tenders
	FROM shifts s JOIN cinemas c ON c.id = s.cinema_id WHERE ` + visible

const (
	status      = `CASE WHEN s.closed_at IS NULL THEN 'open' ELSE 'closed' END`
	businessDay = `business_day(s.opened_at, c.time_zone, c.day_starts_hour)`

	// visible holds for a cashier's own shifts, and for all those of an operator's cinemas. It takes the arguments of rightsOf.
	visible = `(@operates_all OR s.cinema_id = ANY (@operates) OR s.cashier_id = @me AND (@sells_at_all OR s.cinema_id = ANY (@sells_at))) `
)

// rightsOf adds the caller's rights to a query's own arguments.
func rightsOf(by auth.Caller, args pgx.NamedArgs) pgx.NamedArgs {
	args["me"] = by.ID
	args["operates"], args["operates_all"] = by.Cinemas(auth.Operator)
	args["sells_at"], args["sells_at_all"] = by.Cinemas(auth.Cashier)
	return args
}

func requireVisible(ctx context.Context, q db.Querier, by auth.Caller, id string) error {
	_, err := db.One[struct{ ID string }](ctx, q, "shift", `SELECT id FROM shifts s WHERE id = @id AND `+visible, rightsOf(by, pgx.NamedArgs{"id": id}))
	return err
}

func read(ctx context.Context, q db.Querier, by auth.Caller, id string) (Shift, error) {
	shift, err := db.One[Shift](ctx, q, "shift", selectShifts+`AND s.id = @id`, rightsOf(by, pgx.NamedArgs{"id": id}))
	return shift.withCash(), err
}

func (s Shift) withCash() Shift {
	if len(s.Tenders) > 0 {
		s.Outcome = s.Tenders[0].Outcome
	}
	return s
}

// Shift reads one shift. Once it is closed, that is its closing report.
func (t Tills) Shift(ctx context.Context, by auth.Caller, id string) (Shift, error) {
	return read(ctx, t.Pool, by, id)
}

// Filter narrows the list of shifts. What is zero narrows nothing.
type Filter struct {
	page.Request
	CinemaID, CashierID, Status string
	// From and To are business days, and both are included.
	From, To time.Time
}

// Shifts lists those that the caller may see, the latest first.
func (t Tills) Shifts(ctx context.Context, by auth.Caller, f Filter) (page.List[Shift], error) {
	var before *time.Time
	var beforeID string
	if err := f.After(&before, &beforeID); err != nil {
		return page.List[Shift]{}, err
	}
	shifts, err := db.All[Shift](ctx, t.Pool, selectShifts+`
		AND @cinema IN ('', s.cinema_id) AND @cashier IN ('', s.cashier_id) AND @status IN ('', `+status+`)
		AND `+businessDay+` BETWEEN coalesce((@from::timestamp)::date, '-infinity') AND coalesce((@to::timestamp)::date, 'infinity')
		AND (s.opened_at, s.id) < (coalesce(@before::timestamptz, 'infinity'), @before_id)
		ORDER BY s.opened_at DESC, s.id DESC LIMIT @limit`, rightsOf(by, pgx.NamedArgs{
		"cinema": f.CinemaID, "cashier": f.CashierID, "status": f.Status, "from": zeronull.Timestamp(f.From), "to": zeronull.Timestamp(f.To),
		"before": before, "before_id": beforeID, "limit": f.Limit + 1,
	}))
	for i, shift := range shifts {
		shifts[i] = shift.withCash()
	}
	return page.Of(f.Request, shifts, func(s Shift) []any { return []any{s.OpenedAt, s.ID} }), err
}
