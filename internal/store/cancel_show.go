package store

import (
	"context"
	"time"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/rules/consequence"
)

// Cancellation is what cancelling a show would cost, or how far it has come.
type Cancellation struct {
	ShowID         string `json:"show_id"`
	CinemaID       string `json:"cinema_id"`
	Cancelled      bool   `json:"cancelled"`
	Reason         string `json:"reason"`
	Bookings       int    `json:"bookings" doc:"Paid bookings that it refunds."`
	Amount         int64  `json:"amount" doc:"The sum that it refunds."`
	Currency       string `json:"currency"`
	Holds          int    `json:"holds" doc:"Unpaid bookings that it ends."`
	BookingsLeft   int    `json:"bookings_left" doc:"Paid or unpaid bookings not yet ended."`
	RefundsPending int    `json:"refunds_pending"`
	RefundsFailed  int    `json:"refunds_failed"`
	AmountRefunded int64  `json:"amount_refunded"`
	Done           bool   `json:"done" db:"-" doc:"Every booking has ended and every refund is paid."`

	Consequences []consequence.Consequence `json:"consequences,omitempty" db:"-" doc:"Only in the reply to cancelling a show that has begun: whom it has affected."`
}

// Cancellation reads the cancellation of a show, or what one would be.
func (s *Store) Cancellation(ctx context.Context, showID string) (Cancellation, error) {
	c, err := db.One[Cancellation](ctx, s.pool, "show", `
		SELECT s.id AS show_id, s.cinema_id, s.status = 'cancelled' AS cancelled, s.cancel_reason AS reason, c.currency,
		       b.bookings, b.holds, b.bookings_left, t.amount + r.amount AS amount, r.refunds_pending, r.refunds_failed, r.amount_refunded
		FROM shows s JOIN cinemas c ON c.id = s.cinema_id,
		LATERAL (
			SELECT count(*) FILTER (WHERE paid_at IS NOT NULL) AS bookings, count(*) FILTER (WHERE paid_at IS NULL) AS holds,
			       count(*) FILTER (WHERE ended_reason IS NULL) AS bookings_left
			FROM bookings WHERE show_id = s.id AND coalesce(ended_reason, 'show_cancelled') = 'show_cancelled'
		) b,
		LATERAL (
			SELECT coalesce(sum(`+leftOfLine+`), 0) AS amount
			FROM bookings b JOIN lines l ON l.booking_id = b.id WHERE b.show_id = s.id AND b.status = 'confirmed'
			AND (l.kind = 'rounding' OR EXISTS (SELECT FROM tickets t WHERE (t.booking_id, t.number) = (b.id, l.ticket) AND t.status <> 'void'))
		) t,
		LATERAL (
			SELECT coalesce(sum(r.amount), 0) AS amount, coalesce(sum(r.amount - r.owed), 0) AS amount_refunded,
			       count(*) FILTER (WHERE r.status = 'pending') AS refunds_pending, count(*) FILTER (WHERE r.status = 'failed') AS refunds_failed
			FROM bookings b JOIN whole_refunds r ON r.booking_id = b.id WHERE b.show_id = s.id AND r.reason = 'show_cancelled'
		) r
		WHERE s.id = $1`, showID)
	c.Done = c.Cancelled && c.BookingsLeft+c.RefundsPending+c.RefundsFailed == 0
	return c, err
}

// UnsentCancellationRefunds counts the young refunds of all cancelled shows that have not been tried at their provider.
func (s *Store) UnsentCancellationRefunds(ctx context.Context, youngerThan time.Duration) (count int, err error) {
	err = s.pool.QueryRow(ctx, `
		SELECT count(*) FROM refunds r WHERE status = 'pending' AND reason = 'show_cancelled' AND accepted_at IS NULL AND trouble IS NULL
		AND created_at > now() - $1::interval AND (SELECT provider FROM payments WHERE id = r.payment_id) <> $2`, youngerThan, payment.InPerson).Scan(&count)
	return count, err
}

// EndBookings ends some live bookings of a cancelled show, refunding their
// tickets, and returns their ids: none when it is done.
func (s *Store) EndBookings(ctx context.Context, showID string, limit int) ([]string, error) {
	ids, err := db.Column[string](ctx, s.pool, `
		SELECT b.id FROM bookings b JOIN shows s ON s.id = b.show_id
		WHERE s.id = $1 AND s.status = 'cancelled' AND b.ended_reason IS NULL ORDER BY b.created_at LIMIT $2`, showID, limit)
	for _, id := range ids {
		err := s.change(ctx, id, func(b *locked) error {
			if b.Status == booking.Held {
				return b.release(ctx, booking.ShowCancelled)
			} else if b.Status != booking.Confirmed {
				return nil
			}
			tickets, err := b.lockLiveTickets(ctx)
			if err != nil {
				return err
			}
			return b.refundTickets(ctx, newRefund{ID: db.NewID(), RefundQuote: booking.FullRefund(tickets)})
		})
		if err != nil {
			return nil, err
		}
	}
	return ids, err
}
