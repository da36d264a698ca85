package web

import (
	"time"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/page"
	"github.com/usher/usher/internal/till"
)

// shiftPages have no entry in the navigation. The counter and the dashboard lead to them.
func (s *site) shiftPages() {
	keepers := []auth.Role{auth.Cashier, auth.Operator}
	s.staffPage("/staff/shifts", "shifts", "shifts", keepers, (*desk).shifts)
	s.staffPage("/staff/shifts/{id}", "shifts", "shift", keepers, (*desk).shift)
}

// ownShift reads the visitor's latest shift at the desk's cinema, if they have had one. Only that can be open.
func (d *desk) ownShift() {
	own := keep[page.List[till.Shift]](d, "OwnShifts", "/v1/shifts?cinema_id=%s&cashier_id=%s&limit=1", d.Cinema.ID, d.Me.ID)
	if len(own.Items) > 0 {
		d.Page["Own"] = own.Items[0]
	}
}

// anyShift reads whether the desk's cinema works in shifts.
func (d *desk) anyShift() {
	keep[page.List[till.Shift]](d, "Shifts", "/v1/shifts?cinema_id=%s&limit=1", d.Cinema.ID)
}

func (d *desk) shifts() {
	d.workAt(d.Query("cinema"))
	d.ownShift()
	from, to := d.date("from", d.Today.AddDate(0, 0, -30)).Format(time.DateOnly), d.date("to", d.Today).Format(time.DateOnly)
	d.Page["From"], d.Page["To"] = min(from, to), max(from, to)
	// A shift that was left open shows however old it is.
	keepAll[till.Shift](d, "Open", "/v1/shifts?cinema_id=%s&status=open", d.Cinema.ID)
	keep[page.List[till.Shift]](d, "Closed", "/v1/shifts?cinema_id=%s&status=closed&from=%s&to=%s&cursor=%s",
		d.Cinema.ID, min(from, to), max(from, to), d.Query("cursor"))
}

func (d *desk) shift() {
	shift := keep[till.Shift](d, "Shift", "/v1/shifts/%s", d.PathValue("id"))
	d.workAt(shift.CinemaID)
	keepAll[till.Entry](d, "Entries", "/v1/shifts/%s/entries", shift.ID)
}
