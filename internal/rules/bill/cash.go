package bill

import (
	"slices"

	"github.com/usher/usher/internal/rules/money"
)

// Coin is the smallest that a cinema's drawers hold, in the minor unit. With 0 or 1, cash is exact.
type Coin int64

// Round gives the nearest amount that can be paid in cash. A half goes up.
func (c Coin) Round(amount int64) int64 {
	coin := max(int64(c), 1)
	return money.Fraction(amount, 1, coin) * coin
}

// RoundingLine is the untaxed line for what rounding adds or, when negative, takes off.
func RoundingLine(position int, amount int64) Line {
	return Line{Position: position, Kind: Rounding, Price: amount, Amount: amount}
}

// Cash is what the refunds of one booking must know to pay whole coins.
type Cash struct {
	Coin Coin
	// PaymentIDs are those of its tenders that were paid in cash.
	PaymentIDs []string
	// Rounding is the amount of its rounding line, and Returned what its refunds have given back of that.
	Rounding, Returned int64
}

// Refund says where lines of some worth go back to, given the tenders that are left. The parts differ
// from that worth by the refund's own rounding. It is false if the tenders don't reach.
//
// Each refund makes up for the rounding of those before it, so that together they are
// never a whole coin off. The last one returns exactly what is left.
func (c Cash) Refund(left Tenders, worth int64) (Tenders, bool) {
	worthLeft := left.Amount() - c.Rounding + c.Returned
	if worth == worthLeft {
		parts, _ := left.Take(left.Amount())
		return parts, true
	}
	parts, _ := left.Take(worth)
	for i, part := range parts {
		whole := left[slices.IndexFunc(left, func(t Tender) bool { return t.ID == part.ID })].Amount
		if part.Amount < whole && slices.Contains(c.PaymentIDs, part.PaymentID) {
			parts[i].Amount = min(c.Coin.Round(max(part.Amount-c.Returned, 0)), whole)
		}
	}
	return slices.DeleteFunc(parts, func(t Tender) bool { return t.Amount == 0 }), worth < worthLeft
}
