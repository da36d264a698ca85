package web

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/usher/usher/internal/base/page"
	"github.com/usher/usher/internal/programme"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/rules/pricing"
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

// listing is a show as a moviegoer is offered it.
type listing struct{ programme.Show }

// SecondsToSale is how long to wait before looking again at a show that is not
// on sale yet. It is at most a day, as browsers' timers overflow.
func (l listing) SecondsToSale() int {
	return int(min(time.Until(*l.SalesOpenAt), 24*time.Hour).Seconds()) + 1
}

// From is the lowest price of the cinema's default ticket type.
func (l listing) From() int64 {
	if len(l.Prices) == 0 {
		return l.BasePrice
	}
	usual := slices.DeleteFunc(slices.Clone(l.Prices), func(p pricing.ListPrice) bool { return p.Type != l.Prices[0].Type })
	return slices.MinFunc(usual, func(a, b pricing.ListPrice) int { return cmp.Compare(a.Price, b.Price) }).Price
}

// Extras are the booking fee and the added tax of the dearest ticket, or nil where prices have neither.
func (l listing) Extras() *pricing.Extras {
	if len(l.Prices) == 0 {
		return nil
	}
	if dearest := slices.MaxFunc(l.Prices, func(a, b pricing.ListPrice) int { return cmp.Compare(a.Price, b.Price) }); dearest.Extras != (pricing.Extras{}) {
		return &dearest.Extras
	}
	return nil
}

// NearlyFull holds when at most a tenth of the seats are left.
func (l listing) NearlyFull() bool { return l.SeatsAvailable*10 <= l.SeatsTotal }

// AfterMidnight holds for a late show that is listed under the day before.
func (l listing) AfterMidnight() bool { return l.StartsAt.Format(time.DateOnly) != l.BusinessDay }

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
