package cinematest

import (
	"time"

	"github.com/usher/usher/internal/rules/booking"
)

// Reserving makes an order a school's reservation. Its customer becomes the cashier.
func (till *Till) Reserving(order booking.Order, payBy time.Time) booking.Order {
	till.t.Helper()
	order = order.ReservedBy(order.CustomerID)
	order.ByStaff, order.PayBy, order.Organiser, order.Contact.Email = true, payBy.Format(time.RFC3339), "Riverside School", "trips@school.test"
	till.Exec(`INSERT INTO users (id) VALUES ($1)`, order.CustomerID)
	return order
}
