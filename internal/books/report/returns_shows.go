package report

import (
	"context"
	"time"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/base/tidy"
	"github.com/usher/usher/internal/rules/levy"
	"github.com/usher/usher/internal/rules/schedule"
)

// livePrices adds up the tickets of the show s that aren't void. Whatever has gone back of their lines is goodwill.
const livePrices = `
	SELECT l.type, l.amount AS price, count(*) FILTER (WHERE l.amount > 0) AS admissions, count(*) FILTER (WHERE l.amount = 0) AS complimentary,
	       sum(back.amount) AS goodwill, sum(l.amount - back.amount) AS gross, sum(l.tax - back.tax) AS tax
	FROM tickets t JOIN lines l ON (l.booking_id, l.ticket, l.kind) = (t.booking_id, t.number, 'ticket'), LATERAL (
		SELECT coalesce(sum(amount), 0) AS amount, coalesce(sum(tax), 0) AS tax FROM refund_lines WHERE (booking_id, position) = (l.booking_id, l.position)) back
	WHERE t.show_id = s.id AND t.status <> 'void' GROUP BY 1, 2`

// shows reads each show that isn't cancelled, with its prices and their levies.
func (q ReturnsQuery) shows(ctx context.Context, database db.Querier) ([]Return, error) {
	movies, err := moviesOf(ctx, database, q.Distributor)
	if err != nil {
		return nil, err
	}
	if !q.Week.IsZero() {
		// Each cinema has its own week.
		q.From, q.To = q.Week.AddDate(0, 0, -6), q.Week.AddDate(0, 0, 6)
	}
	args := q.args()
	args["movies"] = movies
	found, err := read[struct {
		ShowID, MovieID, Movie, Distributor, ScreenID, Screen string
		CinemaID, Cinema, Currency, TimeZone, FilmWeekStarts  string
		StartsAt, Day                                         time.Time
		LevyHistory                                           levy.History
		Prices                                                []PriceReturn
	}](ctx, database, `
		SELECT s.id AS show_id, s.movie_id, m.title AS movie, m.distributor, s.screen_id, sc.name AS screen, s.cinema_id, c.name AS cinema,
		       c.currency, c.time_zone, c.film_week_starts, c.levy_history, s.starts_at, `+businessDay(showStart)+` AS day,
		       (SELECT jsonb_agg(p ORDER BY price, type) FROM (`+livePrices+`) p) AS prices
		FROM shows s JOIN cinemas c ON c.id = s.cinema_id JOIN movies m ON m.id = s.movie_id JOIN screens sc ON sc.id = s.screen_id
		WHERE s.status <> 'cancelled' AND (@movies::text[] IS NULL OR s.movie_id = ANY(@movies)) AND `+q.scope(showStart)+`
		ORDER BY s.starts_at, s.id`, args)
	if err != nil {
		return nil, err
	}
	var shows []Return
	for _, s := range found {
		zone, err := schedule.Zone(s.TimeZone)
		if err != nil {
			return nil, err
		}
		week := FilmWeek(s.Day, s.FilmWeekStarts)
		if !q.Week.IsZero() && !week.Equal(FilmWeek(q.Week, s.FilmWeekStarts)) {
			continue
		}
		charge(s.LevyHistory.On(s.Day), s.Prices)
		shows = append(shows, Return{
			CinemaID: s.CinemaID, Cinema: s.Cinema, Distributor: s.Distributor, MovieID: s.MovieID, Movie: s.Movie,
			Week: week.Format(time.DateOnly), Day: s.Day.Format(time.DateOnly), ScreenID: s.ScreenID, Screen: s.Screen,
			ShowID: s.ShowID, StartsAt: new(s.StartsAt.In(zone)), ReturnsTotal: noReturns(s.Currency), Prices: s.Prices,
		})
	}
	return shows, nil
}

// FilmWeek is the first day of the film week that a day is in. Weeks start on a weekday such as "thu".
func FilmWeek(day time.Time, starts string) time.Time {
	weekday, _ := schedule.ParseWeekday("", starts) // The database holds only weekdays.
	return day.AddDate(0, 0, -int(7+day.Weekday()-weekday)%7)
}

// moviesOf finds a distributor's movies however its name was typed, and is nil for a blank.
func moviesOf(ctx context.Context, q db.Querier, distributor string) (ids []string, err error) {
	if tidy.Line(distributor) == "" {
		return nil, nil
	}
	movies, err := db.All[struct{ ID, Distributor string }](ctx, q, `SELECT id, distributor FROM movies WHERE distributor <> ''`)
	for _, m := range movies {
		if tidy.Loose(m.Distributor) == tidy.Loose(distributor) {
			ids = append(ids, m.ID)
		}
	}
	if err == nil && ids == nil {
		// A mistyped name must not pass for a distributor whose movies sold nothing.
		err = problem.NotFound("distributor")
	}
	return ids, err
}
