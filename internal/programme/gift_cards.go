package programme

import "github.com/usher/usher/internal/rules/booking"

// takesGiftCards is a column of selectCinemas.
const takesGiftCards = `takes_chain_gift_cards OR EXISTS (SELECT FROM accounts WHERE cinema_id = cinemas.id AND kind = 'gift_card') AS takes_gift_cards`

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
