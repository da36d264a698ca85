package web

import (
	"encoding/base64"
	"html/template"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/door"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/rules/bill"
	"github.com/usher/usher/internal/store"
)

func (s *site) groupPages() {
	s.staffPage("/staff/counter/{id}/group", "counter", "group", []auth.Role{auth.Cashier}, func(d *desk) { d.showAndRoom() })
}

// reservations reads those that are open, unless the visitor is searching.
func (d *desk) reservations() {
	if d.Query("q")+d.Query("status")+d.Query("date")+d.Query("show")+d.Query("cursor") == "" {
		keepAll[store.OpenReservation](d, "Reservations", "/v1/cinemas/%s/reservations", d.Cinema.ID)
	}
}

// InCash is an amount in the cinema's whole coins.
func (d *desk) InCash(amount int64) int64 { return bill.Coin(d.Cinema.SmallestCoin).Round(amount) }

// AwaitsCheckout holds for a reservation whose organiser has yet to choose to pay, or must choose again.
func (p bookingPage) AwaitsCheckout() bool {
	return p.Reservation != nil && (p.Payment == nil || p.Payment.Status == payment.Closed || p.Payment.Status == payment.Paid)
}

// inlineQR draws a code as an image's address. A group's tickets would otherwise take hundreds of requests.
func inlineQR(text string) (template.URL, error) {
	png, err := door.QR(text)
	return template.URL("data:image/png;base64," + base64.StdEncoding.EncodeToString(png)), err //nolint:gosec // It is base64 of our own image.
}
