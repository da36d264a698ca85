package programme

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/rules/schedule"
	"github.com/usher/usher/internal/rules/timetable"
)

const (
	// maxLineupSeats keeps the transaction of an import or a copy well within its minute.
	maxLineupSeats = 1_000_000
	// maxFaults is the most that a refusal lists.
	maxFaults = 200
)

// Lineup is what an import or a copy has done, or in a dry run would do.
type Lineup struct {
	Created        int               `json:"created"`
	Unchanged      int               `json:"unchanged" doc:"Shows that were there already, cancelled ones included."`
	Shows          []LineupShow      `json:"shows"`
	NewMovies      []string          `json:"new_movies,omitempty" doc:"The titles that an import adds."`
	IgnoredColumns []string          `json:"ignored_columns,omitempty" doc:"The headings of a file's columns that mean nothing to usher."`
	Skipped        []timetable.Fault `json:"skipped,omitempty" doc:"What a copy with skip_problems leaves out."`
}

// LineupShow is a show of an import or a copy.
type LineupShow struct {
	ID        string    `json:"id,omitempty" doc:"Absent for a new show in a dry run."`
	Row       int       `json:"row,omitempty" doc:"Its row in the file."`
	Outcome   string    `json:"outcome" enum:"created,unchanged,cancelled" doc:"A show that was cancelled stays so."`
	StartsAt  time.Time `json:"starts_at"`
	EndsAt    time.Time `json:"ends_at"`
	Screen    string    `json:"screen"`
	Movie     string    `json:"movie"`
	BasePrice int64     `json:"base_price"`
	Language  string    `json:"language"`
	Format    string    `json:"format"`
}

// titledShow is a show with its movie's title, and the row of the file that it comes from, if any.
type titledShow struct {
	showRow
	Title string
	row   int
}

// lineup gathers many shows of different movies and screens, and finds every one that doesn't fit.
type lineup struct {
	*edit
	Lineup
	dryRun  bool
	screens []ScreenSummary
	// onScreen has the stored shows and the new ones, by their screen's id.
	onScreen map[string][]titledShow
	added    []showRow
	seats    int
	faults   []timetable.Fault
}

// newLineup reads the cinema's shows that could be in the way of those from first to last.
func (e *edit) newLineup(ctx context.Context, first, last time.Time, dryRun bool) (*lineup, error) {
	screens, err := screensOf(ctx, e, e.cinema.ID)
	if err != nil {
		return nil, err
	}
	if e.cinema.Retired {
		return nil, retiredProblem("cinema")
	}
	// A show and its cleaning gap last less than three days.
	shows, err := showsBetween(ctx, e, e.cinema, first.AddDate(0, 0, -3), last.AddDate(0, 0, 3))
	l := &lineup{edit: e, Lineup: Lineup{Shows: []LineupShow{}}, dryRun: dryRun, screens: screens, onScreen: map[string][]titledShow{}}
	for _, show := range shows {
		l.onScreen[show.ScreenID] = append(l.onScreen[show.ScreenID], show)
	}
	return l, err
}

func screensOf(ctx context.Context, q db.Querier, cinemaID string) ([]ScreenSummary, error) {
	return db.All[ScreenSummary](ctx, q, `SELECT `+screenColumns+` FROM screens WHERE cinema_id = $1 ORDER BY created_at, id`, cinemaID)
}

// showsBetween lists the shows that start at from or later and before until, cancelled ones too.
func showsBetween(ctx context.Context, q db.Querier, cinema Cinema, from, until time.Time) ([]titledShow, error) {
	shows, err := db.All[titledShow](ctx, q, `SELECT `+showColumns+`, title FROM shows JOIN movies ON movies.id = movie_id
		WHERE cinema_id = $1 AND starts_at >= $2 AND starts_at < $3 ORDER BY starts_at, screen_id`, cinema.ID, from, until)
	for i := range shows {
		inZone(cinema.zone, &shows[i].StartsAt, &shows[i].EndsAt, &shows[i].BusyUntil, shows[i].SalesOpenAt)
	}
	return shows, err
}

// showsOfDays lists the shows of some business days, without the cancelled ones.
func showsOfDays(ctx context.Context, q db.Querier, cinema Cinema, first, last time.Time) ([]titledShow, error) {
	shows, err := showsBetween(ctx, q, cinema, first.AddDate(0, 0, -1), last.AddDate(0, 0, 3))
	return slices.DeleteFunc(shows, func(s titledShow) bool {
		day := schedule.BusinessDay(s.StartsAt, cinema.DayStartsHour)
		return s.Status == Cancelled || day.Before(first) || day.After(last)
	}), err
}

// stored finds the show of one of the movies that a screen had at a time before this lineup.
// It finds a cancelled one too, so that doing the same again doesn't bring that back.
func (l *lineup) stored(screenID string, start time.Time, movies ...Movie) (found titledShow, ok bool) {
	for _, s := range l.onScreen[screenID] {
		if s.ID != "" && s.StartsAt.Equal(start) && (!ok || found.Status == Cancelled) &&
			slices.ContainsFunc(movies, func(m Movie) bool { return m.ID == s.MovieID }) {
			found, ok = s, true
		}
	}
	return found, ok
}

// keep counts a show that was there already.
func (l *lineup) keep(show titledShow, screen ScreenSummary) {
	l.Unchanged++
	if show.Status == Cancelled {
		l.list(show, screen, "cancelled")
	} else {
		l.list(show, screen, "unchanged")
	}
}

// add takes a new show if it fits.
func (l *lineup) add(show titledShow, movie Movie, screen ScreenSummary) *timetable.Fault {
	show.ID, show.MovieID, show.Title, show.ScreenID = "", movie.ID, movie.Title, screen.ID
	l.setEnd(&show.showRow, movie)
	switch {
	case checkStart(show.StartsAt) != nil:
		return timetable.NewFault("start_in_past", "date", show.StartsAt.Format(spoken), "")
	case screen.Retired:
		return timetable.NewFault("retired", "screen", screen.Name, "")
	case movie.Retired:
		return timetable.NewFault("retired", "movie", movie.Title, "")
	}
	for i := range l.onScreen[screen.ID] {
		switch other := &l.onScreen[screen.ID][i]; {
		case other.Status == Cancelled || !other.StartsAt.Before(show.BusyUntil) || !show.StartsAt.Before(other.BusyUntil):
		case other.row > 0:
			return timetable.NewFault("row_overlaps", "time", screen.Name, strconv.Itoa(other.row))
		default:
			return timetable.NewFault("show_overlaps", "time", screen.Name,
				fmt.Sprintf("%s (%s–%s)", other.Title, schedule.ClockOf(other.StartsAt), schedule.ClockOf(other.BusyUntil)))
		}
	}
	l.onScreen[screen.ID] = append(l.onScreen[screen.ID], show)
	if !l.dryRun {
		show.ID = db.NewID()
	}
	l.added, l.seats = append(l.added, show.showRow), l.seats+screen.Capacity
	l.Created++
	l.list(show, screen, "created")
	return nil
}

func (l *lineup) list(s titledShow, screen ScreenSummary, outcome string) {
	l.Shows = append(l.Shows, LineupShow{
		ID: s.ID, Row: s.row, Outcome: outcome, StartsAt: s.StartsAt, EndsAt: s.EndsAt,
		Screen: screen.Name, Movie: s.Title, BasePrice: s.BasePrice, Language: s.Language, Format: s.Format,
	})
}

// save stores the new movies and shows, or refuses with every fault.
func (l *lineup) save(ctx context.Context, movies []Movie) error {
	switch {
	case len(l.faults) > 0:
		return scheduleProblem(l.faults)
	case l.seats > maxLineupSeats:
		return problem.New(problem.KindInvalid, "too_many_shows",
			"These shows have %d seats together, and at most %d can be added at once.", l.seats, maxLineupSeats)
	case l.dryRun:
		return nil
	}
	for _, movie := range movies {
		if err := insertMovie(ctx, l, movie); err != nil {
			return err
		}
	}
	return l.insertShows(ctx, l.added)
}

func scheduleProblem(faults []timetable.Fault) error {
	slices.SortStableFunc(faults, func(a, b timetable.Fault) int { return cmp.Compare(a.Row, b.Row) })
	first := faults[0]
	where := fmt.Sprintf("row %d, column %s", first.Row, first.Column)
	if first.ShowID != "" {
		where = "the show of " + first.StartsAt.Format(spoken)
	}
	return problem.New(problem.KindInvalid, "invalid_schedule", "Nothing was added. Problem 1 of %d is with %s: %s", len(faults), where, first.Detail).
		With("problems", faults[:min(len(faults), maxFaults)]).With("problem_count", len(faults))
}
