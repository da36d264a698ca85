package store

import (
	"cmp"
	"context"

	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/rules/booking"
)

// Release ends a booking that is still held and frees its seats. For a timeout
// the deadline must have passed by the database's clock. Seats that are kept for an
// unread word of payment stay.
func (s *Store) Release(ctx context.Context, id string, reason booking.Reason) error {
	return s.change(ctx, id, func(b *locked) error {
		if b.Status != booking.Held || reason == booking.Timeout && b.Now.Before(b.ExpiresAt) {
			return nil
		}
		if kept, err := b.isKept(ctx); kept || err != nil {
			return err
		}
		return b.release(ctx, reason)
	})
}

// Cancel is Release for a caller, who must hear that a paid booking stays.
func (s *Store) Cancel(ctx context.Context, id string, reason booking.Reason) error {
	return s.change(ctx, id, func(b *locked) error {
		switch b.Status {
		case booking.Held:
			if kept, err := b.isKept(ctx); kept || err != nil {
				return cmp.Or(err, errPaid)
			}
			return b.release(ctx, reason)
		case booking.Confirmed:
			return errPaid
		default:
			return nil
		}
	})
}

var errPaid error = problem.Conflict("already_paid", "The booking has been paid for. Ask for a refund instead.")

func (b *locked) isKept(ctx context.Context) (kept bool, err error) {
	err = b.tx.QueryRow(ctx, `SELECT (kept_until($1) > clock_timestamp()) IS TRUE`, b.ID).Scan(&kept)
	return kept, err
}

func (b *locked) release(ctx context.Context, reason booking.Reason) error {
	if err := b.freeSeats(ctx, b.Seats); err != nil {
		return err
	}
	return b.end(ctx, reason)
}

func (b *locked) end(ctx context.Context, reason booking.Reason) error {
	b.Status = booking.Cancelled
	if b.ShowCancelled {
		reason = booking.ShowCancelled
	} else if reason == booking.Timeout {
		b.Status = booking.Expired
	}
	_, err := b.tx.Exec(ctx, `UPDATE bookings SET status = $2, ended_reason = $3, ended_at = $4 WHERE id = $1`, b.ID, b.Status, reason, b.Now)
	switch {
	case err != nil:
		return err
	case reason == booking.ShowCancelled:
		return tell(ctx, b.tx, b.ID, "show_cancelled", map[string]any{"reason": b.CancelReason})
	case reason == booking.Timeout:
		return tell(ctx, b.tx, b.ID, "booking_expired", nil)
	case b.Reserved && b.PaidAt == nil:
		return tell(ctx, b.tx, b.ID, "reservation_cancelled", nil)
	}
	return nil
}
