package booking

import (
	"slices"
	"strings"
	"time"

	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/base/tidy"
	"github.com/usher/usher/internal/rules/money"
)

// Gift is a gift card as its buyer asks for it.
type Gift struct {
	Amount         int64  `json:"amount" minimum:"1" maximum:"10000000000"`
	RecipientName  string `json:"recipient_name,omitempty" maxLength:"100"`
	RecipientEmail string `json:"recipient_email,omitempty" maxLength:"254" doc:"Gets the code and the greeting. Without it, the code is mailed to the buyer."`
	Greeting       string `json:"greeting,omitempty" maxLength:"300"`
}

// CardOrder asks a cinema for a gift card.
type CardOrder struct {
	CinemaID string `json:"cinema_id"`
	Gift     Gift   `json:"gift"`
}

// BoughtCard is what the purchase of a gift card has in place of seats.
type BoughtCard struct {
	Gift
	ID string `json:"id,omitempty" doc:"The card, once the purchase is confirmed."`
}

// Clean spells an order in one way.
func (c CardOrder) Clean() (_ *CardOrder, err error) {
	g := &c.Gift
	g.RecipientName, g.Greeting = tidy.Printable(g.RecipientName), tidy.Printable(g.Greeting)
	if g.RecipientEmail = tidy.Line(g.RecipientEmail); g.RecipientEmail != "" {
		g.RecipientEmail, err = CleanEmail("recipient_email", g.RecipientEmail)
	}
	return &c, err
}

// CardPrices are what a cinema sells gift cards for: the Amounts, and anything from Least to Most.
type CardPrices struct {
	Amounts     []int64
	Least, Most int64
}

// OnSale reports whether there is any such amount.
func (p CardPrices) OnSale() bool { return len(p.Amounts) > 0 || p.Most > 0 }

// Clean sorts the amounts, and refuses settings that contradict each other.
func (p CardPrices) Clean() (CardPrices, error) {
	p.Amounts = slices.Compact(append([]int64{}, slices.Sorted(slices.Values(p.Amounts))...))
	switch {
	case len(p.Amounts) > 0 && (p.Amounts[0] < 1 || slices.Max(p.Amounts) > mostOnACard):
		return p, problem.Invalid("invalid_setting", "gift_card_amounts", "A gift card's amount is from 1 to %d, in the minor unit.", mostOnACard)
	case p.Most > 0 && p.Least > p.Most:
		return p, problem.Invalid("invalid_setting", "gift_card_least", "The least amount of a gift card can't be above the most.")
	}
	return p, nil
}

const mostOnACard int64 = 10_000_000_000

// Admit refuses an amount that is not on sale.
func (p CardPrices) Admit(amount int64, currency string) error {
	least := max(p.Least, 1)
	switch {
	case !p.OnSale():
		return problem.Conflict("gift_cards_not_sold", "This cinema doesn't sell gift cards.")
	case slices.Contains(p.Amounts, amount) || least <= amount && amount <= p.Most:
		return nil
	}
	var offered []string
	for _, amount := range p.Amounts {
		offered = append(offered, money.Format(amount, currency, "en"))
	}
	if p.Most > 0 {
		offered = append(offered, "any amount from "+money.Format(least, currency, "en")+" to "+money.Format(p.Most, currency, "en"))
	}
	return problem.Invalid("amount_not_offered", "amount", "This cinema sells gift cards for %s.", strings.Join(offered, "; "))
}

// MaxUnpaidCards is how many purchases of gift cards one customer may have open, and
// AddressCards how many one address may. Each opens a checkout, where stolen bank cards can be tried.
const (
	MaxUnpaidCards = 3
	AddressCards   = 10
)

// SoldCard is a gift card that a purchase has opened, as it stands under its lock.
type SoldCard struct {
	ID                        string
	Amount, Balance, Reserved int64
	ExpiresAt                 *time.Time
	Frozen, Expired           bool
	// Replaced says that staff have given its holder a new code, so it is no longer the buyer's.
	Replaced bool
}

// ErrCardReplaced refuses the buyer a card that is now someone else's.
var ErrCardReplaced error = problem.Conflict("gift_card_replaced", "The cinema has replaced this gift card for its holder. Ask the cinema's support.")

// MayGoBack refuses to refund the purchase of a card whose money is no longer all there.
// Only support takes back one that is frozen, expired or replaced.
func (c SoldCard) MayGoBack(reason Reason) error {
	switch {
	case c.Balance < c.Amount:
		return problem.Conflict("gift_card_spent", "The gift card has been used, so its purchase can't be refunded.")
	case c.Balance-c.Reserved < c.Amount:
		return problem.Conflict("gift_card_reserved", "An unpaid booking has reserved money of the gift card. Try again once that has ended.")
	case reason == ByStaff:
		return nil
	case c.Replaced:
		return ErrCardReplaced
	case c.Frozen || c.Expired:
		return problem.Conflict("gift_card_stopped", "The gift card is frozen or has expired. Only the cinema's support can refund it.")
	}
	return nil
}

// SellerCodeWindow is how long the cashier who sold a card can have its code shown.
const SellerCodeWindow = 30 * time.Minute
