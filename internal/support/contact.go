package support

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/store"
)

// ContactChange corrects a contact. A part left out stays, and a null or empty one is removed.
type ContactChange struct {
	Email     *string `json:"email,omitempty" nullable:"true" maxLength:"254"`
	Phone     *string `json:"phone,omitempty" nullable:"true" maxLength:"40"`
	KeepCodes bool    `json:"keep_codes,omitempty" doc:"When a mail address is replaced, the tickets get new codes and are sent again, so that those mailed to the old one admit nobody. This keeps the codes, and sends nothing."`
}

type lockedBooking struct {
	booking.Contact
	CinemaID string
	BuysCard bool
	// HasTickets is true, too, of a gift card that is still its buyer's.
	HasTickets bool
	// AccountEmail gets the mail of a booking that has no address.
	AccountEmail string
}

func lockBooking(ctx context.Context, tx pgx.Tx, caller auth.Caller, id string) (lockedBooking, error) {
	b, err := db.One[lockedBooking](ctx, tx, "booking", `
		SELECT b.email, b.phone, b.cinema_id, b.show_id IS NULL AS buys_card,
		       b.status = 'confirmed' AND coalesce(s.status <> 'cancelled', b.id IN (SELECT booking_id FROM sold_cards WHERE booking_id = $1 AND NOT replaced)) AS has_tickets,
		       coalesce((SELECT email FROM users WHERE id = b.customer_id), '') AS account_email
		FROM bookings b LEFT JOIN shows s ON s.id = b.show_id WHERE b.id = $1 FOR NO KEY UPDATE OF b`, id)
	if err == nil && !caller.Can(b.CinemaID, auth.Support) {
		err = problem.NotFound("booking")
	}
	return b, err
}

// CorrectContact changes where a booking's messages go, and returns the
// contact as stored. What was mailed to the old address stops working.
func (d *Desk) CorrectContact(ctx context.Context, caller auth.Caller, id string, change ContactChange) (booking.Contact, error) {
	var contact booking.Contact
	err := db.Tx(ctx, d.pool, func(tx pgx.Tx) error {
		b, err := lockBooking(ctx, tx, caller, id)
		if err != nil {
			return err
		}
		if contact, err = change.apply(b.Contact); err != nil || contact == b.Contact {
			return err
		}
		if err := store.CorrectContact(ctx, tx, id, b.Contact, contact); err != nil {
			return err
		}
		mailedTo := cmp.Or(b.Email, b.AccountEmail)
		if mailedTo == cmp.Or(contact.Email, b.AccountEmail) {
			return nil
		}
		keepCodes := change.KeepCodes || mailedTo == ""
		if err := store.ResendGoodwillCards(ctx, tx, id, !keepCodes); err != nil || keepCodes || !b.HasTickets {
			return err
		}
		reissue := store.ReissueTickets
		if b.BuysCard {
			reissue = store.RevokeBoughtCodes
		}
		if err := reissue(ctx, tx, id); err != nil {
			return err
		}
		return store.ResendTickets(ctx, tx, id)
	})
	return contact, err
}

func (c ContactChange) apply(to booking.Contact) (booking.Contact, error) {
	if c.Email != nil {
		to.Email = *c.Email
	}
	if c.Phone != nil {
		to.Phone = *c.Phone
	}
	to, err := to.Clean()
	// Here the contact is the whole body.
	if e, ok := errors.AsType[*problem.Error](err); ok {
		e.Field = strings.TrimPrefix(e.Field, "contact.")
	}
	return to, err
}

// ResendTickets queues a message with a booking's tickets, and returns where it will go.
func (d *Desk) ResendTickets(ctx context.Context, caller auth.Caller, id string) (booking.Contact, error) {
	var b lockedBooking
	err := db.Tx(ctx, d.pool, func(tx pgx.Tx) (err error) {
		if b, err = lockBooking(ctx, tx, caller, id); err != nil {
			return err
		}
		if !b.HasTickets {
			return problem.Conflict("no_tickets", "This booking has no tickets that would admit anyone.")
		}
		return store.ResendTickets(ctx, tx, id)
	})
	return booking.Contact{Email: cmp.Or(b.Email, b.AccountEmail), Phone: b.Phone}, err
}

// EraseContact takes the customer out of a booking that is no longer in use.
func (d *Desk) EraseContact(ctx context.Context, caller auth.Caller, id string) error {
	return db.Tx(ctx, d.pool, func(tx pgx.Tx) error {
		if _, err := lockBooking(ctx, tx, caller, id); err != nil {
			return err
		}
		return store.EraseContact(ctx, tx, id)
	})
}
