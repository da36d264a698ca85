package notify

import (
	"context"
	"fmt"

	"github.com/usher/usher/internal/books/receipt"
)

// receiptsOf words the receipts that go out with a message.
func (c *Courier) receiptsOf(ctx context.Context, s *speaker, m message) (papers []receipt.Paper, err error) {
	var receipts []receipt.Receipt
	switch m.Kind {
	case bookingConfirmed, "tickets_resent":
		receipts, err = receipt.OfSale(ctx, c.pool, m.Booking.ID)
	case bookingRefunded, seatsWithdrawn:
		receipts, err = receipt.OfRefund(ctx, c.pool, m.Facts.RefundID)
	}
	for _, r := range receipts {
		paper, err := r.Paper(s.texts, s.language, func(seat string) string { return s.seats(seat) })
		if err != nil {
			return nil, fmt.Errorf("%w: %w", ErrUndeliverable, err)
		}
		papers = append(papers, paper)
	}
	return papers, err
}
