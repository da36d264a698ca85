package auth

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/base/tidy"
)

// NewStaff is someone to give roles to.
type NewStaff struct {
	Email    string  `json:"email" maxLength:"254"`
	Name     string  `json:"name,omitempty" maxLength:"200"`
	Password string  `json:"password,omitempty" doc:"Leave it out to invite the address. Only an admin of all cinemas can replace that of an existing account."`
	Grants   []Grant `json:"grants" minItems:"1" maxItems:"500"`
}

// Hire gives roles at once to an account that gets a new password or is the admin's staff
// already. Any other address gets an invitation: anyone can register under an address
// that they expect to be hired.
func (p *People) Hire(ctx context.Context, admin Caller, hire NewStaff, by Delivery) (hired User, invited *Invitation, err error) {
	if p.signOnOnly {
		return hired, nil, errSignOnRequired
	}
	if hire.Email, err = cleanEmail(hire.Email); err != nil {
		return hired, nil, err
	}
	if err := mayGrant(admin, hire.Grants); err != nil {
		return hired, nil, err
	}
	hire.Name = tidy.Printable(hire.Name)
	if hire.Password != "" {
		hired, err = p.hireWithPassword(ctx, admin, hire)
		return hired, nil, err
	}
	hired, err = p.changeStaff(ctx, admin, func(tx pgx.Tx) (id string, err error) {
		cinemas, all := admin.Cinemas(Admin)
		err = tx.QueryRow(ctx, `SELECT user_id FROM grants JOIN users ON id = user_id WHERE email = $3 AND `+inScope, cinemas, all, hire.Email).Scan(&id)
		if errors.Is(err, pgx.ErrNoRows) {
			return "", errInvitationRequired
		} else if err != nil {
			return "", err
		}
		if err := checkVouched(ctx, tx, id, hire.Grants); err != nil {
			return "", err
		}
		return id, addGrants(ctx, tx, id, hire.Grants)
	})
	if !errors.Is(err, errInvitationRequired) {
		return hired, nil, err
	}
	err = p.oneAtATime(ctx, func(tx pgx.Tx) error {
		invitation, err := invite(ctx, tx, admin, hire, by)
		invited = &invitation
		return err
	})
	return User{}, invited, err
}

// AddStaff makes an account or takes over an existing one, whose password it
// replaces, and adds the grants. It is for whoever holds the database.
func (p *People) AddStaff(ctx context.Context, email, name, password string, grants []Grant) error {
	email, err := cleanEmail(email)
	if err == nil {
		_, err = p.hireWithPassword(ctx, Caller{Grants: []Grant{{Role: Admin}}}, NewStaff{email, tidy.Printable(name), password, grants})
	}
	return err
}

func (p *People) hireWithPassword(ctx context.Context, admin Caller, hire NewStaff) (User, error) {
	hash, err := p.hashPassword(ctx, "password", hire.Password)
	if err != nil {
		return User{}, err
	}
	hired, err := p.changeStaff(ctx, admin, func(tx pgx.Tx) (string, error) {
		id, err := putAccount(ctx, tx, hire.Email, hire.Name, hash, vouchesAt(admin))
		if err != nil {
			return "", err
		}
		return id, addGrants(ctx, tx, id, hire.Grants)
	})
	if db.Violates(err, "one_account_an_email") {
		err = emailTaken("That address has an account. Leave out the password to invite its owner.")
	}
	return hired, err
}

// vouchesAt lists the cinemas that take an admin's word for who holds an account, or is nil for all.
func vouchesAt(admin Caller) []string {
	if cinemas, all := admin.Cinemas(Admin); !all {
		return cinemas
	}
	return nil
}

// putAccount makes the account of an address. Only a word that holds everywhere takes over
// an existing one, and signs out whoever had it; any other violates one_account_an_email.
func putAccount(ctx context.Context, tx pgx.Tx, email, name, hash string, vouchedAt []string) (id string, err error) {
	put := `INSERT INTO users (id, email, name, vouched_at) VALUES ($1, $2, $3, $4)`
	if vouchedAt == nil {
		put += ` ON CONFLICT (email) DO UPDATE SET name = coalesce(nullif($3, ''), users.name), vouched_at = NULL`
	}
	if err := tx.QueryRow(ctx, put+` RETURNING id`, db.NewID(), email, name, vouchedAt).Scan(&id); err != nil {
		return "", err
	}
	return id, setPassword(ctx, tx, id, hash)
}

var errInvitationRequired = problem.Conflict("invitation_required",
	"Another cinema's admin set up this account and may know its password. Invite the address to the role, or set a new password with it.")

// checkVouched refuses roles at cinemas that have nobody's word for who holds the account.
func checkVouched(ctx context.Context, tx pgx.Tx, userID string, grants []Grant) error {
	var vouchedAt []string
	if err := tx.QueryRow(ctx, `SELECT vouched_at FROM users WHERE id = $1`, userID).Scan(&vouchedAt); err != nil {
		return err
	}
	if vouchedAt != nil && slices.ContainsFunc(grants, func(g Grant) bool { return !slices.Contains(vouchedAt, g.CinemaID) }) {
		return errInvitationRequired
	}
	return nil
}

func checkCinemas(ctx context.Context, tx pgx.Tx, grants []Grant) error {
	known, err := db.Column[string](ctx, tx, `SELECT id FROM cinemas`)
	for i, grant := range grants {
		if err == nil && grant.CinemaID != "" && !slices.Contains(known, grant.CinemaID) {
			return problem.Invalid("unknown_cinema", fmt.Sprintf("grants[%d].cinema_id", i), "There is no cinema with the id %q.", grant.CinemaID)
		}
	}
	return err
}
