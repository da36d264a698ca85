package programme

import (
	"cmp"
	"context"
	"strconv"
	"time"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/tidy"
	"github.com/usher/usher/internal/rules/timetable"
)

// ImportOptions say how a schedule's file is imported.
type ImportOptions struct {
	DryRun    bool   `query:"dry_run" doc:"Check the file and list its shows, but add none."`
	DateOrder string `query:"date_order" enum:"dmy,mdy" doc:"How to read 03/04/2027, where no other date of the file tells."`
}

// importer matches the rows of a file to the cinema's screens and to movies.
type importer struct {
	*lineup
	// movies are the stored and the new ones, by the loose form of their title.
	movies    map[string][]Movie
	newMovies []Movie
}

// ImportSchedule adds all the shows of a CSV file or a workbook that are not there yet, or none.
func (p Programme) ImportSchedule(ctx context.Context, by auth.Caller, cinemaID string, file []byte, o ImportOptions) (done Lineup, err error) {
	err = p.edit(ctx, by, "cinema", cinemaID, func(e *edit) error {
		table, err := timetable.Read(file, timetable.Locale{Zone: e.cinema.zone, Currency: e.cinema.Currency, DateOrder: o.DateOrder})
		if err != nil {
			return err
		}
		var im importer
		first, last := span(table.Entries)
		if im.lineup, err = e.newLineup(ctx, first, last, o.DryRun); err != nil {
			return err
		}
		if err := im.findMovies(ctx, table.Entries); err != nil {
			return err
		}
		im.faults, im.IgnoredColumns = table.Faults, table.IgnoredColumns
		for _, entry := range table.Entries {
			for _, fault := range im.take(entry) {
				if fault != nil {
					fault.Row = entry.Row
					im.faults = append(im.faults, *fault)
				}
			}
		}
		done = im.Lineup
		return im.save(ctx, im.newMovies)
	})
	return done, err
}

func span(entries []timetable.Entry) (first, last time.Time) {
	for _, entry := range entries {
		if start := entry.StartsAt; !start.IsZero() && (first.IsZero() || start.Before(first)) {
			first = start
		}
		if entry.StartsAt.After(last) {
			last = entry.StartsAt
		}
	}
	return first, last
}

// findMovies locks the movies that the entries name, and makes those that are missing and have a runtime in some row.
func (im *importer) findMovies(ctx context.Context, entries []timetable.Entry) error {
	// A chain's cinemas import the same new titles on the same morning, and must not each add them.
	if _, err := im.Exec(ctx, `SELECT pg_advisory_xact_lock(hashtext('imported movies'))`); err != nil {
		return err
	}
	named, ratings := map[string]bool{}, map[string]string{}
	for _, entry := range entries {
		key := tidy.Loose(entry.Movie)
		named[key], ratings[key] = true, cmp.Or(ratings[key], entry.Rating)
	}
	titles, err := db.All[struct{ ID, Title string }](ctx, im, `SELECT id, title FROM movies`)
	if err != nil {
		return err
	}
	var ids []string
	for _, m := range titles {
		if named[tidy.Loose(m.Title)] {
			ids = append(ids, m.ID)
		}
	}
	stored, err := lockMovies(ctx, im, ids)
	im.movies = map[string][]Movie{}
	for _, m := range stored {
		im.movies[tidy.Loose(m.Title)] = append(im.movies[tidy.Loose(m.Title)], m)
	}
	for _, entry := range entries {
		if key := tidy.Loose(entry.Movie); key != "" && entry.Runtime > 0 && im.movies[key] == nil {
			movie := Movie{ID: db.NewID(), Title: entry.Movie, RuntimeMinutes: entry.Runtime, AgeRating: ratings[key]}
			im.movies[key], im.newMovies, im.NewMovies = []Movie{movie}, append(im.newMovies, movie), append(im.NewMovies, movie.Title)
		}
	}
	return err
}

// lockMovies keeps the movies' runtimes as they are until the edit ends.
func lockMovies(ctx context.Context, q db.Querier, ids []string) ([]Movie, error) {
	return db.All[Movie](ctx, q, `SELECT `+movieColumns+` FROM movies WHERE id = ANY($1) ORDER BY id FOR SHARE`, ids)
}

// take adds or keeps an entry's show. Some of the faults that it returns may be nil.
func (im *importer) take(entry timetable.Entry) []*timetable.Fault {
	screen, screenFault := screenNamed(im.screens, entry.Screen)
	namesakes := im.movies[tidy.Loose(entry.Movie)]
	if show, ok := im.stored(screen.ID, entry.StartsAt, namesakes...); ok && !entry.Faulty {
		show.row = entry.Row
		im.keep(show, screen)
		return []*timetable.Fault{im.difference(entry, show)}
	}
	movie, movieFault := chooseMovie(entry, namesakes)
	if entry.Faulty || screenFault != nil || movieFault != nil {
		return []*timetable.Fault{screenFault, movieFault}
	}
	if entry.Capacity > screen.Capacity {
		return []*timetable.Fault{timetable.NewFault("invalid_capacity", "unreserved", strconv.Itoa(entry.Capacity), strconv.Itoa(screen.Capacity))}
	}
	show := titledShow{row: entry.Row, showRow: showRow{
		Status: Scheduled, StartsAt: entry.StartsAt, BasePrice: entry.Price, Language: entry.Language, Format: entry.Format, SalesOpenAt: entry.SalesOpenAt,
		Capacity: entry.Capacity,
	}}
	set(&show.TrailerMinutes, entry.Trailers)
	return []*timetable.Fault{im.add(show, movie, screen)}
}

// difference finds a cell that says something else than the stored show does, and would be lost unseen.
func (im *importer) difference(entry timetable.Entry, show titledShow) *timetable.Fault {
	var trailers string
	if entry.Trailers != nil {
		trailers = strconv.Itoa(*entry.Trailers)
	}
	spell := func(t *time.Time) string {
		if t == nil {
			return ""
		}
		return t.Format(spoken)
	}
	for _, c := range []struct{ column, given, stored string }{
		{"price", timetable.SpellPrice(entry.Price, im.cinema.Currency), timetable.SpellPrice(show.BasePrice, im.cinema.Currency)},
		{"language", entry.Language, show.Language},
		{"format", entry.Format, show.Format},
		{"trailers", trailers, strconv.Itoa(show.TrailerMinutes)},
		{"sales_open_at", spell(entry.SalesOpenAt), spell(show.SalesOpenAt)},
		{"unreserved", timetable.SpellCapacity(entry.Capacity), timetable.SpellCapacity(show.Capacity)},
	} {
		if show.Status != Cancelled && c.given != "" && plain(c.given) != plain(c.stored) {
			return timetable.NewFault("show_differs", c.column, c.given, c.stored)
		}
	}
	return nil
}
