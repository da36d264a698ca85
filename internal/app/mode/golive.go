package mode

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/usher/usher/internal/app/demo"
	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/door"
	"github.com/usher/usher/internal/idempotency"
	"github.com/usher/usher/internal/installation"
	"github.com/usher/usher/internal/payment/sandbox"
	"github.com/usher/usher/internal/programme"
	"github.com/usher/usher/internal/store"
	"github.com/usher/usher/internal/till"
	"github.com/usher/usher/migrations"
)

// ErrNoRehearsal is for a database that has nothing to delete, or may have real sales.
var ErrNoRehearsal = errors.New("this database is not a rehearsal")

// Plan is what going live deletes and keeps.
type Plan struct {
	BookingIDs []string
	// CounterSales are those at the cinema's own shows, whether or not they are kept.
	CounterSales int
	keepsCounter bool
	GiftCards    int `db:"-"`
	Shifts       int `db:"-"`
	// DemoCinema is the sample cinema's name today, or empty.
	DemoCinema     string
	DemoShows      int
	Cinemas, Shows int
	Staff          []string
}

// Survey says what GoLive would do. It only reads, and needs no migration.
func Survey(ctx context.Context, q db.Querier, keepCounterSales bool) (Plan, error) {
	c, err := look(ctx, q)
	if err != nil {
		return Plan{}, err
	}
	if has := c.mode(); has == installation.Real || has == installation.Undecided && !c.Demo && !c.PlayPayments {
		return Plan{}, ErrNoRehearsal
	}
	// The first release's users have no column contact_email, and its bookings no first_id.
	// Bookings that exchanges link share their money, so they stay or go together.
	plan, err := db.One[Plan](ctx, q, "data", `
		WITH sales AS (
			SELECT b.id, bool_and(b.channel = 'counter' AND NOT `+soldInDemo+`
			                      AND NOT EXISTS (SELECT FROM payments WHERE booking_id = b.id AND provider <> 'counter' AND status = 'paid'))
			       OVER (PARTITION BY coalesce(to_jsonb(b)->>'first_id', b.id)) AS own_counter
			FROM bookings b LEFT JOIN shows s ON s.id = b.show_id)
		SELECT ARRAY(SELECT id FROM sales WHERE NOT (own_counter AND $3) ORDER BY id) AS booking_ids,
		       (SELECT count(*) FROM sales WHERE own_counter) AS counter_sales,
		       coalesce((SELECT name FROM cinemas WHERE id = $1), '') AS demo_cinema,
		       (SELECT count(*) FROM shows s WHERE `+inDemo+`) AS demo_shows,
		       (SELECT count(*) FROM cinemas WHERE id <> $1) AS cinemas,
		       (SELECT count(*) FROM shows s WHERE NOT `+inDemo+`) AS shows,
		       ARRAY(SELECT coalesce(email, to_jsonb(users)->>'contact_email', name) FROM users
		             WHERE id IN (SELECT user_id FROM grants WHERE cinema_id IS DISTINCT FROM $1)
		             AND ($5 AND email = ANY ($4)) IS NOT TRUE ORDER BY 1) AS staff`,
		demo.CinemaID, demo.MovieIDs(), keepCounterSales, demo.StaffEmails(), c.Demo)
	if err != nil {
		return plan, err
	}
	plan.keepsCounter = keepCounterSales
	if plan.GiftCards, err = countRows(ctx, q, "accounts", "kind = 'gift_card'"); err != nil {
		return plan, err
	}
	plan.Shifts, err = countRows(ctx, q, "shifts", "true")
	return plan, err
}

// countRows finds none in a table that the database's version lacks.
func countRows(ctx context.Context, q db.Querier, table, where string) (count int, err error) {
	var hasTable bool
	if err = q.QueryRow(ctx, `SELECT to_regclass($1) IS NOT NULL`, table).Scan(&hasTable); hasTable {
		err = q.QueryRow(ctx, `SELECT count(*) FROM `+table+` WHERE `+where).Scan(&count)
	}
	return count, err
}

// String is the plan in words, for whoever must agree to it.
func (p Plan) String() string {
	text := fmt.Sprintf("This deletes, for good:\n  Bookings       %d, with their tickets, payments, refunds, receipts, points and messages\n", len(p.BookingIDs))
	if p.CounterSales > 0 && !p.keepsCounter {
		text += fmt.Sprintf("  Counter sales  %d of those. If they took real money, use --keep-counter-sales\n", p.CounterSales)
	}
	if p.Shifts > 0 && p.keepsCounter {
		text += fmt.Sprintf("  Shifts         %d, less your own whose sales are all kept\n", p.Shifts)
	} else if p.Shifts > 0 {
		text += fmt.Sprintf("  Shifts         %d, with their closing reports\n", p.Shifts)
	}
	if p.GiftCards > 0 && p.keepsCounter {
		text += fmt.Sprintf("  Gift cards     %d, less those that a kept counter sale sold or took\n", p.GiftCards)
	} else if p.GiftCards > 0 {
		text += fmt.Sprintf("  Gift cards     %d, with their balances\n", p.GiftCards)
	}
	if p.DemoCinema != "" {
		text += fmt.Sprintf("  The demo       its movies and logins, and the cinema %q with all its screens, prices and roles\n  Shows          %d, at that cinema or of those movies\n",
			p.DemoCinema, p.DemoShows)
	}
	text += fmt.Sprintf("It keeps:\n  Cinemas        %d, with their screens, prices and promo codes\n  Shows          %d, and your movies\n", p.Cinemas, p.Shows)
	if p.keepsCounter {
		text += fmt.Sprintf("  Counter sales  %d\n", p.CounterSales)
	}
	return text + "  Staff          " + cmp.Or(strings.Join(p.Staff, ", "), `none: make an admin with "usher user add EMAIL"`) + "\n"
}

// GoLive carries out a plan in one transaction, unless the plan no longer holds.
func GoLive(ctx context.Context, pool *pgxpool.Pool, agreed Plan) error {
	if err := migrations.Apply(ctx, pool); err != nil {
		return err
	}
	return db.Tx(ctx, pool, func(tx pgx.Tx) error {
		var alone bool
		if err := tx.QueryRow(ctx, `SELECT pg_try_advisory_xact_lock(`+rehearsalLock+`)`).Scan(&alone); !alone {
			return cmp.Or(err, errors.New("usher is serving this database: stop every process of it first"))
		}
		c, err := lockAndLook(ctx, tx)
		if err != nil {
			return err
		}
		plan, err := Survey(ctx, tx, agreed.keepsCounter)
		if err != nil || plan.String() != agreed.String() {
			return cmp.Or(err, errors.New("the data has changed since that list was made, so nothing was deleted: run it again"))
		}
		if err := till.DeleteRehearsed(ctx, tx, plan.BookingIDs, demo.CinemaID, plan.keepsCounter); err != nil {
			return err
		}
		if err := deleteBookings(ctx, tx, plan.BookingIDs); err != nil {
			return err
		}
		if err := store.DeleteBalances(ctx, tx, demo.CinemaID); err != nil {
			return err
		}
		if c.Demo {
			if err := deleteDemo(ctx, tx); err != nil {
				return err
			}
		}
		if err := store.DeleteLeftovers(ctx, tx); err != nil {
			return err
		}
		if err := idempotency.ForgetAll(ctx, tx); err != nil {
			return err
		}
		return installation.EndRehearsal(ctx, tx)
	})
}

func deleteBookings(ctx context.Context, tx pgx.Tx, ids []string) error {
	for _, remove := range []func(context.Context, pgx.Tx, []string) error{auth.RevokeLinks, door.DeleteScans, store.DeleteBookings} {
		if err := remove(ctx, tx, ids); err != nil {
			return err
		}
	}
	return sandbox.DeleteBooks(ctx, tx)
}

func deleteDemo(ctx context.Context, tx pgx.Tx) error {
	if err := auth.CloseAccounts(ctx, tx, demo.StaffEmails()); err != nil {
		return err
	}
	if err := auth.RevokeRolesAt(ctx, tx, demo.CinemaID); err != nil {
		return err
	}
	return programme.DeleteDemo(ctx, tx, demo.MovieIDs(), demo.CinemaID)
}
