package web

import (
	"fmt"
	"slices"
	"time"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/page"
	"github.com/usher/usher/internal/programme"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/rules/seating"
	"github.com/usher/usher/internal/store"
	"github.com/usher/usher/internal/support"
)

func (d *desk) bookings() {
	// A customer who quotes a reference may not say which cinema it is for.
	cinemaID := d.Cinema.ID
	if d.Query("q") != "" {
		cinemaID = ""
	}
	keep[page.List[support.BookingSummary]](d, "Bookings", "/v1/support/bookings?cinema_id=%s&q=%s&status=%s&date=%s&show_id=%s&cursor=%s",
		cinemaID, d.Query("q"), d.Query("status"), d.Query("date"), d.Query("show"), d.Query("cursor"))
	d.reservations()
	if id := d.Query("show"); id != "" {
		keep[programme.Show](d, "Show", "/v1/shows/%s", id)
	}
}

// attention spans the visitor's cinemas, so that nothing waits unseen at another.
func (d *desk) attention() {
	keep[page.List[support.AttentionItem]](d, "Items", "/v1/attention?cursor=%s", d.Query("cursor"))
}

func (d *desk) booking() {
	b := keep[booking.Booking](d, "Booking", "/v1/bookings/%s", d.PathValue("id"))
	d.workAt(b.Show.CinemaID)
	details := keep[support.BookingDetails](d, "Details", "/v1/bookings/%s/details", b.ID)
	d.Page["Story"] = story(keepAll[store.Event](d, "Events", "/v1/bookings/%s/events", b.ID), b.Currency, details)
	d.Page["Refundable"] = slices.ContainsFunc(b.Tickets, func(t booking.Ticket) bool { return t.Status != booking.Void }) ||
		b.GiftCard != nil && b.Status == booking.Confirmed
	d.Page["Exchangeable"] = len(replacing{Booking: b}.Valid()) > 0
	d.Page["Reseatable"] = !seating.ArePlaces(b.Seats) && (len(b.LiveSeats()) > 0 || b.Reservation != nil && b.ExpiresInSeconds > 0)
	d.Page["Ended"] = whyEnded(b)
	if d.May(auth.Support) {
		keepAll[support.BookingMessage](d, "Messages", "/v1/bookings/%s/messages", b.ID)
	}
}

// whyEnded names the text that says why a booking ended. The stored reason alone would
// call a payer unpaid, and a refund that is still owed done.
func whyEnded(b booking.Booking) string {
	if b.EndedReason == nil {
		return ""
	}
	switch reason := *b.EndedReason; {
	case reason == booking.Refunded && b.AmountOwed > 0:
		return "refund_owed"
	case (reason == booking.Timeout || reason == booking.PaymentFailed) && len(b.Refunds) > 0:
		return string(b.Refunds[0].Reason)
	default:
		return string(reason)
	}
}

// step is an event of a booking, or the same event for several of its seats.
type step struct {
	store.Event
	Seats []string
	// OldSeats are those that a reseated party has left for Seats.
	OldSeats []string
	booking.Money
	// Payment is set when the step is its arrival, and ByHand when it is a refund paid that way.
	Payment *support.PaymentDetails
	ByHand  bool
	// Goodwill is set when the step is its giving.
	Goodwill *support.GoodwillDetails
}

// story tells a booking's events, with what befell several seats at once as one step.
func story(events []store.Event, currency string, details support.BookingDetails) (steps []step) {
	for _, event := range events {
		// The exchange's own event tells of a refund that moves no money.
		if event.Data["reason"] == string(booking.Exchanged) && event.Data["amount"] == 0.0 {
			continue
		}
		last := len(steps) - 1
		if last < 0 || event.Seat == nil || steps[last].Type != event.Type || event.At.Sub(steps[last].At) > time.Second {
			steps, last = append(steps, stepOf(event, currency, details)), last+1
		}
		if event.Seat != nil {
			steps[last].Seats = append(steps[last].Seats, *event.Seat)
		}
	}
	return steps
}

func stepOf(event store.Event, currency string, details support.BookingDetails) step {
	amount, _ := event.Data["amount"].(float64)
	s := step{Event: event, Money: booking.Money{Amount: int64(amount), Currency: currency}, ByHand: event.Data["by_hand"] == true}
	s.OldSeats, s.Seats = textsIn(event.Data["old_seats"]), textsIn(event.Data["new_seats"])
	for _, p := range details.Payments {
		if p.ID == event.Data["id"] && event.Type == "payment.paid" {
			s.Payment, s.Money = &p, booking.Money{Amount: p.PaidAmount, Currency: p.PaidCurrency}
		}
	}
	for _, given := range details.Goodwill {
		if given.RefundID == event.Data["id"] && event.Type == "refund.pending" {
			s.Goodwill, s.Amount = &given, given.Amount
		}
	}
	for _, refund := range details.Refunds {
		if refund.ID == event.Data["id"] {
			s.Currency = refund.Currency
		}
	}
	return s
}

// textsIn reads a JSON list of strings.
func textsIn(list any) (texts []string) {
	values, _ := list.([]any)
	for _, value := range values {
		texts = append(texts, fmt.Sprint(value))
	}
	return texts
}

// comingShows reads the shows of a day that have not ended.
func (d *desk) comingShows() {
	_, shows := d.showsOfDay("")
	d.Page["Shows"] = slices.DeleteFunc(shows, func(show programme.Show) bool { return show.EndsAt.Before(time.Now()) })
}
