package auth

import (
	"context"
	"crypto/rand"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/base/tidy"
	"github.com/usher/usher/internal/rules/booking"
)

// namedLife is short, since the key can get another token at any time.
const namedLife = 24 * time.Hour

// NamedCustomer is a customer as the chain's own system knows them.
type NamedCustomer struct {
	ExternalID string  `json:"external_id" maxLength:"200" doc:"The chain's own id. Letter case counts."`
	Email      *string `json:"email,omitempty" maxLength:"254" doc:"Where tickets go when a booking gives no address. Left out, it stays as it is."`
	Name       *string `json:"name,omitempty" maxLength:"200" doc:"Left out, it stays as it is."`
}

// NameCustomer gives a key a token for one of the chain's customers. The same id is the
// same customer under any key, and never an account that happens to have the same address.
func (p *People) NameCustomer(ctx context.Context, key Caller, customer NamedCustomer) (Session, error) {
	externalID := strings.TrimSpace(customer.ExternalID)
	if externalID == "" {
		return Session{}, problem.Invalid("invalid_request", "external_id", "The customer needs an id.")
	}
	if customer.Email != nil {
		email, err := booking.CleanEmail("email", *customer.Email)
		if err != nil {
			return Session{}, err
		}
		customer.Email = &email
	}
	if customer.Name != nil {
		customer.Name = new(tidy.Printable(*customer.Name))
	}
	session := Session{Token: namedCustomerPrefix + rand.Text()}
	hash := hashOf(session.Token)
	err := db.Tx(ctx, p.pool, func(tx pgx.Tx) error {
		return tx.QueryRow(ctx, `
			WITH `+sweepTokens+`, customer AS (
				INSERT INTO users (id, external_id, contact_email, name) VALUES ($1, $2, $3, coalesce($4, ''))
				ON CONFLICT (external_id) WHERE external_id IS NOT NULL
				DO UPDATE SET contact_email = coalesce($3, users.contact_email), name = coalesce($4, users.name) RETURNING id)
			INSERT INTO tokens (hash, user_id, key_id, expires_at)
			SELECT $5, customer.id, k.id, least(now() + $7, k.expires_at) FROM customer, api_keys k WHERE k.id = $6 RETURNING expires_at`,
			db.NewID(), externalID, customer.Email, customer.Name, hash[:], key.ID, namedLife).Scan(&session.ExpiresAt)
	})
	session.ExpiresAt = session.ExpiresAt.UTC()
	return session, err
}
