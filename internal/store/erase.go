package store

import (
	"context"

	"github.com/jackc/pgx/v5"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/problem"
)

// personalBookings selects the ids of the bookings that are about the customer $1: their own and,
// once they have verified their address, those that were made under it as a guest.
const personalBookings = `
	SELECT id FROM bookings WHERE customer_id = $1
	UNION SELECT b.id FROM users me JOIN bookings b ON b.email = me.email AND b.email <> '' JOIN users guest ON guest.id = b.customer_id
	WHERE me.id = $1 AND me.verified_at IS NOT NULL AND num_nonnulls(guest.email, guest.sign_on_subject, guest.external_id) = 0`

// PersonalBookings lists the bookings that a customer may download and erase, oldest first.
func PersonalBookings(ctx context.Context, q db.Querier, customerID string) ([]string, error) {
	return db.Column[string](ctx, q, `SELECT id FROM bookings WHERE id = ANY (ARRAY(`+personalBookings+`)) ORDER BY created_at, id`, customerID)
}

// EraseCustomer locks a customer, and erases what their orders, bookings and mail say of them.
// It refuses while one of their own bookings is in use.
func EraseCustomer(ctx context.Context, tx pgx.Tx, customerID string) error {
	// A hold locks its order before its customer.
	if _, err := tx.Exec(ctx, `DELETE FROM booking_requests WHERE request IS NOT NULL AND request->>'customer_id' = $1`, customerID); err != nil {
		return err
	}
	if _, err := tx.Exec(ctx, `SELECT FROM users WHERE id = $1 FOR NO KEY UPDATE`, customerID); err != nil {
		return err
	}
	ids, err := db.Column[string](ctx, tx, `SELECT id FROM bookings WHERE id = ANY (ARRAY(`+personalBookings+`)) ORDER BY id FOR NO KEY UPDATE`, customerID)
	if err != nil {
		return err
	}
	// Anyone can book under any address, so a guest's booking must not stand in the way.
	if err := refuseInUse(ctx, tx, `customer_id = $1`, customerID); err != nil {
		return err
	}
	if err := forgetMember(ctx, tx, customerID); err != nil {
		return err
	}
	if _, err := tx.Exec(ctx, forgetMail+`m.user_id = $1`, customerID); err != nil {
		return err
	}
	return eraseOnRequest(ctx, tx, ids)
}

// EraseContact erases what a booking, which the caller has locked, says of its customer.
// An exchange copies the contact, so the bookings that exchanges link to it go too.
func EraseContact(ctx context.Context, tx pgx.Tx, bookingID string) error {
	const linked = `id = ANY ((SELECT linked_bookings($1))::text[])`
	if err := refuseInUse(ctx, tx, linked, bookingID); err != nil {
		return err
	}
	ids, err := db.Column[string](ctx, tx, `SELECT id FROM bookings WHERE `+linked+` ORDER BY id FOR NO KEY UPDATE`, bookingID)
	if err != nil {
		return err
	}
	return eraseOnRequest(ctx, tx, ids)
}

// EraseOldContacts erases some of the contacts that have been kept for KeepContactsDays.
func (s *Store) EraseOldContacts(ctx context.Context, limit int) error {
	if s.KeepContactsDays == 0 {
		return nil
	}
	return db.Tx(db.WithSource(ctx, "reconciler", ""), s.pool, func(tx pgx.Tx) error {
		ids, err := db.Column[string](ctx, tx, `
			SELECT b.id FROM bookings b LEFT JOIN shows s ON s.id = b.show_id
			WHERE b.contact_since < now() - make_interval(days => $1) AND coalesce(s.ends_at, b.created_at) < now() - make_interval(days => $1) AND NOT booking_in_use(b)
			ORDER BY b.contact_since LIMIT $2 FOR NO KEY UPDATE OF b SKIP LOCKED`, s.KeepContactsDays, limit)
		if len(ids) == 0 || err != nil {
			return err
		}
		return eraseContacts(ctx, tx, ids)
	})
}

func refuseInUse(ctx context.Context, tx pgx.Tx, where, id string) error {
	references, err := db.Column[string](ctx, tx, `SELECT reference FROM bookings b WHERE `+where+` AND booking_in_use(b) ORDER BY created_at`, id)
	if len(references) == 0 || err != nil {
		return err
	}
	return problem.Conflict("booking_in_use",
		"Nothing was erased: booking %s has tickets to use, or money that is not settled.", references[0]).With("reference", references[0])
}

// eraseOnRequest also takes what time alone doesn't: the metadata, in which a program
// may have put anything, and the refused orders that would be kept for a day.
func eraseOnRequest(ctx context.Context, tx pgx.Tx, ids []string) error {
	_, err := tx.Exec(ctx, `
		WITH refused AS (
			DELETE FROM booking_requests r USING bookings b WHERE b.id = ANY ($1) AND r.request IS NOT NULL AND r.refusal IS NOT NULL
			AND (request->>'customer_id' = b.customer_id OR request#>>'{contact,email}' = b.email OR request#>>'{contact,phone}' = b.phone))
		UPDATE bookings b SET metadata = '{}', changes = changes + 1 WHERE id = ANY ($1) AND metadata <> '{}' AND NOT booking_in_use(b)`, ids)
	if err != nil {
		return err
	}
	return eraseContacts(ctx, tx, ids)
}

// forgetMail wants a condition on the messages m. It drops what servers said of them, which may quote
// an address, and ends the mail that is still being tried, so that no late answer brings that back.
const forgetMail = `
	UPDATE deliveries d SET reason = '',
		status = CASE WHEN channel = 'mail' AND status IN ('queued', 'sending', 'failed') THEN 'dismissed' ELSE status END,
		attention_at = CASE WHEN channel <> 'mail' THEN attention_at END
	FROM messages m WHERE m.id = d.message_id AND `

// eraseContacts takes the person out of those of some locked bookings that are not in use.
// It changes no amount, status or id, so the books stay as they were.
func eraseContacts(ctx context.Context, tx pgx.Tx, ids []string) error {
	ids, err := db.Column[string](ctx, tx, `SELECT id FROM bookings b WHERE id = ANY ($1) AND NOT booking_in_use(b)`, ids)
	if err != nil {
		return err
	}
	var batch pgx.Batch
	for _, statement := range []string{
		`UPDATE refunds SET note = without_contact(note, b) FROM bookings b WHERE b.id = ANY ($1) AND booking_id = b.id AND note <> ''`,
		`UPDATE refunds SET goodwill_reason = without_contact(goodwill_reason, b) FROM bookings b WHERE b.id = ANY ($1) AND booking_id = b.id AND goodwill_reason <> ''`,
		`UPDATE reversals SET note = without_contact(note, b) FROM bookings b WHERE b.id = ANY ($1) AND booking_id = b.id AND note <> ''`,
		`UPDATE payments SET terms = terms - '{payer,payer_ip,return_url}'::text[], action = NULL WHERE booking_id = ANY ($1)`,
		// With a fingerprint, a guess of the address could be checked.
		`UPDATE booking_requests SET fingerprint = '' WHERE id = ANY ($1)`,
		forgetMail + `m.booking_id = ANY ($1)`,
		`INSERT INTO events (type, booking_id, show_id) SELECT 'contact.erased', id, show_id FROM bookings WHERE id = ANY ($1) AND (email || phone || organiser <> '' OR company IS NOT NULL)`,
		`UPDATE bookings SET gift = jsonb_build_object('amount', gift->'amount'), changes = changes + 1 WHERE id = ANY ($1) AND gift - 'amount' <> '{}'`,
		// A trigger revokes the links that were mailed.
		`UPDATE bookings SET email = '', phone = '', organiser = '', company = NULL, contact_since = NULL WHERE id = ANY ($1)`,
	} {
		batch.Queue(statement, ids)
	}
	return tx.SendBatch(ctx, &batch).Close()
}
