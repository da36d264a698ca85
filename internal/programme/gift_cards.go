package programme

import (
	"context"

	"github.com/usher/usher/internal/base/problem"
)

// takesGiftCards is a column of selectCinemas.
const takesGiftCards = `takes_chain_gift_cards OR EXISTS (SELECT FROM accounts WHERE cinema_id = cinemas.id AND kind = 'gift_card') AS takes_gift_cards`

// requireEmptyCards refuses a new currency, in which the cinema's gift cards would pay for nothing.
func (e *edit) requireEmptyCards(ctx context.Context) error {
	var inUse bool
	err := e.QueryRow(ctx, `
		SELECT EXISTS (SELECT FROM accounts WHERE cinema_id = $1 AND kind = 'gift_card' AND balance > 0 AND (expires_at <= now()) IS NOT TRUE)
		    OR EXISTS (SELECT FROM bookings WHERE cinema_id = $1 AND status = 'held')`, e.cinema.ID).Scan(&inUse)
	if err == nil && inUse {
		return problem.Conflict("currency_in_use", "The cinema has gift cards in %s, so its currency can't change.", e.cinema.Currency)
	}
	return err
}
