package store

import (
	"context"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/rules/booking"
)

// ShowGoodwillCode makes a code for the buyer whom a refund has given a card.
func (s *Store) ShowGoodwillCode(ctx context.Context, bookingID, refundID string) (code BoughtCode, err error) {
	err = s.change(ctx, bookingID, func(b *locked) (err error) {
		code, err = b.showCode(ctx, func() (BoughtCode, error) { return mintGoodwillCode(ctx, b.tx, b.ID, refundID) })
		return err
	})
	return code, err
}

// GoodwillCodeToMail makes a code for a mail that is being written. It is empty once staff have replaced the card.
func GoodwillCodeToMail(ctx context.Context, pool *pgxpool.Pool, bookingID, refundID string) (BoughtCode, error) {
	return mintForMail(ctx, pool, func(tx pgx.Tx) (BoughtCode, error) { return mintGoodwillCode(ctx, tx, bookingID, refundID) })
}

func mintGoodwillCode(ctx context.Context, tx pgx.Tx, bookingID, refundID string) (code BoughtCode, err error) {
	cards, err := lockGoodwillCards(ctx, tx, bookingID)
	if err != nil {
		return code, err
	}
	for _, card := range cards {
		if card.RefundID == refundID {
			return mintUnlessReplaced(ctx, tx, card.SoldCard)
		}
	}
	return code, problem.Conflict("no_gift_card", "That refund has opened no gift card.")
}

type goodwillCard struct {
	booking.SoldCard
	RefundID string
}

func lockGoodwillCards(ctx context.Context, tx pgx.Tx, bookingID string) ([]goodwillCard, error) {
	ids, err := db.Column[string](ctx, tx, `SELECT account_id FROM refunds WHERE booking_id = $1 AND to_new_card`, bookingID)
	if len(ids) == 0 || err != nil {
		return nil, err
	}
	if _, err := tx.Exec(ctx, lockAccounts, ids); err != nil {
		return nil, err
	}
	return db.All[goodwillCard](ctx, tx, `
		SELECT r.id AS refund_id, a.id, w.amount, a.balance, reserved(a.id, '', now()), a.expires_at, a.frozen_at IS NOT NULL AS frozen,
		       (a.expires_at <= now()) IS TRUE AS expired, EXISTS (SELECT FROM entries WHERE account_id = a.id AND kind = $2) AS replaced
		FROM refunds r JOIN whole_refunds w USING (id) JOIN accounts a ON a.id = r.account_id WHERE r.booking_id = $1 AND r.to_new_card`, bookingID, CardReplaced)
}

// ResendGoodwillCards tells a locked booking's buyer again of each card that has money and that staff have not replaced.
// With revoke, the codes that it had stop working.
func ResendGoodwillCards(ctx context.Context, tx pgx.Tx, bookingID string, revoke bool) error {
	cards, err := lockGoodwillCards(ctx, tx, bookingID)
	for _, card := range cards {
		if card.Replaced {
			continue
		}
		if revoke {
			if err := revokeCodes(ctx, tx, bookingID, card.ID); err != nil {
				return err
			}
		}
		if card.Balance == 0 {
			continue
		}
		facts := map[string]any{"refund_id": card.RefundID, "amount": card.Amount, "to_balances": card.Amount, "reason": booking.Goodwill}
		if err := tell(ctx, tx, bookingID, "booking_refunded", facts); err != nil {
			return err
		}
	}
	return err
}
