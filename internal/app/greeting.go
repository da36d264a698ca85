package app

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/db"
	"github.com/usher/usher/internal/demo"
	"github.com/usher/usher/internal/wiring"
)

// seedDemo makes the sample cinema and returns its staff's logins. Their
// password is new at every start, so none is left known on a server that goes live.
func seedDemo(ctx context.Context, parts wiring.API) (logins string, _ error) {
	if err := demo.Seed(ctx, parts.Pool); err != nil {
		return "", fmt.Errorf("make the demo cinema: %w", err)
	}
	password := db.NewID()[:12]
	var emails []string
	for _, role := range []auth.Role{auth.Admin, auth.Operator, auth.Support, auth.Cashier, auth.Door} {
		email := string(role) + "@example.com"
		if err := parts.People.AddStaff(ctx, email, "Demo "+string(role), password, []auth.Grant{{Role: role}}); err != nil {
			return "", fmt.Errorf("make the demo's staff: %w", err)
		}
		emails = append(emails, email)
	}
	return fmt.Sprintf("  Staff logins  %s\n  Password      %s\n", strings.Join(emails, "  "), password), nil
}

// greet prints the addresses and what to try.
func (p *process) greet(out io.Writer) {
	text := fmt.Sprintf("usher %s is ready (%s).\n\n", p.version, strings.Join(p.Roles, ", "))
	if p.has("api") {
		text += fmt.Sprintf("  Cinema        %s\n  API           %[1]s/openapi.json\n", p.PublicURL)
	}
	if p.TemporalUIURL != "" {
		text += fmt.Sprintf("  Temporal UI   %s\n", p.TemporalUIURL)
	}
	text += fmt.Sprintf("  Temporal      %s\n", p.TemporalAddress)
	if p.db.embedded != nil {
		text += fmt.Sprintf("  Data          %s\n", p.Data)
	}
	text += p.logins
	if p.has("api") {
		text += fmt.Sprintf("\nTry: curl %s/v1/movies\n", p.PublicURL)
		if p.uses("sandbox") {
			text += "Sandbox payments are on: anyone can pay with play money.\n"
		}
	}
	_, _ = io.WriteString(out, text+"Ctrl-C stops it.\n")
}
