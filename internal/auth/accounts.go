package auth

import (
	"context"

	"github.com/jackc/pgx/v5"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/base/tidy"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/rush/waitingroom"
	"github.com/usher/usher/internal/store"
)

// User is a guest, a customer with an account or a member of staff.
type User struct {
	ID            string  `json:"id"`
	Kind          string  `json:"kind" enum:"guest,account,external,link,admin_token" doc:"An external customer is one whom an API key has named."`
	ExternalID    string  `json:"external_id,omitempty"`
	Email         string  `json:"email,omitempty"`
	Name          string  `json:"name"`
	Grants        []Grant `json:"grants"`
	SignOn        bool    `json:"sign_on,omitempty" doc:"The account is the company's sign-on's, which decides its name and roles."`
	EmailVerified bool    `json:"email_verified,omitempty" doc:"The account's holder has opened a link that was mailed to the address."`
	OnlyBooking   string  `json:"only_booking,omitempty" db:"-" doc:"The one booking that a link opens."`
}

// IsMember reports whether the user earns points and has members' prices.
func (u User) IsMember() bool { return u.Kind == "account" || u.Kind == "external" }

// isGuest picks the users who have no way to sign in.
const isGuest = `email IS NULL AND sign_on_subject IS NULL`

const selectUsers = `
	SELECT id, CASE WHEN external_id IS NOT NULL THEN 'external' WHEN ` + isGuest + ` THEN 'guest' ELSE 'account' END AS kind,
		sign_on_subject IS NOT NULL AS sign_on, coalesce(external_id, '') AS external_id, coalesce(email, contact_email, '') AS email, name,
		verified_at IS NOT NULL AS email_verified, ` + grantsOfUser + ` AS grants
	FROM users u`

// Me describes the caller. A link learns nothing of the account behind it.
func (p *People) Me(ctx context.Context, caller Caller) (User, error) {
	switch {
	case caller.OnlyBooking != "":
		return User{ID: caller.ID, Kind: "link", Grants: []Grant{}, OnlyBooking: caller.OnlyBooking}, nil
	case caller.ID == adminTokenUser:
		return User{ID: caller.ID, Kind: "admin_token", Name: "Admin token", Grants: caller.Grants}, nil
	}
	me, err := db.One[User](ctx, p.pool, "user", selectUsers+` WHERE id = $1`, caller.ID)
	if p.signOnOnly && !me.SignOn {
		me.Grants = []Grant{}
	}
	return me, err
}

// account is Me for what only an account with a password may do.
func (p *People) account(ctx context.Context, caller Caller) (User, error) {
	if err := caller.RefuseLink(); err != nil {
		return User{}, err
	}
	me, err := p.Me(ctx, caller)
	if err == nil && me.Kind != "account" {
		err = problem.Forbidden("account_required", "This needs an account. Register or sign in first.")
	} else if me.SignOn {
		err = errSignOnAccount
	}
	return me, err
}

// Rename changes the name of the caller's account.
func (p *People) Rename(ctx context.Context, caller Caller, name string) (User, error) {
	me, err := p.account(ctx, caller)
	if err != nil {
		return me, err
	}
	me.Name = tidy.Printable(name)
	return me, db.Tx(ctx, p.pool, func(tx pgx.Tx) error {
		_, err := tx.Exec(ctx, `UPDATE users SET name = $2 WHERE id = $1`, me.ID, me.Name)
		return err
	})
}

// Register makes an account and signs it in. A guest becomes the account, and
// so keeps their bookings and their place in a queue.
func (p *People) Register(ctx context.Context, caller Caller, email, name, password string) (Session, error) {
	email, err := cleanEmail(email)
	if err != nil {
		return Session{}, err
	}
	hash, err := p.hashPassword(ctx, "password", password)
	if err != nil {
		return Session{}, err
	}
	defer p.forgetCaller(caller)
	var session Session
	err = db.Tx(ctx, p.pool, func(tx pgx.Tx) error {
		id := db.NewID()
		if guest, err := lockGuest(ctx, tx, caller); err != nil {
			return err
		} else if guest {
			id = caller.ID
		}
		_, err := tx.Exec(ctx, `
			WITH revoked AS (DELETE FROM tokens WHERE user_id = $1 AND purpose = 'session')
			INSERT INTO users (id, email, name, password_hash) VALUES ($1, $2, $3, $4)
			ON CONFLICT (id) DO UPDATE SET email = $2, name = $3, password_hash = $4`, id, email, tidy.Printable(name), hash)
		if err != nil {
			return err
		}
		session, err = issue(ctx, tx, id, "session", "", sessionLife)
		return err
	})
	if db.Violates(err, "one_account_an_email") {
		err = emailTaken("That address has an account. Sign in, or reset its password.")
	}
	return session, err
}

// SignIn returns a new token. A guest who signs in brings their bookings along.
func (p *People) SignIn(ctx context.Context, caller Caller, email, password string) (Session, error) {
	email, err := cleanEmail(email)
	if err != nil {
		return Session{}, err
	}
	account, err := p.verify(ctx, email, password)
	if err != nil {
		return Session{}, err
	}
	defer p.forgetCaller(caller)
	return p.startSession(ctx, account.ID, func(tx pgx.Tx) error {
		if err := account.lock(ctx, tx); err != nil {
			return err
		}
		if err := p.refuseStaffPassword(ctx, tx, account.ID); err != nil {
			return err
		}
		return adopt(ctx, tx, caller, account.ID)
	})
}

// startSession issues a token in the transaction of a change.
func (p *People) startSession(ctx context.Context, userID string, change func(pgx.Tx) error) (session Session, err error) {
	err = db.Tx(ctx, p.pool, func(tx pgx.Tx) error {
		if err := change(tx); err != nil {
			return err
		}
		session, err = issue(ctx, tx, userID, "session", "", sessionLife)
		return err
	})
	return session, err
}

// adopt moves a guest's bookings, links and places in queues to an account. The
// guest's token lives on, for a hold that is still on its way.
func adopt(ctx context.Context, tx pgx.Tx, caller Caller, accountID string) error {
	if guest, err := lockGuest(ctx, tx, caller); !guest {
		return err
	}
	// First, as it is the guest's bookings that say whether their admission is used up.
	if err := waitingroom.MovePlaces(ctx, tx, caller.ID, accountID); err != nil {
		return err
	}
	if err := store.MoveBookings(ctx, tx, caller.ID, accountID); err != nil {
		return err
	}
	_, err := tx.Exec(ctx, `UPDATE tokens SET user_id = $2 WHERE user_id = $1 AND purpose = 'link'`, caller.ID, accountID)
	return err
}

// lockGuest reports whether the caller is a guest, and keeps their holds waiting if so.
func lockGuest(ctx context.Context, tx pgx.Tx, caller Caller) (bool, error) {
	if caller.OnlyBooking != "" || caller.ID == adminTokenUser || caller.Key.ID != "" {
		return false, nil
	}
	found, err := tx.Exec(ctx, `SELECT FROM users WHERE id = $1 AND `+isGuest+` FOR NO KEY UPDATE`, caller.ID)
	return found.RowsAffected() == 1, err
}

func (p *People) forgetCaller(caller Caller) {
	if caller.ID != "" {
		p.callers.forget(caller.ID)
	}
}

func emailTaken(detail string) error {
	e := problem.Conflict("email_taken", "%s", detail)
	e.Field = "email"
	return e
}

func cleanEmail(typed string) (string, error) {
	email, err := booking.CleanEmail("email", typed)
	if err == nil && email == "" {
		err = problem.Invalid("invalid_email", "email", "A mail address is needed.")
	}
	return email, err
}
