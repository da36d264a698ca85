package auth

import (
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/page"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/base/tidy"
)

// The prefixes say which tokens come from a key before any is looked up.
const (
	keyPrefix           = "usher_key_"
	namedCustomerPrefix = "usher_customer_"
)

// ClaimsKey reports whether a token looks like a key, or like that of a customer whom a key has named.
func ClaimsKey(token string) bool {
	return strings.HasPrefix(token, keyPrefix) || strings.HasPrefix(token, namedCustomerPrefix)
}

// NewAPIKey is a key to make.
type NewAPIKey struct {
	Name      string     `json:"name" maxLength:"200" doc:"Events and reports show it."`
	Scopes    []Scope    `json:"scopes" minItems:"1" maxItems:"20" enum:"customers,sell,programme,reports,events,metrics"`
	CinemaIDs []string   `json:"cinema_ids,omitempty" minItems:"1" maxItems:"500" doc:"Left out for all cinemas."`
	ExpiresAt *time.Time `json:"expires_at,omitempty"`
	Replaces  string     `json:"replaces,omitempty" maxLength:"64" doc:"The id of a key whose sales this one takes over. That key works until it is revoked, and may have been already."`
}

// APIKey is a program's credential.
type APIKey struct {
	ID        string     `json:"id"`
	Key       string     `json:"key,omitempty" db:"-" doc:"The bearer token. Only the reply that makes the key has it."`
	Name      string     `json:"name"`
	Scopes    []Scope    `json:"scopes" enum:"customers,sell,programme,reports,events,metrics"`
	CinemaIDs []string   `json:"cinema_ids,omitempty" db:"cinema_ids" doc:"Left out for all cinemas."`
	SellerID  string     `json:"seller_id" doc:"What its sales go by: its own id, or that of the first key that it replaces."`
	CreatedBy string     `json:"created_by" doc:"The name or address of the admin who made it."`
	CreatedAt time.Time  `json:"created_at"`
	ExpiresAt *time.Time `json:"expires_at"`
	Expired   bool       `json:"expired"`
}

const (
	selectKeys = `
		SELECT k.id, u.name, scopes, cinema_ids, coalesce(nullif(maker.name, ''), maker.email, '') AS created_by,
		       ` + sellerOfKey + ` AS seller_id, k.created_at, expires_at, (expires_at <= now()) IS TRUE AS expired
		FROM api_keys k JOIN users u ON u.id = k.id JOIN users maker ON maker.id = created_by `
	// keyInScope picks the keys that an admin sees and revokes, given Caller.Cinemas as $1 and $2.
	keyInScope = `($2 OR cinema_ids <@ $1)`
	// keyWorks, sellerOfKey and rightsOfKey are about the row of api_keys named k.
	keyWorks    = `(k.revoked_at IS NULL AND (k.expires_at <= now()) IS NOT TRUE)`
	sellerOfKey = `coalesce(k.first_id, k.id)`
	rightsOfKey = `jsonb_build_object('id', k.id, 'seller_id', ` + sellerOfKey + `, 'scopes', k.scopes, 'cinema_ids', k.cinema_ids)`
)

// AddKey makes a key that can do no more than the admin can.
func (p *People) AddKey(ctx context.Context, admin Caller, wanted NewAPIKey) (key APIKey, err error) {
	wanted.Name = tidy.Printable(wanted.Name)
	slices.Sort(wanted.Scopes)
	slices.Sort(wanted.CinemaIDs)
	wanted.Scopes, wanted.CinemaIDs = slices.Compact(wanted.Scopes), slices.Compact(wanted.CinemaIDs)
	if err := p.checkKey(ctx, admin, wanted); err != nil {
		return key, err
	}
	firstID, err := p.firstKey(ctx, admin, wanted.Replaces)
	if err != nil {
		return key, err
	}
	id, secret := db.NewID(), keyPrefix+rand.Text()
	hash := hashOf(secret)
	err = db.Tx(ctx, p.pool, func(tx pgx.Tx) error {
		_, err := tx.Exec(ctx, `
			WITH named AS (INSERT INTO users (id, name) VALUES ($1, $2))
			INSERT INTO api_keys (id, hash, scopes, cinema_ids, created_by, expires_at, first_id) VALUES ($1, $3, $4, $5, $6, $7, $8)`,
			id, wanted.Name, hash[:], wanted.Scopes, wanted.CinemaIDs, admin.ID, wanted.ExpiresAt, firstID)
		if err != nil {
			return err
		}
		if key, err = db.One[APIKey](ctx, tx, "api_key", selectKeys+`WHERE k.id = $1`, id); key.Expired {
			return problem.Invalid("invalid_request", "expires_at", "That time has passed.")
		}
		return err
	})
	key.Key = secret
	return key, err
}

func (p *People) checkKey(ctx context.Context, admin Caller, wanted NewAPIKey) error {
	if err := mayGrant(admin, grantsAt(wanted.CinemaIDs, Admin)); err != nil {
		return err
	}
	if slices.Contains(wanted.Scopes, ScopeCustomers) && !admin.Can("", Admin) {
		return problem.Forbidden("forbidden", "Customers belong to the whole chain, so the scope customers needs an admin for all cinemas.")
	}
	if wanted.Name == "" {
		return problem.Invalid("invalid_request", "name", "A key needs a name.")
	}
	known, err := db.Column[string](ctx, p.pool, `SELECT id FROM cinemas`)
	for _, id := range wanted.CinemaIDs {
		if err == nil && !slices.Contains(known, id) {
			return problem.Invalid("unknown_cinema", "cinema_ids", "There is no cinema with the id %.64q.", id)
		}
	}
	return err
}

// firstKey is the id under which one of the admin's keys sells, or nil if no key is replaced.
func (p *People) firstKey(ctx context.Context, admin Caller, replaced string) (id *string, err error) {
	if replaced == "" {
		return nil, nil
	}
	cinemas, all := admin.Cinemas(Admin)
	err = p.pool.QueryRow(ctx, `SELECT `+sellerOfKey+` FROM api_keys k WHERE id = $3 AND `+keyInScope, cinemas, all, replaced).Scan(&id)
	if errors.Is(err, pgx.ErrNoRows) {
		err = problem.Invalid("invalid_request", "replaces", "None of your keys has that id.")
	}
	return id, err
}

// Keys lists, oldest first, the keys that are not revoked and reach no further than the admin.
func (p *People) Keys(ctx context.Context, admin Caller, r page.Request) (page.List[APIKey], error) {
	after, id := time.Time{}, ""
	if err := r.After(&after, &id); err != nil {
		return page.List[APIKey]{}, err
	}
	cinemas, all := admin.Cinemas(Admin)
	keys, err := db.All[APIKey](ctx, p.pool, selectKeys+`
		WHERE revoked_at IS NULL AND `+keyInScope+` AND (k.created_at, k.id) > ($3, $4) ORDER BY k.created_at, k.id LIMIT $5`,
		cinemas, all, after, id, r.Limit+1)
	return page.Of(r, keys, func(k APIKey) []any { return []any{k.CreatedAt, k.ID} }), err
}

// RevokeKey ends a key, and the tokens of the customers that it has named.
func (p *People) RevokeKey(ctx context.Context, admin Caller, id string) error {
	cinemas, all := admin.Cinemas(Admin)
	defer p.callers.forget(id)
	return db.Tx(ctx, p.pool, func(tx pgx.Tx) error {
		_, err := db.One[struct{ ID string }](ctx, tx, "api_key", `
			UPDATE api_keys SET revoked_at = coalesce(revoked_at, now()) WHERE id = $3 AND `+keyInScope+` RETURNING id`, cinemas, all, id)
		return err
	})
}
