package programme

import (
	"cmp"
	"context"
	"math"
	"net/url"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/etag"
	"github.com/usher/usher/internal/base/page"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/base/tidy"
	"github.com/usher/usher/internal/rules/schedule"
)

// Movie is shared by all cinemas.
type Movie struct {
	ID             string  `json:"id"`
	Title          string  `json:"title"`
	RuntimeMinutes int     `json:"runtime_minutes"`
	Synopsis       string  `json:"synopsis"`
	PosterURL      string  `json:"poster_url"`
	AgeRating      string  `json:"age_rating"`
	ReleasedOn     *string `json:"released_on" format:"date"`
	Distributor    string  `json:"distributor"`
	Retired        bool    `json:"retired"`
}

// ListedMovie is a movie with its figures at the cinemas that the list is about.
type ListedMovie struct {
	Movie
	ComingShows int `json:"coming_shows"`
	Popularity  int `json:"popularity" doc:"Tickets sold for the last seven days' shows and the coming ones."`
	Rank        int `json:"-"`
}

// MovieDetails are the optional parts of a movie. Null or an empty string clears one.
type MovieDetails struct {
	Synopsis    *string `json:"synopsis,omitempty" nullable:"true" maxLength:"10000"`
	PosterURL   *string `json:"poster_url,omitempty" nullable:"true" maxLength:"2000" doc:"An http or https address, or a path on this server."`
	AgeRating   *string `json:"age_rating,omitempty" nullable:"true" maxLength:"40" example:"PG-13"`
	ReleasedOn  *string `json:"released_on,omitempty" nullable:"true" maxLength:"40" example:"2027-03-26"`
	Distributor *string `json:"distributor,omitempty" nullable:"true" maxLength:"200" doc:"Who gets its returns."`
}

// NewMovie describes a movie to add.
type NewMovie struct {
	ID             string `json:"-"`
	Title          string `json:"title" maxLength:"300"`
	RuntimeMinutes int    `json:"runtime_minutes" minimum:"1" maximum:"1440"`
	MovieDetails
}

// MovieChange is a partial edit.
type MovieChange struct {
	Title          *string `json:"title,omitempty" maxLength:"300"`
	RuntimeMinutes *int    `json:"runtime_minutes,omitempty" minimum:"1" maximum:"1440" doc:"Also moves the end of the coming shows, unless one would run into the next."`
	Retired        *bool   `json:"retired,omitempty"`
	MovieDetails
}

// MovieFilter narrows and orders the list of movies.
type MovieFilter struct {
	page.Request
	Sort           string `query:"sort" enum:"popularity,release_date,title" default:"popularity" doc:"The most popular or the newest comes first."`
	Search         string `query:"q" maxLength:"300" doc:"Part of the title, in any letter case and with or without accents."`
	City           string `query:"city" maxLength:"200" doc:"Only movies with coming shows there."`
	CinemaID       string `query:"cinema_id" maxLength:"64" doc:"Only movies with coming shows there."`
	Showing        bool   `query:"showing" doc:"Only movies with coming shows."`
	IncludeRetired bool   `query:"include_retired"`
}

const movieColumns = `id, title, runtime_minutes, synopsis, poster_url, age_rating, distributor,
	to_char(released_on, 'YYYY-MM-DD') AS released_on, retired_at IS NOT NULL AS retired`

func readMovie(ctx context.Context, q db.Querier, id, lock string) (Movie, error) {
	return db.One[Movie](ctx, q, "movie", `SELECT `+movieColumns+` FROM movies WHERE id = $1 `+lock, id)
}

// Movie reads one movie.
func (p Programme) Movie(ctx context.Context, id string) (Movie, error) {
	return readMovie(ctx, p.Pool, id, "")
}

// Movies lists movies.
func (p Programme) Movies(ctx context.Context, f MovieFilter) (page.List[ListedMovie], error) {
	rank, title, id := math.MinInt32, "", ""
	if err := f.After(&rank, &title, &id); err != nil {
		return page.List[ListedMovie]{}, err
	}
	found, err := p.titled(ctx, f.Search)
	if err != nil {
		return page.List[ListedMovie]{}, err
	}
	f.City = tidy.Line(f.City)
	movies, err := db.All[ListedMovie](ctx, p.Pool, `WITH figures AS (
			SELECT movie_id, count(*) FILTER (WHERE ends_at > now()) AS coming_shows,
				sum((SELECT count(*) FROM tickets WHERE show_id = shows.id AND tickets.status <> 'void'))::bigint AS popularity
			FROM shows JOIN cinemas ON cinemas.id = cinema_id
			WHERE starts_at > now() - interval '7 days' AND status <> 'cancelled'
			  AND ($1 = '' OR lower(city) = lower($1)) AND ($2 = '' OR cinema_id = $2)
			GROUP BY movie_id
		), listed AS (
			SELECT `+movieColumns+`, coalesce(coming_shows, 0) AS coming_shows, coalesce(popularity, 0) AS popularity,
				coalesce(CASE $3::text WHEN 'popularity' THEN -popularity WHEN 'release_date' THEN date '1700-01-01' - released_on END, 0) AS rank
			FROM movies LEFT JOIN figures ON movie_id = id
			WHERE ($4 OR retired_at IS NULL) AND (NOT $5 OR coming_shows > 0) AND ($6::text[] IS NULL OR id = ANY($6))
		)
		SELECT * FROM listed WHERE (rank, lower(title), id) > ($7, lower($8), $9) ORDER BY rank, lower(title), id LIMIT $10`,
		f.City, f.CinemaID, f.Sort, f.IncludeRetired, f.Showing || f.City != "" || f.CinemaID != "", found,
		rank, title, id, f.Limit+1)
	return page.Of(f.Request, movies, func(m ListedMovie) []any { return []any{m.Rank, m.Title, m.ID} }), err
}

// titled finds the movies whose title has the text, and is nil for a blank.
// PostgreSQL can drop accents only with an extension, or in some encodings.
func (p Programme) titled(ctx context.Context, typed string) ([]string, error) {
	part := tidy.Loose(typed)
	if part == "" {
		return nil, nil
	}
	movies, err := db.All[struct{ ID, Title string }](ctx, p.Pool, `SELECT id, title FROM movies`)
	ids := []string{}
	for _, m := range movies {
		if strings.Contains(tidy.Loose(m.Title), part) {
			ids = append(ids, m.ID)
		}
	}
	return ids, err
}

// AddMovie is for an operator of any cinema.
func (p Programme) AddMovie(ctx context.Context, by auth.Caller, n NewMovie) (Movie, error) {
	m := Movie{ID: idOr(n.ID), Title: n.Title, RuntimeMinutes: n.RuntimeMinutes}
	if err := cmp.Or(mayEditMovie(ctx, p.Pool, by, m.ID), m.apply(n.MovieDetails)); err != nil {
		return m, err
	}
	return m, db.Tx(ctx, p.Pool, func(tx pgx.Tx) error { return insertMovie(ctx, tx, m) })
}

func insertMovie(ctx context.Context, tx pgx.Tx, m Movie) error {
	_, err := tx.Exec(ctx, `INSERT INTO movies (id, title, runtime_minutes, synopsis, poster_url, age_rating, released_on, distributor)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`, m.ID, m.Title, m.RuntimeMinutes, m.Synopsis, m.PosterURL, m.AgeRating, m.ReleasedOn, m.Distributor)
	return err
}

// EditMovie is for an operator of every cinema that has shown or will show the movie.
func (p Programme) EditMovie(ctx context.Context, by auth.Caller, id string, change MovieChange) (m Movie, err error) {
	var shows []string
	err = db.Tx(ctx, p.Pool, func(tx pgx.Tx) (err error) {
		if m, err = readMovie(ctx, tx, id, "FOR NO KEY UPDATE"); err != nil {
			return err
		}
		runtime, stale := m.RuntimeMinutes, etag.Check(ctx, m)
		set(&m.Title, change.Title)
		set(&m.RuntimeMinutes, change.RuntimeMinutes)
		set(&m.Retired, change.Retired)
		if err := cmp.Or(mayEditMovie(ctx, tx, by, id), stale, m.apply(change.MovieDetails)); err != nil {
			return err
		}
		if m.RuntimeMinutes != runtime {
			if shows, err = lockComing(ctx, tx, "movie_id", id); err != nil {
				return err
			}
			if err := refitShows(ctx, tx, shows, &m.RuntimeMinutes); err != nil {
				return err
			}
		}
		_, err = tx.Exec(ctx, `UPDATE movies SET title = $2, runtime_minutes = $3, synopsis = $4, poster_url = $5, age_rating = $6,
			released_on = $7, distributor = $8 WHERE id = $1`, id, m.Title, m.RuntimeMinutes, m.Synopsis, m.PosterURL, m.AgeRating, m.ReleasedOn, m.Distributor)
		if err != nil {
			return err
		}
		return setRetired(ctx, tx, "movie", id, change.Retired)
	})
	if err != nil {
		return m, overlapProblem(err)
	}
	p.announce(shows)
	return m, nil
}

func mayEditMovie(ctx context.Context, q db.Querier, by auth.Caller, id string) error {
	own, all := by.Cinemas(auth.Operator)
	if all {
		return nil
	}
	if len(own) == 0 {
		return problem.Forbidden("forbidden", "This needs the role operator.")
	}
	others, err := db.Column[string](ctx, q, `SELECT id FROM shows WHERE movie_id = $1 AND cinema_id <> ALL($2) LIMIT 1`, id, own)
	if err == nil && len(others) > 0 {
		return problem.Forbidden("forbidden", "This needs the role operator at every cinema that shows the movie.")
	}
	return err
}

func (m *Movie) apply(d MovieDetails) error {
	set(&m.Synopsis, d.Synopsis)
	set(&m.PosterURL, d.PosterURL)
	set(&m.AgeRating, d.AgeRating)
	set(&m.Distributor, d.Distributor)
	if d.ReleasedOn != nil {
		m.ReleasedOn = nil
		if tidy.Line(*d.ReleasedOn) != "" {
			date, err := schedule.ParseDate("released_on", *d.ReleasedOn)
			if err != nil {
				return err
			}
			m.ReleasedOn = new(date.Format(time.DateOnly))
		}
	}
	m.Synopsis = strings.TrimSpace(strings.ReplaceAll(m.Synopsis, "\r\n", "\n"))
	m.PosterURL = tidy.Line(m.PosterURL)
	if m.PosterURL != "" && !isPosterURL(m.PosterURL) {
		return problem.Invalid("invalid_url", "poster_url", "A poster's address starts with https://, http:// or a single /.")
	}
	// A synopsis keeps its paragraphs, so only a copy is checked.
	return cmp.Or(cleanName("title", &m.Title), cleanLine("age_rating", &m.AgeRating), cleanLine("distributor", &m.Distributor),
		cleanLine("synopsis", new(m.Synopsis)))
}

func isPosterURL(address string) bool {
	u, err := url.Parse(address)
	switch {
	case err != nil || strings.Contains(address, `\`):
		return false
	case u.Scheme == "":
		return strings.HasPrefix(address, "/") && !strings.HasPrefix(address, "//")
	}
	return (u.Scheme == "https" || u.Scheme == "http") && u.Host != ""
}
