package notify

import (
	"context"
	"fmt"

	"github.com/usher/usher/internal/books/receipt"
)

// receiptOf is the receipt that goes out with a message, or nil.
func (c *Courier) receiptOf(ctx context.Context, s *speaker, m message) (*receipt.Paper, error) {
	if m.Kind != bookingConfirmed && m.Kind != "tickets_resent" && m.Kind != bookingRefunded {
		return nil, nil
	}
	r, err := receipt.Of(ctx, c.pool, m.Booking.ID, m.Facts.RefundID)
	if r == nil {
		return nil, err
	}
	paper, err := r.Paper(s.texts, s.language, func(seat string) string { return s.seats(seat) })
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrUndeliverable, err)
	}
	return &paper, nil
}
