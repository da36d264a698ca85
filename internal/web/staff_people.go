package web

import (
	"time"

	"github.com/usher/usher/internal/auth"
)

func (d *desk) keys() {
	keepAll[auth.APIKey](d, "Keys", "/v1/api-keys")
	expiries := map[int]string{}
	for _, days := range []int{7, 30, 90, 365} {
		expiries[days] = time.Now().UTC().AddDate(0, 0, days).Format(time.RFC3339)
	}
	d.Page["Expiries"] = expiries
}

func (d *desk) team() {
	keepAll[auth.User](d, "Team", "/v1/staff")
	keepAll[auth.Invitation](d, "Invitations", "/v1/invitations")
}
