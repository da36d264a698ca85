package store

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/rules/booking"
)

// maxShownCodes is how often a purchase's page can make a code.
const maxShownCodes = 20

// BoughtCode is a new code of a bought card. Those made before it stay valid.
type BoughtCode struct {
	Code      string     `json:"code"`
	ExpiresAt *time.Time `json:"expires_at" doc:"Null for a card that lasts for ever."`
}

// ShowCardCode makes a code for a purchase's buyer or, just after the sale, for its seller.
func (s *Store) ShowCardCode(ctx context.Context, bookingID string) (code BoughtCode, err error) {
	err = s.change(ctx, bookingID, func(b *locked) error {
		if !b.buysCard() {
			return problem.Conflict("no_gift_card", "This booking is for tickets, and has bought no gift card.")
		}
		if err := b.requireCard(); err != nil {
			return err
		}
		// A cashier who could see it later could spend it.
		if b.Channel == booking.Counter && b.Now.Sub(*b.PaidAt) > booking.SellerCodeWindow {
			return problem.Conflict("code_not_shown", "The sale is too long ago to show its code. Support can replace the card.")
		}
		code, err = b.showCode(ctx, func() (BoughtCode, error) { return mintBoughtCode(ctx, b.tx, b.ID) })
		return err
	})
	return code, err
}

// showCode counts the codes that a booking's page makes.
func (b *locked) showCode(ctx context.Context, mint func() (BoughtCode, error)) (code BoughtCode, err error) {
	var shown int
	if err := b.tx.QueryRow(ctx, `SELECT count(*) FROM events WHERE booking_id = $1 AND type = 'gift_card.code_shown'`, b.ID).Scan(&shown); err != nil {
		return code, err
	} else if shown >= maxShownCodes {
		return code, problem.Conflict("too_many_codes", "This gift card has had %d codes, and each still works. Support can replace the card.", shown)
	}
	if code, err = mint(); err != nil {
		return code, err
	}
	return code, LogEvent(ctx, b.tx, b.ID, "gift_card.code_shown", nil)
}

// CodeToMail makes a code for a mail that is being written. It is empty when the
// purchase has been refunded, or staff have replaced its card.
func CodeToMail(ctx context.Context, pool *pgxpool.Pool, bookingID string) (BoughtCode, error) {
	return mintForMail(ctx, pool, func(tx pgx.Tx) (BoughtCode, error) {
		confirmed, err := db.Column[string](ctx, tx, `SELECT id FROM bookings WHERE id = $1 AND status = 'confirmed' FOR SHARE`, bookingID)
		if len(confirmed) == 0 {
			return BoughtCode{}, err
		}
		return mintBoughtCode(ctx, tx, bookingID)
	})
}

// mintForMail turns a refusal into no code, since the mail has nobody to refuse.
func mintForMail(ctx context.Context, pool *pgxpool.Pool, mint func(pgx.Tx) (BoughtCode, error)) (code BoughtCode, err error) {
	err = db.Tx(ctx, pool, func(tx pgx.Tx) (err error) {
		code, err = mint(tx)
		return err
	})
	if problem.Code(err) != "" {
		return BoughtCode{}, nil
	}
	return code, err
}

// mintBoughtCode holds the card's lock, so a code is made either before staff replace the card, which revokes it, or never.
func mintBoughtCode(ctx context.Context, tx pgx.Tx, bookingID string) (BoughtCode, error) {
	card, err := lockSoldCard(ctx, tx, bookingID)
	if err != nil {
		return BoughtCode{}, err
	}
	return mintUnlessReplaced(ctx, tx, card)
}

func mintUnlessReplaced(ctx context.Context, tx pgx.Tx, card booking.SoldCard) (BoughtCode, error) {
	if card.Replaced {
		return BoughtCode{}, booking.ErrCardReplaced
	}
	code, err := MintCode(ctx, tx, card.ID)
	return BoughtCode{Code: code, ExpiresAt: card.ExpiresAt}, err
}

// RevokeBoughtCodes ends the codes of a purchase that the caller has locked, unless they are its holder's replacement.
func RevokeBoughtCodes(ctx context.Context, tx pgx.Tx, bookingID string) error {
	card, err := lockSoldCard(ctx, tx, bookingID)
	if err != nil || card.Replaced {
		return err
	}
	return revokeCodes(ctx, tx, bookingID, card.ID)
}

func revokeCodes(ctx context.Context, tx pgx.Tx, bookingID, cardID string) error {
	if _, err := tx.Exec(ctx, `UPDATE gift_card_codes SET revoked_at = now() WHERE account_id = $1 AND revoked_at IS NULL`, cardID); err != nil {
		return err
	}
	return LogEvent(ctx, tx, bookingID, "gift_card.codes_revoked", nil)
}
