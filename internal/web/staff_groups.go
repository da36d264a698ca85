package web

import (
	"github.com/usher/usher/internal/auth"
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
