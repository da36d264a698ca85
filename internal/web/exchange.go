package web

import (
	"net/url"
	"slices"
	"time"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/programme"
	"github.com/usher/usher/internal/rules/booking"
)

// replacing is the tickets that a page is about to exchange. Its address names them: ?replaces=ID&seat=F7&seat=F8.
type replacing struct {
	Booking booking.Booking `json:"-"`
	// Items are those of the named seats that are still valid, or of all valid ones if none is named.
	Items     []booking.Item `json:"items"`
	BookingID string         `json:"booking_id"`
	SameShow  bool           `json:"same_show"`
}

// readReplacing returns nil for an address that names no booking. When its tickets have gone, it leads to that booking's page.
func readReplacing(v *visit, bookingID, showID, bookingPages string) (*replacing, error) {
	if bookingID == "" {
		return nil, nil
	}
	b, err := read[booking.Booking](v, "/v1/bookings/%s", bookingID)
	if err != nil {
		return nil, err
	}
	r, named := &replacing{Booking: b, BookingID: b.ID, SameShow: b.ShowID == showID}, v.URL.Query()["seat"]
	for _, ticket := range b.ValidTickets() {
		if len(named) == 0 || slices.Contains(named, ticket.Seat) {
			r.Items = append(r.Items, b.ItemOf(ticket))
		}
	}
	if r.Items == nil {
		return nil, redirect(bookingPages + url.PathEscape(b.ID))
	}
	return r, nil
}

// Seats are those that are given up.
func (r replacing) Seats() (seats []string) {
	for _, item := range r.Items {
		seats = append(seats, item.Seat)
	}
	return seats
}

// Has reports whether a seat is given up.
func (r replacing) Has(seat string) bool { return slices.Contains(r.Seats(), seat) }

// Link leads to a page that goes on with the exchange.
func (r replacing) Link(path string) string {
	query := url.Values{"replaces": {r.BookingID}}
	if len(r.Items) < len(r.Booking.ValidTickets()) {
		query["seat"] = r.Seats()
	}
	return path + "?" + query.Encode()
}

// terms are those that the new tickets will have, which are counted back from the earlier of the two shows.
func (r replacing) terms(todays refundTerms) (refundTerms, error) {
	b := r.Booking
	old, err := termsOf(b.RefundTerms, b.Show.StartsAt, b.Show.TimeZone, b.Currency)
	if b.RefundTerms == (booking.RefundPolicy{}) || !old.LastUntil.Before(todays.LastUntil) {
		return todays, err
	}
	old.Started, old.Fee, old.KeepsBookingFee = todays.Started, todays.Fee, todays.KeepsBookingFee
	return old, err
}

// exchangePage asks which tickets to exchange, and for which show.
type exchangePage struct {
	replacing
	// AtCounter leads on to the counter, in place of the seat page.
	AtCounter bool
	Movies    []programme.ListedMovie
	MovieID   string
	// Days has the movie's shows that are on sale, by business day.
	Days [][]listing
}

func loadExchange(v *visit) (any, error) {
	p := exchangePage{AtCounter: v.Query("at") == "counter", MovieID: v.Query("movie")}
	r, err := readReplacing(v, v.PathValue("id"), "", "/bookings/")
	if err != nil {
		return nil, err
	}
	p.replacing = *r
	cinemaID := r.Booking.Show.CinemaID
	if p.MovieID == "" {
		show, err := read[listing](v, "/v1/shows/%s", r.Booking.ShowID)
		if err != nil {
			return nil, err
		}
		p.MovieID = show.MovieID
	}
	if p.Movies, err = readAll[programme.ListedMovie](v, "/v1/movies?sort=title&cinema_id=%s", cinemaID); err != nil {
		return nil, err
	}
	today := time.Now().In(r.Booking.Show.StartsAt.Location()).AddDate(0, 0, -1).Format(time.DateOnly)
	shows, err := readAll[listing](v, "/v1/shows?cinema_id=%s&movie_id=%s&from=%s", cinemaID, p.MovieID, today)
	for _, show := range shows {
		if p.AtCounter && show.CounterSales != booking.SalesOpen || !p.AtCounter && !show.OnSale {
			continue
		}
		if last := len(p.Days) - 1; last >= 0 && p.Days[last][0].BusinessDay == show.BusinessDay {
			p.Days[last] = append(p.Days[last], show)
		} else {
			p.Days = append(p.Days, []listing{show})
		}
	}
	return p, err
}

// mayExchange reports whether the visitor of a booking's page could exchange its tickets now. A link
// that the browser keeps beside another sign-in opens that page, and books nothing.
func (v *visit) mayExchange(b booking.Booking) bool {
	isOpen := v.Me.ID == b.CustomerID && b.Channel == booking.Online && time.Now().Before(b.Show.ExchangesCloseAt)
	return len(b.ValidTickets()) > 0 && (isOpen || auth.Caller{Grants: v.Me.Grants}.Can(b.Show.CinemaID, auth.Support))
}
