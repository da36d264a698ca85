package web

import (
	"slices"
	"strings"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/store"
)

type accountPage struct {
	auth.User
	Points myPoints
}

type myPoints struct {
	store.Membership
	QR string
}

// CanPay reports whether a pay code would be good for anything.
func (p myPoints) CanPay() bool {
	return slices.ContainsFunc(p.Balances, func(b store.PointsBalance) bool { return b.Points*b.PointValue > 0 })
}

func loadAccount(v *visit) (any, error) {
	if v.Me.Kind != "account" {
		return nil, errSignIn
	}
	points, err := read[myPoints](v, "/v1/me/points?limit=20&cursor=%s", v.Query("cursor"))
	return accountPage{v.Me, points}, err
}

// accountPages are those that staff need too.
func (s *site) accountPages() {
	s.page("/sign-in", "sign-in", nil)
	s.page("/reset", "reset", nil)
	s.page("/invitation", "invitation", nil)
	s.page("/erased", "erased", nil)
	s.page("/account", "account", loadAccount)
}

// AfterSignIn is where signing in from this page should lead. The script that
// follows it keeps to this site.
func (v *visit) AfterSignIn() string {
	switch strings.TrimPrefix(v.URL.Path, "/") {
	case "sign-in", "register", "reset", "invitation", "erased":
		return v.Query("next")
	default:
		return v.URL.RequestURI()
	}
}

// SignOnFailure is why the company's sign-on has sent the visitor back, or "".
func (v *visit) SignOnFailure() string {
	if why := v.Query("sign_on"); slices.Contains([]string{"expired", "denied", "no_role", "failed"}, why) {
		return why
	}
	return ""
}
