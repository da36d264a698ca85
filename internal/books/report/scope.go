package report

import (
	"context"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/usher/usher/internal/base/db"
)

// Scope is what a report covers.
type Scope struct {
	// Cinemas are the only ones counted; nil means all.
	Cinemas []string
	// MovieID, when set, leaves only that movie's shows.
	MovieID string
	// From and To are the first and last business day, at midnight UTC. Either may be zero.
	From, To time.Time
}

const showStart = `s.starts_at`

// rowsOf is the FROM and WHERE of an entry's rows within the scope.
func (sc Scope) rowsOf(e entry) string {
	shows := ` LEFT JOIN shows s ON s.id = b.show_id JOIN cinemas c ON c.id = b.cinema_id`
	if e.at == showStart {
		shows = ` JOIN shows s ON s.id = b.show_id JOIN cinemas c ON c.id = s.cinema_id`
	}
	return e.from + shows + ` WHERE ` + e.where + ` AND ` + sc.scope(e.at)
}

// scope keeps the rows of the cinemas, movie and days. The loose bounds let an
// index find the rows, and the business day then decides.
func (sc Scope) scope(at string) string {
	where := []string{"true"}
	if sc.Cinemas != nil && at == showStart {
		where = append(where, `s.cinema_id = ANY(@cinemas)`)
	} else if sc.Cinemas != nil {
		where = append(where, `b.cinema_id = ANY(@cinemas)`)
	}
	if sc.MovieID != "" {
		where = append(where, `s.movie_id = @movie`)
	}
	if !sc.From.IsZero() {
		where = append(where, at+` >= @earliest`, businessDay(at)+` >= @from`)
	}
	if !sc.To.IsZero() {
		where = append(where, at+` < @latest`, businessDay(at)+` <= @to`)
	}
	return strings.Join(where, " AND ")
}

func (sc Scope) args() pgx.NamedArgs {
	// No zone and no start of day moves an instant further than this from its business day.
	return pgx.NamedArgs{
		"cinemas": sc.Cinemas, "movie": sc.MovieID,
		"from": sc.From, "earliest": sc.From.AddDate(0, 0, -1), "to": sc.To, "latest": sc.To.AddDate(0, 0, 3),
	}
}

const anyDay = "any day"

// Name says what a report's file holds: its kind, cinemas and movie, any other details, and its days.
func (sc Scope) Name(ctx context.Context, q db.Querier, kind string, details ...string) (string, error) {
	var cinemas, movie string
	err := q.QueryRow(ctx, `
		SELECT CASE WHEN $1::text[] IS NULL THEN 'all cinemas' WHEN count(*) = 1 THEN left(min(name), 30) ELSE count(*) || ' cinemas' END,
		       coalesce((SELECT left(title, 20) FROM movies WHERE id = $2), '')
		FROM cinemas WHERE id = ANY($1)`, sc.Cinemas, sc.MovieID).Scan(&cinemas, &movie)
	words := append([]string{kind, cinemas, movie}, details...)
	if !sc.From.IsZero() {
		words = append(words, "from", sc.From.Format(time.DateOnly))
	}
	if !sc.To.IsZero() {
		words = append(words, "to", sc.To.Format(time.DateOnly))
	} else if sc.From.IsZero() {
		words = append(words, anyDay)
	}
	return strings.Join(words, " "), err
}

// read uses an unnamed statement, which is planned for its arguments: a day wants another plan than a year.
func read[T any](ctx context.Context, q db.Querier, sql string, args pgx.NamedArgs) ([]T, error) {
	return db.All[T](ctx, q, sql, pgx.QueryExecModeCacheDescribe, args)
}

func businessDay(at string) string { return `business_day(` + at + `, c.time_zone, c.day_starts_hour)` }

func (e entry) day() string { return businessDay(e.at) }

// columns selects every figure as the sum of its expression, or as 0 without one.
func (s sums) columns(figures []string) string {
	columns := make([]string, len(figures))
	for i, figure := range figures {
		columns[i] = `0::bigint AS ` + figure
		if e := s[figure]; e != "" {
			columns[i] = `sum(` + e + `)::bigint AS ` + figure
		}
	}
	return strings.Join(columns, ", ")
}

// position is a row's place in its report, and what a cursor is made of.
func position(parts ...string) string { return strings.Join(parts, "\t") }

// alphabetical is a name as part of a position. A long one is cut.
func alphabetical(name string) string {
	letters := []rune(strings.ToLower(name))
	return string(letters[:min(len(letters), 60)])
}

// place finds the first item that matches, and appends a blank one if none does.
func place[T any](items *[]T, blank T, matches func(T) bool) *T {
	for i, item := range *items {
		if matches(item) {
			return &(*items)[i]
		}
	}
	*items = append(*items, blank)
	return &(*items)[len(*items)-1]
}
