package api_test

import (
	"cmp"
	"crypto/rand"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/stretchr/testify/require"

	"github.com/usher/usher/api"
	"github.com/usher/usher/internal/app/embedded/postgres"
	"github.com/usher/usher/internal/app/wiring"
	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/feed"
	"github.com/usher/usher/internal/books/audit"
	"github.com/usher/usher/internal/boxoffice"
	"github.com/usher/usher/internal/store"
	"github.com/usher/usher/internal/test/pgtest"
	"github.com/usher/usher/internal/test/year"
	"github.com/usher/usher/migrations"
)

// BenchmarkYear times lists, searches and reports on a year of data. Seeding
// takes minutes: name a folder in USHER_YEAR_DATA to keep the database for the next run.
func BenchmarkYear(b *testing.B) {
	pool := openYear(b)
	changes := &feed.Feed{}
	go changes.Listen(b.Context(), pool)
	parts := wiring.API{Pool: pool, Feed: changes, People: auth.New(pool, changes, adminToken), Store: store.New(pool, changes)}
	parts.Office = &boxoffice.Office{Store: parts.Store, Feed: changes}
	handler := api.New(b.Context(), parts)

	// A booking from the middle of the year, and its customer.
	var booking, reference, email, phone, ticket, transaction, show, seat, movie, customer string
	var day time.Time
	require.NoError(b, pool.QueryRow(b.Context(), `
		SELECT b.id, b.reference, b.email, b.phone, t.code, p.transaction_ref, b.show_id, t.seat, s.movie_id, b.customer_id, s.starts_at
		FROM bookings b JOIN tickets t ON t.booking_id = b.id JOIN payments p ON p.id = b.payment_id JOIN shows s ON s.id = b.show_id
		WHERE s.id = left(md5('show5000'), 26) AND b.phone <> '' ORDER BY t.id LIMIT 1`).
		Scan(&booking, &reference, &email, &phone, &ticket, &transaction, &show, &seat, &movie, &customer, &day))
	signIn := func(user string) string {
		token := rand.Text()
		_, err := pool.Exec(b.Context(), `INSERT INTO tokens (hash, user_id, expires_at) VALUES (sha256($1), $2, now() + interval '1 day')`,
			[]byte(token), user)
		require.NoError(b, err)
		return token
	}
	customerToken, cashierToken := signIn(customer), signIn("cashier0")
	date := day.Format(time.DateOnly)
	oneDay, oneMonth := "&from="+date+"&to="+date, "&from="+date+"&to="+day.AddDate(0, 0, 29).Format(time.DateOnly)

	const bookings, sales = "/v1/support/bookings?", "/v1/reports/sales?group_by="
	for _, c := range []struct{ name, path, token string }{
		{name: "browse/movies_by_popularity", path: "/v1/movies"},
		{name: "browse/movies_by_release", path: "/v1/movies?sort=release_date"},
		{name: "browse/movies_in_city", path: "/v1/movies?city=Shanghai"},
		{name: "browse/coming_shows", path: "/v1/shows"},
		{name: "browse/shows_in_city_on_day", path: "/v1/shows?city=Shanghai&date=" + date},
		{name: "browse/shows_of_cinema_in_month", path: "/v1/shows?cinema_id=cinema0" + oneMonth},
		{name: "browse/shows_of_movie", path: "/v1/shows?from=" + date + "&movie_id=" + movie},
		{name: "customer/bookings", path: "/v1/bookings", token: customerToken},
		{name: "customer/booking", path: "/v1/bookings/" + booking, token: customerToken},
		{name: "customer/events", path: "/v1/bookings/" + booking + "/events"},
		{name: "customer/inbox", path: "/v1/messages", token: customerToken},
		{name: "cashier/bookings", path: "/v1/bookings", token: cashierToken},
		{name: "support/newest", path: bookings},
		{name: "support/cinema", path: bookings + "cinema_id=cinema0"},
		{name: "support/show", path: bookings + "show_id=" + show},
		{name: "support/date", path: bookings + "date=" + date},
		{name: "support/booked_on", path: bookings + "booked_on=" + date},
		{name: "support/status", path: bookings + "status=cancelled&cinema_id=cinema0"},
		{name: "support/reference", path: bookings + "q=" + strings.ToLower(reference)},
		{name: "support/mail", path: bookings + "q=" + url.QueryEscape(email)},
		{name: "support/part_of_reference", path: bookings + "q=" + reference[2:7]},
		{name: "support/part_of_mail", path: bookings + "q=" + url.QueryEscape(email[2:len(email)-8])},
		{name: "support/part_of_every_mail", path: bookings + "q=example.com"},
		{name: "support/phone", path: bookings + "q=" + strings.TrimPrefix(phone, "+86")},
		{name: "support/ticket", path: bookings + "q=" + ticket},
		{name: "support/provider_ref", path: bookings + "q=" + transaction},
		{name: "support/seat_history", path: "/v1/shows/" + show + "/seats/" + seat + "/history"},
		{name: "support/attention", path: "/v1/attention"},
		{name: "report/day_by_show", path: sales + "show" + oneDay},
		{name: "report/day_by_cashier", path: sales + "cashier" + oneDay},
		{name: "report/day_of_shows", path: sales + "show&basis=show" + oneDay},
		{name: "report/day_of_takings", path: "/v1/reports/takings?" + oneDay},
		{name: "report/month_of_returns", path: "/v1/reports/returns?group_by=week" + oneMonth},
		{name: "report/month_by_day", path: sales + "day" + oneMonth},
		{name: "report/month_by_provider", path: sales + "provider" + oneMonth},
		{name: "report/month_of_shows_by_movie", path: sales + "movie&basis=show" + oneMonth},
		{name: "report/year_one_cinema_by_show", path: sales + "show&cinema_id=cinema0"},
		{name: "report/year_by_day", path: sales + "day"},
		{name: "report/year_by_provider", path: sales + "provider"},
		{name: "report/year_of_shows_by_movie", path: sales + "movie&basis=show"},
		{name: "report/year_of_shows_as_csv", path: sales + "show&basis=show&format=csv"},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				request := httptest.NewRequestWithContext(b.Context(), http.MethodGet, c.path, nil)
				request.Header.Set("Authorization", "Bearer "+cmp.Or(c.token, adminToken))
				reply := httptest.NewRecorder()
				handler.ServeHTTP(reply, request)
				if reply.Code != http.StatusOK || strings.Contains(reply.Body.String(), `"items":[]`) {
					b.Fatalf("%s: %d %s", c.path, reply.Code, reply.Body)
				}
			}
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N), "ms/op")
		})
	}
	b.Run("audit", func(b *testing.B) {
		for b.Loop() {
			report, err := audit.Run(b.Context(), pool, nil)
			require.NoError(b, err)
			require.Equal(b, year.Shows*year.BookingsAShow, report.Bookings)
			require.Empty(b, report.Breaches)
		}
		b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N), "ms/op")
	})
}

func openYear(b *testing.B) *pgxpool.Pool {
	ctx := b.Context()
	var address string
	if dir := os.Getenv("USHER_YEAR_DATA"); dir == "" {
		address = pgtest.EmptyURL(b)
	} else {
		server, err := postgres.Start(ctx, dir)
		require.NoError(b, err)
		b.Cleanup(func() { require.NoError(b, server.Stop()) })
		address = server.URL
	}
	pool, err := pgxpool.New(ctx, address)
	require.NoError(b, err)
	b.Cleanup(pool.Close)
	conn := stdlib.OpenDBFromPool(pool)
	defer conn.Close()
	released, err := goose.NewProvider(goose.DialectPostgres, conn, os.DirFS("../migrations"))
	require.NoError(b, err)
	_, err = released.UpTo(ctx, year.Schema)
	require.NoError(b, err)

	var seeded bool
	require.NoError(b, pool.QueryRow(ctx, `SELECT EXISTS (SELECT FROM cinemas)`).Scan(&seeded))
	if !seeded {
		require.NoError(b, year.Fill(ctx, pool, year.Shows))
	}
	require.NoError(b, migrations.Apply(ctx, pool))
	_, err = pool.Exec(ctx, `VACUUM ANALYZE`)
	require.NoError(b, err)
	return pool
}
