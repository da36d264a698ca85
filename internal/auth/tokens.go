package auth

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"runtime"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/feed"
	"github.com/usher/usher/internal/base/problem"
)

const (
	// A guest has no way to sign in again, so their token lasts longer.
	guestLife   = 90 * 24 * time.Hour
	sessionLife = 30 * 24 * time.Hour
	// linkLife counts from the show, or from now when that is over.
	linkLife  = 30 * 24 * time.Hour
	resetLife = time.Hour

	adminTokenUser = "admin-token"
)

var errInvalidToken = problem.New(problem.KindUnauthenticated, "invalid_token", "The token is unknown, expired or revoked.")

// A token is 130 random bits, so a fast hash is enough to store it.
type tokenHash [sha256.Size]byte

func hashOf(text string) tokenHash { return sha256.Sum256([]byte(text)) }

// People keeps users and their tokens.
type People struct {
	pool *pgxpool.Pool
	// adminToken is zero, which nothing hashes to, when there is none.
	adminToken tokenHash
	callers    *cache
	// hashers has a place for each password that may be hashed at once.
	hashers chan struct{}
	// signOnOnly says that no other account's roles count.
	signOnOnly bool
}

// New returns the people of a database. adminToken may be empty.
func New(pool *pgxpool.Pool, changes *feed.Feed, adminToken string) *People {
	p := &People{pool: pool, callers: newCache(), hashers: make(chan struct{}, max(1, runtime.GOMAXPROCS(0)/2))}
	if adminToken != "" {
		p.adminToken = hashOf(adminToken)
	}
	changes.On("user", p.callers.forget)
	return p
}

// Session is a new token.
type Session struct {
	Token     string    `json:"token"`
	ExpiresAt time.Time `json:"expires_at"`
}

// NewGuest makes a customer without an account.
func (p *People) NewGuest(ctx context.Context) (Session, error) {
	id, session := db.NewID(), Session{Token: rand.Text()}
	hash := hashOf(session.Token)
	_, now, _ := p.callers.get(hash)
	err := p.pool.QueryRow(ctx, `
		WITH guest AS (INSERT INTO users (id) VALUES ($1))
		INSERT INTO tokens (hash, user_id, expires_at) VALUES ($2, $1, now() + $3) RETURNING expires_at`,
		id, hash[:], guestLife).Scan(&session.ExpiresAt)
	if err == nil {
		p.callers.put(hash, Caller{ID: id}, now, guestLife)
	}
	session.ExpiresAt = session.ExpiresAt.UTC()
	return session, err
}

// AddOrganiser makes the guest who owns a reservation. They have no token but the links to it.
func AddOrganiser(ctx context.Context, pool *pgxpool.Pool, id string) error {
	_, err := pool.Exec(ctx, `INSERT INTO users (id) VALUES ($1) ON CONFLICT DO NOTHING`, id)
	return err
}

// sweepTokens is the part of a WITH that clears away some expired tokens.
const sweepTokens = `swept AS (
	DELETE FROM tokens WHERE hash = ANY (ARRAY(
		SELECT hash FROM tokens WHERE expires_at < now() ORDER BY expires_at LIMIT 100 FOR UPDATE SKIP LOCKED)))`

// issue stores a new token, and clears away some that have expired.
func issue(ctx context.Context, q db.Querier, userID, purpose, bookingID string, life time.Duration) (Session, error) {
	session := Session{Token: rand.Text()}
	hash := hashOf(session.Token)
	err := q.QueryRow(ctx, `
		WITH `+sweepTokens+`
		INSERT INTO tokens (hash, user_id, purpose, booking_id, expires_at)
		VALUES ($1, $2, $3, nullif($4, ''), now() + $5) RETURNING expires_at`,
		hash[:], userID, purpose, bookingID, life).Scan(&session.ExpiresAt)
	session.ExpiresAt = session.ExpiresAt.UTC()
	return session, err
}

// NewLink returns a token that opens one booking and nothing else.
func (p *People) NewLink(ctx context.Context, customerID, bookingID string, showStartsAt time.Time) (string, error) {
	link, err := issue(ctx, p.pool, customerID, "link", bookingID, max(0, time.Until(showStartsAt))+linkLife)
	return link.Token, err
}

// SignOut revokes one token.
func (p *People) SignOut(ctx context.Context, caller Caller, token string) error {
	defer p.forgetCaller(caller)
	hash := hashOf(token)
	_, err := p.pool.Exec(ctx, `DELETE FROM tokens WHERE hash = $1`, hash[:])
	return err
}

// SignOutEverywhere revokes all of the caller's tokens, those in mail too.
func (p *People) SignOutEverywhere(ctx context.Context, caller Caller) error {
	if err := caller.RefuseLink(); err != nil {
		return err
	}
	defer p.callers.forget(caller.ID)
	_, err := p.pool.Exec(ctx, `DELETE FROM tokens WHERE user_id = $1`, caller.ID)
	return err
}

// OpenLink finds the booking of a link's token, and reports whether the caller
// can open that booking without it.
func (p *People) OpenLink(ctx context.Context, caller Caller, token string) (bookingID string, owned bool, err error) {
	link, err := p.Identify(ctx, token)
	if errors.Is(err, errInvalidToken) || (err == nil && link.OnlyBooking == "") {
		err = problem.Invalid("invalid_link", "token", "This link has expired or been revoked. The cinema can send the tickets again.")
	}
	return link.OnlyBooking, caller.OnlyBooking == "" && caller.ID == link.ID, err
}
