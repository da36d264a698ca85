package store

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype/zeronull"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/rules/booking"
)

// Creating is the status of a payment for which no checkout is stored.
const Creating payment.Status = "creating"

// maxPayments is how many ways to pay one booking may try.
const maxPayments = 10

// Payment is an attempt to pay, with all that its provider must be told.
type Payment struct {
	payment.Order
	BookingID string
	Provider  string
	Status    payment.Status
	// MustOpen says that it is the current payment of a live hold, and has no checkout that works.
	MustOpen bool
	// MustClose says that it could still be paid and should not be.
	MustClose bool
}

// Finished reports whether the provider has given its last word.
func (p Payment) Finished() bool { return p.Status == payment.Paid || p.Status == payment.Closed }

// mustOpen is Payment.MustOpen for the payment p of the booking b.
const mustOpen = `(b.status = 'held' AND least(p.closes_at, b.expires_at) > clock_timestamp() AND p.id = b.payment_id
	AND (p.status = 'creating' OR p.status = 'open' AND (p.action_expires_at <= clock_timestamp()) IS TRUE))`

const selectPayments = `
	SELECT p.id, p.amount, p.currency, p.description, p.terms, p.created_at, coalesce(p.closes_at, b.expires_at) AS expires_at, p.provider_ref AS ref,
	       p.transaction_ref AS transaction, p.booking_id, p.provider, p.status, ` + mustOpen + ` AS must_open, payment_must_close(p, b) AS must_close,
	       (SELECT jsonb_build_object('booking_id', b.id, 'booking_reference', b.reference, 'cinema_id', b.cinema_id, 'customer_id', b.customer_id,
	                                  'customer_external_id', (SELECT external_id FROM users WHERE id = b.customer_id), 'customer_email', b.email)
	        WHERE b.status = 'held') AS sale
	FROM payments p JOIN bookings b ON b.id = p.booking_id `

// Payments lists a booking's payments, oldest first.
func (s *Store) Payments(ctx context.Context, bookingID string) ([]Payment, error) {
	return db.All[Payment](ctx, s.pool, selectPayments+`WHERE b.id = $1 ORDER BY p.created_at`, bookingID)
}

// IsOpeningPayment reports whether a held booking's current payment has had no checkout yet.
func (s *Store) IsOpeningPayment(ctx context.Context, bookingID string) (opening bool, err error) {
	err = s.pool.QueryRow(ctx, `SELECT EXISTS (
		SELECT FROM bookings b JOIN payments p ON p.id = b.payment_id WHERE b.id = $1 AND b.status = 'held' AND p.status = 'creating')`, bookingID).Scan(&opening)
	return opening, err
}

// addPayment freezes the cinema's payment account in the terms. Money taken in person reaches no account.
func (b *locked) addPayment(ctx context.Context, provider string, terms payment.Terms, description string) error {
	_, err := b.tx.Exec(ctx, `
		INSERT INTO payments (id, booking_id, provider, terms, description, amount, currency, created_at, closes_at)
		SELECT $2, b.id, $3, $4::jsonb || CASE WHEN $7 OR c.payment_account = '' THEN '{}' ELSE jsonb_build_object('account', c.payment_account) END,
		       $5, b.total - b.covered, b.currency, $6, CASE WHEN b.usual_hold IS NOT NULL AND NOT $7 THEN least(b.expires_at, $6::timestamptz + $8::integer * b.usual_hold) END
		FROM bookings b JOIN cinemas c ON c.id = b.cinema_id WHERE b.id = $1`,
		b.ID, b.PaymentID, provider, terms, description, b.Now, provider == payment.InPerson, checkoutHolds)
	return err
}

// Repeats reports whether a payment has the id already, with ErrKeyReused if it was asked for differently.
func Repeats(payments []Payment, id, provider, asked string) (bool, error) {
	for _, p := range payments {
		if p.ID != id {
			continue
		}
		if p.Provider != provider || p.Terms.Asked != asked {
			return true, ErrKeyReused
		}
		return true, nil
	}
	return false, nil
}

// SwitchPayment makes a new payment, with the given id, the current one of a held booking.
func (s *Store) SwitchPayment(ctx context.Context, bookingID, paymentID, provider string, terms payment.Terms) error {
	return s.change(ctx, bookingID, func(b *locked) error {
		earlier, err := db.All[Payment](ctx, b.tx, selectPayments+`WHERE b.id = $1`, b.ID)
		if err != nil {
			return err
		}
		if repeated, err := Repeats(earlier, paymentID, provider, terms.Asked); repeated {
			return err
		}
		if b.Status != booking.Held || !b.Now.Before(b.ExpiresAt) {
			return problem.Conflict("not_held", "The seats are no longer on hold, so there is nothing to pay.")
		}
		if err := requireResumed(ctx, b.tx); err != nil {
			return err
		}
		if b.Reserved {
			return b.addCheckout(ctx, earlier, paymentID, provider, terms)
		}
		if len(earlier) >= maxPayments {
			return problem.Conflict("too_many_payments", "A booking can try %d ways to pay.", maxPayments)
		}
		b.PaymentID = &paymentID
		if _, err := b.tx.Exec(ctx, `UPDATE bookings SET payment_id = $2 WHERE id = $1`, b.ID, paymentID); err != nil {
			return err
		}
		return b.addPayment(ctx, provider, terms, earlier[0].Description)
	})
}

// RecordCheckout stores the reply to a call of Create that began at askedAt. That of the
// latest call stands, since a provider may end one checkout when it gives the next.
func (s *Store) RecordCheckout(ctx context.Context, paymentID string, checkout payment.Checkout, askedAt time.Time) error {
	const stored = `provider_ref = $2, action = $3, action_asked_at = $4, action_expires_at = $5, ` + noTrouble
	args := []any{paymentID, checkout.Ref, checkout.Action, askedAt, zeronull.Timestamptz(checkout.RenewAt)}
	return db.Tx(ctx, s.pool, func(tx pgx.Tx) error {
		opened, err := tx.Exec(ctx, `UPDATE payments SET status = 'open', `+stored+` WHERE id = $1 AND status = 'creating'`, args...)
		if err != nil || opened.RowsAffected() > 0 {
			return err
		}
		_, err = tx.Exec(ctx, `
			WITH renewed AS (
				UPDATE payments SET `+stored+` WHERE id = $1 AND status = 'open' AND coalesce(action_asked_at, '-infinity') < $4 RETURNING booking_id)
			SELECT pg_notify('usher', 'booking:' || booking_id) FROM renewed`, args...)
		return err
	})
}

type lockedPayment struct {
	ID       string
	Status   payment.Status
	Amount   int64
	Currency string
	Reversed bool
}

func (b *locked) payment(ctx context.Context, id string) (lockedPayment, error) {
	return db.One[lockedPayment](ctx, b.tx, "payment", `
		SELECT id, status, amount, currency, payment_is_reversed(id) AS reversed FROM payments WHERE id = $1 AND booking_id = $2`, id, b.ID)
}

// RecordPayment follows what the provider says of a payment. Money seen for the
// first time confirms the booking or becomes a refund, in this transaction.
func (s *Store) RecordPayment(ctx context.Context, bookingID, paymentID string, state payment.State) error {
	return s.change(ctx, bookingID, func(b *locked) error {
		// First, so that money that has gone back buys nothing and is not refunded again.
		if err := b.recordReversals(ctx, paymentID, state); err != nil {
			return err
		}
		p, err := b.payment(ctx, paymentID)
		if err != nil {
			return err
		}
		if err := b.followStatus(ctx, p, state); err != nil || len(state.Reversals) == 0 {
			return err
		}
		return b.followDisputes(ctx, paymentID)
	})
}

func (b *locked) followStatus(ctx context.Context, p lockedPayment, state payment.State) error {
	switch {
	case p.Status == payment.Paid || state.Status == p.Status:
		return b.clearTrouble(ctx, p.ID)
	case state.Status == payment.Paid:
		return b.assign(ctx, p, state)
	case state.Status == payment.Closed:
		return b.closePayment(ctx, p)
	case state.Status == payment.NotFound || p.Status == Creating:
		return b.clearTrouble(ctx, p.ID)
	}
	// This also takes back a close that the provider turns out not to have kept.
	_, err := b.tx.Exec(ctx, `UPDATE payments SET status = $2, finished_at = NULL, recheck_at = NULL WHERE id = $1`, p.ID, state.Status)
	return err
}

func (b *locked) closePayment(ctx context.Context, p lockedPayment) error {
	if b.Status == booking.Held && *b.PaymentID == p.ID {
		if err := b.loseCurrentPayment(ctx); err != nil {
			return err
		}
	}
	_, err := b.tx.Exec(ctx, `
		UPDATE payments p SET status = 'closed', finished_at = now(), `+noTrouble+`, recheck_at = now() + provider_grace(b)
		FROM bookings b WHERE p.id = $1 AND b.id = p.booking_id`, p.ID)
	return err
}

// loseCurrentPayment goes back to an earlier payment that is open or may yet be, or else ends the hold. A reservation stays.
func (b *locked) loseCurrentPayment(ctx context.Context) error {
	tag, err := b.tx.Exec(ctx, `
		UPDATE bookings SET payment_id = earlier.id FROM (
			SELECT id FROM payments WHERE booking_id = $1 AND id <> $2 AND finished_at IS NULL ORDER BY status = 'creating', created_at DESC LIMIT 1
		) earlier WHERE bookings.id = $1`, b.ID, b.PaymentID)
	switch {
	case err != nil || tag.RowsAffected() > 0:
		return err
	case b.isOpenReservation():
		return nil
	case b.Now.Before(b.ExpiresAt):
		return b.release(ctx, booking.PaymentFailed)
	}
	return b.release(ctx, booking.Timeout)
}

// ClosePaymentByHand gives up on a payment that its provider can no longer be
// asked about, as after a change of merchant account. Rechecks go on regardless.
func (s *Store) ClosePaymentByHand(ctx context.Context, bookingID, paymentID string) error {
	return s.change(ctx, bookingID, func(b *locked) error {
		p, err := b.payment(ctx, paymentID)
		if err != nil {
			return err
		}
		if p.Status != payment.Paid && p.Status != payment.Closed {
			if err := b.closePayment(ctx, p); err != nil {
				return err
			}
		}
		if _, err := b.tx.Exec(ctx, `UPDATE notices SET handled_at = now() WHERE payment_id = $1 AND handled_at IS NULL`, p.ID); err != nil {
			return err
		}
		return b.clearTrouble(ctx, p.ID)
	})
}
