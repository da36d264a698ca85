// Package mode keeps play money and real money apart. It opens a database in
// one mode only, and turns a rehearsal into a real cinema.
package mode

import (
	"cmp"
	"context"
	"errors"
	"log/slog"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/usher/usher/internal/app/demo"
	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/installation"
	"github.com/usher/usher/internal/programme"
	"github.com/usher/usher/migrations"
)

// contents is what a database shows of its mode.
type contents struct {
	stored installation.Mode
	// Demo and OwnCinemas say which cinemas there are.
	Demo, OwnCinemas bool
	// The rest is read only while no mode is stored, as in the data of a release that had none.
	RealPayments, PlayPayments bool
	// OwnCounterSales leaves out the demo's shows.
	OwnCounterSales bool
}

// inDemo selects the shows s that are the demo's, given its cinema as $1 and its movies as $2.
const inDemo = `(s.cinema_id = $1 OR s.movie_id = ANY ($2))`

// soldInDemo is inDemo for a booking b, which may have no show. The first release's have no column cinema_id.
const soldInDemo = `coalesce(` + inDemo + `, to_jsonb(b)->>'cinema_id' = $1)`

// look only reads, and uses nothing that the first release's schema lacks.
func look(ctx context.Context, q db.Querier) (c contents, err error) {
	var hasSchema bool
	if err := q.QueryRow(ctx, `SELECT to_regclass('payments') IS NOT NULL`).Scan(&hasSchema); !hasSchema {
		return c, err
	}
	stored, err := installation.ReadMode(ctx, q)
	if err != nil {
		return c, err
	}
	// Stripe's ids tell a test key's checkouts. WeChat Pay has no test mode.
	c, err = db.One[contents](ctx, q, "data", `
		WITH sales AS (
			SELECT NOT `+soldInDemo+` AS own,
			       CASE WHEN p.provider = 'counter' THEN 'counter'
			            WHEN p.provider = 'sandbox' OR p.provider_ref LIKE 'cs\_test\_%' THEN 'play'
			            WHEN p.provider = 'wechat' OR p.provider_ref <> '' THEN 'real' END AS money
			FROM payments p JOIN bookings b ON b.id = p.booking_id LEFT JOIN shows s ON s.id = b.show_id WHERE $3)
		SELECT EXISTS (SELECT FROM cinemas WHERE id = $1) AS demo, EXISTS (SELECT FROM cinemas WHERE id <> $1) AS own_cinemas,
		       EXISTS (SELECT FROM sales WHERE money = 'real') AS real_payments,
		       EXISTS (SELECT FROM sales WHERE money = 'play') AS play_payments,
		       EXISTS (SELECT FROM sales WHERE money = 'counter' AND own) AS own_counter_sales`,
		demo.CinemaID, demo.MovieIDs(), stored == installation.Undecided)
	c.stored = stored
	return c, err
}

// mode is Undecided for data that can be opened either way. Cash at a counter
// may have been real or not, so it decides nothing, but outweighs any play money beside it.
func (c contents) mode() installation.Mode {
	switch {
	case c.stored != installation.Undecided:
		return c.stored
	case c.RealPayments:
		return installation.Real
	case (c.Demo || c.PlayPayments) && !c.OwnCounterSales:
		return installation.Play
	}
	return installation.Undecided
}

// Use is how a command means to use a database.
type Use struct {
	Mode installation.Mode
	// Demo adds the sample cinema, and its staff.
	Demo bool
}

func (u Use) refusal(c contents) error {
	switch has := c.mode(); {
	case has == installation.Real && u.Mode == installation.Play:
		return errors.New("this database is for real money, and --demo, the sandbox and test keys are play money: " +
			"give them another --data or --database-url. To sell at the counter alone, use --payments none")
	case has == installation.Play && u.Mode == installation.Real:
		return errors.New("this database is for play money, and these --payments are real: " +
			`run "usher go-live" on it, or give the real cinema another --data or --database-url`)
	case u.Demo && c.OwnCinemas && !c.Demo:
		return errors.New("--demo: this database has cinemas of its own, which the demo's admin would reach: give the demo another --data")
	}
	return nil
}

// Check refuses a database of the other mode. It only reads.
func (u Use) Check(ctx context.Context, q db.Querier) error {
	c, err := look(ctx, q)
	if err != nil {
		return err
	}
	return u.refusal(c)
}

// Open migrates a database and decides its mode. One that it refuses is left
// untouched, so the usher that it belongs to can still run on it.
func (u Use) Open(ctx context.Context, pool *pgxpool.Pool) error {
	if err := u.Check(ctx, pool); err != nil {
		return err
	}
	if err := migrations.Apply(ctx, pool); err != nil || u.Mode == installation.Undecided {
		return err
	}
	return db.Tx(ctx, pool, func(tx pgx.Tx) error {
		// Another process may have decided meanwhile.
		c, err := lockAndLook(ctx, tx)
		if err = cmp.Or(err, u.refusal(c)); err != nil || c.stored != installation.Undecided {
			return err
		}
		if u.Mode == installation.Real && c.Demo {
			if err := closeDemo(ctx, tx); err != nil {
				return err
			}
		}
		return installation.SetMode(ctx, tx, u.Mode)
	})
}

func lockAndLook(ctx context.Context, tx pgx.Tx) (contents, error) {
	if _, err := installation.LockMode(ctx, tx); err != nil {
		return contents{}, err
	}
	return look(ctx, tx)
}

// closeDemo makes the demo harmless in data that has real money too. It deletes no booking.
func closeDemo(ctx context.Context, tx pgx.Tx) error {
	slog.WarnContext(ctx, "this database is now for real money: the demo's logins and promo code no longer work, and its movies' shows are paused")
	if err := auth.CloseAccounts(ctx, tx, demo.StaffEmails()); err != nil {
		return err
	}
	return programme.WithdrawDemo(ctx, tx, demo.MovieIDs(), demo.CinemaID, demo.PromoCode)
}
