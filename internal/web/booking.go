package web

import (
	"errors"
	"net/http"
	"slices"
	"time"

	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/programme"
	"github.com/usher/usher/internal/rules/bill"
	"github.com/usher/usher/internal/rules/booking"
)

// refundTerms are a cinema's terms for one show, as they stand now.
type refundTerms struct {
	FreeUntil, LastUntil time.Time
	// Free and Open say which of those times are still ahead.
	Free, Open bool
	Started    bool
	Fee        int64
	Currency   string

	KeepsBookingFee bool
}

// todaysTerms are those that a cinema sells on now.
func todaysTerms(cinema programme.Cinema, startsAt time.Time) (refundTerms, error) {
	policy := booking.RefundPolicy{FreeMinutes: cinema.FreeRefundMinutes, LastMinutes: cinema.LastRefundMinutes, Fee: cinema.RefundFee,
		KeepsBookingFee: cinema.BookingFee > 0 && !cinema.BookingFeeRefundable}
	return termsOf(policy, startsAt, cinema.TimeZone, cinema.Currency)
}

func termsOf(policy booking.RefundPolicy, startsAt time.Time, zone, currency string) (refundTerms, error) {
	startsAt, err := local(zone, startsAt)
	if err != nil {
		return refundTerms{}, err
	}
	before := func(minutes int) time.Time { return startsAt.Add(-time.Duration(minutes) * time.Minute) }
	terms := refundTerms{FreeUntil: before(policy.FreeMinutes), LastUntil: before(policy.LastMinutes), Fee: policy.Fee, Currency: currency}
	if terms.Fee == 0 {
		terms.FreeUntil = terms.LastUntil
	}
	terms.Free, terms.Open = time.Now().Before(terms.FreeUntil), time.Now().Before(terms.LastUntil)
	terms.Started, terms.KeepsBookingFee = time.Now().After(startsAt), policy.KeepsBookingFee
	return terms, nil
}

type bookingPage struct {
	booking.Booking
	Listing     listing
	Terms       refundTerms
	Ways        waysToPay
	MayExchange bool
}

func loadBooking(v *visit) (_ any, err error) {
	var p bookingPage
	p.Booking, err = read[booking.Booking](v, "/v1/bookings/%s", v.PathValue("id"))
	if errors.Is(err, errSignIn) || errors.Is(err, errNotFound) {
		// A mail's link has its token in the fragment, which only this page's script can see.
		v.status = http.StatusNotFound
		return p, nil
	} else if err != nil {
		return nil, err
	}
	p.MayExchange = v.mayExchange(p.Booking)
	if p.Status == booking.Held {
		if p.Ways, err = v.readWaysToPay(); err != nil {
			return nil, err
		}
	}
	if p.GiftCard != nil {
		return p, nil
	}
	if p.Listing, err = read[listing](v, "/v1/shows/%s", p.ShowID); err != nil {
		return nil, err
	}
	if p.Terms, err = termsOf(p.RefundTerms, p.Show.StartsAt, p.Show.TimeZone, p.Currency); err != nil {
		return nil, err
	}
	p.Terms.KeepsBookingFee = p.Terms.KeepsBookingFee && len(p.Lines.Of(bill.Fee)) > 0
	return p, err
}

// Headline names the words that head the page.
func (p bookingPage) Headline() string {
	switch outcome := p.Outcome(); {
	case outcome == "confirmed" && p.Listing.IsOver():
		return "over"
	case outcome == "held" && p.Reservation != nil:
		return "reserved"
	case outcome == string(booking.SeatsReleased) && p.Replaces != nil:
		return "exchange_failed"
	case outcome == string(booking.Refunded) && p.Total == 0:
		return "given_back"
	default:
		return outcome
	}
}

// Outcome is where the booking stands for its customer.
func (p bookingPage) Outcome() string {
	switch {
	case p.Status == booking.Confirmed:
		return "confirmed"
	case p.Status != booking.Held:
		return p.ending()
	case p.ExpiresInSeconds == 0 || p.Payment != nil && p.Payment.Status != payment.Open && !p.AwaitsCheckout():
		return "checking"
	default:
		return "held"
	}
}

// AwaitsCheckout holds for a reservation whose organiser has yet to choose to pay, or must choose again.
func (p bookingPage) AwaitsCheckout() bool {
	return p.Reservation != nil && (p.Payment == nil || p.Payment.Status == payment.Closed || p.Payment.Status == payment.Paid)
}

// ending is why the booking ended, unless money that came too late says more.
func (p bookingPage) ending() string {
	late := slices.IndexFunc(p.Refunds, func(r booking.Refund) bool {
		return slices.Contains([]booking.Reason{booking.LatePayment, booking.SeatsReleased, booking.ShowEnded}, r.Reason)
	})
	switch reason := *p.EndedReason; {
	case late < 0 || reason == booking.ByStaff || reason == booking.ShowCancelled:
		return string(reason)
	case reason == booking.ByCustomer:
		return "paid_after_cancelling"
	default:
		return string(p.Refunds[late].Reason)
	}
}

// Refundable are the tickets that the customer may give back now.
func (p bookingPage) Refundable() []booking.Ticket {
	if !p.Terms.Open {
		return nil
	}
	return p.ValidTickets()
}
