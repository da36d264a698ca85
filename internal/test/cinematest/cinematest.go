// Package cinematest gives tests a cinema whose seats they can hold, buy and
// refund straight through the store, with no Temporal and no provider.
package cinematest

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/feed"
	"github.com/usher/usher/internal/programme"
	"github.com/usher/usher/internal/rules/bill"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/rules/seating"
)

// Price is what every seat costs, in fen.
const Price int64 = 4500

// Admin may do anything.
var Admin = auth.Caller{ID: "admin-token", Grants: []auth.Grant{{Role: auth.Admin}}}

// Cinema is in Shanghai, with one show two days from now. Its seats are A1 to
// F12, and the couple seats G1+G2 and G3+G4.
type Cinema struct {
	*Till
	Programme programme.Programme

	ID, ScreenID, MovieID, ShowID string
}

// New adds a cinema to a migrated database.
func New(t testing.TB, pool *pgxpool.Pool) *Cinema {
	t.Helper()
	changes := &feed.Feed{}
	c := &Cinema{
		Till: NewTill(t, pool, changes), Programme: programme.Programme{Pool: pool, Feed: changes, Post: func() {}},
		ID: db.NewID(), ScreenID: db.NewID(), MovieID: db.NewID(),
	}
	rows := []seating.Row{}
	for _, label := range "ABCDEF" {
		rows = append(rows, seating.Row{Label: string(label), Seats: strings.Repeat("S", 12)})
	}
	rows = append(rows, seating.Row{Label: "G", Seats: "CCCC"})
	ctx := t.Context()
	_, err := c.Programme.AddCinema(ctx, Admin, programme.NewCinema{ID: c.ID, Name: "Lantern", City: "Shanghai", TimeZone: "Asia/Shanghai", Currency: "CNY"})
	require.NoError(t, err)
	_, err = c.Programme.AddScreen(ctx, Admin, c.ID, programme.NewScreen{ID: c.ScreenID, Name: "Screen 1", Rows: rows})
	require.NoError(t, err)
	_, err = c.Programme.AddMovie(ctx, Admin, programme.NewMovie{ID: c.MovieID, Title: "Paper Tides", RuntimeMinutes: 100})
	require.NoError(t, err)
	c.ShowID = c.AddShow(time.Now().Add(48 * time.Hour))
	return c
}

// AddShow adds a show on the same screen.
func (c *Cinema) AddShow(startsAt time.Time) string {
	c.t.Helper()
	show := programme.NewShow{StartsAt: startsAt.Format(time.RFC3339)}
	show.MovieID, show.ScreenID, show.BasePrice = c.MovieID, c.ScreenID, Price
	added, err := c.Programme.AddShow(c.t.Context(), Admin, show)
	require.NoError(c.t, err)
	return added.ID
}

// Set changes the cinema's settings, given as the API's JSON.
func (c *Cinema) Set(settings string) {
	c.t.Helper()
	var change programme.CinemaChange
	require.NoError(c.t, json.Unmarshal([]byte(settings), &change))
	_, err := c.Programme.EditCinema(c.t.Context(), Admin, c.ID, change)
	require.NoError(c.t, err)
}

// Account opens a gift card or a member's points, and returns its id.
func (c *Cinema) Account(kind bill.Source, units int64) string {
	c.t.Helper()
	id := db.NewID()
	c.Exec(`
		WITH opened AS (INSERT INTO accounts (id, kind, cinema_id, currency, balance) VALUES ($1, $2, $3, 'CNY', $4))
		INSERT INTO entries (account_id, kind, units, balance) VALUES ($1, 'issued', $4, $4)`, id, kind, c.ID, units)
	return id
}

// Spendable is what a new booking could take from an account.
func (c *Cinema) Spendable(accountID string) (units int64) {
	c.t.Helper()
	require.NoError(c.t, c.Pool.QueryRow(c.t.Context(), `SELECT spendable(a, '', clock_timestamp()) FROM accounts a WHERE id = $1`, accountID).Scan(&units))
	return units
}

// Order is OrderFor the cinema's show.
func (c *Cinema) Order(seats ...string) booking.Order {
	c.t.Helper()
	return c.OrderFor(c.ShowID, seats...)
}

// Hold holds seats for a new customer.
func (c *Cinema) Hold(seats ...string) booking.Booking {
	c.t.Helper()
	return c.Place(c.Order(seats...))
}

// Buy holds and pays.
func (c *Cinema) Buy(seats ...string) booking.Booking {
	c.t.Helper()
	return c.Pay(c.Hold(seats...))
}
