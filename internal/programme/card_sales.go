package programme

import (
	"context"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/rules/consequence"
)

func (c Cinema) cardPrices() booking.CardPrices {
	return booking.CardPrices{Amounts: c.GiftCardAmounts, Least: c.GiftCardLeast, Most: c.GiftCardMost}
}

// SellsGiftCards reports whether one can be bought now.
func (c Cinema) SellsGiftCards() bool { return !c.Retired && c.cardPrices().OnSale() }

// LeastGiftCard is the least amount that a buyer may name.
func (c Cinema) LeastGiftCard() int64 { return max(c.GiftCardLeast, 1) }

func (c *Cinema) cleanCardPrices() error {
	prices, err := c.cardPrices().Clean()
	c.GiftCardAmounts = prices.Amounts
	return err
}

// refuseOrderedCards keeps the currency in which a card has been ordered, since it is opened in the cinema's.
func (e *edit) refuseOrderedCards(ctx context.Context) error {
	ordered, err := db.Column[string](ctx, e, `SELECT id FROM bookings WHERE show_id IS NULL AND cinema_id = $1 AND ended_reason IS NULL LIMIT 1`, e.cinema.ID)
	if len(ordered) == 0 {
		return err
	}
	return problem.Conflict("currency_in_use", "The cinema has sold gift cards in %s, so its currency can't change.", e.cinema.Currency)
}

// keptCardPrices are those that a change of currency would keep as numbers.
func (c Cinema) keptCardPrices(change CinemaChange) (kept []consequence.AffectedAmount) {
	keep := func(untouched bool, amount int64) {
		if untouched && amount > 0 {
			kept = append(kept, consequence.AffectedAmount{Of: "gift_card", Amount: amount})
		}
	}
	for _, amount := range c.GiftCardAmounts {
		keep(change.GiftCardAmounts == nil, amount)
	}
	keep(change.GiftCardLeast == nil, c.GiftCardLeast)
	keep(change.GiftCardMost == nil, c.GiftCardMost)
	return kept
}
