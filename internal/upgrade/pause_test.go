package upgrade

import (
	"context"
	"flag"
	"fmt"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/app/embedded/postgres"
	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/books/audit"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/test/stack"
	"github.com/usher/usher/internal/test/year"
)

var (
	released = flag.String("released", "", "the `PATH` of version 1's usher, for BenchmarkPause")
	shows    = flag.Int("shows", year.Shows, "how many shows BenchmarkPause upgrades, with 50 bookings each")
)

// holdsOfAKind is how many holds meet each fate.
const holdsOfAKind = 20

// BenchmarkPause times an upgrade of a year's data from version 1: from the signal
// that stops the old usher to the first sale of the new one. It runs once.
func BenchmarkPause(b *testing.B) {
	require.NotEmpty(b, *released, "name version 1's usher with -released")
	_, err := stack.Binary() // It is built before the clock runs.
	require.NoError(b, err)
	s, err := stack.Start(b.Context(), stack.Options{Binary: *released, Flags: []string{"--hold", "30m"}})
	require.NoError(b, err)
	b.Cleanup(func() { require.NoError(b, s.Close()) })
	ctx, usher := b.Context(), s.Ushers[0]
	show, err := s.Admin.NewShow(ctx, 4, holdsOfAKind)
	require.NoError(b, err)
	f := foyer{b, s.Admin, show.ID}

	paidAfter := f.holdRow('A')
	require.NoError(b, usher.Stop())
	withDatabase(b, s, func(pool *pgxpool.Pool) { require.NoError(b, year.Fill(ctx, pool, *shows)) })
	// These holds end during the pause, unless the year is a small one.
	usher.SetFlag("--hold", "20s")
	require.NoError(b, usher.Start(ctx))
	abandoned, paidUnheard := f.holdRow('B'), f.holdRow('C')
	f.pay(stack.Paying{Webhook: "drop"}, paidUnheard...)

	stopped := time.Now()
	require.NoError(b, usher.Stop())
	b.Logf("%6.1f s  stopping version 1", time.Since(stopped).Seconds())
	usher.SetBinary("")
	usher.SetFlag("--hold", "8m")
	require.NoError(b, usher.Launch())
	for usher.AwaitReady(ctx) != nil {
		require.True(b, usher.Running(), usher.Output())
	}
	first := f.hold("D1")
	f.pay(stack.Paying{}, first)
	f.await(isConfirmed, first)
	pause := time.Since(stopped)
	b.Logf("%6.1f s  from the signal to the first sale", pause.Seconds())

	f.await(isConfirmed, paidUnheard...)
	f.pay(stack.Paying{}, paidAfter...)
	f.await(isConfirmed, paidAfter...)
	f.await(func(b booking.Booking) bool { return b.Status == booking.Expired && b.Payment.Status == payment.Closed }, abandoned...)
	withDatabase(b, s, func(pool *pgxpool.Pool) {
		printMigrations(b, pool, stopped)
		var heardLate int
		require.NoError(b, pool.QueryRow(ctx, `
			SELECT count(*) FROM bookings b JOIN events e ON e.booking_id = b.id
			WHERE b.show_id = $1 AND e.type = 'booking.confirmed' AND e.at > b.expires_at`, show.ID).Scan(&heardLate))
		b.Logf("%d who had paid in time got their seats after the deadline", heardLate)
		report, err := audit.Run(ctx, pool, nil)
		require.NoError(b, err)
		require.Equal(b, *shows*year.BookingsAShow+3*holdsOfAKind+1, report.Bookings)
		require.Empty(b, report.Breaches)
		b.Logf("%6.1f s  the audit", time.Since(report.At).Seconds())
	})
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(pause.Seconds(), "s-without-sales")
}

// withDatabase joins the stack's PostgreSQL, or starts it for as long as it is used.
func withDatabase(b *testing.B, s *stack.Stack, use func(*pgxpool.Pool)) {
	server, err := postgres.Open(b.Context(), s.DataDir)
	require.NoError(b, err)
	defer func() { require.NoError(b, server.Stop()) }()
	pool, err := pgxpool.New(b.Context(), server.URL)
	require.NoError(b, err)
	defer pool.Close()
	use(pool)
}

// printMigrations goes by goose's table, which has the time at which each one began.
func printMigrations(b *testing.B, pool *pgxpool.Pool, stopped time.Time) {
	migrations, err := db.All[struct {
		VersionID int
		Began     time.Time
	}](b.Context(), pool, `SELECT version_id, tstamp AT TIME ZONE 'UTC' AS began FROM goose_db_version WHERE version_id > $1 ORDER BY id`, year.Schema)
	require.NoError(b, err)
	b.Logf("%6.1f s  from the signal to the first migration", migrations[0].Began.Sub(stopped).Seconds())
	for i, next := range migrations[1:] {
		b.Logf("%6.1f s  migration %05d", next.Began.Sub(migrations[i].Began).Seconds(), migrations[i].VersionID)
	}
	b.Logf("%6.1f s  from the signal to the last migration", migrations[len(migrations)-1].Began.Sub(stopped).Seconds())
}

// foyer sells one show to a new guest each time.
type foyer struct {
	b      *testing.B
	admin  stack.Client
	showID string
}

func isConfirmed(b booking.Booking) bool { return b.Status == booking.Confirmed }

func (f foyer) hold(seat string) booking.Booking {
	guest, err := f.admin.Guest(f.b.Context())
	require.NoError(f.b, err)
	held, err := guest.Book(f.b.Context(), "", f.showID, seat)
	require.NoError(f.b, err)
	return f.await(func(b booking.Booking) bool { return b.Payment != nil }, held)
}

func (f foyer) holdRow(row rune) (holds []booking.Booking) {
	for i := range holdsOfAKind {
		holds = append(holds, f.hold(fmt.Sprintf("%c%d", row, i+1)))
	}
	return holds
}

func (f foyer) pay(how stack.Paying, holds ...booking.Booking) {
	for _, held := range holds {
		require.NoError(f.b, f.admin.Pay(f.b.Context(), held.Payment.ID, how))
	}
}

// await waits for each booking to meet a condition, and returns the last.
func (f foyer) await(met func(booking.Booking) bool, bookings ...booking.Booking) (last booking.Booking) {
	ctx, cancel := context.WithTimeout(f.b.Context(), 90*time.Second)
	defer cancel()
	for _, b := range bookings {
		var err error
		last, err = f.admin.Await(ctx, b.ID, met)
		require.NoError(f.b, err)
	}
	return last
}
