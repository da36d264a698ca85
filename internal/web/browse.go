package web

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/usher/usher/internal/base/page"
	"github.com/usher/usher/internal/programme"
	"github.com/usher/usher/internal/rules/booking"
)

type moviesPage struct {
	page.List[programme.ListedMovie]
	// Featured heads the first page of a list that is not searched.
	Featured       *programme.ListedMovie
	Cities         []string
	SellsGiftCards bool
	// TakesGiftCards holds if any cinema does.
	TakesGiftCards bool
}

func loadMovies(v *visit) (_ any, err error) {
	var p moviesPage
	p.List, err = read[page.List[programme.ListedMovie]](v, "/v1/movies?showing=true&limit=48&q=%s&city=%s&cursor=%s",
		v.Query("q"), v.Query("city"), v.Query("cursor"))
	if err != nil {
		return nil, err
	}
	if len(p.Items) > 0 && v.Query("q") == "" && v.Query("cursor") == "" {
		p.Featured = &p.Items[0]
	}
	cinemas, err := readAll[programme.Cinema](v, "/v1/cinemas")
	for _, cinema := range cinemas {
		p.Cities = append(p.Cities, cinema.City)
		p.SellsGiftCards = p.SellsGiftCards || cinema.SellsGiftCards()
		p.TakesGiftCards = p.TakesGiftCards || cinema.TakesGiftCards
	}
	slices.Sort(p.Cities)
	p.Cities = slices.Compact(p.Cities)
	return p, err
}

// showDay is a business day on which a movie plays.
type showDay struct {
	Key   string
	Date  time.Time
	Today bool
}

type moviePage struct {
	programme.Movie
	Days []showDay
	Day  string
	// Cinemas has the day's shows, one list for each cinema.
	Cinemas [][]listing
}

func loadMovie(v *visit) (_ any, err error) {
	var p moviePage
	if p.Movie, err = read[programme.Movie](v, "/v1/movies/%s", v.PathValue("id")); err != nil {
		return nil, err
	}
	shows, err := readAll[listing](v, "/v1/shows?movie_id=%s&city=%s", p.ID, v.Query("city"))
	if err != nil {
		return nil, err
	}
	shows = slices.DeleteFunc(shows, func(l listing) bool { return l.Sales == booking.SalesClosed })
	// They come by their start, and stay so within each cinema.
	slices.SortStableFunc(shows, func(a, b listing) int {
		return cmp.Or(strings.Compare(a.BusinessDay, b.BusinessDay), strings.Compare(a.City, b.City),
			strings.Compare(a.Cinema, b.Cinema), strings.Compare(a.CinemaID, b.CinemaID))
	})
	for _, show := range shows {
		if len(p.Days) == 0 || p.Days[len(p.Days)-1].Key != show.BusinessDay {
			date, err := time.Parse(time.DateOnly, show.BusinessDay)
			if err != nil {
				return nil, err
			}
			today := time.Now().In(show.StartsAt.Location()).Format(time.DateOnly)
			p.Days = append(p.Days, showDay{show.BusinessDay, date, show.BusinessDay == today})
		}
		if p.Day == "" || show.BusinessDay == v.Query("day") {
			p.Day = show.BusinessDay
		}
	}
	for _, show := range shows {
		if show.BusinessDay != p.Day {
			continue
		}
		if last := len(p.Cinemas) - 1; last >= 0 && p.Cinemas[last][0].CinemaID == show.CinemaID {
			p.Cinemas[last] = append(p.Cinemas[last], show)
		} else {
			p.Cinemas = append(p.Cinemas, []listing{show})
		}
	}
	return p, nil
}
