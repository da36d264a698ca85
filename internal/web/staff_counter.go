package web

import (
	"time"

	"github.com/usher/usher/internal/programme"
	"github.com/usher/usher/internal/rules/booking"
)

func (d *desk) counter() {
	d.comingShows()
	d.ownShift()
	shows, _ := d.Page["Shows"].([]programme.Show)
	d.Page["Next"] = nextShow(shows, time.Now())
}

// nextShow is the id of the show that the next customer most likely wants. Of those
// with seats to sell, it is the first whose movie has not begun, or else the last.
func nextShow(shows []programme.Show, now time.Time) (id string) {
	for _, show := range shows {
		if show.CounterSales != booking.SalesOpen || show.SeatsAvailable == 0 {
			continue
		}
		if id = show.ID; show.StartsAt.Add(time.Duration(show.TrailerMinutes) * time.Minute).After(now) {
			break
		}
	}
	return id
}
