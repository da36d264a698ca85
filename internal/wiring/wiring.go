// Package wiring lists the parts that the api package is built from. It lives
// under internal so that the list can change without breaking an importer.
package wiring

import (
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/feed"
)

// API is what the routes work with.
type API struct {
	Version string
	Pool    *pgxpool.Pool
	Feed    *feed.Feed
	People  *auth.People
	// PublicURL and TemporalUIURL have no trailing slash.
	PublicURL     string
	TemporalUIURL string
	// TemporalNamespace is part of every link into Temporal UI.
	TemporalNamespace string
	// Origins are the other frontends, such as "https://tickets.example.com".
	Origins []string
	// RateLimit is requests a minute for one address; 0 turns every per-address limit off.
	RateLimit      int
	TrustedProxies []string
	// Post asks for committed messages to be delivered now. It never fails or
	// blocks for long: the reconciler delivers whatever it misses.
	Post func()
}
