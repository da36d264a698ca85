package programme

import (
	"cmp"
	"context"
	"regexp"
	"time"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/etag"
	"github.com/usher/usher/internal/base/page"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/rules/pricing"
	"github.com/usher/usher/internal/rules/schedule"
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

// Discount is what a code or a campaign takes off, and when it can be had.
type Discount struct {
	PercentOff int        `json:"percent_off"`
	AmountOff  int64      `json:"amount_off"`
	ValidFrom  *time.Time `json:"valid_from"`
	ValidUntil *time.Time `json:"valid_until"`
}

// PromoTerms set a Discount.
type PromoTerms struct {
	PercentOff *int    `json:"percent_off,omitempty" nullable:"true" minimum:"0" maximum:"100" doc:"Give either this or amount_off."`
	AmountOff  *int64  `json:"amount_off,omitempty" nullable:"true" minimum:"0" maximum:"10000000000"`
	ValidFrom  *string `json:"valid_from,omitempty" nullable:"true" maxLength:"60" doc:"A time, or the first local date. Null or an empty string clears it."`
	ValidUntil *string `json:"valid_until,omitempty" nullable:"true" maxLength:"60" doc:"A time, or the last local date. Null or an empty string clears it."`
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

// PromoCodeFilter narrows the list of a cinema's codes, batches or campaigns.
type PromoCodeFilter struct {
	page.Request
	IncludeRetired bool `query:"include_retired"`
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
		inZone(cinema.zone, c.ValidFrom, c.ValidUntil)
	}
	return c, err
}

// operated reads a cinema for one of its operators.
func (p Programme) operated(ctx context.Context, by auth.Caller, cinemaID string) (Cinema, error) {
	cinema, err := p.Cinema(ctx, cinemaID)
	return cinema, cmp.Or(err, by.Require(cinemaID, auth.Operator))
}

// PromoCodes lists a cinema's codes for its operators. Those of a batch are in its file.
func (p Programme) PromoCodes(ctx context.Context, by auth.Caller, cinemaID string, f PromoCodeFilter) (list page.List[PromoCode], err error) {
	var code, id string
	if err := f.After(&code, &id); err != nil {
		return list, err
	}
	cinema, err := p.operated(ctx, by, cinemaID)
	if err != nil {
		return list, err
	}
	codes, err := db.All[PromoCode](ctx, p.Pool, selectPromoCodes+`
		WHERE cinema_id = $1 AND batch_id IS NULL AND ($2 OR retired_at IS NULL) AND (code, id) > ($3, $4) ORDER BY code, id LIMIT $5`,
		cinemaID, f.IncludeRetired, code, id, f.Limit+1)
	for _, c := range codes {
		inZone(cinema.zone, c.ValidFrom, c.ValidUntil)
	}
	return page.Of(f.Request, codes, func(c PromoCode) []any { return []any{c.Code, c.ID} }), err
}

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

func (c *Discount) apply(t PromoTerms, refusal func(field, detail string) error, zone *time.Location) (err error) {
	if t.PercentOff != nil || t.AmountOff != nil {
		c.PercentOff, c.AmountOff = 0, 0
		set(&c.PercentOff, t.PercentOff)
		set(&c.AmountOff, t.AmountOff)
	}
	if (c.PercentOff > 0) == (c.AmountOff > 0) {
		return refusal("percent_off", "Give either percent_off or amount_off, above zero.")
	}
	if t.ValidFrom != nil {
		if c.ValidFrom, err = dateOrInstant("valid_from", *t.ValidFrom, 0, zone); err != nil {
			return err
		}
	}
	if t.ValidUntil != nil {
		if c.ValidUntil, err = dateOrInstant("valid_until", *t.ValidUntil, 1, zone); err != nil {
			return err
		}
	}
	if c.ValidFrom != nil && c.ValidUntil != nil && !c.ValidFrom.Before(*c.ValidUntil) {
		return refusal("valid_until", "It would end before it begins.")
	}
	inZone(zone, c.ValidFrom, c.ValidUntil)
	return nil
}

// dateOrInstant reads a bare date as the start of the local day that is daysLater after it.
func dateOrInstant(field, typed string, daysLater int, zone *time.Location) (*time.Time, error) {
	if date, err := schedule.ParseDate(field, typed); err == nil {
		return new(schedule.DayStart(date.AddDate(0, 0, daysLater), zone)), nil
	}
	return optionalInstant(field, typed, zone)
}
