package app

import (
	"context"
	"fmt"
	"strings"

	"github.com/usher/usher/internal/app/demo"
	"github.com/usher/usher/internal/app/wiring"
	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/rules/money"
)

// prepareLogins returns the greeting's lines on how staff get in.
func prepareLogins(ctx context.Context, parts wiring.API, withDemo bool) (string, error) {
	if withDemo {
		return seedDemo(ctx, parts)
	}
	var hasAdmin bool
	err := parts.Pool.QueryRow(ctx, `SELECT EXISTS (SELECT FROM grants WHERE role = 'admin')`).Scan(&hasAdmin)
	switch {
	case err != nil:
		return "", err
	case !hasAdmin && parts.SignOn == nil:
		return "  Staff logins  no admin yet: run \"usher user add EMAIL\" on the same data\n", nil
	}
	return "", nil
}

// seedDemo makes the sample cinema, staff whose password is new at every start, and a gift card.
func seedDemo(ctx context.Context, parts wiring.API) (logins string, _ error) {
	if err := demo.Seed(ctx, parts.Pool); err != nil {
		return "", fmt.Errorf("make the demo cinema: %w", err)
	}
	password := db.NewID()[:12]
	for _, role := range demo.Roles {
		if err := parts.People.AddStaff(ctx, demo.StaffEmail(role), "Demo "+string(role), password, []auth.Grant{{Role: role}}); err != nil {
			return "", fmt.Errorf("make the demo's staff: %w", err)
		}
	}
	logins = fmt.Sprintf("  Staff logins  %s\n  Password      %s (new at each start)\n  Promo code    %s\n",
		strings.Join(demo.StaffEmails(), "  "), password, demo.PromoCode)
	card, err := demo.GiftCard(ctx, parts.Store)
	if err != nil {
		return "", fmt.Errorf("issue the demo's gift card: %w", err)
	}
	if card.Code != "" {
		logins += fmt.Sprintf("  Gift card     %s (%s)\n", card.Code, money.Format(card.Balance, card.Currency, "en"))
	}
	return logins, nil
}
