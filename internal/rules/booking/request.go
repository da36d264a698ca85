package booking

import (
	"slices"
	"strings"
	"time"

	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/rules/bill"
	"github.com/usher/usher/internal/rules/pricing"
	"github.com/usher/usher/internal/rules/seating"
)

// Selection is what a customer wants a price for.
type Selection struct {
	ShowID      string            `json:"show_id" maxLength:"64"`
	Seats       []string          `json:"seats" required:"false" maxItems:"5000" doc:"Seat ids, in any letter case. Only staff can have more than the cinema's max_online_seats."`
	Quantities  Quantities        `json:"quantities,omitempty" maxProperties:"50" doc:"In place of seats, for an unreserved show: how many tickets of each type."`
	TicketTypes map[string]string `json:"ticket_types,omitempty" maxProperties:"5000" doc:"By seat. Other seats get the cinema's first type."`
	PromoCode   string            `json:"promo_code,omitempty" maxLength:"64"`
	GiftCards   []string          `json:"gift_cards,omitempty" maxItems:"10" doc:"Codes of gift cards. They pay first, and amount_due is the rest."`
	Points      int64             `json:"points,omitempty" minimum:"0" maximum:"10000000000" doc:"The most of the member's points to pay with. They pay for tickets, and not for fees."`
	Member      string            `json:"member,omitempty" maxLength:"300" doc:"At the counter: a member's mail address, number or pay code. Only the pay code allows points."`
	Replaces    *Replaces         `json:"replaces,omitempty" doc:"Makes it an exchange: these tickets pay first, and amount_due is the difference."`
}

// Request is what a customer asks to book.
type Request struct {
	Selection
	ExpectedTotal *int64         `json:"expected_total,omitempty" doc:"Refuses the booking with price_changed when its total is another."`
	ExpectedDue   *int64         `json:"expected_amount_due,omitempty" doc:"Refuses the booking with insufficient_balance when its amount_due is another."`
	Contact       Contact        `json:"contact,omitzero" required:"false"`
	Company       bill.Party     `json:"company,omitzero" required:"false" doc:"Whom the receipts are made out to. An address or a tax id needs a name."`
	Payment       payment.Choice `json:"payment,omitzero" required:"false"`
	Metadata      Metadata       `json:"metadata,omitempty" doc:"Up to 20 strings of 500 characters, by names of 40. The booking returns them as given."`
	AcceptTerms   string         `json:"accept_terms,omitempty" maxLength:"64" doc:"The terms_id of GET /v1/brand, once the customer has accepted those terms. Needed where there are terms, unless a seller takes the money."`
	PayBy         string         `json:"pay_by,omitempty" maxLength:"64" example:"2027-03-12" doc:"For a cashier: holds the seats unpaid until this time, or local date in full, and at most until the show starts. Its link and reminders go to the contact."`
	Organiser     string         `json:"organiser,omitempty" maxLength:"200" doc:"Whom a reservation is for, such as a school."`
	// Address is the client's network, where addresses have limits. A retry may come from another.
	Address string `json:"-"`
	// Card takes the place of the show and its seats, in the purchase of a gift card.
	Card *CardOrder `json:"-"`
}

// Size is the number of tickets.
func (s Selection) Size() int { return len(s.Seats) + s.Quantities.Sum() }

// Clean spells a selection in one way, so that two spellings are the same request.
func (s Selection) Clean() (_ Selection, err error) {
	clean := Selection{ShowID: strings.TrimSpace(s.ShowID), Seats: CleanSeats(s.Seats), PromoCode: pricing.CleanCode(s.PromoCode), Replaces: s.Replaces.clean()}
	clean.GiftCards, clean.Points, clean.Member = cleanCodes(s.GiftCards), s.Points, strings.ToLower(strings.TrimSpace(s.Member))
	if len(s.Quantities) > 0 {
		if len(s.Seats)+len(s.TicketTypes) > 0 {
			return s, problem.Invalid("invalid_request", "quantities", "Send either quantities, or seats with their ticket_types.")
		}
		clean.Quantities, err = s.Quantities.Clean()
		return clean, err
	}
	if len(s.Seats) == 0 || len(s.Seats) > seating.MaxSeats {
		return s, problem.Invalid("invalid_request", "seats", "A booking has seats of one hall, or quantities if the show is unreserved.")
	}
	clean.TicketTypes = make(map[string]string, len(s.TicketTypes))
	for typed, ticketType := range s.TicketTypes {
		seat := seating.CleanID(typed)
		_, chosen := slices.BinarySearch(clean.Seats, seat)
		if _, twice := clean.TicketTypes[seat]; twice || !chosen {
			return s, problem.Invalid("invalid_request", "ticket_types",
				"ticket_types names seat %.20s twice, or it is not among the seats.", seat)
		}
		clean.TicketTypes[seat] = strings.ToLower(strings.TrimSpace(ticketType))
	}
	return clean, nil
}

func cleanCodes(typed []string) (codes []string) {
	for _, one := range typed {
		if code := CleanCode(one); code != "" {
			codes = append(codes, code)
		}
	}
	return codes
}

// Clean spells a request in one way.
func (r Request) Clean() (_ Request, err error) {
	if r.Card != nil {
		r.Selection = Selection{GiftCards: cleanCodes(r.GiftCards)}
		r.Card, err = r.Card.Clean()
	} else {
		r.Selection, err = r.Selection.Clean()
	}
	if err != nil {
		return r, err
	}
	if err := r.Metadata.check(); err != nil {
		return r, err
	}
	if r.Company, err = bill.CleanCompany(r.Company); err != nil {
		return r, err
	}
	r.Payment = r.Payment.Clean()
	if r.Contact, err = r.Contact.Clean(); err != nil {
		return r, err
	}
	err = r.cleanReservation()
	return r, err
}

// Fingerprint is equal for two clean requests that ask for the same thing. A
// login code works only once, so a retry may bring a fresh one.
func (r Request) Fingerprint() string {
	r.Payment.LoginCode = ""
	if r.Card != nil {
		return Digest(r, r.Card)
	}
	return Digest(r)
}

// CleanSeats spells and sorts seat ids.
func CleanSeats(typed []string) []string {
	seats := make([]string, len(typed))
	for i, seat := range typed {
		seats[i] = seating.CleanID(seat)
	}
	slices.Sort(seats)
	return seats
}

// Tenders are the ways to pay in person, and PaidTenders those in which money changes hands.
var (
	PaidTenders = []string{Cash, "card"}
	Tenders     = append(slices.Clone(PaidTenders), Complimentary)
)

// Cash is the tender that goes into a drawer, in whole coins.
const Cash = "cash"

// Complimentary is the tender that makes every ticket free.
const Complimentary = "complimentary"

// Order is a clean request with all that the hold needs to decide it.
type Order struct {
	Selection
	// Card is set for the purchase of a gift card.
	Card *CardOrder `json:"card,omitempty"`
	// ID is the id that the booking will have.
	ID        string  `json:"id"`
	Reference string  `json:"reference"`
	Channel   Channel `json:"channel"`
	// An online order has a customer, and any other a seller.
	CustomerID    string `json:"customer_id"`
	SellerID      string `json:"seller_id"`
	ExpectedTotal *int64 `json:"expected_total"`
	// ExpectedDue is what the provider has agreed to take.
	ExpectedDue *int64 `json:"expected_due,omitempty"`
	// Accounts pay first. Each has the units to take from it, or 0 for as many as it takes.
	Accounts map[string]int64 `json:"accounts,omitempty"`
	// MemberID is whom the seller has named, and PayCode the hash of that member's consent to spend points.
	MemberID string `json:"member_id,omitempty"`
	PayCode  []byte `json:"pay_code,omitempty"`
	// LeastCharge is the smallest rest that the provider takes.
	LeastCharge int64         `json:"least_charge,omitempty"`
	Contact     Contact       `json:"contact"`
	Company     bill.Party    `json:"company,omitzero"`
	Metadata    Metadata      `json:"metadata,omitempty"`
	Language    string        `json:"language"`
	Provider    string        `json:"provider"`
	Terms       payment.Terms `json:"terms"`
	Hold        time.Duration `json:"hold"`
	// SaleTerms are those that the customer has accepted, if any.
	SaleTerms *SaleTerms `json:"sale_terms,omitempty"`
	// ByStaff lifts the cinema's limit on the seats of one booking.
	ByStaff bool `json:"by_staff,omitempty"`
	// PayBy, as it was typed, makes it a reservation for the Organiser.
	PayBy     string `json:"pay_by,omitempty"`
	Organiser string `json:"organiser,omitempty"`
	// MaxUnpaidSeats caps the customer's seats on hold, these included.
	MaxUnpaidSeats int `json:"max_unpaid_seats"`
	// Address is the client's network, or a KeyAddress. Without one, no AddressLimit applies.
	Address string `json:"address,omitempty"`
	// Only an exchange has these. ByLinkOf is the booking whose mailed link asks for it.
	Exchanger   Exchanger `json:"exchanger,omitempty"`
	ExchangerID string    `json:"exchanger_id,omitempty"`
	ByLinkOf    string    `json:"by_link_of,omitempty"`
}

// Buyer is whose membership counts, if they have one. At the counter that is never the caller.
func (o Order) Buyer() string {
	if o.Channel == Online {
		return o.CustomerID
	}
	return o.MemberID
}

// SoldBy makes the order a sale at the counter, paid with one of the Tenders.
func (o Order) SoldBy(sellerID, tender string) Order {
	o.Channel, o.CustomerID, o.SellerID, o.Address = Counter, "", sellerID, ""
	o.Provider, o.Terms = payment.InPerson, payment.Terms{Method: tender}
	return o
}

// HeldBy makes the order a seller's hold, which has no payment until the seller records a tender.
func (o Order) HeldBy(sellerID string) Order {
	o.Channel, o.CustomerID, o.SellerID = Counter, "", sellerID
	o.Provider, o.Terms = "", payment.Terms{}
	return o
}
