package cinematest

import "github.com/usher/usher/internal/rules/booking"

// ExchangeFor is a customer's order for seats of a show, in place of all that is left of their booking.
func (till *Till) ExchangeFor(old booking.Booking, showID string, seats ...string) booking.Order {
	till.t.Helper()
	order := till.OrderFor(showID, seats...)
	order.Replaces = &booking.Replaces{BookingID: old.ID}
	return order.Replacing(old, booking.ExchangedByCustomer)
}
