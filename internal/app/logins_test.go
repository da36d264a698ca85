package app

import (
	"regexp"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/app/wiring"
	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/feed"
	"github.com/usher/usher/internal/store"
	"github.com/usher/usher/internal/test/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

func newParts(t *testing.T) wiring.API {
	pool := pgtest.New(t)
	return wiring.API{Pool: pool, People: auth.New(pool, &feed.Feed{}, ""), Store: store.New(pool, &feed.Feed{})}
}

func TestGreetingSaysHowStaffGetIn(t *testing.T) {
	parts := newParts(t)
	logins, err := prepareLogins(t.Context(), parts, false)
	require.NoError(t, err)
	require.Contains(t, logins, "no admin yet")

	first, err := prepareLogins(t.Context(), parts, true)
	require.NoError(t, err)
	second, err := prepareLogins(t.Context(), parts, true)
	require.NoError(t, err)
	for _, line := range []*regexp.Regexp{regexp.MustCompile(`Password +\S+`), regexp.MustCompile(`Gift card +\S+`)} {
		require.NotEqual(t, line.FindString(first), line.FindString(second))
	}
}
