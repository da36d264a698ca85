// Package audit checks usher's six promises against the database, and against
// the providers' books. It only reads, and it shares no query with the code that
// it checks: a mistake there can't hide itself here.
package audit

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/payment"
)

// Promise is one of the six, by number.
type Promise int

// The promises.
const (
	OneOwner Promise = iota + 1
	AllOrNothing
	MoneyAddsUp
	NoSeatLocked
	NothingUnseen
	BalanceSpentOnce
)

func (p Promise) String() string {
	return [...]string{
		OneOwner: "one seat, one owner", AllOrNothing: "all or nothing", MoneyAddsUp: "money ends as tickets or goes back, once",
		NoSeatLocked: "no seat stays locked", NothingUnseen: "nothing is stuck unseen",
		BalanceSpentOnce: "a balance is spent once, and comes back if it bought nothing",
	}[p]
}

// Breach is one broken promise. Amounts in Detail are in the currency's minor unit.
type Breach struct {
	Promise Promise `json:"promise" db:"-"`
	// Check is a stable name for the kind of breach.
	Check     string `json:"check" db:"-"`
	BookingID string `json:"booking_id"`
	ShowID    string `json:"show_id"`
	Seat      string `json:"seat,omitempty"`
	Detail    string `json:"detail"`
}

func (b Breach) String() string {
	where := "booking " + b.BookingID
	if b.BookingID == "" {
		where = "no booking"
	}
	if b.Seat != "" {
		where += ", seat " + b.Seat + " of show " + b.ShowID
	}
	return fmt.Sprintf("promise %d (%s): %s: %s: %s", b.Promise, b.Promise, b.Check, where, b.Detail)
}

// Report is what an audit looked at and what it found.
type Report struct {
	// At is when the database was read, by its own clock.
	At       time.Time `json:"at"`
	Bookings int       `json:"bookings"`
	Tickets  int       `json:"tickets"`
	Payments int       `json:"payments"`
	Refunds  int       `json:"refunds"`
	// Attention counts what waits for a person in plain sight, which breaks no promise.
	Attention int `json:"attention"`
	// TimelyPayersLost counts the bookings that were paid by the deadline and lapsed before usher
	// heard of it. They are refunded, so no promise is broken, but each one is a customer let down.
	TimelyPayersLost int `json:"timely_payers_lost"`
	// Compared counts the payments that were looked up at a provider. NotCompared
	// counts those whose provider the audit was not given.
	Compared    int      `json:"compared"`
	NotCompared int      `json:"not_compared"`
	Breaches    []Breach `json:"breaches"`
}

// String is the report for a terminal: a line for each breach, then the sum of it.
func (r Report) String() string {
	var text strings.Builder
	for _, breach := range r.Breaches {
		fmt.Fprintln(&text, breach)
	}
	fmt.Fprintf(&text, "Read at %s. Bookings: %d. Tickets: %d. Payments: %d. Refunds: %d. Needing attention: %d.\n",
		r.At.UTC().Format(time.RFC3339), r.Bookings, r.Tickets, r.Payments, r.Refunds, r.Attention)
	fmt.Fprintf(&text, "Timely payers who lost their seats: %d.\n", r.TimelyPayersLost)
	if r.Compared+r.NotCompared > 0 {
		fmt.Fprintf(&text, "Payments compared with their provider: %d. Left out, as theirs is not configured: %d.\n", r.Compared, r.NotCompared)
	}
	fmt.Fprintf(&text, "Breaches: %d.\n", len(r.Breaches))
	return text.String()
}

// DefaultGrace outlasts the ten minutes for which a run of the reconciler can hang.
const DefaultGrace = 15 * time.Minute

type options struct {
	grace time.Duration
	since time.Time
}

// Option changes how an audit runs.
type Option func(*options)

// Grace is how long work may be in flight before it counts as stuck. Zero is
// for a system at rest: everything must have settled, open holds and what waits
// for a person too.
func Grace(d time.Duration) Option { return func(o *options) { o.grace = d } }

// Since leaves older payments out of the comparison with the providers, which
// costs a call for each.
func Since(t time.Time) Option { return func(o *options) { o.since = t } }

// Run audits a database, and with providers their books too. When a provider
// can't be asked, the error comes with the breaches found in the database.
func Run(ctx context.Context, pool *pgxpool.Pool, providers map[string]payment.Provider, with ...Option) (Report, error) {
	o := options{grace: DefaultGrace}
	for _, set := range with {
		set(&o)
	}
	report, err := checkDatabase(ctx, pool, o.grace)
	if err == nil && providers != nil {
		books := comparison{pool: pool, providers: providers, options: o}
		if err = books.run(ctx, &report); err == nil {
			err = books.findUnknownPayments(ctx, &report)
		}
	}
	slices.SortStableFunc(report.Breaches, func(a, b Breach) int {
		return cmp.Or(cmp.Compare(a.Promise, b.Promise), cmp.Compare(a.BookingID, b.BookingID))
	})
	return report, err
}

func checkDatabase(ctx context.Context, pool *pgxpool.Pool, grace time.Duration) (Report, error) {
	report := Report{Breaches: []Breach{}}
	err := pgx.BeginTxFunc(ctx, pool, pgx.TxOptions{IsoLevel: pgx.RepeatableRead, AccessMode: pgx.ReadOnly}, func(tx pgx.Tx) error {
		// now() is older than the snapshot, so by that clock a hold could seem live
		// after its seat had rightly gone to someone else.
		err := tx.QueryRow(ctx, `
			SELECT clock_timestamp(), (SELECT count(*) FROM bookings), (SELECT count(*) FROM tickets),
			       (SELECT count(*) FROM payments), (SELECT count(*) FROM refunds), (SELECT count(*) FROM attention),
			       (SELECT count(DISTINCT b.id) FROM refunds r JOIN bookings b ON b.id = r.booking_id
			        WHERE r.reason = 'seats_released' AND b.status = 'expired')`).
			Scan(&report.At, &report.Bookings, &report.Tickets, &report.Payments, &report.Refunds, &report.Attention, &report.TimelyPayersLost)
		if err != nil {
			return err
		}
		args := pgx.NamedArgs{"now": report.At, "overdue": report.At.Add(-grace), "at_rest": grace == 0}
		for _, check := range checks {
			found, err := db.All[Breach](ctx, tx, check.sql, args)
			if err != nil {
				return fmt.Errorf("check %s: %w", check.name, err)
			}
			for _, breach := range found {
				breach.Promise, breach.Check = check.promise, check.name
				report.Breaches = append(report.Breaches, breach)
			}
		}
		return nil
	})
	return report, err
}
