package auth

import (
	"context"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/etag"
	"github.com/usher/usher/internal/base/page"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/base/tidy"
)

// StaffChange is an edit; what it leaves out stays.
type StaffChange struct {
	Grants   []Grant `json:"grants,omitempty" maxItems:"500" doc:"Replaces the roles at the cinemas that the caller is admin of."`
	Name     *string `json:"name,omitempty" nullable:"true" maxLength:"200" doc:"Needs an admin of all cinemas."`
	Password *string `json:"password,omitempty" doc:"Needs an admin of all cinemas. Signs the member out everywhere."`
}

// inScope picks the grants that an admin sees and edits, given Caller.Cinemas as $1 and $2.
const inScope = `($2 OR cinema_id = ANY ($1))`

// Staff lists, by address, those who have a role at the admin's cinemas.
func (p *People) Staff(ctx context.Context, admin Caller, r page.Request) (page.List[User], error) {
	var afterEmail, afterID string
	if err := r.After(&afterEmail, &afterID); err != nil {
		return page.List[User]{}, err
	}
	cinemas, all := admin.Cinemas(Admin)
	members, err := db.All[User](ctx, p.pool, selectUsers+`
		WHERE id IN (SELECT user_id FROM grants WHERE `+inScope+`) AND (coalesce(email, contact_email, ''), id) > ($3, $4)
		ORDER BY coalesce(email, contact_email, ''), id LIMIT $5`,
		cinemas, all, afterEmail, afterID, r.Limit+1)
	for i := range members {
		members[i] = members[i].seenBy(admin)
	}
	return page.Of(r, members, func(u User) []any { return []any{u.Email, u.ID} }), err
}

// StaffMember reads one of the admin's staff.
func (p *People) StaffMember(ctx context.Context, admin Caller, id string) (User, error) {
	return member(ctx, p.pool, admin, id)
}

func member(ctx context.Context, q db.Querier, admin Caller, id string) (User, error) {
	u, err := db.One[User](ctx, q, "staff", selectUsers+` WHERE id = $1`, id)
	if u = u.seenBy(admin); err == nil && len(u.Grants) == 0 {
		err = problem.NotFound("staff")
	}
	return u, err
}

// ETag covers what an admin sees of a member, so roles at other cinemas make no edit stale.
func (u User) ETag() string { return etag.Of(u) }

func (u User) seenBy(admin Caller) User {
	u.Grants = slices.DeleteFunc(u.Grants, func(g Grant) bool { return !admin.Can(g.CinemaID, Admin) })
	return u
}

// EditStaff changes one of the admin's staff.
func (p *People) EditStaff(ctx context.Context, admin Caller, id string, change StaffChange) (User, error) {
	// A cinema's admin must not get the account of someone who is also a customer, or works elsewhere.
	if change.Name != nil || change.Password != nil {
		if err := admin.Require("", Admin); err != nil {
			return User{}, err
		}
	}
	err := mayGrant(admin, change.Grants)
	var hash string
	if err == nil && change.Password != nil {
		hash, err = p.hashPassword(ctx, "password", *change.Password)
	}
	if err != nil {
		return User{}, err
	}
	return p.changeStaff(ctx, admin, func(tx pgx.Tx) (string, error) {
		was, err := member(ctx, tx, admin, id)
		if err == nil {
			err = etag.Check(ctx, was)
		}
		// Removing roles is allowed, since that can't wait for the next sign-in.
		if err == nil && was.SignOn && (change.Name != nil || change.Password != nil || len(change.Grants) > 0) {
			err = errSignOnAccount
		}
		if err == nil && change.Name != nil {
			_, err = tx.Exec(ctx, `UPDATE users SET name = $2 WHERE id = $1`, id, tidy.Printable(*change.Name))
		}
		if err == nil && change.Password != nil {
			_, err = putAccount(ctx, tx, was.Email, "", hash, nil)
		}
		if err == nil && change.Grants != nil {
			err = replaceGrants(ctx, tx, admin, was, change.Grants)
		}
		return id, err
	})
}

// oneAtATime runs changes of staff in turn, so that two admins can't remove each other.
func (p *People) oneAtATime(ctx context.Context, change func(pgx.Tx) error) error {
	return db.Tx(ctx, p.pool, func(tx pgx.Tx) error {
		if _, err := tx.Exec(ctx, `LOCK TABLE grants IN SHARE ROW EXCLUSIVE MODE`); err != nil {
			return err
		}
		return change(tx)
	})
}

// changeStaff changes one user, and returns them as they then are.
func (p *People) changeStaff(ctx context.Context, admin Caller, change func(pgx.Tx) (id string, err error)) (User, error) {
	var changed User
	err := p.oneAtATime(ctx, func(tx pgx.Tx) error {
		id, err := change(tx)
		if err == nil {
			changed, err = db.One[User](ctx, tx, "staff", selectUsers+` WHERE id = $1`, id)
		}
		return err
	})
	p.forgetCaller(Caller{ID: changed.ID})
	return changed.seenBy(admin), err
}

func mayGrant(admin Caller, grants []Grant) error {
	for _, grant := range grants {
		if err := admin.Require(grant.CinemaID, Admin); err != nil {
			return err
		}
	}
	return nil
}

func addGrants(ctx context.Context, tx pgx.Tx, userID string, grants []Grant) error {
	if err := checkCinemas(ctx, tx, grants); err != nil {
		return err
	}
	for i, grant := range grants {
		_, err := tx.Exec(ctx, `INSERT INTO grants VALUES ($1, $2, nullif($3, '')) ON CONFLICT DO NOTHING`, userID, grant.Role, grant.CinemaID)
		switch {
		case db.Violates(err, "role_known"):
			return problem.Invalid("unknown_role", fmt.Sprintf("grants[%d].role", i), "The roles are door, cashier, operator, support and admin.")
		case err != nil:
			return err
		}
	}
	return nil
}

// setGrants replaces a user's roles at some cinemas, or at all. A role that
// stays is left alone, so that the events tell only of what changed.
func setGrants(ctx context.Context, tx pgx.Tx, userID string, grants []Grant, cinemas []string, all bool) (removed []Grant, err error) {
	removed, err = db.All[Grant](ctx, tx, `
		DELETE FROM grants g WHERE user_id = $3 AND `+inScope+` AND NOT EXISTS (
			SELECT FROM jsonb_to_recordset($4) AS kept (role text, cinema_id text)
			WHERE kept.role = g.role AND kept.cinema_id IS NOT DISTINCT FROM g.cinema_id)
		RETURNING role, coalesce(cinema_id, '') AS cinema_id`, cinemas, all, userID, grants)
	if err != nil {
		return nil, err
	}
	return removed, addGrants(ctx, tx, userID, grants)
}

func replaceGrants(ctx context.Context, tx pgx.Tx, admin Caller, u User, grants []Grant) error {
	if err := checkVouched(ctx, tx, u.ID, grants); err != nil {
		return err
	}
	cinemas, all := admin.Cinemas(Admin)
	// Someone who is removed must not come back with a link that they kept.
	if len(grants) == 0 {
		if _, err := tx.Exec(ctx, `DELETE FROM invitations WHERE email = $3 AND `+invitationInScope, cinemas, all, u.Email); err != nil {
			return err
		}
	}
	removed, err := setGrants(ctx, tx, u.ID, grants, cinemas, all)
	if err != nil || !slices.Contains(removed, Grant{Role: Admin}) {
		return err
	}
	left, err := tx.Exec(ctx, `SELECT FROM grants WHERE role = 'admin' AND cinema_id IS NULL`)
	if err == nil && left.RowsAffected() == 0 {
		return problem.Conflict("last_admin", "This is the only admin of all cinemas. Make another one first.")
	}
	return err
}
