package web

import (
	"slices"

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
	// The page is redrawn while the details have a refund under way. Read first, they are never ahead of the booking.
	details := keep[support.BookingDetails](d, "Details", "/v1/bookings/%s/details", d.PathValue("id"))
	b := keep[booking.Booking](d, "Booking", "/v1/bookings/%s", d.PathValue("id"))
	d.workAt(b.Show.CinemaID)
	d.Page["Story"] = story(keepAll[store.Event](d, "Events", "/v1/bookings/%s/events", b.ID), b.Currency, details)
	d.Page["Refundable"] = slices.ContainsFunc(b.Tickets, func(t booking.Ticket) bool { return t.Status != booking.Void }) ||
		b.GiftCard != nil && b.Status == booking.Confirmed
	d.Page["Exchangeable"] = len(b.ValidTickets()) > 0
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
