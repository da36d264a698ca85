// Package demo is the sample cinema of --demo. Its movies are invented.
package demo

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/feed"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/programme"
	"github.com/usher/usher/internal/rules/schedule"
	"github.com/usher/usher/internal/store"
)

//go:embed posters
var posters embed.FS

// Posters serves the movies' posters. Mount it at /demo/posters/, with the path left whole.
var Posters = http.StripPrefix("/demo", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "public, max-age=86400")
	http.FileServerFS(posters).ServeHTTP(w, r)
}))

var owner = auth.Caller{Grants: []auth.Grant{{Role: auth.Admin}}}

// Seed adds whatever is missing of the sample cinema, and its shows up to a
// week ahead. It never undoes what someone has edited.
func Seed(ctx context.Context, pool *pgxpool.Pool) error {
	// Processes that start together take turns. Closing the connection unlocks.
	lock, err := pgx.ConnectConfig(ctx, pool.Config().ConnConfig)
	if err != nil {
		return err
	}
	defer func() { _ = lock.Close(ctx) }()
	if _, err := lock.Exec(ctx, `SELECT pg_advisory_lock(hashtext('usher demo'))`); err != nil {
		return err
	}
	p := programme.Programme{Pool: pool, Feed: &feed.Feed{}}
	if err := furnish(ctx, p); err != nil {
		return fmt.Errorf("adding the sample cinema: %w", err)
	}
	if err := topUp(ctx, p); err != nil {
		return fmt.Errorf("scheduling the sample shows: %w", err)
	}
	return nil
}

// GiftCard issues a new card, since the code of an earlier one can't be read again.
// It has no code if the cinema issues none, as when it is retired.
func GiftCard(ctx context.Context, s *store.Store) (store.GiftCard, error) {
	card, err := s.IssueCard(ctx, CinemaID, giftCardAmount, "The demo's start", nil)
	return card, unlessRefused(err)
}

// unlessRefused drops a refusal, which means that someone has retired a part of the demo, or put it to another use.
func unlessRefused(err error) error {
	if _, refused := errors.AsType[*problem.Error](err); refused {
		return nil
	}
	return err
}

func furnish(ctx context.Context, p programme.Programme) error {
	ids, err := db.Column[string](ctx, p.Pool, `SELECT id FROM cinemas WHERE id = $1
		UNION ALL SELECT id FROM screens WHERE cinema_id = $1
		UNION ALL SELECT id FROM movies WHERE id LIKE 'demo-%'
		UNION ALL SELECT code FROM promo_codes WHERE cinema_id = $1
		UNION ALL SELECT 'a campaign' FROM campaigns WHERE cinema_id = $1`, CinemaID)
	if err != nil {
		return err
	}
	there := map[string]bool{}
	for _, id := range ids {
		there[id] = true
	}
	if !there[CinemaID] {
		if _, err := p.AddCinema(ctx, owner, cinema); err != nil {
			return err
		}
	}
	for _, screen := range screens {
		if !there[screen.ID] {
			if _, err := p.AddScreen(ctx, owner, CinemaID, screen); unlessRefused(err) != nil {
				return err
			}
		}
	}
	for _, movie := range movies {
		if !there[movie.id()] {
			if _, err := p.AddMovie(ctx, owner, movie.new()); err != nil {
				return err
			}
		}
	}
	if !there["a campaign"] {
		if _, err := p.AddCampaign(ctx, owner, CinemaID, campaign); unlessRefused(err) != nil {
			return err
		}
	}
	if !there[PromoCode] {
		_, err = p.AddPromoCode(ctx, owner, CinemaID, promoCode)
	}
	return err
}

// topUp continues each daily slot from its last show.
func topUp(ctx context.Context, p programme.Programme) error {
	for _, slot := range slots {
		var from, to time.Time
		err := p.Pool.QueryRow(ctx, `SELECT greatest(today, (
				SELECT max(local::date) + 1 FROM shows, LATERAL (SELECT starts_at AT TIME ZONE time_zone AS local) AS _
				WHERE screen_id = $2 AND local::time = $3::text::time AND local::date <= today + 7
			)), today + 7
			FROM cinemas, LATERAL (SELECT (now() AT TIME ZONE time_zone)::date AS today) AS _ WHERE id = $1`,
			CinemaID, slot.screen, slot.time).Scan(&from, &to)
		if err != nil {
			return err
		}
		if from.After(to) {
			continue
		}
		_, err = p.AddRun(ctx, owner, programme.NewRun{
			ShowTerms: programme.ShowTerms{
				MovieID: slot.movie.id(), ScreenID: slot.screen, BasePrice: slot.price, Language: slot.movie.language, Format: slot.format,
			},
			Run: schedule.Run{From: from.Format(time.DateOnly), To: to.Format(time.DateOnly), Times: []string{slot.time}},
		})
		if unlessRefused(err) != nil {
			return err
		}
	}
	return nil
}
