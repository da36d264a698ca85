package programme

import (
	"cmp"
	"context"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/rules/consequence"
)

// refuseCurrencyInUse keeps the currency of a cinema's shows and gift cards. In another one a card
// would pay for nothing, and one that has been ordered would be opened in the wrong one.
func (e *edit) refuseCurrencyInUse(ctx context.Context) error {
	var use string
	err := e.QueryRow(ctx, `SELECT CASE
		WHEN EXISTS (SELECT FROM shows WHERE cinema_id = $1) THEN 'shows priced'
		WHEN EXISTS (SELECT FROM accounts WHERE cinema_id = $1 AND kind = 'gift_card' AND balance > 0 AND (expires_at <= now()) IS NOT TRUE) THEN 'gift cards'
		WHEN EXISTS (SELECT FROM bookings WHERE cinema_id = $1 AND show_id IS NULL AND ended_reason IS NULL) THEN 'sold gift cards'
		ELSE '' END`, e.cinema.ID).Scan(&use)
	if use == "" {
		return err
	}
	return problem.Conflict("currency_in_use", "The cinema has %s in %s, so its currency can't change.", use, e.cinema.Currency)
}

// weighCurrency notes the amounts that the edit does not set anew: 300 cents become 300 yen.
func (e *edit) weighCurrency(ctx context.Context, c Cinema, change CinemaChange) error {
	amounts, err := db.All[consequence.AffectedAmount](ctx, e, `SELECT 'promo_code' AS of, code AS name, amount_off AS amount
		FROM promo_codes WHERE cinema_id = $1 AND retired_at IS NULL AND amount_off > 0 AND batch_id IS NULL
		UNION ALL SELECT 'promo_code', name, amount_off FROM code_batches WHERE cinema_id = $1 AND retired_at IS NULL AND amount_off > 0
		UNION ALL SELECT 'campaign', name, amount_off FROM campaigns WHERE cinema_id = $1 AND retired_at IS NULL AND amount_off > 0 ORDER BY 1, 2`, c.ID)
	keep := func(untouched bool, of, name string, amount int64) {
		if untouched && amount != 0 {
			amounts = append(amounts, consequence.AffectedAmount{Of: of, Name: name, Amount: amount})
		}
	}
	for _, rule := range c.PriceRules {
		keep(change.PriceRules == nil, "price_rule", rule.Name, *cmp.Or(rule.Set, rule.Add, new(int64)))
	}
	keep(change.RefundFee == nil, "refund_fee", "", c.RefundFee)
	keep(change.BookingFee == nil, "booking_fee", "", c.BookingFee)
	keep(change.SpendPerPoint == nil, "spend_per_point", "", c.SpendPerPoint)
	keep(change.PointValue == nil, "point_value", "", c.PointValue)
	for _, amount := range c.GiftCardAmounts {
		keep(change.GiftCardAmounts == nil, "gift_card", "", amount)
	}
	keep(change.GiftCardLeast == nil, "gift_card", "", c.GiftCardLeast)
	keep(change.GiftCardMost == nil, "gift_card", "", c.GiftCardMost)
	if len(amounts) > 0 {
		e.consequences = append(e.consequences,
			consequence.Consequence{Kind: consequence.CurrencyChanged, Old: e.cinema.Currency, New: c.Currency, Amounts: amounts})
	}
	return err
}
