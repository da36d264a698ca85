package web

import (
	"fmt"
	"time"

	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/store"
	"github.com/usher/usher/internal/support"
)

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
