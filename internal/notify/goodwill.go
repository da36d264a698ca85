package notify

import (
	"context"

	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/store"
)

func (m message) isGoodwill() bool {
	return m.Kind == bookingRefunded && m.Facts.Reason == string(booking.Goodwill)
}

// goodwillTexts names the section that words goodwill, and adds what that needs to data.
func goodwillTexts(m message, data map[string]any) string {
	data["StillValid"], data["HasPage"] = len(m.LiveSeats) > 0, m.UserID != ""
	if m.ToNewCard {
		return "goodwill.gift_card"
	}
	return "goodwill.refund"
}

// encloseGoodwill puts a new code of a card that was given as goodwill into its letter.
func (c *Courier) encloseGoodwill(ctx context.Context, s *speaker, m message, l *letter) error {
	if !m.ToNewCard {
		return nil
	}
	card, err := store.GoodwillCodeToMail(ctx, c.pool, m.Booking.ID, m.Facts.RefundID)
	if card.Code == "" || err != nil {
		return err
	}
	return l.putCard(s, m, card, m.ToCards)
}
