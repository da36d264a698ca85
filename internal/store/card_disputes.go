package store

import (
	"context"
	"slices"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/rules/booking"
)

// reversedNote tells usher's own freezing from that of staff.
const reversedNote = "Money that paid for it was taken back at the provider."

// followReversal freezes the cards that a payment's money is on when it is taken back, and thaws them once
// it has returned. It runs only for news, so a card that staff have unfrozen stays so until there is more.
func (b *locked) followReversal(ctx context.Context, paymentID string, outcome payment.Outcome) error {
	if !b.buysCard() || b.Status != booking.Confirmed || b.PaymentID == nil || *b.PaymentID != paymentID {
		return nil
	}
	cards, err := b.lockFundedCards(ctx)
	if err != nil {
		return err
	}
	for _, id := range cards {
		if outcome.Taken() {
			err = setFrozen(ctx, b.tx, id, true, reversedNote)
		} else {
			err = b.thawIfPaidFor(ctx, id)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// fundedCards are a purchase's card, those that it has bought, and so on.
const fundedCards = `
	WITH RECURSIVE funded AS (
		SELECT id FROM sold_cards WHERE booking_id = $1
		UNION SELECT card.id FROM funded JOIN tenders t ON t.account_id = funded.id
		      JOIN bookings b ON b.id = t.booking_id AND b.status = 'confirmed' JOIN sold_cards card ON card.booking_id = b.id)
	SELECT id FROM funded ORDER BY id`

// lockFundedCards starts again when one of them has bought another before its lock was had.
// It lets go of the locks first, since they must be taken in the order of their ids.
func (b *locked) lockFundedCards(ctx context.Context) ([]string, error) {
	if _, err := b.tx.Exec(ctx, `SAVEPOINT before_cards`); err != nil {
		return nil, err
	}
	for held := []string(nil); ; {
		cards, err := db.Column[string](ctx, b.tx, fundedCards, b.ID)
		if err != nil || slices.Equal(cards, held) {
			return cards, err
		}
		if _, err := b.tx.Exec(ctx, `ROLLBACK TO before_cards`); err != nil {
			return nil, err
		}
		if _, err := b.tx.Exec(ctx, lockAccounts, cards); err != nil {
			return nil, err
		}
		held = cards
	}
}

// thawIfPaidFor leaves a card that staff froze, or that has money of another payment which is still taken back.
func (b *locked) thawIfPaidFor(ctx context.Context, cardID string) error {
	var thaw bool
	err := b.tx.QueryRow(ctx, `
		WITH RECURSIVE funding AS (
			SELECT booking_id FROM sold_cards WHERE id = $1
			UNION SELECT card.booking_id FROM funding JOIN tenders t USING (booking_id) JOIN sold_cards card ON card.id = t.account_id)
		SELECT ((SELECT note FROM entries WHERE account_id = $1 AND kind = $2 ORDER BY id DESC LIMIT 1) = $3) IS TRUE
		       AND NOT EXISTS (SELECT FROM funding JOIN tenders t USING (booking_id) JOIN reversals v USING (payment_id) WHERE v.outcome IN ('contested', 'lost'))`,
		cardID, CardFrozen, reversedNote).Scan(&thaw)
	if !thaw {
		return err
	}
	return setFrozen(ctx, b.tx, cardID, false, "The dispute of money that paid for it was won.")
}
