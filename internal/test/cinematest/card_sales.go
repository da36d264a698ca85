package cinematest

import "github.com/usher/usher/internal/rules/booking"

// OrderCardAt is a new customer's order for a gift card.
func (till *Till) OrderCardAt(cinemaID string, amount int64) booking.Order {
	till.t.Helper()
	order := till.OrderFor("")
	order.Card = &booking.CardOrder{CinemaID: cinemaID, Gift: booking.Gift{Amount: amount}}
	return order
}

// OrderCard is OrderCardAt the cinema, which from then on sells cards of any amount.
func (c *Cinema) OrderCard(amount int64) booking.Order {
	c.t.Helper()
	c.Exec(`UPDATE cinemas SET gift_card_most = 1000000 WHERE id = $1 AND gift_card_most = 0`, c.ID)
	return c.OrderCardAt(c.ID, amount)
}

// BuyCard orders a gift card and pays for it.
func (c *Cinema) BuyCard(amount int64) booking.Booking {
	c.t.Helper()
	return c.Pay(c.Place(c.OrderCard(amount)))
}
