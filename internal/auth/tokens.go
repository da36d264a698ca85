package auth

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/usher/usher/internal/db"
	"github.com/usher/usher/internal/feed"
	"github.com/usher/usher/internal/problem"
)

// People keeps users and their tokens.
type People struct {
	pool       *pgxpool.Pool
	adminToken string
}

// New returns the people of a database. adminToken may be empty.
func New(pool *pgxpool.Pool, _ *feed.Feed, adminToken string) *People {
	return &People{pool: pool, adminToken: adminToken}
}

// NewGuest makes a customer without an account and returns their token.
func (p *People) NewGuest(ctx context.Context) (string, error) {
	token := rand.Text()
	hash := sha256.Sum256([]byte(token))
	_, err := p.pool.Exec(ctx, `
		WITH guest AS (INSERT INTO users (id) VALUES ($1))
		INSERT INTO tokens (hash, user_id, expires_at) VALUES ($2, $1, now() + interval '90 days')`, db.NewID(), hash[:])
	return token, err
}

// Identify finds the owner of a token.
func (p *People) Identify(ctx context.Context, token string) (Caller, error) {
	if p.adminToken != "" && subtle.ConstantTimeCompare([]byte(token), []byte(p.adminToken)) == 1 {
		return Caller{ID: "admin-token", Grants: []Grant{{Role: Admin}}}, nil
	}
	hash := sha256.Sum256([]byte(token))
	caller, err := db.One[Caller](ctx, p.pool, "token", `SELECT user_id AS id FROM tokens WHERE hash = $1 AND expires_at > now()`, hash[:])
	if problem.Code(err) != "" {
		err = problem.New(problem.KindUnauthenticated, "invalid_token", "The token is unknown, expired or revoked.")
	}
	return caller, err
}
