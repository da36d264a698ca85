package web

import (
	"slices"
	"time"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/programme"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/rules/pricing"
	"github.com/usher/usher/internal/rush/waitingroom"
)

// showVisit is a show and where the visitor stands with it.
type showVisit struct {
	Show  listing
	Holds []booking.Booking
	Place waitingroom.QueuePlace
	// Version is the show_version that Show is at least as new as.
	Version string
	// Replacing is nil unless the visitor has come to exchange tickets.
	Replacing  *replacing
	skipsQueue bool
}

// queueFlag is the part of a seat map that says whether buyers must queue.
type queueFlag struct {
	WaitingRoom bool `json:"waiting_room"`
}

func visitShow(v *visit) (s showVisit, err error) {
	id := v.PathValue("id")
	// First, so that the page's script hears of any change that the later reads miss.
	seats, err := read[struct {
		queueFlag
		ShowVersion string `json:"show_version"`
	}](v, "/v1/shows/%s/seats", id)
	if err != nil {
		return s, err
	}
	s.Version, s.Place = seats.ShowVersion, waitingroom.QueuePlace{Admitted: !seats.WaitingRoom, Status: waitingroom.NotJoined}
	if s.Replacing, err = readReplacing(v, v.Query("replaces"), id, "/bookings/"); err != nil {
		return s, err
	}
	// A buyer who has seats already must queue only to get more, which the booking will tell them.
	s.skipsQueue = s.Replacing != nil && (v.Can(auth.Support) || s.Replacing.SameShow && v.URL.Path == "/shows/"+id)
	if s.Show, err = read[listing](v, "/v1/shows/%s", id); err != nil || !v.Customer() {
		return s, err
	}
	if s.Holds, err = readAll[booking.Booking](v, "/v1/bookings?status=held&show_id=%s", id); err != nil {
		return s, err
	}
	s.Place, err = read[waitingroom.QueuePlace](v, "/v1/shows/%s/queue", id)
	return s, err
}

// Link is the show's page, or one below it, which goes on with any exchange.
func (s showVisit) Link(below string) string {
	if s.Replacing != nil {
		return s.Replacing.Link("/shows/" + s.Show.ID + below)
	}
	return "/shows/" + s.Show.ID + below
}

// TurnSeconds is how long an admitted buyer still has.
func (s showVisit) TurnSeconds() int { return int(time.Until(*s.Place.AdmittedUntil).Seconds()) }

func (s showVisit) mustQueue() bool {
	return !s.Place.Admitted && !s.skipsQueue && s.Show.Sales != booking.SalesClosed && s.Show.Status != programme.Cancelled
}

func loadQueue(v *visit) (any, error) {
	s, err := visitShow(v)
	if err == nil && !s.mustQueue() {
		return nil, redirect(s.Link(""))
	}
	return s, err
}

type showPage struct {
	showVisit
	Plan   programme.SeatPlan
	Cinema programme.Cinema
	Terms  refundTerms
	Ways   waysToPay
	// MembersGetMore holds when the show has ticket types that the visitor would be offered on signing in.
	MembersGetMore bool
}

// PartySizes are the numbers of seats that one booking can have.
func (p showPage) PartySizes() []int {
	sizes := make([]int, p.Cinema.MaxOnlineSeats)
	for i := range sizes {
		sizes[i] = i + 1
	}
	return sizes
}

// HasMembersPrices reports whether signing in would lower a price.
func (p showPage) HasMembersPrices() bool {
	return slices.ContainsFunc(p.Show.Prices, func(price pricing.ListPrice) bool {
		return price.MemberPrice != nil && *price.MemberPrice < price.Price
	})
}

func loadShow(v *visit) (_ any, err error) {
	var p showPage
	if p.showVisit, err = visitShow(v); err != nil {
		return nil, err
	}
	if p.mustQueue() {
		return nil, redirect(p.Link("/queue"))
	}
	if v.Me.Kind == "" || v.Me.Kind == "guest" {
		listed := len(p.Show.Prices)
		p.Show.Prices = slices.DeleteFunc(p.Show.Prices, func(price pricing.ListPrice) bool { return price.MembersOnly })
		p.MembersGetMore = len(p.Show.Prices) < listed
	}
	if p.Plan, err = read[programme.SeatPlan](v, "/v1/screens/%s", p.Show.ScreenID); err != nil {
		return nil, err
	}
	if p.Cinema, err = read[programme.Cinema](v, "/v1/cinemas/%s", p.Show.CinemaID); err != nil {
		return nil, err
	}
	if p.Terms, err = todaysTerms(p.Cinema, p.Show.StartsAt); err != nil {
		return nil, err
	}
	if p.Replacing != nil {
		if p.Terms, err = p.Replacing.terms(p.Terms); err != nil {
			return nil, err
		}
	}
	p.Ways, err = v.readWaysToPay()
	return p, err
}
