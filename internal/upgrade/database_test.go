package upgrade

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/feed"
	"github.com/usher/usher/internal/books/audit"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/store"
	"github.com/usher/usher/internal/test/cinematest"
	"github.com/usher/usher/internal/test/pgtest"
	"github.com/usher/usher/migrations"
)

// ages keeps a fixture's shows on sale, its holds open and its tokens valid for as long as it is used.
const ages = 50 * 365 * 24 * time.Hour

var account = object{"email": "kim@example.com", "password": "a password from an earlier version"}

// reading is what the API answered when the dump was made.
type reading struct {
	Token string `json:"token"`
	Path  string `json:"path"`
	// Body makes it a POST.
	Body  object `json:"body,omitempty"`
	Reply object `json:"reply"`
}

func (s site) read(r reading) object {
	s.t.Helper()
	if r.Body != nil {
		return s.call(r.Token, "POST", r.Path, r.Body)
	}
	return s.call(r.Token, "GET", r.Path, nil)
}

func openDatabase(t *testing.T, dir string) {
	pool := restore(t, filepath.Join(dir, "database.sql"))
	require.NoError(t, migrations.Apply(t.Context(), pool))
	require.Equal(t, schemaOf(t, pgtest.New(t)), schemaOf(t, pool), "a released migration was edited: add a new one instead")

	s := newSite(t, pool)
	readings := load[[]reading](t, dir, "readings.json")
	require.NotEmpty(t, readings)
	for _, then := range readings {
		assert.Equal(t, then.Reply, asKnownTo(then.Reply, s.read(then)), then.Path)
	}
	requireEveryEventInTheFeed(t, s, pool)
	s.call("", "POST", "/v1/sessions", account)
	requireCleanAudit(t, pool, ages)

	finishWhatWasInFlight(t, pool)
	requireCleanAudit(t, pool, 0)
}

func requireEveryEventInTheFeed(t *testing.T, s site, pool *pgxpool.Pool) {
	stored, err := db.Column[string](t.Context(), pool, `SELECT id::text FROM events e ORDER BY e.id`)
	require.NoError(t, err)
	require.NotEmpty(t, stored)
	var fed []string
	for _, item := range s.call(adminToken, "GET", "/v1/events?limit=1000", nil)["items"].([]any) {
		event := item.(object)
		fed = append(fed, event["id"].(string))
		assert.True(t, event["show_id"] == nil || event["cinema_id"] != nil, "no cinema in %v", event)
	}
	require.Equal(t, stored, fed)
}

func restore(t *testing.T, file string) *pgxpool.Pool {
	dump, err := os.ReadFile(file)
	require.NoError(t, err)
	url := pgtest.EmptyURL(t)
	// A dump changes its session's settings, so it gets a connection of its own.
	conn, err := pgx.Connect(t.Context(), url)
	require.NoError(t, err)
	defer conn.Close(t.Context())
	_, err = conn.Exec(t.Context(), string(dump))
	require.NoError(t, err)
	pool, err := pgxpool.New(t.Context(), url)
	require.NoError(t, err)
	t.Cleanup(pool.Close)
	return pool
}

// schemaOf names things only: PostgreSQL rewords a definition that has been through a dump.
func schemaOf(t *testing.T, pool *pgxpool.Pool) []string {
	names, err := db.Column[string](t.Context(), pool, `
		SELECT concat_ws(' ', table_name, column_name, udt_name, is_nullable) FROM information_schema.columns WHERE table_schema = 'public'
		UNION SELECT indexname FROM pg_indexes WHERE schemaname = 'public'
		UNION SELECT conname FROM pg_constraint WHERE connamespace = 'public'::regnamespace
		UNION SELECT tgrelid::regclass || ' ' || tgname FROM pg_trigger WHERE NOT tgisinternal
		UNION SELECT proname FROM pg_proc WHERE pronamespace = 'public'::regnamespace ORDER BY 1`)
	require.NoError(t, err)
	return names
}

// asKnownTo leaves out of a reply the fields that have been added since the old one.
// It passes over a countdown, and over a mark that any restore changes.
func asKnownTo(old, reply any) any {
	switch reply := reply.(type) {
	case object:
		known, _ := old.(object)
		for name, value := range reply {
			if was, ok := known[name]; !ok {
				delete(reply, name)
			} else if name == "expires_in_seconds" || name == "show_version" {
				reply[name] = was
			} else {
				reply[name] = asKnownTo(was, value)
			}
		}
	case []any:
		known, _ := old.([]any)
		for i := range min(len(known), len(reply)) {
			reply[i] = asKnownTo(known[i], reply[i])
		}
	}
	return reply
}

// finishWhatWasInFlight pays for each open hold, and has every owed refund paid.
func finishWhatWasInFlight(t *testing.T, pool *pgxpool.Pool) {
	ctx, bookings := t.Context(), store.New(pool, &feed.Feed{})
	ids, err := db.Column[string](ctx, pool, `SELECT id FROM bookings`)
	require.NoError(t, err)
	var finished []string
	for _, id := range ids {
		b, err := bookings.Booking(ctx, id)
		require.NoError(t, err)
		if b.Status == booking.Held {
			payForHold(t, bookings, b)
			finished = append(finished, "open hold")
		}
		for _, refund := range b.Refunds {
			require.NoError(t, bookings.RetryRefund(ctx, id, refund.ID))
			finished = append(finished, string(refund.Status)+" refund")
		}
		refunds, err := bookings.Refunds(ctx, id)
		require.NoError(t, err)
		for _, refund := range refunds {
			require.NoError(t, bookings.RecordRefund(ctx, id, refund, payment.RefundState{Status: payment.RefundSucceeded}))
		}
	}
	require.Subset(t, finished, []string{"open hold", "pending refund", "failed refund"})
}

func payForHold(t *testing.T, bookings *store.Store, b booking.Booking) {
	if b.Payment == nil {
		require.NoError(t, bookings.RecordTender(t.Context(), b.ID, "card"))
	} else {
		require.NoError(t, bookings.RecordPayment(t.Context(), b.ID, b.Payment.ID, cinematest.Receipt(b, time.Now())))
	}
	b, err := bookings.Booking(t.Context(), b.ID)
	require.NoError(t, err)
	require.Equal(t, booking.Confirmed, b.Status)
}

func requireCleanAudit(t *testing.T, pool *pgxpool.Pool, grace time.Duration) {
	t.Helper()
	report, err := audit.Run(t.Context(), pool, nil, audit.Grace(grace))
	require.NoError(t, err)
	require.Empty(t, report.Breaches)
}
