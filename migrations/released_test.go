package migrations_test

import (
	"os"
	"testing"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/test/pgtest"
	"github.com/usher/usher/migrations"
)

const aShow = `
	INSERT INTO cinemas (id, name, city, time_zone, currency) VALUES ('c', 'Lux', 'Berlin', 'Europe/Berlin', 'EUR');
	INSERT INTO screens (id, cinema_id, name, plan) VALUES ('s', 'c', 'One', '[]');
	INSERT INTO movies (id, title, runtime_minutes) VALUES ('m', 'Low Tide', 90);
	INSERT INTO shows (id, movie_id, screen_id, cinema_id, starts_at, ends_at, busy_until, base_price)
	VALUES ('show', 'm', 's', 'c', now(), now() + '2h', now() + '2h', 0);`

// releasedSchema is an empty database of version 1.
func releasedSchema(t *testing.T) *pgxpool.Pool {
	pool, err := pgxpool.New(t.Context(), pgtest.EmptyURL(t))
	require.NoError(t, err)
	t.Cleanup(pool.Close)
	conn := stdlib.OpenDBFromPool(pool)
	defer conn.Close()
	released, err := goose.NewProvider(goose.DialectPostgres, conn, os.DirFS("."))
	require.NoError(t, err)
	_, err = released.UpTo(t.Context(), 9)
	require.NoError(t, err)
	return pool
}

func TestRowsThatWereEditedByHandDoNotStopTheUpgrade(t *testing.T) {
	t.Parallel()
	pool := releasedSchema(t)
	_, err := pool.Exec(t.Context(), `
		INSERT INTO users (id) VALUES ('u');`+aShow+`
		INSERT INTO bookings (id, reference, customer_id, show_id, channel, status, ended_reason, seats, items, total, currency, email, created_at, expires_at)
		VALUES ('b', 'b', 'u', 'show', 'counter', 'cancelled', 'ended by hand', '{A1}', '[{"seat": "A1", "type": "adult", "price": 900}]', 900, 'EUR', 'a@example.com', now(), now());
		INSERT INTO payments (id, booking_id, provider, terms, description, amount, currency, status, assigned_to, paid_amount)
		VALUES ('p', 'b', 'counter', '{}', '', 900, 'EUR', 'paid', 'tickets', 900);
		INSERT INTO refunds (id, provider_key, booking_id, payment_id, amount, seats, reason, status) VALUES ('r', 'r', 'b', 'p', 900, '{A1}', 'a whim', 'succeeded');
		INSERT INTO tickets (id, booking_id, show_id, seat, price, code, status) VALUES ('t', 'b', 'show', 'A1', 900, 'code', 'used')`)
	require.NoError(t, err)

	require.NoError(t, migrations.Apply(t.Context(), pool))

	kept, err := db.Column[string](t.Context(), pool, `
		SELECT concat_ws(', ', ended_reason, reason, l.amount) FROM bookings, refunds, lines l`)
	require.NoError(t, err)
	require.Equal(t, []string{"ended by hand, a whim, 900"}, kept)
}

func TestStoredContactsGetTheSpellingThatTypedOnesHave(t *testing.T) {
	t.Parallel()
	pool := releasedSchema(t)
	// Each user's id is the address as it was typed.
	_, err := pool.Exec(t.Context(), `
		INSERT INTO users (id, email) SELECT typed, replace(typed, '"', '') FROM unnest(ARRAY['mia@bücher.example', 'mei@他们为什么不说中文.中国',
			'ivan@почта.рф', 'jo@mail.größe-für-alle.example', 'jörg@example.com', 'o''neil@example.com', '"mia..k"@example.com']) typed;`+aShow+`
		INSERT INTO bookings (id, reference, customer_id, show_id, channel, status, seats, items, total, currency, email, phone, created_at, expires_at)
		SELECT phone, phone, 'ivan@почта.рф', 'show', 'online', 'held', '{A1}', '[]', 0, 'EUR', 'mia@bücher.example', phone, now(), now()
		FROM unnest(ARRAY['+4901715550123', '+390212345678']) phone;
		INSERT INTO tokens (hash, user_id, purpose, booking_id, expires_at) VALUES ('link', 'ivan@почта.рф', 'link', '+390212345678', now() + '1h')`)
	require.NoError(t, err)

	require.NoError(t, migrations.Apply(t.Context(), pool))

	users, err := db.All[struct{ ID, Email string }](t.Context(), pool, `SELECT id, email FROM users WHERE email IS NOT NULL`)
	require.NoError(t, err)
	require.Len(t, users, 7)
	for _, user := range users {
		want, err := booking.CleanEmail("email", user.ID)
		require.NoError(t, err)
		require.Equal(t, want, user.Email)
	}
	kept, err := db.Column[string](t.Context(), pool, `SELECT email || ' ' || phone FROM bookings UNION ALL SELECT purpose FROM tokens`)
	require.NoError(t, err)
	require.ElementsMatch(t, []string{"mia@xn--bcher-kva.example +491715550123", "mia@xn--bcher-kva.example +390212345678", "link"}, kept)
}
