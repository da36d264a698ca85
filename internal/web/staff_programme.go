package web

import (
	"slices"
	"time"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/page"
	"github.com/usher/usher/internal/programme"
	"github.com/usher/usher/internal/rush/waitingroom"
	"github.com/usher/usher/internal/store"
	"github.com/usher/usher/internal/support"
)

func (d *desk) movies() {
	keep[page.List[programme.ListedMovie]](d, "Movies", "/v1/movies?sort=title&include_retired=true&q=%s&cursor=%s", d.Query("q"), d.Query("cursor"))
}

func (d *desk) screens() {
	// Retiring one needs its ETag, which covers the plan that the list leaves out.
	var screens []programme.Screen
	for _, listed := range keepAll[programme.ScreenSummary](d, "Screens", "/v1/cinemas/%s/screens?include_retired=true", d.Cinema.ID) {
		screens = append(screens, keep[programme.Screen](d, "Screen", "/v1/screens/%s", listed.ID))
	}
	d.Page["Screens"] = screens
}

func (d *desk) screen() {
	if d.PathValue("id") == "new" {
		d.workAt(d.Query("cinema"))
		return
	}
	d.workAt(keep[programme.Screen](d, "Screen", "/v1/screens/%s", d.PathValue("id")).CinemaID)
}

// showsOfDay reads the shows of the business day in the address, by default today.
func (d *desk) showsOfDay(status string) (time.Time, []programme.Show) {
	day := d.date("date", d.Today)
	d.Page["Day"] = day
	return day, keepAll[programme.Show](d, "Shows", "/v1/shows?business_days=true&cinema_id=%s&date=%s&status=%s",
		d.Cinema.ID, day.Format(time.DateOnly), status)
}

// showChoices reads the movies and screens that a show can be given.
func (d *desk) showChoices() []programme.ScreenSummary {
	keepAll[programme.ListedMovie](d, "Movies", "/v1/movies?sort=title")
	return keepAll[programme.ScreenSummary](d, "Screens", "/v1/cinemas/%s/screens", d.Cinema.ID)
}

// lane is a screen's day.
type lane struct {
	ScreenID, Screen string
	Slots            []slot
}

// slot is a show's place in its lane, in minutes from the timeline's start.
type slot struct {
	programme.Show
	Start, Length, Cleaning int
}

func (d *desk) schedule() {
	day, shows := d.showsOfDay("any")
	var lanes []lane
	for _, screen := range d.showChoices() {
		lanes = append(lanes, lane{ScreenID: screen.ID, Screen: screen.Name})
	}
	// By the clock on the wall, so that the hour marks hold on the day that it changes.
	minute := func(t time.Time) int {
		return int(time.Date(t.Year(), t.Month(), t.Day(), t.Hour(), t.Minute(), 0, 0, time.UTC).Sub(day).Minutes())
	}
	first, last := max(10, d.Cinema.DayStartsHour), 24
	var cancelled []programme.Show
	for _, show := range shows {
		if show.Status == programme.Cancelled {
			cancelled = append(cancelled, show)
			continue
		}
		// Shows come in order, so the first one settles the first hour.
		first, last = min(first, minute(show.StartsAt)/60), max(last, (minute(show.BusyUntil)+59)/60)
		i := slices.IndexFunc(lanes, func(l lane) bool { return l.ScreenID == show.ScreenID })
		if i < 0 {
			i, lanes = len(lanes), append(lanes, lane{ScreenID: show.ScreenID, Screen: show.Screen})
		}
		lanes[i].Slots = append(lanes[i].Slots, slot{
			show, minute(show.StartsAt) - first*60, int(show.EndsAt.Sub(show.StartsAt).Minutes()), int(show.BusyUntil.Sub(show.EndsAt).Minutes()),
		})
	}
	var hours []time.Time
	for hour := first; hour < last; hour++ {
		hours = append(hours, day.Add(time.Duration(hour)*time.Hour))
	}
	d.Page["Lanes"], d.Page["Hours"], d.Page["Cancelled"] = lanes, hours, cancelled
}

// showAndRoom reads the show in the path, and works at its cinema.
func (d *desk) showAndRoom() programme.Show {
	show := keep[programme.Show](d, "Show", "/v1/shows/%s", d.PathValue("id"))
	d.workAt(show.CinemaID)
	keep[programme.Screen](d, "Screen", "/v1/screens/%s", show.ScreenID)
	return show
}

func (d *desk) show() {
	show := d.showAndRoom()
	keep[store.Cancellation](d, "Cancellation", "/v1/shows/%s/cancellation", show.ID)
	keepAll[support.ShowEvent](d, "Changes", "/v1/shows/%s/events", show.ID)
	if d.May(auth.Operator) {
		d.Page["OtherHalls"] = slices.DeleteFunc(slices.Clone(d.showChoices()), func(screen programme.ScreenSummary) bool {
			return screen.ID == show.ScreenID || screen.Unreserved || show.Unreserved
		})
		d.offerConditions(show.OwnPrices)
		if keep[queueFlag](d, "Taken", "/v1/shows/%s/seats", show.ID).WaitingRoom {
			keep[waitingroom.WaitingRoom](d, "Room", "/v1/shows/%s/waiting-room", show.ID)
		}
	}
	if d.May(auth.Support) {
		keep[page.List[store.AddressHolds]](d, "Holds", "/v1/shows/%s/holds?limit=5", show.ID)
	}
	if seat := d.Query("seat"); seat != "" && d.May(auth.Support) {
		keepAll[support.SeatEvent](d, "History", "/v1/shows/%s/seats/%s/history", show.ID, seat)
	}
}
