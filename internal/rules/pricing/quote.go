// Package pricing works out what tickets cost: a show's base price, then the
// cinema's rules in order, then the show's own, then campaigns, then a promo code, and last tax and the booking fee.
package pricing

import (
	"slices"
	"strings"
	"time"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/base/tidy"
	"github.com/usher/usher/internal/rules/bill"
	"github.com/usher/usher/internal/rules/money"
	"github.com/usher/usher/internal/rules/seating"
)

// MaxPrice caps a ticket's price, in minor units, so that no sum overflows.
const MaxPrice = 10_000_000_000

// Tariff is all that decides the prices of one show, in one channel.
type Tariff struct {
	BasePrice int64
	// Rules are as CleanRules returned them.
	Rules []Rule
	// TicketTypes is never empty. The first that is on sale to all is the default.
	TicketTypes []string
	TypeRules   []TicketTypeRule
	Own         OwnPrices
	// Campaigns are those that are running and that the buyer may have, oldest first.
	Campaigns []Campaign
	Charges   bill.Charges

	MovieID, ScreenID, Format, AgeRating string
	// StartsAt is in the cinema's zone.
	StartsAt      time.Time
	DayStartsHour int

	// Channel is one of the Channels.
	Channel string
	// Member lets a quote have members' types. A list has them anyway.
	Member bool
	// MembersRules puts the rules that are only for members in force.
	MembersRules bool
}

// Promo is a promo code's discount on a whole booking. The zero Promo gives none.
type Promo struct {
	PercentOff int
	AmountOff  int64
}

// Line asks for the price of a seat.
type Line struct {
	Seat     string
	Kind     seating.Kind
	Category string
	// Type is the ticket type as it was typed; "" is the default.
	Type string
}

// Quote is the price of a booking. Its items' prices add up to its total, and so do its lines' amounts.
type Quote struct {
	Items    []QuoteItem         `json:"items"`
	Subtotal int64               `json:"subtotal" doc:"The total, plus the discount."`
	Discount int64               `json:"discount"`
	Total    int64               `json:"total"`
	Lines    bill.Lines          `json:"lines"`
	Tax      int64               `json:"tax" doc:"The part of the total that is tax."`
	Offers   []bill.AppliedOffer `json:"offers,omitempty" doc:"Each campaign that applied, with its part of the discount."`
}

// QuoteItem is one ticket: its price is the base price, plus the adjustments, less the discount, plus the extras.
type QuoteItem struct {
	Seat        string             `json:"seat" doc:"Empty for an unreserved show."`
	Kind        seating.Kind       `json:"kind" enum:"standard,premium,massage,wheelchair,couple"`
	Category    string             `json:"category,omitempty"`
	Type        string             `json:"type"`
	Proof       string             `json:"proof,omitempty" doc:"What the door will ask its holder for."`
	BasePrice   int64              `json:"base_price"`
	Adjustments []PriceAdjustment  `json:"adjustments"`
	Discount    int64              `json:"discount" doc:"What its offer took off, and its share of the promo code's discount."`
	Offer       *bill.AppliedOffer `json:"offer,omitempty"`
	Extras
	Price int64 `json:"price"`
}

// Extras are the parts of a ticket's price that come on top of what the cinema has set.
type Extras struct {
	BookingFee int64 `json:"booking_fee,omitempty" doc:"Included in price."`
	AddedTax   int64 `json:"added_tax,omitempty" doc:"The tax that is added to the ticket and its fee. Included in price."`
}

// extrasOf takes the lines of one ticket.
func extrasOf(lines bill.Lines) Extras {
	fees := lines.Of(bill.Fee)
	return Extras{BookingFee: fees.Amount() - fees.AddedTax(), AddedTax: lines.AddedTax()}
}

// PriceAdjustment is what one rule did to a price.
type PriceAdjustment struct {
	Rule   string `json:"rule"`
	Amount int64  `json:"amount"`
}

// ListPrice is what a kind of seat costs with a type of ticket.
type ListPrice struct {
	Kind     seating.Kind `json:"kind" enum:"standard,premium,massage,wheelchair,couple"`
	Category string       `json:"category,omitempty" doc:"A seat has the price with both its kind and its category."`
	Type     string       `json:"type"`
	Price    int64        `json:"price" doc:"All that one person pays, so a couple seat costs twice this."`
	Extras
	MembersOnly bool   `json:"members_only,omitempty" doc:"Present when, online, the type needs an account."`
	MemberPrice *int64 `json:"member_price,omitempty" doc:"What a member pays, where that differs."`
}

// Quote prices the lines, in their order.
func (t Tariff) Quote(lines []Line, promo Promo) (Quote, error) {
	items, rules := make([]QuoteItem, len(lines)), t.rulesInForce()
	for i, line := range lines {
		var err error
		if line.Type, err = t.typeOf(line); err != nil {
			return Quote{}, err
		}
		items[i] = t.item(line, rules)
	}
	t.applyCampaigns(items)
	promo.apply(items)
	return t.charge(items), nil
}

// apply shares the discount in proportion to the prices, so that a refund of one ticket returns what was paid for it.
func (p Promo) apply(items []QuoteItem) {
	var sum int64
	prices := make([]int64, len(items))
	for i, item := range items {
		prices[i], sum = item.Price, sum+item.Price
	}
	for i, share := range money.Share(min(percentOf(sum, int64(p.PercentOff))+p.AmountOff, sum), prices) {
		items[i].Discount += share
		items[i].Price -= share
	}
}

// bookingFee is charged only online.
func (t Tariff) bookingFee() int64 {
	if t.Channel != "online" {
		return 0
	}
	return t.Charges.BookingFee
}

// charge makes the lines of discounted items.
func (t Tariff) charge(items []QuoteItem) Quote {
	t.Charges.BookingFee = t.bookingFee()
	tickets := make([]bill.Line, len(items))
	for i, item := range items {
		tickets[i] = bill.Line{
			Seat: item.Seat, Type: item.Type, SeatKind: string(item.Kind), Category: item.Category, Price: item.Price + item.Discount, Discount: item.Discount,
			Offer: item.Offer,
		}
	}
	return quoteOf(items, t.Charges.Bill(tickets))
}

// quoteOf gives each item the price and the extras of its lines.
func quoteOf(items []QuoteItem, lines bill.Lines) Quote {
	for number, own := range lines.ByTicket() {
		items[number-1].Price, items[number-1].Extras = own.Amount(), extrasOf(own)
	}
	return Quote{
		Items: items, Lines: lines, Offers: lines.Offers(),
		Subtotal: lines.Amount() + lines.Discount(), Discount: lines.Discount(), Total: lines.Amount(), Tax: lines.Tax(),
	}
}

// UnknownType refuses a ticket type that is not among those offered.
func UnknownType(field, ticketType string, offered []string) *problem.Error {
	return problem.Invalid("unknown_ticket_type", field, "%.40q is not one of the cinema's ticket types: %s.", ticketType, strings.Join(offered, ", "))
}

// List prices every ticket type that is on sale, for each of the classes of seat.
func (t Tariff) List(classes []seating.Class) []ListPrice {
	types, rules := t.typesOnSale(), t.rulesInForce()
	t.MembersRules = true
	membersRules := t.rulesInForce()
	prices := make([]ListPrice, 0, len(classes)*len(types))
	for _, class := range classes {
		for _, ticketType := range types {
			line := Line{Kind: class.Kind, Category: class.Category, Type: ticketType}
			item := t.charge([]QuoteItem{t.item(line, rules)}).Items[0]
			listed := ListPrice{class.Kind, class.Category, ticketType, item.Price, item.Extras, t.ruleFor(ticketType).MembersOnly, nil}
			if len(membersRules) > len(rules) {
				if own := t.charge([]QuoteItem{t.item(line, membersRules)}).Total; own != item.Price {
					listed.MemberPrice = &own
				}
			}
			prices = append(prices, listed)
		}
	}
	return prices
}

// rulesInForce are those that fit the show, the channel and the buyer, in order.
func (t Tariff) rulesInForce() []Rule {
	return slices.DeleteFunc(slices.Concat(t.Rules, t.Own.PriceRules), func(rule Rule) bool {
		return !rule.coversSale(t) || rule.MembersOnly && !t.MembersRules
	})
}

func (t Tariff) item(line Line, rules []Rule) QuoteItem {
	item := QuoteItem{
		Seat: line.Seat, Kind: line.Kind, Category: line.Category, Type: line.Type, Proof: t.ruleFor(line.Type).Proof,
		BasePrice: t.BasePrice, Adjustments: []PriceAdjustment{}, Price: t.BasePrice,
	}
	for _, rule := range rules {
		if rule.coversTicket(line) {
			price := rule.apply(item.Price)
			item.Adjustments = append(item.Adjustments, PriceAdjustment{rule.Name, price - item.Price})
			item.Price = price
		}
	}
	return item
}

// CleanType spells a ticket type as it is stored.
func CleanType(typed string) string { return strings.ToLower(tidy.Key(typed)) }

// CleanCode spells a promo code as it is stored: in capitals, without spaces.
// strings.ToUpper would leave ß, which is SS in capitals.
func CleanCode(typed string) string {
	return strings.ReplaceAll(cases.Upper(language.Und).String(tidy.Key(typed)), " ", "")
}
