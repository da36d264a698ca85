package auth

import (
	"context"
	"crypto/subtle"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"
)

// grantsOfUser is the JSON array of the grants of the row of users named u.
const grantsOfUser = `(
	SELECT coalesce(jsonb_agg(jsonb_build_object('role', role, 'cinema_id', cinema_id) ORDER BY cinema_id NULLS FIRST, role), '[]')
	FROM grants WHERE user_id = u.id)`

// Identify finds the owner of a token, most often without a query.
func (p *People) Identify(ctx context.Context, token string) (Caller, error) {
	return p.identify(ctx, token, false)
}

// IdentifyAfresh is Identify without its cache, which hears of a change only a moment after it commits.
func (p *People) IdentifyAfresh(ctx context.Context, token string) (Caller, error) {
	return p.identify(ctx, token, true)
}

func (p *People) identify(ctx context.Context, token string, afresh bool) (_ Caller, err error) {
	hash := hashOf(token)
	if subtle.ConstantTimeCompare(hash[:], p.adminToken[:]) == 1 {
		return Caller{ID: adminTokenUser, Grants: []Grant{{Role: Admin}}}, nil
	}
	caller, now, known := p.callers.get(hash)
	if afresh || !known {
		var life time.Duration
		if caller, life, err = p.lookUp(ctx, hash, ClaimsKey(token)); err != nil {
			return Caller{}, err
		}
		p.callers.put(hash, caller, now, life)
	}
	if caller.ID == "" {
		return Caller{}, errInvalidToken
	}
	return caller, nil
}

// lookUp gives the zero Caller for a token that opens nothing. A token of a key is the key itself, or that of a customer whom it has named.
func (p *People) lookUp(ctx context.Context, hash tokenHash, ofKey bool) (caller Caller, life time.Duration, err error) {
	// It runs before a request's own time limit starts.
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	if ofKey {
		err = p.pool.QueryRow(ctx, `
			SELECT `+sellerOfKey+`, `+rightsOfKey+`, coalesce(k.expires_at - now(), $2) FROM api_keys k WHERE hash = $1 AND `+keyWorks+`
			UNION ALL
			SELECT user_id, `+rightsOfKey+`, t.expires_at - now() FROM tokens t JOIN api_keys k ON k.id = key_id
			WHERE t.hash = $1 AND t.expires_at > now() AND `+keyWorks, hash[:], cacheLife).Scan(&caller.ID, &caller.Key, &life)
	} else {
		err = p.pool.QueryRow(ctx, `
			SELECT u.id, CASE WHEN purpose = 'session' AND (sign_on_subject IS NOT NULL OR NOT $2) THEN `+grantsOfUser+` END,
				coalesce(booking_id, ''), expires_at - now()
			FROM tokens JOIN users u ON u.id = user_id
			WHERE hash = $1 AND purpose IN ('session', 'link') AND expires_at > now()`,
			hash[:], p.signOnOnly).Scan(&caller.ID, &caller.Grants, &caller.OnlyBooking, &life)
	}
	if errors.Is(err, pgx.ErrNoRows) {
		return Caller{}, cacheLife, nil
	}
	return caller, life, err
}
