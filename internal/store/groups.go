package store

import (
	"context"
	"time"

	"github.com/usher/usher/internal/rules/booking"
)

// SeatLimit is the most seats of a show that anyone but staff may have in one booking.
func (s *Store) SeatLimit(ctx context.Context, showID string) (limit int, err error) {
	err = s.pool.QueryRow(ctx, `SELECT coalesce((SELECT max_online_seats FROM shows s JOIN cinemas c ON c.id = s.cinema_id WHERE s.id = $1), $2)`,
		showID, booking.PartySeats).Scan(&limit)
	return limit, err
}

// checkGroup refuses an order that is too large for its buyer, and reads a reservation's deadline.
func (offer *Offer) checkGroup(order booking.Order, zone *time.Location) (err error) {
	if !order.ByStaff {
		return order.CheckSize(offer.show.MaxOnlineSeats)
	}
	if order.PayBy != "" {
		offer.payBy, err = booking.ParsePayBy(order.PayBy, offer.show.Now, offer.show.StartsAt.In(zone))
	}
	return err
}

// unpaidSeatsCap leaves room for one booking of the size that the cinema has allowed.
func (offer *Offer) unpaidSeatsCap(order booking.Order) int {
	if offer.show.MaxOnlineSeats > booking.PartySeats {
		return max(order.MaxUnpaidSeats, offer.show.MaxOnlineSeats)
	}
	return order.MaxUnpaidSeats
}

// makeGroup gives a new booking that is large, or a reservation, its code. It comes before the seats are held.
func (b *locked) makeGroup(ctx context.Context, order booking.Order, offer Offer) error {
	if b.Reserved = !offer.payBy.IsZero(); !b.Reserved {
		if len(b.Seats) <= booking.PartySeats {
			return nil
		}
		_, err := b.tx.Exec(ctx, `UPDATE bookings SET group_code = $2 WHERE id = $1`, b.ID, booking.NewTicketCode())
		return err
	}
	b.ExpiresAt = offer.payBy
	_, err := b.tx.Exec(ctx, `
		UPDATE bookings SET group_code = $2, organiser = $3, usual_hold = $4, expires_at = $5, remind_at = first_reminder($5, created_at) WHERE id = $1`,
		b.ID, booking.NewTicketCode(), order.Organiser, order.Hold, b.ExpiresAt)
	if err != nil || b.due() == 0 {
		return err
	}
	return tell(ctx, b.tx, b.ID, "reservation_made", nil)
}
