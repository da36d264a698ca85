// Package store is the judge of every booking. A transition is one guarded
// transaction: lock, load, call the rule, write. Repeating one changes nothing.
// No other package writes bookings, seats, tickets, payments or messages: they
// call the functions here that take their transaction.
//
// Locks are taken in one order: show, customer, address, booking, tickets, promo code, the show's turn,
// seats (by id), accounts (by id), payment, shift, receipt counter.
// Whatever was read before a lock is read again after it.
// An exchange locks two shows, two bookings and the seats of two shows, each by id.
package store

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
	"golang.org/x/time/rate"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/feed"
	"github.com/usher/usher/internal/rules/booking"
)

// Store reads and changes bookings.
type Store struct {
	// PublicURL begins the address of each ticket's image.
	PublicURL string
	// KeepContactsDays is how long after its show a booking keeps its contact. 0 is for ever.
	KeepContactsDays int

	pool  *pgxpool.Pool
	feed  *feed.Feed
	crowd crowd
}

// New returns the store of a migrated database.
func New(pool *pgxpool.Pool, changes *feed.Feed) *Store {
	return &Store{pool: pool, feed: changes, crowd: crowd{recount: rate.Sometimes{Interval: time.Second}}}
}

// locked is a booking under its lock, in a transaction that also keeps its show
// from being edited or cancelled. The purchase of a gift card has no show and no seats.
type locked struct {
	tx *transaction

	ID            string
	CinemaID      string
	ShowID        string
	Channel       booking.Channel
	Status        booking.Status
	Seats         []string
	Total         int64
	Covered       int64
	Currency      string
	PromoCodeID   *string
	ReplacesID    *string
	KeptSeats     []string
	PaymentID     *string
	ExpiresAt     time.Time
	PaidAt        *time.Time
	Reserved      bool
	ShowEndsAt    *time.Time
	ShowCancelled bool
	CancelReason  string
	// Now is the database's clock, just after the lock was taken.
	Now time.Time

	seatsChanged bool
	// exchange is set once an exchange's old tickets are locked.
	exchange *Exchange
}

// due is what the booking's payment is for.
func (b *locked) due() int64 { return b.Total - b.Covered }

// change runs a transition of one booking.
func (s *Store) change(ctx context.Context, id string, do func(*locked) error) error {
	var b locked
	err := s.transact(ctx, func(tx *transaction) (err error) {
		_, err = tx.Exec(ctx, `SELECT FROM shows WHERE id = ANY (ARRAY(SELECT show_id FROM bookings WHERE `+withReplaced+`)) ORDER BY id FOR SHARE`, id)
		if err != nil {
			return err
		}
		if b, err = lockBooking(ctx, tx, id); err != nil {
			return err
		}
		return do(&b)
	})
	if err == nil && b.seatsChanged && !b.buysCard() {
		s.feed.Publish(feed.Show, b.ShowID)
	}
	if err == nil && b.exchange != nil {
		s.feed.Publish(feed.Show, b.exchange.oldShowID)
	}
	return err
}

// lockBooking follows the lock of the show.
func lockBooking(ctx context.Context, tx *transaction, id string) (locked, error) {
	b, err := db.One[locked](ctx, tx, "booking", `
		WITH b AS MATERIALIZED (SELECT * FROM bookings WHERE `+withReplaced+` ORDER BY id FOR NO KEY UPDATE)
		SELECT b.id, b.cinema_id, coalesce(b.show_id, '') AS show_id, b.channel, b.status, b.seats, b.total, b.covered, b.currency, b.promo_code_id,
		       b.replaces_id, b.kept_seats, b.payment_id, b.expires_at, b.paid_at,
		       b.usual_hold IS NOT NULL AS reserved,
		       s.ends_at AS show_ends_at, (s.status = 'cancelled') IS TRUE AS show_cancelled, coalesce(s.cancel_reason, '') AS cancel_reason, clock_timestamp() AS now
		FROM b LEFT JOIN shows s ON s.id = b.show_id WHERE b.id = $1`, id)
	b.tx = tx
	return b, err
}
