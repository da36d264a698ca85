package bill

import "slices"

// Exchange takes from the tenders that are left first a refund, and then the value that goes on to another booking.
// Cash goes back in whole coins, and never out of the value. The value is short only where the sale was rounded down.
func (c Cash) Exchange(left Tenders, refund, value int64) (parts, passedOn Tenders) {
	spare := max(left.Amount()-value, 0)
	parts, _ = left.Take(min(refund, spare))
	left = slices.Clone(left)
	for i, part := range parts {
		from := &left[slices.IndexFunc(left, func(t Tender) bool { return t.ID == part.ID })]
		if part.Amount < from.Amount && slices.Contains(c.PaymentIDs, part.PaymentID) {
			if parts[i].Amount = c.Coin.Round(part.Amount); parts[i].Amount > from.Amount || parts.Amount() > spare {
				parts[i].Amount -= int64(c.Coin)
			}
		}
		from.Amount, from.Points = from.Amount-parts[i].Amount, from.Points-part.Points
	}
	passedOn, _ = left.Take(value)
	return slices.DeleteFunc(parts, func(t Tender) bool { return t.Amount == 0 }), passedOn
}

// Joined adds up the tenders of payments, which are one sum to a buyer: what was paid for the exchanged tickets.
func (tenders Tenders) Joined() (joined Tenders) {
	for _, tender := range tenders {
		if i := slices.IndexFunc(joined, func(t Tender) bool { return t.Source == FromPayment }); i >= 0 && tender.Source == FromPayment {
			joined[i].Amount += tender.Amount
		} else {
			joined = append(joined, tender)
		}
	}
	return joined
}
