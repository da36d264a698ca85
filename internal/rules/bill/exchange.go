package bill

import "slices"

// Exchange takes lines of some worth from the tenders that are left, as a refund would. Up to the new
// booking's total, that is passed on, and the parts go back. Both have their cash in whole coins, so
// what is passed on can differ a little from that total.
func (c Cash) Exchange(left Tenders, worth, total int64) (parts, passedOn Tenders) {
	taken, _ := c.Refund(left, worth)
	refund := max(taken.Amount()-total, 0)
	parts, _ = taken.Take(refund)
	for _, part := range parts {
		whole := taken[slices.IndexFunc(taken, func(t Tender) bool { return t.ID == part.ID })].Amount
		if part.Amount < whole && slices.Contains(c.PaymentIDs, part.PaymentID) {
			rounded := c.Coin.Round(part.Amount)
			// A half stays with the new booking, as it would in a sale.
			if 2*(rounded-part.Amount) == int64(c.Coin) {
				rounded -= int64(c.Coin)
			}
			refund += min(rounded, whole) - part.Amount
		}
	}
	return taken.Take(refund)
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
