package demo

import (
	"encoding/xml"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/feed"
	"github.com/usher/usher/internal/store"
	"github.com/usher/usher/internal/test/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

func showsOfNextWeek(t *testing.T, pool *pgxpool.Pool) []string {
	t.Helper()
	ids, err := db.Column[string](t.Context(), pool,
		`SELECT id FROM shows WHERE starts_at BETWEEN now() AND now() + interval '168 hours' ORDER BY starts_at, id`)
	require.NoError(t, err)
	return ids
}

func TestSeedKeepsAWeekOfShowsAndLeavesEditsAlone(t *testing.T) {
	t.Parallel()
	pool := pgtest.New(t)
	var starts errgroup.Group
	for range 3 {
		starts.Go(func() error { return Seed(t.Context(), pool) })
	}
	require.NoError(t, starts.Wait())
	require.Len(t, showsOfNextWeek(t, pool), 7*len(slots))

	// Three days on, the cinema has a new name and one screen fewer, and has renamed its campaign.
	_, err := pool.Exec(t.Context(), `DELETE FROM shows WHERE starts_at > now() + interval '96 hours' OR screen_id = 'demo-lounge';
		UPDATE screens SET retired_at = now() WHERE id = 'demo-lounge';
		UPDATE cinemas SET name = 'Mine';
		UPDATE campaigns SET name = 'Mine too'`)
	require.NoError(t, err)
	require.NoError(t, Seed(t.Context(), pool))

	require.Len(t, showsOfNextWeek(t, pool), 7*(len(slots)-3))
	names, err := db.Column[string](t.Context(), pool, `SELECT name FROM cinemas UNION ALL SELECT name FROM campaigns ORDER BY 1`)
	require.NoError(t, err)
	require.Equal(t, []string{"Mine", "Mine too"}, names)
}

func TestTheGiftCardHasMoneyAndARetiredCinemaStopsNoStart(t *testing.T) {
	t.Parallel()
	pool := pgtest.New(t)
	cards := store.New(pool, &feed.Feed{})
	require.NoError(t, Seed(t.Context(), pool))
	card, err := GiftCard(t.Context(), cards)
	require.NoError(t, err)
	found, err := cards.CardBalance(t.Context(), card.Code)
	require.NoError(t, err)
	require.EqualValues(t, giftCardAmount, found.Balance)

	// Version 1's demo had neither the campaign nor the rooftop.
	_, err = pool.Exec(t.Context(), `DELETE FROM campaigns; DELETE FROM shows; DELETE FROM seats WHERE screen_id = 'demo-rooftop';
		DELETE FROM screens WHERE id = 'demo-rooftop'; UPDATE cinemas SET retired_at = now()`)
	require.NoError(t, err)
	require.NoError(t, Seed(t.Context(), pool))
	card, err = GiftCard(t.Context(), cards)
	require.NoError(t, err)
	require.Empty(t, card.Code)
}

func TestEveryMovieHasItsPoster(t *testing.T) {
	t.Parallel()
	for _, m := range movies {
		reply := httptest.NewRecorder()
		Posters.ServeHTTP(reply, httptest.NewRequestWithContext(t.Context(), http.MethodGet, *m.new().PosterURL, nil))

		require.Equal(t, "image/svg+xml", reply.Header().Get("Content-Type"), m.title)
		var poster struct {
			Title string `xml:"title"`
		}
		require.NoError(t, xml.Unmarshal(reply.Body.Bytes(), &poster))
		require.Equal(t, m.title, poster.Title)
	}
}
