package programme

import (
	"context"
	"regexp"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/etag"
	"github.com/usher/usher/internal/base/page"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/rules/pricing"
)

// PromoCode is a discount on a whole booking at one cinema.
type PromoCode struct {
	ID       string `json:"id"`
	CinemaID string `json:"cinema_id"`
	Code     string `json:"code"`
	Discount
	MaxUses *int `json:"max_uses"`
	Uses    int  `json:"uses" doc:"Sales and unexpired holds."`
	Retired bool `json:"retired"`
}

// NewPromoCode describes a code to add.
type NewPromoCode struct {
	Code    string `json:"code" maxLength:"100"`
	MaxUses *int   `json:"max_uses,omitempty" minimum:"1" maximum:"1000000000"`
	PromoTerms
}

// PromoCodeChange is a partial edit. Bookings keep the discount they were given.
type PromoCodeChange struct {
	MaxUses *int  `json:"max_uses,omitempty" nullable:"true" minimum:"0" maximum:"1000000000" doc:"Null or 0 lifts the limit."`
	Retired *bool `json:"retired,omitempty"`
	PromoTerms
}

var validCode = regexp.MustCompile(`^[\pL\pN\pP\pS]{1,40}$`)

const selectPromoCodes = `SELECT id, cinema_id, code, percent_off, amount_off, max_uses, valid_from, valid_until,
		retired_at IS NOT NULL AS retired,
		(SELECT count(DISTINCT coalesce(first_id, id)) FROM bookings WHERE promo_code_id = promo_codes.id AND booking_is_live(bookings, now())) AS uses
	FROM promo_codes `

// PromoCode reads one code for the operators of its cinema.
func (p Programme) PromoCode(ctx context.Context, by auth.Caller, id string) (PromoCode, error) {
	c, err := db.One[PromoCode](ctx, p.Pool, "promo_code", selectPromoCodes+`WHERE id = $1`, id)
	if err != nil {
		return c, err
	}
	cinema, err := p.operated(ctx, by, c.CinemaID)
	if err == nil {
		c.inZone(cinema.zone)
	}
	return c, err
}

// PromoCodes lists a cinema's codes for its operators. Those of a batch are in its file.
func (p Programme) PromoCodes(ctx context.Context, by auth.Caller, cinemaID string, f DiscountFilter) (page.List[PromoCode], error) {
	return listDiscounts(ctx, p, by, cinemaID, f, db.All[PromoCode], selectPromoCodes+`
		WHERE cinema_id = $1 AND batch_id IS NULL AND ($2 OR retired_at IS NULL) AND (code, id) > ($3, $4) ORDER BY code, id LIMIT $5`)
}

func (c PromoCode) sortKey() []any { return []any{c.Code, c.ID} }

// AddPromoCode adds a code to a cinema.
func (p Programme) AddPromoCode(ctx context.Context, by auth.Caller, cinemaID string, n NewPromoCode) (PromoCode, error) {
	c := PromoCode{ID: db.NewID(), CinemaID: cinemaID, Code: pricing.CleanCode(n.Code), MaxUses: n.MaxUses}
	err := p.edit(ctx, by, "cinema", cinemaID, func(e *edit) error {
		if !validCode.MatchString(c.Code) {
			return invalidPromoCode("code", "A code is 1 to 40 letters, digits and signs.")
		}
		return e.savePromoCode(ctx, &c, n.PromoTerms)
	})
	return c, err
}

// EditPromoCode changes or retires a code. A retired code's name is free for a new one.
func (p Programme) EditPromoCode(ctx context.Context, by auth.Caller, id string, change PromoCodeChange) (c PromoCode, err error) {
	err = p.edit(ctx, by, "promo_code", id, func(e *edit) (err error) {
		if c, err = db.One[PromoCode](ctx, e, "promo_code", selectPromoCodes+`WHERE id = $1`, id); err != nil {
			return err
		}
		if err := etag.Check(ctx, c); err != nil {
			return err
		}
		set(&c.Retired, change.Retired)
		if change.MaxUses != nil {
			if c.MaxUses = change.MaxUses; *c.MaxUses == 0 {
				c.MaxUses = nil
			}
		}
		return e.savePromoCode(ctx, &c, change.PromoTerms)
	})
	return c, err
}

func (e *edit) savePromoCode(ctx context.Context, c *PromoCode, t PromoTerms) error {
	if err := c.apply(t, invalidPromoCode, e.cinema.zone); err != nil {
		return err
	}
	_, err := e.Exec(ctx, `INSERT INTO promo_codes (id, cinema_id, code, percent_off, amount_off, max_uses, valid_from, valid_until)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
		ON CONFLICT (id) DO UPDATE SET percent_off = $4, amount_off = $5, max_uses = $6, valid_from = $7, valid_until = $8,
			retired_at = CASE WHEN $9 THEN coalesce(promo_codes.retired_at, now()) END`,
		c.ID, c.CinemaID, c.Code, c.PercentOff, c.AmountOff, c.MaxUses, c.ValidFrom, c.ValidUntil, c.Retired)
	if db.Violates(err, "promo_code_unique") {
		return problem.Conflict("promo_code_exists", "This cinema already has the code %s.", c.Code)
	}
	return err
}

func invalidPromoCode(field, detail string) error {
	return problem.Invalid("invalid_promo_code", field, "%s", detail)
}
