package auth

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/base/tidy"
)

// signOnLife is a long shift. It is also how long someone who has left the company can keep their roles.
const signOnLife = 12 * time.Hour

var (
	// ErrNoRole refuses someone whom the company knows, but whose groups give no role.
	ErrNoRole = problem.Forbidden("no_role", "None of your groups has a role here.")

	errSignOnRequired = problem.Forbidden("sign_on_required", "Staff have no passwords here. They use the company's sign-on.")
	errSignOnAccount  = problem.Conflict("sign_on_account", "The company's sign-on decides this account's name, password and roles. Change them there.")
)

// Employee is someone whom the company's identity provider has just vouched for.
type Employee struct {
	// Issuer and Subject say who it is. Email and Name are only for people to read.
	Issuer, Subject string
	Email, Name     string
	Grants          []Grant
}

// RequireSignOn lets roles count only for those who came by the company's sign-on. Call it before serving.
func (p *People) RequireSignOn() { p.signOnOnly = true }

// SignOn signs an employee in, and replaces their roles with those that they have now.
//
// Their account is never one that has the same address. Anyone can register under any
// address here, and many identity providers let a person choose their own.
func (p *People) SignOn(ctx context.Context, e Employee) (session Session, err error) {
	email, err := cleanEmail(e.Email)
	if err != nil {
		email = ""
	}
	var id string
	known := `SELECT id FROM users WHERE sign_on_issuer = $1 AND sign_on_subject = $2`
	if err := p.pool.QueryRow(ctx, known, e.Issuer, e.Subject).Scan(&id); errors.Is(err, pgx.ErrNoRows) {
		id = db.NewID()
	} else if err != nil {
		return Session{}, err
	}
	ctx = db.WithSource(ctx, "staff", id)
	err = p.oneAtATime(ctx, func(tx pgx.Tx) error {
		grants, err := atKnownCinemas(ctx, tx, e.Grants)
		if err != nil {
			return err
		}
		if len(grants) == 0 {
			_, err := tx.Exec(ctx, `WITH signed_out AS (DELETE FROM tokens WHERE user_id = $1) DELETE FROM grants WHERE user_id = $1`, id)
			return err
		}
		err = tx.QueryRow(ctx, `
			INSERT INTO users (id, sign_on_issuer, sign_on_subject, contact_email, name) VALUES ($1, $2, $3, nullif($4, ''), $5)
			ON CONFLICT (sign_on_issuer, sign_on_subject) WHERE sign_on_subject IS NOT NULL
			DO UPDATE SET contact_email = excluded.contact_email, name = excluded.name RETURNING id`,
			id, e.Issuer, e.Subject, email, cmp.Or(tidy.Printable(e.Name), email, tidy.Printable(e.Subject))).Scan(&id)
		if err != nil {
			return err
		}
		if _, err := setGrants(ctx, tx, id, grants, nil, true); err != nil {
			return err
		}
		session, err = issue(ctx, tx, id, "session", "", signOnLife)
		return err
	})
	p.callers.forget(id)
	if err == nil && session.Token == "" {
		err = ErrNoRole
	}
	return session, err
}

// atKnownCinemas leaves out a grant whose cinema doesn't exist. A name won't do for an id:
// operators can rename cinemas, and could so move a group's roles or take them away.
func atKnownCinemas(ctx context.Context, tx pgx.Tx, grants []Grant) (known []Grant, _ error) {
	ids, err := db.Column[string](ctx, tx, `SELECT id FROM cinemas`)
	if err != nil {
		return nil, err
	}
	for _, grant := range grants {
		if grant.CinemaID == "" || slices.Contains(ids, grant.CinemaID) {
			known = append(known, grant)
		} else {
			slog.WarnContext(ctx, "--oidc-grants takes a cinema's id, and no cinema has this one", "cinema", grant.CinemaID)
		}
	}
	return known, nil
}

// refuseStaffPassword tells staff where to go. Their password would sign them in without their roles.
func (p *People) refuseStaffPassword(ctx context.Context, tx pgx.Tx, userID string) error {
	if !p.signOnOnly {
		return nil
	}
	found, err := tx.Exec(ctx, `SELECT FROM grants WHERE user_id = $1`, userID)
	if err == nil && found.RowsAffected() > 0 {
		return errSignOnRequired
	}
	return err
}
