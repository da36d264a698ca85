package auth

import (
	"context"

	"github.com/usher/usher/internal/base/db"
)

// SignOutStaff revokes the sessions and password resets of everyone who has a role, and every open invitation.
func SignOutStaff(ctx context.Context, q db.Querier) error {
	_, err := q.Exec(ctx, `
		WITH withdrawn AS (DELETE FROM invitations)
		DELETE FROM tokens WHERE purpose <> 'link' AND user_id IN (SELECT user_id FROM grants)`)
	return err
}

// RevokeKeys ends every API key, and so the tokens of the customers that they have named.
func RevokeKeys(ctx context.Context, q db.Querier) error {
	_, err := q.Exec(ctx, `UPDATE api_keys SET revoked_at = now() WHERE revoked_at IS NULL`)
	return err
}
