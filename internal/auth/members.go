package auth

import "slices"

// IsMember reports whether the user earns points and has members' prices.
func (u User) IsMember() bool { return u.Kind == "account" || u.Kind == "external" }

// SellsAt reports whether the caller is one of a cinema's cashiers, or a key that sells there.
func (c Caller) SellsAt(cinemaID string) bool {
	if c.IsKey() {
		return slices.Contains(c.Key.Scopes, ScopeSell) && c.Key.Covers(cinemaID)
	}
	return c.Can(cinemaID, Cashier)
}
