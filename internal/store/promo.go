package store

import (
	"context"
	"time"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/rules/pricing"
)

// lockPromo leaves out a code with no cap, whose uses need no counting.
const lockPromo = `SELECT FROM promo_codes WHERE id = $1 AND max_uses IS NOT NULL FOR NO KEY UPDATE`

// lockPromoUse reports whether the booking may still use its promo code, if it has one.
// Once the hold has lapsed, another booking may have taken the last use. An exchange shares the old booking's.
func (b *locked) lockPromoUse(ctx context.Context) (bool, error) {
	if b.PromoCodeID == nil || b.ReplacesID != nil {
		return true, nil
	}
	if _, err := b.tx.Exec(ctx, lockPromo, b.PromoCodeID); err != nil {
		return false, err
	}
	var live bool
	if err := b.tx.QueryRow(ctx, `SELECT booking_is_live(b, clock_timestamp()) FROM bookings b WHERE id = $1`, b.ID).Scan(&live); err != nil || live {
		return live, err
	}
	err := checkPromoUses(ctx, b.tx, *b.PromoCodeID, b.ID)
	if problem.Code(err) != "" {
		return false, nil
	}
	return true, err
}

// findPromo reads a batch's code as it does a ticket's, whatever its dashes and look-alike letters.
func findPromo(ctx context.Context, q db.Querier, show showOnSale, code string) (*string, pricing.Promo, error) {
	type promoCode struct {
		pricing.Promo
		ID                    string
		ValidFrom, ValidUntil *time.Time
	}
	found, err := db.One[promoCode](ctx, q, "promo_code", `
		SELECT id, percent_off, amount_off, valid_from, valid_until
		FROM promo_codes WHERE cinema_id = $1 AND code IN ($2, $3) AND (code = $2 OR batch_id IS NOT NULL) AND retired_at IS NULL`,
		show.CinemaID, code, booking.CleanCode(code))
	switch {
	case problem.Code(err) != "":
		err = problem.Invalid("unknown_promo_code", "promo_code", "This cinema has no promo code %s.", code)
	case found.ValidFrom != nil && show.Now.Before(*found.ValidFrom):
		err = problem.Invalid("promo_code_not_started", "promo_code", "The promo code %s is not valid yet.", code)
	case found.ValidUntil != nil && !show.Now.Before(*found.ValidUntil):
		err = problem.Invalid("promo_code_expired", "promo_code", "The promo code %s has expired.", code)
	}
	return &found.ID, found.Promo, err
}

// checkPromoUses refuses a code whose uses have all gone to other bookings. The
// answer lasts only under the code's lock.
func checkPromoUses(ctx context.Context, q db.Querier, promoID, bookingID string) error {
	var usedUp bool
	err := q.QueryRow(ctx, `
		SELECT CASE WHEN max_uses IS NULL THEN false ELSE max_uses <= (
			SELECT count(DISTINCT coalesce(first_id, id)) FROM bookings WHERE promo_code_id = $1 AND id <> $2 AND booking_is_live(bookings, clock_timestamp())) END
		FROM promo_codes WHERE id = $1`, promoID, bookingID).Scan(&usedUp)
	if usedUp {
		refusal := problem.Conflict("promo_code_used_up", "The promo code has been used as often as it may be.")
		refusal.Field = "promo_code"
		return refusal
	}
	return err
}
