package booking

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/rules/bill"
)

// Replaces names the tickets that an exchange gives up.
type Replaces struct {
	BookingID  string   `json:"booking_id" maxLength:"64"`
	Seats      []string `json:"seats,omitempty" maxItems:"5000" doc:"None means all that are left."`
	AcceptFee  bool     `json:"accept_fee,omitempty" doc:"Agrees to the refund fee in the quote's exchange."`
	HandedOver bool     `json:"handed_over,omitempty" doc:"Staff are paying back, from their own drawer, any of the difference that was paid in person."`
}

func (r *Replaces) clean() *Replaces {
	if r == nil {
		return nil
	}
	return &Replaces{BookingID: strings.TrimSpace(r.BookingID), Seats: CleanSeats(r.Seats), AcceptFee: r.AcceptFee, HandedOver: r.HandedOver}
}

// Exchange is one booking's end of an exchange.
type Exchange struct {
	BookingID string   `json:"booking_id" doc:"The other booking."`
	Reference string   `json:"reference"`
	Tickets   []int    `json:"tickets,omitempty" doc:"The old tickets' numbers. Only replaced_by has them."`
	Seats     []string `json:"seats" doc:"The old tickets."`
	Value     int64    `json:"value" doc:"What they pay of the new booking's total."`
	Refund    *Refund  `json:"refund,omitempty" doc:"The old booking's refund, whose amount is any difference that goes back. Only replaces has it, once the new tickets are issued."`
}

// EndedByExchange reports whether an exchange took the booking's last ticket.
func (b Booking) EndedByExchange() bool { return b.EndedReason != nil && *b.EndedReason == Exchanged }

// WasExchanged tells a ticket that is void for an exchange from one that was refunded.
func (b Booking) WasExchanged(ticket Ticket) bool {
	return ticket.Status == Void && slices.ContainsFunc(b.ReplacedBy, func(e Exchange) bool { return slices.Contains(e.Tickets, ticket.Number) })
}

// Exchanger is who makes an exchange. That decides whether the cinema's
// cut-off applies, and on which terms a lower price goes back.
type Exchanger string

// The exchangers. A key that sells is held to a customer's terms.
const (
	ExchangedByCustomer Exchanger = "customer"
	ExchangedByCashier  Exchanger = "cashier"
	ExchangedBySupport  Exchanger = "support"
)

// IsStaff is false for an order that exchanges nothing.
func (e Exchanger) IsStaff() bool { return e == ExchangedByCashier || e == ExchangedBySupport }

// Replacing gives an order the channel, the customer and the contact of the booking whose tickets it replaces.
func (o Order) Replacing(old Booking, by Exchanger) Order {
	o.Channel, o.CustomerID, o.Exchanger = old.Channel, old.Parties().CustomerID, by
	o.Contact = Contact{Email: cmp.Or(o.Contact.Email, old.Contact.Email), Phone: cmp.Or(o.Contact.Phone, old.Contact.Phone)}
	if by.IsStaff() {
		o.Address, o.ByStaff = "", true
	}
	return o
}

// SalesChannel is the channel whose opening hours apply.
func (o Order) SalesChannel() Channel {
	if o.Exchanger.IsStaff() {
		return Counter
	}
	return o.Channel
}

// ExchangeQuote says what becomes of the worth of old tickets.
type ExchangeQuote struct {
	Seats         []string         `json:"seats" doc:"The old tickets."`
	Value         int64            `json:"value" doc:"What they pay of the new total."`
	Refund        int64            `json:"refund" doc:"What goes back, after the fee."`
	Fee           int64            `json:"fee" doc:"What is kept."`
	BookingFee    int64            `json:"booking_fee,omitempty" doc:"The part of fee that is booking fees. It needs no accept_fee."`
	Parts         bill.Tenders     `json:"parts,omitempty" doc:"Where the refund goes."`
	Rounding      int64            `json:"rounding,omitempty" doc:"What the rounding of cash has added to refund and value, or taken off them."`
	MustAcceptFee bool             `json:"must_accept_fee" doc:"The booking needs replaces.accept_fee."`
	InPerson      map[string]int64 `json:"in_person,omitempty" doc:"What of the refund was paid in person and is to be handed over, by tender."`
	// Lines are the old booking's that go back.
	Lines bill.Lines `json:"-"`
}

// Exchange shares out the worth of old tickets, untilShow before their start: first to the new total, and
// the rest as a refund would. successors has, for each old ticket, the lines of the new one that takes its place.
func (p RefundPolicy) Exchange(old []Ticket, successors []bill.Lines, total int64, untilShow time.Duration) (quote ExchangeQuote) {
	var lateFee int64
	for i, ticket := range old {
		quote.Seats = append(quote.Seats, ticket.Seat)
		lines := ticket.Lines
		if p.KeepsBookingFee && len(successors[i].Of(bill.Fee)) == 0 {
			quote.BookingFee, lines = quote.BookingFee+lines.Of(bill.Fee).Amount(), lines.Of(bill.Ticket)
		}
		quote.Lines = append(quote.Lines, lines...)
		lateFee += min(p.Fee, max(lines.Of(bill.Ticket).Amount()-successors[i].Of(bill.Ticket).Amount(), 0))
	}
	quote.Value = min(quote.Lines.Amount(), total)
	surplus := quote.Lines.Amount() - quote.Value
	switch {
	case untilShow.Minutes() < float64(p.LastMinutes):
		quote.Fee = surplus
	case untilShow.Minutes() < float64(p.FreeMinutes):
		quote.Fee = min(lateFee, surplus)
	}
	quote.Refund, quote.MustAcceptFee = surplus-quote.Fee, quote.Fee > 0
	quote.Fee += quote.BookingFee
	return quote
}

// RequireUnused refuses to exchange a ticket that has admitted someone.
func RequireUnused(tickets []Ticket) error {
	for _, ticket := range tickets {
		if ticket.Status == Used {
			return problem.Conflict("ticket_used", "The ticket for seat %s has been used, so it can't be exchanged.", ticket.Seat).WithSeats(ticket.Seat)
		}
	}
	return nil
}
