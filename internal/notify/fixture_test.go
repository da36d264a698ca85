package notify

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/feed"
	"github.com/usher/usher/internal/test/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

const (
	testSecret = "whsec_MDEyMzQ1Njc4OWFiY2RlZjAxMjM0NTY3ODlhYmNkZWY="
	testSender = "Box office <tickets@cinema.test>"
)

// office has the guest "mei" with the booking "b1": F7 and F8 valid, and F9 refunded by "r1".
type office struct {
	*Courier
	t *testing.T
}

func openOffice(t *testing.T, cfg Config) office {
	t.Helper()
	pool := pgtest.New(t)
	courier, err := New(pool, auth.New(pool, &feed.Feed{}, ""), cfg, "https://cinema.test")
	require.NoError(t, err)
	o := office{courier, t}
	o.exec(`
		INSERT INTO users (id) VALUES ('mei');
		INSERT INTO cinemas (id, name, city, time_zone, currency) VALUES ('c1', 'Riverside', 'Shanghai', 'Asia/Shanghai', 'CNY');
		INSERT INTO screens (id, cinema_id, name, plan) VALUES ('s1', 'c1', 'Screen 1', '[]');
		INSERT INTO movies (id, title, runtime_minutes) VALUES ('m1', 'Night Ferry', 90);
		INSERT INTO shows (id, movie_id, screen_id, cinema_id, starts_at, ends_at, busy_until, base_price)
		VALUES ('show1', 'm1', 's1', 'c1', '2027-03-05 11:30Z', '2027-03-05 13:00Z', '2027-03-05 13:00Z', 4500);
		INSERT INTO bookings (id, reference, customer_id, cinema_id, show_id, channel, status, seats, total, currency, email, phone, created_at, expires_at, paid_at, refund_terms)
		VALUES ('b1', 'K7M2-9QXD', 'mei', 'c1', 'show1', 'online', 'confirmed', '{F7,F8,F9}', 13500, 'CNY', 'mei@example.com', '+8613800138000', now(), now(), now(), '{}');
		INSERT INTO payments (id, booking_id, provider, terms, description, amount, currency) VALUES ('p1', 'b1', 'sandbox', '{}', '', 13500, 'CNY');
		INSERT INTO refunds (id, booking_id, payment_id, amount, seats, reason, status, provider_key)
		VALUES ('r1', 'b1', 'p1', 4500, '{F9}', 'customer', 'succeeded', 'r1');
		INSERT INTO tickets (id, booking_id, show_id, number, seat, price, code, status, refund_id) VALUES
			('t7', 'b1', 'show1', 1, 'F7', 4500, 'CODE-0007', 'valid', NULL),
			('t8', 'b1', 'show1', 2, 'F8', 4500, 'CODE-0008', 'valid', NULL),
			('t9', 'b1', 'show1', 3, 'F9', 4500, 'CODE-0009', 'void', 'r1')`)
	return o
}

func (o office) exec(sql string, args ...any) {
	o.t.Helper()
	_, err := o.pool.Exec(o.t.Context(), sql, args...)
	require.NoError(o.t, err)
}

// tell writes a message about the booking and returns its id.
func (o office) tell(kind, data string) string {
	o.t.Helper()
	id := db.NewID()
	o.exec(`INSERT INTO messages (id, kind, booking_id, data) VALUES ($1, $2, 'b1', $3)`, id, kind, data)
	return id
}

// forgetPassword gives the guest an account and returns the id of its reset message.
func (o office) forgetPassword(language string) (id string) {
	o.t.Helper()
	o.exec(`UPDATE users SET email = 'account@example.com' WHERE id = 'mei'`)
	require.NoError(o.t, o.people.RequestReset(o.t.Context(), "account@example.com", language))
	require.NoError(o.t, o.pool.QueryRow(o.t.Context(), `SELECT id FROM messages WHERE user_id = 'mei'`).Scan(&id))
	return id
}
