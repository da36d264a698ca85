// Package booking holds the words and rules of a booking. It does no I/O.
package booking

import (
	"time"

	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/rules/bill"
)

// Channel is the way in which a booking is sold.
type Channel string

// The channels. At the counter a seller takes the money, and the customer stays nameless.
const (
	Online  Channel = "online"
	Counter Channel = "counter"
)

// Status is where a booking stands.
type Status string

// The statuses of a booking.
const (
	Held      Status = "held"
	Confirmed Status = "confirmed"
	Expired   Status = "expired"
	Cancelled Status = "cancelled"
)

// Reason says why a booking ended or why money goes back.
type Reason string

// Reasons for ending, for refunding, or for both.
const (
	ByCustomer    Reason = "customer"
	ByStaff       Reason = "staff"
	ShowCancelled Reason = "show_cancelled"
	Exchanged     Reason = "exchanged"
	Goodwill      Reason = "goodwill"

	Timeout       Reason = "timeout"
	PaymentFailed Reason = "payment_failed"
	Refunded      Reason = "refunded"

	LatePayment     Reason = "late_payment"
	SeatsReleased   Reason = "seats_released"
	SurplusPayment  Reason = "surplus_payment"
	WrongAmount     Reason = "wrong_amount"
	ShowEnded       Reason = "show_ended"
	ShowMoved       Reason = "show_moved"
	PaymentReversed Reason = "payment_reversed"
)

// Booking is a booking as its customer sees it.
type Booking struct {
	ID               string         `json:"id"`
	Version          int            `json:"version" doc:"Grows with each change of the booking, its payments, tickets and refunds, and its show's time and place."`
	Reference        string         `json:"reference" doc:"For reading over the phone. It grants nothing."`
	CustomerID       string         `json:"customer_id" doc:"For a counter sale, the seller."`
	ExternalID       string         `json:"external_id,omitempty" doc:"The chain's own id of the customer, if an API key named them."`
	SellerID         string         `json:"seller_id,omitempty" doc:"The cashier or API key that sold it, unless it was bought online. For an online booking, the cashier who exchanged it."`
	ShowID           string         `json:"show_id" doc:"Empty for the purchase of a gift card."`
	Show             BookedShow     `json:"show"`
	GiftCard         *BoughtCard    `json:"gift_card,omitempty" doc:"Set for the purchase of a gift card, which has no seats and no tickets."`
	Channel          Channel        `json:"channel" enum:"online,counter"`
	Status           Status         `json:"status" enum:"held,confirmed,expired,cancelled"`
	EndedReason      *Reason        `json:"ended_reason" enum:"timeout,customer,staff,payment_failed,refunded,show_cancelled,exchanged"`
	Seats            []string       `json:"seats"`
	Items            []Item         `json:"items" db:"-" doc:"The lines, added up for each ticket."`
	Lines            bill.Lines     `json:"lines" doc:"Their amounts add up to the total."`
	Total            int64          `json:"total"`
	Tax              int64          `json:"tax" db:"-" doc:"The part of the total that is tax."`
	AmountDue        int64          `json:"amount_due" doc:"The part of the total that is for the provider, or the seller. It stays once it is paid."`
	CoveredBy        bill.Tenders   `json:"covered_by,omitempty" doc:"What pays the rest of the total."`
	Currency         string         `json:"currency"`
	Contact          Contact        `json:"contact"`
	Company          *bill.Party    `json:"company,omitempty" doc:"Whom its receipts are made out to."`
	Reservation      *Reservation   `json:"reservation,omitempty" doc:"Only where staff have held it until a date. Its customer is then the organiser."`
	GroupCode        string         `json:"group_code,omitempty" doc:"Admits any number of the tickets at the door. A reservation, or a booking of more than 10, has one once it is confirmed."`
	Metadata         Metadata       `json:"metadata,omitempty"`
	RefundTerms      RefundPolicy   `json:"refund_terms" doc:"Those that it was sold on, or today's where they are kinder. All are 0 once the cinema has changed its show or seats."`
	AcceptedTerms    *AcceptedTerms `json:"accepted_terms,omitempty" doc:"The terms of sale that the customer accepted, if there were any."`
	AmountPaid       int64          `json:"amount_paid"`
	AmountRefunded   int64          `json:"amount_refunded" db:"-"`
	AmountOwed       int64          `json:"amount_owed" db:"-" doc:"What is still on its way back to the customer."`
	CreatedAt        time.Time      `json:"created_at"`
	PaidAt           *time.Time     `json:"paid_at"`
	ExpiresAt        time.Time      `json:"expires_at"`
	ExpiresInSeconds int            `json:"expires_in_seconds" doc:"A held booking with none left is having its payment checked."`
	Payment          *Payment       `json:"payment" doc:"The current attempt to pay; null until the provider answers, or the seller records a tender."`
	Tickets          []Ticket       `json:"tickets"`
	Refunds          []Refund       `json:"refunds"`
	Replaces         *Exchange      `json:"replaces,omitempty" doc:"For an exchange, the tickets that it gives up."`
	ReplacedBy       []Exchange     `json:"replaced_by,omitempty" doc:"The exchanges that have taken tickets of this booking."`
	GoodwillCards    []GoodwillCard `json:"goodwill_cards,omitempty" doc:"The gift cards that were given as goodwill."`
	GoodwillByTicket map[int]int64  `json:"-"`
	MadeByLink       string         `json:"-"`
}

// Parties are those whom a booking concerns. It has a customer or a seller, and a reservation or an exchange may have both.
type Parties struct {
	BookingID, CinemaID, CustomerID, SellerID string
	// MadeByLink is the booking whose mailed link made this one, in an exchange.
	MadeByLink string
}

// Parties says whose the booking is.
func (b Booking) Parties() Parties {
	parties := Parties{BookingID: b.ID, CinemaID: b.Show.CinemaID, SellerID: b.SellerID, MadeByLink: b.MadeByLink}
	if b.Channel == Online || b.CustomerID != b.SellerID {
		parties.CustomerID = b.CustomerID
	}
	return parties
}

// GiftCardTitle stands where a movie's title would, for the purchase of a gift card.
const GiftCardTitle = "Gift card"

// BookedShow is the show of a booking. The purchase of a gift card has its cinema here, with
// GiftCardTitle as the movie, no screen, and the time of the purchase as the start.
type BookedShow struct {
	Movie            string    `json:"movie"`
	Screen           string    `json:"screen"`
	Cinema           string    `json:"cinema"`
	CinemaID         string    `json:"cinema_id"`
	TimeZone         string    `json:"time_zone"`
	StartsAt         time.Time `json:"starts_at"`
	CancelReason     string    `json:"cancel_reason,omitempty"`
	ExchangesCloseAt time.Time `json:"exchanges_close_at,omitzero" doc:"Until then the customer can exchange the tickets."`
}

// Item is one seat at the price that the hold fixed.
type Item struct {
	Seat     string `json:"seat"`
	Kind     string `json:"kind,omitempty" doc:"The kind of seat, as it was sold. Bookings from version 1 have none."`
	Category string `json:"category,omitempty"`
	Type     string `json:"type"`
	Price    int64  `json:"price" doc:"All that the buyer pays for it: after the discount, and with its tax and booking fee."`
	Discount int64  `json:"discount,omitempty" doc:"Its share of a promo code's discount."`
	Goodwill int64  `json:"goodwill,omitempty" doc:"The part of price that has gone back as goodwill."`
}

// ItemsOf adds up the lines of each ticket.
func ItemsOf(lines bill.Lines) []Item {
	items, byTicket := []Item{}, lines.ByTicket()
	for _, l := range lines.Of(bill.Ticket) {
		items = append(items, Item{Seat: l.Seat, Kind: l.SeatKind, Category: l.Category, Type: l.Type, Price: byTicket[l.Ticket].Amount(), Discount: l.Discount})
	}
	return items
}

// Payment is one attempt to pay.
type Payment struct {
	ID       string          `json:"id"`
	Provider string          `json:"provider"`
	Method   string          `json:"method"`
	Status   payment.Status  `json:"status" enum:"open,processing,paid,closed"`
	Action   *payment.Action `json:"action" doc:"Null once there is nothing to pay."`
}

// TicketStatus is where a ticket stands.
type TicketStatus string

// The statuses of a ticket.
const (
	Valid TicketStatus = "valid"
	Used  TicketStatus = "used"
	Void  TicketStatus = "void"
)

// Ticket admits one person.
type Ticket struct {
	ID     string       `json:"id"`
	Number int          `json:"number" doc:"From 1, in its booking. Its lines have this as their ticket."`
	Seat   string       `json:"seat"`
	Price  int64        `json:"price" doc:"With its tax, and without the booking fee."`
	Code   string       `json:"code"`
	Status TicketStatus `json:"status" enum:"valid,used,void"`
	QRURL  string       `json:"qr_url" db:"-" doc:"The code as a PNG, for an img on any site. It needs no token, so keep it as secret as the code."`
	// Lines are what is left to refund of the ticket and its fee. Only a locked ticket has them.
	Lines bill.Lines `json:"-" db:"-"`
}

// QRKey opens the image of a ticket's code. Only those who know the code can make it, and a new code ends it.
func QRKey(code string) string { return Digest("qr", code) }

// Refund is money owed to the customer or paid back.
type Refund struct {
	ID         string               `json:"id"`
	Amount     int64                `json:"amount"`
	Owed       int64                `json:"owed" doc:"The part of amount that has yet to arrive."`
	Fee        int64                `json:"fee" doc:"What was kept."`
	BookingFee int64                `json:"booking_fee,omitempty" doc:"The part of fee that is booking fees."`
	PassedOn   int64                `json:"passed_on,omitempty" doc:"In an exchange, the value that paid for the new booking."`
	Seats      []string             `json:"seats"`
	Status     payment.RefundStatus `json:"status" enum:"pending,succeeded,failed" doc:"That of its least finished part."`
	Reason     Reason               `json:"reason" enum:"late_payment,seats_released,surplus_payment,wrong_amount,show_ended,payment_reversed,customer,staff,show_cancelled,show_moved,exchanged,goodwill"`
	Parts      []RefundPart         `json:"parts,omitempty" doc:"Where the amount goes."`
}

// RefundPart is what goes back to one tender.
type RefundPart struct {
	ID        string               `json:"id" doc:"Retrying or settling a part takes this id."`
	BookingID string               `json:"booking_id" doc:"The booking that made the payment: after an exchange, an earlier one."`
	To        bill.Source          `json:"to" enum:"payment,gift_card,points"`
	Amount    int64                `json:"amount"`
	Points    int64                `json:"points,omitempty"`
	Status    payment.RefundStatus `json:"status" enum:"pending,succeeded,failed"`
}

// WorkflowID names the workflow of a booking.
func WorkflowID(bookingID string) string { return "booking-" + bookingID }
