//go:build full

package upgrade

import (
	"encoding/json"
	"flag"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/test/cinematest"
	"github.com/usher/usher/internal/test/pgtest"
	"github.com/usher/usher/internal/test/stack"
)

var recordAs = flag.String("record", "", "keep this build's fixtures, in testdata/`NAME`")

// TestRecordThisVersion runs without -record too, so that a release finds the recorder working and no table left out.
func TestRecordThisVersion(t *testing.T) {
	dir := t.TempDir()
	if *recordAs != "" {
		dir = filepath.Join("testdata", *recordAs)
	}
	record(t, dir)
	honour(t, dir)
}

func record(t *testing.T, dir string) {
	pool := pgtest.New(t)
	receiver := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}))
	defer receiver.Close()
	usher, err := stack.Start(t.Context(), stack.Options{Flags: []string{
		"--database-url", pool.Config().ConnString(), "--notify-url", receiver.URL, "--notify-secret", "whsec_MDEyMzQ1Njc4OWFiY2RlZjAxMjM0NTY3ODlhYmNkZWY=",
	}})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, usher.Close()) })

	d := openForTheDay(t, usher.Admin, cinematest.New(t, pool))
	d.useEverything()
	require.NoError(t, usher.Ushers[0].Stop())
	d.Exec(`DROP SCHEMA temporal, temporal_visibility CASCADE`)
	d.Exec(`UPDATE tokens SET expires_at = now() + $1`, ages)
	d.Exec(`WITH seats AS (UPDATE show_seats SET held_until = held_until + $1 WHERE held_until < now() + '1 day')
		UPDATE bookings SET expires_at = expires_at + $1 WHERE status = 'held' AND expires_at < now() + '1 day'`, ages)
	bookInEveryState(t, d.Cinema, d.kimID)
	// The dump stands for a database that is upgraded where it is, and not for a restore.
	d.Exec(`UPDATE installation SET home = NULL`)

	s := newSite(t, pool)
	s.call(adminToken, "GET", "/v1/events", nil) // This numbers the feed.
	for _, id := range column(t, pool, `SELECT id FROM bookings ORDER BY created_at`) {
		d.read(adminToken, "/v1/bookings/"+id, "/v1/bookings/"+id+"/events")
	}
	for i, r := range d.readings {
		d.readings[i].Reply = s.read(r)
	}
	assert.Subset(t, mayBeEmpty, emptyTables(t, pool), "give each new table a row in useEverything")

	require.NoError(t, os.MkdirAll(dir, 0o755))
	require.NoError(t, os.WriteFile(filepath.Join(dir, "database.sql"), dump(t, pool), 0o644))
	for name, value := range map[string]any{
		"readings.json": d.readings, "openapi.json": s.call("", "GET", "/openapi.json", nil), "migrations.json": migrationDigests(t),
	} {
		text, err := json.Marshal(value)
		require.NoError(t, err)
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), append(text, '\n'), 0o644))
	}
}

// mayBeEmpty are the tables whose rows last only minutes, or come only of a restore.
var mayBeEmpty = []string{"hold_addresses", "password_attempts", "sandbox_webhooks", "unknown_payments"}

func emptyTables(t *testing.T, pool *pgxpool.Pool) (empty []string) {
	for _, table := range column(t, pool, `SELECT tablename FROM pg_tables WHERE schemaname = 'public'`) {
		empty = append(empty, column(t, pool, `SELECT $1::text WHERE NOT EXISTS (SELECT FROM `+table+`)`, table)...)
	}
	return empty
}

func column(t *testing.T, pool *pgxpool.Pool, sql string, args ...any) []string {
	values, err := db.Column[string](t.Context(), pool, sql, args...)
	require.NoError(t, err)
	return values
}

func dump(t *testing.T, pool *pgxpool.Pool) []byte {
	text, err := exec.CommandContext(t.Context(), "pg_dump", "--rows-per-insert=100", "--no-owner", "--no-privileges", pool.Config().ConnString()).Output()
	require.NoError(t, err, "pg_dump")
	// Comments, psql's own commands and the settings that only some versions of PostgreSQL know.
	return regexp.MustCompile(`(?m)^(--.*|\\.*|SET \w+_timeout .*|)\n`).ReplaceAll(text, nil)
}

// bookInEveryState comes after usher has stopped, so that nothing finishes what it leaves open.
func bookInEveryState(t *testing.T, c *cinematest.Cinema, customerID string) {
	hold := func(length time.Duration, promoCode string, seats ...string) booking.Booking {
		order := c.Order(seats...)
		order.CustomerID, order.Hold, order.PromoCode, order.Contact.Email = customerID, length, promoCode, "kim@example.com"
		return c.Place(order)
	}
	const usual = 8 * time.Minute
	closed := payment.State{Status: payment.Closed}

	hold(ages, "", "A1", "A2")
	c.Pay(hold(usual, "TEN", "G1", "G2"))
	c.Refund(c.Pay(hold(usual, "", "B1", "B2")), "B1")
	c.AnswerRefunds(c.Refund(c.Pay(hold(usual, "", "C1"))), payment.RefundSucceeded)

	cancelled := hold(usual, "", "D1")
	require.NoError(t, c.Store.Cancel(t.Context(), cancelled.ID, booking.ByCustomer))
	c.Record(cancelled, closed)

	expired := hold(usual, "", "E1")
	c.Lapse(expired)
	c.Record(expired, closed)

	late := hold(usual, "", "F1")
	c.Lapse(late)
	c.AnswerRefunds(c.Record(late, cinematest.Receipt(late, time.Now())), payment.RefundFailed)
}
