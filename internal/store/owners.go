package store

import (
	"context"

	"github.com/jackc/pgx/v5"

	"github.com/usher/usher/internal/rules/booking"
)

// MoveBookings gives a guest's bookings to the account that they sign in to.
func MoveBookings(ctx context.Context, tx pgx.Tx, guestID, accountID string) error {
	_, err := tx.Exec(ctx, `
		UPDATE bookings SET customer_id = $2
		WHERE id = ANY (ARRAY(SELECT id FROM bookings WHERE customer_id = $1 ORDER BY id FOR NO KEY UPDATE))`, guestID, accountID)
	return err
}

// CorrectContact replaces the contact of a booking that the caller has locked.
// A trigger revokes the links mailed to the old address.
func CorrectContact(ctx context.Context, tx pgx.Tx, bookingID string, was, now booking.Contact) error {
	var changed []string
	if now.Email != was.Email {
		changed = append(changed, "email")
	}
	if now.Phone != was.Phone {
		changed = append(changed, "phone")
	}
	if _, err := tx.Exec(ctx, `UPDATE bookings SET email = $2, phone = $3, contact_since = now(), made_by_link = NULL WHERE id = $1`, bookingID, now.Email, now.Phone); err != nil {
		return err
	}
	if now.Email != was.Email {
		if err := resendReservation(ctx, tx, bookingID); err != nil {
			return err
		}
	}
	return LogEvent(ctx, tx, bookingID, "contact.corrected", map[string]any{"changed": changed})
}
