package web

import (
	"cmp"
	"net/url"
	"slices"
	"time"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/installation"
	"github.com/usher/usher/internal/programme"
	"github.com/usher/usher/internal/rules/schedule"
)

// staffSection is an entry of the staff's navigation, served at /staff/<Name>.
type staffSection struct {
	Name, Group string
	// Roles may open it. It is mainly for the first.
	Roles []auth.Role
	load  func(*desk)
}

var staffSections = []staffSection{
	{"dashboard", "programme", []auth.Role{auth.Operator}, (*desk).dashboard},
	{"schedule", "programme", []auth.Role{auth.Operator, auth.Support}, (*desk).schedule},
	{"movies", "programme", []auth.Role{auth.Operator}, (*desk).movies},
	{"prices", "programme", []auth.Role{auth.Operator}, (*desk).prices},
	{"counter", "front", []auth.Role{auth.Cashier}, (*desk).counter},
	{"door", "front", []auth.Role{auth.Door}, (*desk).comingShows},
	{"bookings", "front", []auth.Role{auth.Support, auth.Cashier}, (*desk).bookings},
	{"attention", "front", []auth.Role{auth.Support}, (*desk).attention},
	{"gift-cards", "front", cardKeepers, (*desk).giftCards},
	{"screens", "setup", []auth.Role{auth.Operator}, (*desk).screens},
	{"cinemas", "setup", []auth.Role{auth.Operator}, func(*desk) {}},
	{"brand", "setup", []auth.Role{auth.Admin}, (*desk).brandPage},
	{"team", "setup", []auth.Role{auth.Admin}, (*desk).team},
	{"keys", "setup", []auth.Role{auth.Admin}, (*desk).keys},
}

func (s *site) staffPages() {
	for _, section := range staffSections {
		s.staffPage("/staff/"+section.Name, section.Name, section.Name, section.Roles, func(d *desk) {
			if d.workAt(d.Query("cinema")); d.err == nil {
				section.load(d)
			}
		})
	}
	s.lineupPages()
	s.groupPages()
	s.shiftPages()
	s.reportPages()
	s.staffPage("/staff/shows/{id}", "schedule", "show", []auth.Role{auth.Operator, auth.Support}, (*desk).show)
	s.staffPage("/staff/screens/{id}", "screens", "screen", []auth.Role{auth.Operator}, (*desk).screen)
	s.staffPage("/staff/counter/gift-card", "counter", "card-sale", []auth.Role{auth.Cashier}, (*desk).sellCard)
	s.staffPage("/staff/counter/{id}", "counter", "sale", []auth.Role{auth.Cashier}, (*desk).sale)
	s.staffPage("/staff/bookings/{id}", "bookings", "booking", []auth.Role{auth.Support, auth.Cashier}, (*desk).booking)
	s.staffPage("/staff/gift-cards/{id}", "gift-cards", "gift-card", cardKeepers, (*desk).giftCard)
	s.staffPage("/staff/restore", "attention", "restore", []auth.Role{auth.Door, auth.Cashier, auth.Operator, auth.Support}, func(d *desk) {
		if len(d.Cinemas) > 0 {
			d.workAt("")
		}
	})
	for _, home := range []string{"/staff", "/staff/{$}"} {
		s.page(home, "problem", func(v *visit) (any, error) {
			for _, section := range staffSections {
				if v.Can(section.Roles[0]) {
					return nil, redirect("/staff/" + section.Name)
				}
			}
			return nil, v.require()
		})
	}
}

// desk is a visit by staff, who work at one cinema at a time. It is the .Data of their pages.
type desk struct {
	*visit
	Section string
	// Cinemas are those where the visitor has a role that opens the page, retired ones last.
	Cinemas []programme.Cinema
	Cinema  programme.Cinema
	// Today is the cinema's business day.
	Today time.Time
	// Page is what the page has read, by name.
	Page map[string]any
	// err is the first failure. Reads after it do nothing.
	err error
}

func (s *site) staffPage(pattern, section, template string, roles []auth.Role, load func(*desk)) {
	s.page(pattern, "staff/"+template, func(v *visit) (any, error) {
		d := &desk{visit: v, Section: section, Page: map[string]any{}, err: v.require(roles...)}
		all := keepAll[programme.Cinema](d, "AllCinemas", "/v1/cinemas?include_retired=true")
		for _, retired := range []bool{false, true} {
			for _, cinema := range all {
				if cinema.Retired == retired && d.caller().Can(cinema.ID, roles...) {
					d.Cinemas = append(d.Cinemas, cinema)
				}
			}
		}
		keep[installation.Restore](d, "Restore", "/v1/installation/restore")
		load(d)
		return d, d.err
	})
}

// workAt chooses the desk's cinema, by default the first.
func (d *desk) workAt(cinemaID string) {
	i := slices.IndexFunc(d.Cinemas, func(c programme.Cinema) bool { return cinemaID == "" || c.ID == cinemaID })
	switch {
	case d.err != nil:
	case i >= 0:
		d.Cinema = d.Cinemas[i]
		var now time.Time
		now, d.err = local(d.Cinema.TimeZone, time.Now())
		d.Today = schedule.BusinessDay(now, d.Cinema.DayStartsHour)
	case cinemaID != "":
		d.err = errForbidden
	case d.Section == "cinemas" || d.Section == "brand" || d.Section == "team" || d.Section == "keys":
	case d.Can(auth.Operator):
		d.err = redirect("/staff/cinemas")
	default:
		d.err = errNotFound
	}
}

// keep reads from the API into the page.
func keep[T any](d *desk, name, path string, values ...string) (body T) {
	if d.err == nil {
		body, d.err = read[T](d.visit, path, values...)
		d.Page[name] = body
	}
	return body
}

// keepAll is keep for every page of a list.
func keepAll[T any](d *desk, name, path string, values ...string) (items []T) {
	if d.err == nil {
		items, d.err = readAll[T](d.visit, path, values...)
		d.Page[name] = items
	}
	return items
}

// date is a parameter of the address as a day.
func (d *desk) date(name string, otherwise time.Time) time.Time {
	if d.Query(name) == "" {
		return otherwise
	}
	date, err := schedule.ParseDate(name, d.Query(name))
	if err != nil {
		d.err = cmp.Or(d.err, error(errNotFound))
	}
	return date
}

func (d *desk) caller() auth.Caller { return auth.Caller{Grants: d.Me.Grants} }

// May reports whether the visitor has one of the roles at the desk's cinema.
func (d *desk) May(roles ...auth.Role) bool { return d.caller().Can(d.Cinema.ID, roles...) }

// MayEverywhere reports whether the visitor has the role at all cinemas.
func (d *desk) MayEverywhere(role auth.Role) bool { return d.caller().Can("", role) }

// Nav is the sections that the visitor may open, in their groups.
func (d *desk) Nav() (groups [][]staffSection) {
	for _, section := range staffSections {
		if !d.Can(section.Roles...) {
			continue
		}
		if section.Name == "gift-cards" && !d.Cinema.TakesGiftCards && d.Section != section.Name {
			continue
		}
		if len(groups) == 0 || groups[len(groups)-1][0].Group != section.Group {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], section)
	}
	return groups
}

// Link is a section's address, at the desk's cinema if the visitor may open it there.
func (d *desk) Link(name string) string {
	if slices.ContainsFunc(staffSections, func(s staffSection) bool { return s.Name == name && d.May(s.Roles...) }) {
		return "/staff/" + name + "?cinema=" + url.QueryEscape(d.Cinema.ID)
	}
	return "/staff/" + name
}

// List lets a template range over words of its own.
func (*desk) List(words ...string) []string { return words }
