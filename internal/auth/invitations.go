package auth

import (
	"context"
	"crypto/rand"
	"math"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/page"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/store"
)

const (
	invitationLife = 7 * 24 * time.Hour
	// InvitationMessage is the kind of the message that mails an invitation.
	InvitationMessage = "staff_invitation"
)

// Invitation offers roles to the owner of an address.
type Invitation struct {
	ID        string    `json:"id"`
	Email     string    `json:"email"`
	Name      string    `json:"name"`
	Grants    []Grant   `json:"grants"`
	Mailed    bool      `json:"mailed" doc:"The link went to the address. Otherwise the admin passes it on."`
	ExpiresAt time.Time `json:"expires_at"`
	// Token is set only in a new invitation that is not mailed.
	Token string `json:"-" db:"-"`
}

// Delivery is how an invitation can reach its address.
type Delivery struct {
	Mail     bool
	Language string
}

// invitationInScope picks the invitations whose every role an admin could give, given Caller.Cinemas as $1 and $2.
const invitationInScope = `($2 OR NOT EXISTS (
	SELECT FROM jsonb_array_elements(grants) g WHERE coalesce(g->>'cinema_id', '') <> ALL ($1)))`

// invite replaces the admin's earlier invitation to the address.
func invite(ctx context.Context, tx pgx.Tx, admin Caller, hire NewStaff, by Delivery) (Invitation, error) {
	if err := checkCinemas(ctx, tx, hire.Grants); err != nil {
		return Invitation{}, err
	}
	_, err := tx.Exec(ctx, `DELETE FROM invitations WHERE expires_at < now() OR email = $1 AND invited_by = $2`, hire.Email, admin.ID)
	if err != nil {
		return Invitation{}, err
	}
	invitation, err := db.One[Invitation](ctx, tx, "invitation", `
		INSERT INTO invitations (id, email, name, grants, invited_by, mailed, expires_at) VALUES ($1, $2, $3, $4, $5, $6, now() + $7)
		RETURNING id, email, name, grants, mailed, expires_at`, db.NewID(), hire.Email, hire.Name, hire.Grants, admin.ID, by.Mail, invitationLife)
	if err != nil {
		return invitation, err
	}
	invitation.ExpiresAt = invitation.ExpiresAt.UTC()
	if by.Mail {
		// The address may have no account, so the message belongs to its sender.
		facts := map[string]any{"invitation_id": invitation.ID, "language": by.Language}
		return invitation, store.TellUsers(ctx, tx, []string{admin.ID}, InvitationMessage, facts, math.MaxInt32)
	}
	invitation.Token, err = newInvitationToken(ctx, tx, invitation.ID)
	return invitation, err
}

// InvitationURL is the link that accepts an invitation.
func InvitationURL(publicURL, token string) string { return publicURL + "/invitation#token=" + token }

// NewInvitationToken returns a token for the mail of an invitation.
func (p *People) NewInvitationToken(ctx context.Context, id string) (string, error) {
	return newInvitationToken(ctx, p.pool, id)
}

func newInvitationToken(ctx context.Context, q db.Querier, id string) (string, error) {
	token := rand.Text()
	hash := hashOf(token)
	_, err := q.Exec(ctx, `UPDATE invitations SET token_hashes = array_append(token_hashes, $2) WHERE id = $1`, id, hash[:])
	return token, err
}

// Invitations lists, by address, the open invitations to the admin's cinemas.
func (p *People) Invitations(ctx context.Context, admin Caller, r page.Request) (page.List[Invitation], error) {
	var afterEmail, afterID string
	if err := r.After(&afterEmail, &afterID); err != nil {
		return page.List[Invitation]{}, err
	}
	cinemas, all := admin.Cinemas(Admin)
	open, err := db.All[Invitation](ctx, p.pool, `
		SELECT id, email, name, grants, mailed, expires_at FROM invitations
		WHERE `+invitationInScope+` AND expires_at > now() AND (email, id) > ($3, $4) ORDER BY email, id LIMIT $5`,
		cinemas, all, afterEmail, afterID, r.Limit+1)
	for i := range open {
		open[i].ExpiresAt = open[i].ExpiresAt.UTC()
	}
	return page.Of(r, open, func(i Invitation) []any { return []any{i.Email, i.ID} }), err
}

// WithdrawInvitation ends an invitation.
func (p *People) WithdrawInvitation(ctx context.Context, admin Caller, id string) error {
	cinemas, all := admin.Cinemas(Admin)
	gone, err := p.pool.Exec(ctx, `DELETE FROM invitations WHERE id = $3 AND `+invitationInScope, cinemas, all, id)
	if err == nil && gone.RowsAffected() == 0 {
		return problem.NotFound("invitation")
	}
	return err
}
