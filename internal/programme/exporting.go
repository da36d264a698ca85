package programme

import (
	"context"
	"time"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/rules/schedule"
	"github.com/usher/usher/internal/rules/timetable"
)

// Period is the business days of an export.
type Period struct {
	From string `query:"from" maxLength:"40" example:"2027-03-25" doc:"The first business day. By default it is today."`
	To   string `query:"to" maxLength:"40" doc:"The last business day. By default every later show is included."`
}

// ExportSchedule gives the rows of a file that ImportSchedule reads.
func (p Programme) ExportSchedule(ctx context.Context, by auth.Caller, cinemaID string, period Period) ([][]any, error) {
	cinema, err := p.operated(ctx, by, cinemaID)
	if err != nil {
		return nil, err
	}
	shows, err := period.shows(ctx, p.Pool, cinema)
	if err != nil {
		return nil, err
	}
	screens, err := screenCells(ctx, p.Pool, cinemaID)
	if err != nil {
		return nil, err
	}
	list, err := db.All[Movie](ctx, p.Pool, `SELECT `+movieColumns+` FROM movies WHERE id = ANY($1)`, movieIDs(shows))
	movies := map[string]Movie{}
	for _, movie := range list {
		movies[movie.ID] = movie
	}
	entries := make([]timetable.Entry, len(shows))
	for i, s := range shows {
		entries[i] = timetable.Entry{
			StartsAt: s.StartsAt, Screen: screens[s.ScreenID], Movie: s.Title, Price: s.BasePrice, Runtime: movies[s.MovieID].RuntimeMinutes,
			Language: s.Language, Format: s.Format, Rating: movies[s.MovieID].AgeRating, Trailers: &s.TrailerMinutes, SalesOpenAt: s.SalesOpenAt,
			Capacity: s.Capacity,
		}
	}
	return timetable.Rows(entries, cinema.Currency), err
}

func (p Period) shows(ctx context.Context, q db.Querier, cinema Cinema) ([]titledShow, error) {
	first, err := dateOr("from", p.From, schedule.BusinessDay(time.Now().In(cinema.zone), cinema.DayStartsHour))
	if err != nil {
		return nil, err
	}
	last, err := dateOr("to", p.To, first.AddDate(1000, 0, 0))
	if err != nil {
		return nil, err
	}
	if last.Before(first) {
		return nil, problem.Invalid("invalid_period", "to", "The period ends before it begins.")
	}
	shows, err := showsOfDays(ctx, q, cinema, first, last)
	if len(shows) > timetable.MaxShows {
		return nil, problem.Invalid("too_many_shows", "to", "A file has at most %d shows. Export a shorter period.", timetable.MaxShows)
	}
	return shows, err
}

// screenCells says, by id, what finds each screen again: its name, or its id where another has the same name.
func screenCells(ctx context.Context, q db.Querier, cinemaID string) (map[string]string, error) {
	screens, err := screensOf(ctx, q, cinemaID)
	cells := map[string]string{}
	for _, screen := range screens {
		cells[screen.ID] = screen.ID
		if found, _ := screenNamed(screens, screen.Name); found.ID == screen.ID {
			cells[screen.ID] = screen.Name
		}
	}
	return cells, err
}
