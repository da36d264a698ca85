package bill

import (
	"cmp"
	"slices"

	"github.com/usher/usher/internal/rules/money"
)

// Source is where a tender's value comes from, and so where it goes back to.
type Source string

// The sources. A payment is a provider's, or money taken in person.
const (
	FromPoints   Source = "points"
	FromGiftCard Source = "gift_card"
	FromPayment  Source = "payment"
)

// Balances pay first and are refunded first, so that a voucher never becomes cash.
var precedence = []Source{FromPoints, FromGiftCard, FromPayment}

func (s Source) compare(other Source) int {
	return cmp.Compare(slices.Index(precedence, s), slices.Index(precedence, other))
}

// Tender is one part of what pays for a booking's lines.
type Tender struct {
	Source Source `json:"source" enum:"payment,gift_card,points"`
	Amount int64  `json:"amount"`
	Points int64  `json:"points,omitempty" doc:"How many points make that amount."`

	ID        string `json:"-"`
	AccountID string `json:"-"`
	PaymentID string `json:"-"`
	// PaidIn is the booking that owns the payment: after an exchange, an earlier one.
	PaidIn string `json:"-"`
}

// Units is what the tender takes from its account: points, or money.
func (t Tender) Units() int64 {
	if t.Source == FromPoints {
		return t.Points
	}
	return t.Amount
}

// Tenders pay for one booking, or receive one refund.
type Tenders []Tender

// Amount is what they come to.
func (tenders Tenders) Amount() (sum int64) {
	for _, tender := range tenders {
		sum += tender.Amount
	}
	return sum
}

// Take splits an amount, which is at most the tenders' own, into what comes from each and what is
// left of each. A part of a point counts as a whole one, and the last part has the rest.
func (tenders Tenders) Take(amount int64) (taken, left Tenders) {
	for _, tender := range slices.SortedStableFunc(slices.Values(tenders), func(a, b Tender) int { return a.Source.compare(b.Source) }) {
		if part := tender; amount > 0 && tender.Amount > 0 {
			part.Amount = min(amount, tender.Amount)
			part.Points = money.FractionUp(tender.Points, part.Amount, tender.Amount)
			taken, amount = append(taken, part), amount-part.Amount
			tender.Amount, tender.Points = tender.Amount-part.Amount, tender.Points-part.Points
		}
		if tender.Amount > 0 {
			left = append(left, tender)
		}
	}
	return taken, left
}

// Balance is an account that a buyer offers to pay with.
type Balance struct {
	AccountID string
	Source    Source
	// Units is the most that may be taken, and UnitValue what each is worth.
	Units, UnitValue int64
}

// Draw pays as much of what is due as the balances allow. Points pay for no more than the tickets.
// A rest below leastCharge, which the provider would refuse, is raised to it by taking less.
func Draw(balances []Balance, due, tickets, leastCharge int64) Tenders {
	tenders := draw(balances, due, tickets)
	if rest := due - tenders.Amount(); rest > 0 && rest < leastCharge && leastCharge <= due {
		return draw(balances, due-leastCharge, tickets)
	}
	return tenders
}

func draw(balances []Balance, due, tickets int64) (tenders Tenders) {
	for _, balance := range slices.SortedStableFunc(slices.Values(balances), func(a, b Balance) int { return a.Source.compare(b.Source) }) {
		tender := Tender{Source: balance.Source, AccountID: balance.AccountID, Amount: min(balance.Units, due)}
		if balance.Source == FromPoints {
			tender.Points = min(balance.Units, min(due, tickets)/balance.UnitValue)
			tender.Amount = tender.Points * balance.UnitValue
		}
		if tender.Amount > 0 {
			tenders, due = append(tenders, tender), due-tender.Amount
		}
	}
	return tenders
}
