package upgrade

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/usher/usher/api"
	"github.com/usher/usher/internal/app/wiring"
	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/feed"
	"github.com/usher/usher/internal/boxoffice"
	"github.com/usher/usher/internal/brand"
	"github.com/usher/usher/internal/programme"
	"github.com/usher/usher/internal/rush/seatmap"
	"github.com/usher/usher/internal/rush/waitingroom"
	"github.com/usher/usher/internal/store"
	"github.com/usher/usher/internal/test/pgtest"
)

func TestMain(m *testing.M) {
	slog.SetLogLoggerLevel(slog.LevelWarn)
	pgtest.Main(m)
}

func TestEveryRecordedVersion(t *testing.T) {
	versions, err := os.ReadDir("testdata")
	require.NoError(t, err)
	require.NotEmpty(t, versions)
	for _, version := range versions {
		t.Run(version.Name(), func(t *testing.T) { honour(t, filepath.Join("testdata", version.Name())) })
	}
}

// honour holds this build to the fixtures in a folder.
func honour(t *testing.T, dir string) {
	t.Run("has its database opened", func(t *testing.T) { openDatabase(t, dir) })
	t.Run("has its API honoured", func(t *testing.T) {
		today := newSite(t, pgtest.New(t)).call("", "GET", "/openapi.json", nil)
		require.Empty(t, breaks(load[object](t, dir, "openapi.json"), today))
	})
	// Version 1 has no list of its own. Its migrations are in those of the later versions.
	if filepath.Base(dir) != "v1" {
		t.Run("has its migrations unchanged", func(t *testing.T) {
			today := migrationDigests(t)
			for name, digest := range load[map[string]string](t, dir, "migrations.json") {
				assert.Equal(t, digest, today[name], "%s is released: add a new migration instead of editing it", name)
			}
		})
	}
}

func migrationDigests(t *testing.T) map[string]string {
	files, err := filepath.Glob("../../migrations/*.sql")
	require.NoError(t, err)
	require.NotEmpty(t, files)
	digests := map[string]string{}
	for _, file := range files {
		text, err := os.ReadFile(file)
		require.NoError(t, err)
		digests[filepath.Base(file)] = fmt.Sprintf("%x", sha256.Sum256(text))
	}
	return digests
}

// object is decoded JSON.
type object = map[string]any

const adminToken = "the-admin-token"

// site is this build's API, without Temporal.
type site struct {
	t *testing.T
	http.Handler
}

func newSite(t *testing.T, pool *pgxpool.Pool) site {
	changes := &feed.Feed{}
	bookings := store.New(pool, changes)
	return site{t, api.New(t.Context(), wiring.API{
		Version: "test", Pool: pool, Feed: changes, People: auth.New(pool, changes, adminToken), Store: bookings,
		Office: &boxoffice.Office{
			Store: bookings, Feed: changes, Programme: programme.Programme{Pool: pool, Feed: changes}, Brand: brand.NewKeeper(pool, changes),
		},
		Post: func() {}, Maps: seatmap.New(t.Context(), pool, changes), Rooms: waitingroom.New(t.Context(), pool, changes),
	})}
}

// call requires a success.
func (s site) call(token, method, path string, body object) (reply object) {
	s.t.Helper()
	var sent []byte
	if body != nil {
		var err error
		sent, err = json.Marshal(body)
		require.NoError(s.t, err)
	}
	request, answer := httptest.NewRequestWithContext(s.t.Context(), method, path, bytes.NewReader(sent)), httptest.NewRecorder()
	request.Header.Set("Authorization", "Bearer "+token)
	request.Header.Set("Content-Type", "application/json")
	s.ServeHTTP(answer, request)
	require.Less(s.t, answer.Code, http.StatusMultipleChoices, "%s %s: %s", method, path, answer.Body)
	require.NoError(s.t, json.Unmarshal(answer.Body.Bytes(), &reply))
	return reply
}

func load[T any](t *testing.T, dir, name string) (value T) {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(dir, name))
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(text, &value))
	return value
}
