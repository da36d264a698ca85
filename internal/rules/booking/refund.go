package booking

import (
	"slices"
	"time"

	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/rules/bill"
)

// CashierVoidWindow is how long a cashier may take back a sale in full, however near the show.
const CashierVoidWindow = 10 * time.Minute

// RefundPolicy is a cinema's terms for its customers' own refunds.
type RefundPolicy struct {
	FreeMinutes     int   `json:"free_minutes" doc:"A refund is free until this long before the show."`
	LastMinutes     int   `json:"last_minutes" doc:"A customer can refund until this long before the show."`
	Fee             int64 `json:"fee" doc:"Kept for each seat refunded between the two."`
	KeepsBookingFee bool  `json:"keeps_booking_fee,omitempty" doc:"A customer's own refund leaves the booking fee with the cinema."`
}

// RefundQuote is what a refund would pay now.
type RefundQuote struct {
	Refundable bool             `json:"refundable"`
	Seats      []string         `json:"seats"`
	Amount     int64            `json:"amount" doc:"What goes back, after the fee."`
	Fee        int64            `json:"fee" doc:"What is kept."`
	BookingFee int64            `json:"booking_fee,omitempty" doc:"The part of fee that is booking fees. It needs no accept_fee."`
	Rounding   int64            `json:"rounding,omitempty" doc:"What amount has gained or lost by being paid in whole coins."`
	Parts      bill.Tenders     `json:"parts,omitempty" doc:"Where the amount goes."`
	InPerson   map[string]int64 `json:"in_person,omitempty" doc:"What of it was paid in person and is to be handed over, by tender."`
	// Lines go back, whole and with their tax. The refund fee is then taken off their sum.
	Lines bill.Lines `json:"-"`
	// MustAcceptFee holds in the fee's window even when the fee is zero.
	MustAcceptFee bool   `json:"must_accept_fee" doc:"The refund needs accept_fee."`
	Code          string `json:"code,omitempty" doc:"Why not: the code that the refund would be refused with."`
	Detail        string `json:"detail,omitempty"`
}

// PickTickets returns the live tickets for some seats, or for no seats all of them.
func PickTickets(tickets []Ticket, seats []string) ([]Ticket, error) {
	var picked []Ticket
	for i, seat := range seats {
		switch {
		case slices.Contains(seats[:i], seat):
			return nil, problem.Invalid("duplicate_seat", "seats", "Seat %s is named twice.", seat).WithSeats(seat)
		case !slices.ContainsFunc(tickets, func(t Ticket) bool { return t.Seat == seat }):
			return nil, problem.Invalid("unknown_seat", "seats", "The booking has no ticket for seat %.20s.", seat)
		case !slices.ContainsFunc(tickets, func(t Ticket) bool { return t.Seat == seat && t.Status != Void }):
			return nil, problem.Conflict("already_refunded", "Seat %s has been refunded already.", seat).WithSeats(seat)
		}
	}
	for _, ticket := range tickets {
		if ticket.Status != Void && (len(seats) == 0 || slices.Contains(seats, ticket.Seat)) {
			picked = append(picked, ticket)
		}
	}
	if picked == nil {
		return nil, problem.Conflict("already_refunded", "Every ticket has been refunded already.")
	}
	return picked, nil
}

// FullRefund is what support, or a cancelled show, gives back for some tickets.
func FullRefund(tickets []Ticket) RefundQuote {
	quote := RefundQuote{Refundable: true}
	for _, ticket := range tickets {
		quote.Seats = append(quote.Seats, ticket.Seat)
		quote.Lines = append(quote.Lines, ticket.Lines...)
	}
	quote.Amount = quote.Lines.Amount()
	return quote
}

// Quote is what a customer gets back for some tickets, untilShow before the start.
func (p RefundPolicy) Quote(tickets []Ticket, untilShow time.Duration) (RefundQuote, error) {
	if untilShow.Minutes() < float64(p.LastMinutes) {
		return RefundQuote{}, problem.Conflict("refund_closed",
			"Refunds end %d minutes before the show. Only the cinema's support can refund now.", p.LastMinutes)
	}
	quote := FullRefund(tickets)
	quote.MustAcceptFee = untilShow.Minutes() < float64(p.FreeMinutes)
	for _, ticket := range tickets {
		if ticket.Status == Used {
			return RefundQuote{}, problem.Conflict("ticket_used",
				"The ticket for seat %s has been used. Only the cinema's support can refund it.", ticket.Seat).WithSeats(ticket.Seat)
		}
		if quote.MustAcceptFee {
			quote.Fee += min(p.Fee, ticket.Lines.Of(bill.Ticket).Amount())
		}
	}
	if p.KeepsBookingFee {
		quote.BookingFee, quote.Lines = quote.Lines.Of(bill.Fee).Amount(), quote.Lines.Of(bill.Ticket)
		quote.Fee += quote.BookingFee
	}
	quote.Amount -= quote.Fee
	return quote, nil
}
