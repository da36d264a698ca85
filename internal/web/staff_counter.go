package web

import (
	"slices"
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

// comingShows reads the shows of a day that have not ended.
func (d *desk) comingShows() {
	_, shows := d.showsOfDay("")
	d.Page["Shows"] = slices.DeleteFunc(shows, func(show programme.Show) bool { return show.EndsAt.Before(time.Now()) })
}

// sale is the counter's page of a show.
func (d *desk) sale() {
	show := d.showAndRoom()
	if d.err == nil {
		d.Page["Replacing"], d.err = readReplacing(d.visit, d.Query("replaces"), show.ID, "/staff/bookings/")
	}
}

func (d *desk) sellCard() {
	if d.workAt(d.Query("cinema")); d.err == nil && !d.Cinema.SellsGiftCards() {
		d.err = errNotFound
	}
}
