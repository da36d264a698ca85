package store

import (
	"context"

	"github.com/jackc/pgx/v5"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/rules/booking"
)

// countsForAddress is false for a free booking, which is never unpaid.
func countsForAddress(order booking.Order, offer Offer) bool {
	return order.Address != "" && offer.Due() > 0
}

// The sums of rows of counted_holds.
const (
	heldSeats   = `coalesce(sum(seats) FILTER (WHERE live), 0)`
	recentSeats = `coalesce(floor(sum(seats * share)), 0)::integer`
)

func checkAddress(ctx context.Context, q db.Querier, order booking.Order, offer Offer, lock locker) error {
	if !countsForAddress(order, offer) {
		return nil
	}
	if err := lock(`SELECT pg_advisory_xact_lock(hashtextextended($1, 0))`, order.ShowID+" "+order.Address); err != nil {
		return err
	}
	use, err := db.One[booking.AddressUse](ctx, q, "address", `
		SELECT `+heldSeats+` AS held, coalesce(min(expires_at) FILTER (WHERE live) - statement_timestamp(), '0') AS held_for,
		       `+recentSeats+` AS recent, coalesce(min(counts_until) - statement_timestamp(), '0') AS recent_for
		FROM counted_holds WHERE show_id = $1 AND address = $2 AND booking_id <> $3`, order.ShowID, order.Address, order.ID)
	if err != nil {
		return err
	}
	return use.Admit(len(offer.seats), booking.AddressLimit(offer.capacity(), order.MaxUnpaidSeats))
}

func noteAddress(ctx context.Context, tx pgx.Tx, order booking.Order, offer Offer) error {
	if !countsForAddress(order, offer) {
		return nil
	}
	_, err := tx.Exec(ctx, `INSERT INTO hold_addresses (booking_id, show_id, address) VALUES ($1, $2, $3)`, order.ID, order.ShowID, order.Address)
	return err
}

// AddressHolds is what one client address has taken of a show and not paid for.
type AddressHolds struct {
	Address     string `json:"address" example:"203.0.113.7" doc:"An IPv4 address, or an IPv6 /64."`
	Bookings    int    `json:"bookings" doc:"On hold now."`
	Seats       int    `json:"seats" doc:"On hold now."`
	RecentSeats int    `json:"recent_seats" doc:"Those, and the seats of recent holds that ended unpaid."`
}

// HoldsByAddress lists the addresses that hold the most of a show.
func (s *Store) HoldsByAddress(ctx context.Context, showID string, limit int) ([]AddressHolds, error) {
	return db.All[AddressHolds](ctx, s.pool, `
		SELECT address, count(*) FILTER (WHERE live) AS bookings, `+heldSeats+` AS seats, `+recentSeats+` AS recent_seats
		FROM counted_holds WHERE show_id = $1 GROUP BY address HAVING `+recentSeats+` > 0
		ORDER BY 3 DESC, 4 DESC, address LIMIT $2`, showID, limit)
}

// HeldFrom lists the bookings of a show that an address has on hold.
func (s *Store) HeldFrom(ctx context.Context, showID, address string) ([]string, error) {
	return db.Column[string](ctx, s.pool, `SELECT booking_id FROM counted_holds WHERE show_id = $1 AND address = $2 AND live`, showID, address)
}

// ForgetAddresses deletes the addresses that no longer count, and the orders that
// still have one because they were never decided. A retry submits its own again.
func (s *Store) ForgetAddresses(ctx context.Context) error {
	_, err := s.pool.Exec(ctx, `
		WITH undecided AS (DELETE FROM booking_requests WHERE request IS NOT NULL AND request ? 'address' AND start_by < now() - interval '1 hour')
		DELETE FROM hold_addresses a WHERE NOT EXISTS (SELECT FROM counted_holds WHERE booking_id = a.booking_id)`)
	return err
}
