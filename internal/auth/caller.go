// Package auth knows who is calling and what they may do.
package auth

import (
	"slices"

	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/rules/booking"
)

// Role is a job that staff do.
type Role string

// The roles. Admin includes all the others.
const (
	Door     Role = "door"
	Cashier  Role = "cashier"
	Operator Role = "operator"
	Support  Role = "support"
	Admin    Role = "admin"
)

// Grant is a role at one cinema, or with no CinemaID at all of them.
type Grant struct {
	Role     Role   `json:"role" enum:"door,cashier,operator,support,admin"`
	CinemaID string `json:"cinema_id,omitempty" maxLength:"64" doc:"Left out for all cinemas."`
}

// Caller is whoever a token belongs to. The zero Caller presented none.
type Caller struct {
	ID     string
	Grants []Grant
	// OnlyBooking is set for the link in a guest's mail, which opens nothing else but the exchanges that it makes.
	OnlyBooking string
	// Key is set for an API key, and for a customer whom one has named.
	Key KeyRights
}

// MaySee reports whether a booking exists for the caller: for its customer, for the
// cinema's support and, if it has a seller, for the cinema's cashiers and the key that sold it.
// A key, or a customer whom it has named, sees nothing beyond the key's cinemas.
func (c Caller) MaySee(b booking.Parties) bool {
	switch {
	case !c.Key.Covers(b.CinemaID):
		return false
	case c.Can(b.CinemaID, Support):
		return true
	case b.SellerID != "" && (c.Can(b.CinemaID, Cashier) || c.IsKey() && c.ID == b.SellerID):
		return true
	}
	return b.CustomerID != "" && c.ID == b.CustomerID && slices.Contains([]string{"", b.BookingID, b.MadeByLink}, c.OnlyBooking)
}

// Cinemas lists where the caller has one of the roles; all means everywhere.
func (c Caller) Cinemas(roles ...Role) (ids []string, all bool) {
	ids = []string{}
	for _, grant := range c.Grants {
		if grant.Role != Admin && !slices.Contains(roles, grant.Role) {
			continue
		}
		if grant.CinemaID == "" {
			return ids, true
		}
		ids = append(ids, grant.CinemaID)
	}
	return ids, false
}

// Can reports whether the caller has one of the roles at a cinema, or with no
// cinemaID at all cinemas.
func (c Caller) Can(cinemaID string, roles ...Role) bool {
	ids, all := c.Cinemas(roles...)
	return all || slices.Contains(ids, cinemaID)
}

// Require is Can as an error.
func (c Caller) Require(cinemaID string, roles ...Role) error {
	if c.Can(cinemaID, roles...) {
		return nil
	}
	if cinemaID == "" {
		return problem.Forbidden("forbidden", "This needs the role %s for all cinemas.", roles[0])
	}
	return problem.Forbidden("forbidden", "This needs the role %s at that cinema.", roles[0])
}

// RefuseLink is an error for the link in a mail. Whatever acts for a customer
// without going through MaySee asks it first.
func (c Caller) RefuseLink() error {
	if c.OnlyBooking == "" {
		return nil
	}
	return problem.Forbidden("booking_link_only", "This token opens one booking and nothing else. Sign in, or continue as a guest.")
}

// SellsAt reports whether the caller is one of a cinema's cashiers, or a key that sells there.
func (c Caller) SellsAt(cinemaID string) bool {
	if c.IsKey() {
		return slices.Contains(c.Key.Scopes, ScopeSell) && c.Key.Covers(cinemaID)
	}
	return c.Can(cinemaID, Cashier)
}
