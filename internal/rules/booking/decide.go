package booking

import "time"

// Money is an amount in a currency's minor unit.
type Money struct {
	Amount   int64
	Currency string
}

// Facts are all that decides what a payment buys.
type Facts struct {
	Due, Paid Money
	// PaidAt is by the provider's clock, and Deadline is the hold's.
	PaidAt, Deadline time.Time
	// Reversed says that some of the money has gone back at the provider already.
	Reversed bool
	// HasTickets says that another payment has bought them.
	HasTickets               bool
	ShowCancelled, ShowEnded bool
	// StillHeld says that the booking has not ended, and that nobody has taken a seat
	// of it, the last use of its promo code or a balance that it reserved, since the deadline.
	// The tickets that it replaces, if any, are as its hold saw them.
	StillHeld bool
}

// Verdict is what becomes of a payment's money.
type Verdict struct {
	// Refund is why it goes back, or empty when it buys the tickets.
	Refund Reason
}

// IssueTickets is the verdict for a payment that has won.
var IssueTickets = Verdict{}

// Decide says what a payment buys. The caller has locked the booking and read the facts.
func Decide(f Facts) Verdict {
	switch {
	case f.Paid != f.Due:
		return Verdict{Refund: WrongAmount}
	case f.HasTickets:
		return Verdict{Refund: SurplusPayment}
	case f.ShowCancelled:
		return Verdict{Refund: ShowCancelled}
	case f.Reversed:
		return Verdict{Refund: PaymentReversed}
	case f.PaidAt.After(f.Deadline):
		return Verdict{Refund: LatePayment}
	case f.ShowEnded:
		return Verdict{Refund: ShowEnded}
	case !f.StillHeld:
		return Verdict{Refund: SeatsReleased}
	}
	return IssueTickets
}

// EndsHoldAs is the reason with which a hold ends when its payment goes back.
func (v Verdict) EndsHoldAs() Reason {
	if v.Refund == WrongAmount || v.Refund == PaymentReversed {
		return PaymentFailed
	}
	return Timeout
}
