package programme

import (
	"cmp"
	"context"
	"time"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/page"
	"github.com/usher/usher/internal/rules/schedule"
)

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

// DiscountFilter narrows the list of a cinema's codes, batches or campaigns.
type DiscountFilter struct {
	page.Request
	IncludeRetired bool `query:"include_retired"`
}

func (d Discount) inZone(zone *time.Location) { inZone(zone, d.ValidFrom, d.ValidUntil) }

// listedDiscount is a promo code, a batch of codes or a campaign.
type listedDiscount interface {
	inZone(*time.Location)
	// sortKey is its name and its id.
	sortKey() []any
}

// listDiscounts reads a page of a cinema's discounts for its operators. The query takes the
// cinema's id, whether retired ones are listed, the sort key to start after, and the limit.
func listDiscounts[T listedDiscount](ctx context.Context, p Programme, by auth.Caller, cinemaID string, f DiscountFilter,
	read func(context.Context, db.Querier, string, ...any) ([]T, error), query string,
) (page.List[T], error) {
	var name, id string
	cinema, err := p.operated(ctx, by, cinemaID)
	if err := cmp.Or(err, f.After(&name, &id)); err != nil {
		return page.List[T]{}, err
	}
	found, err := read(ctx, p.Pool, query, cinemaID, f.IncludeRetired, name, id, f.Limit+1)
	for _, discount := range found {
		discount.inZone(cinema.zone)
	}
	return page.Of(f.Request, found, T.sortKey), err
}

func (d *Discount) apply(t PromoTerms, refusal func(field, detail string) error, zone *time.Location) (err error) {
	if t.PercentOff != nil || t.AmountOff != nil {
		d.PercentOff, d.AmountOff = 0, 0
		set(&d.PercentOff, t.PercentOff)
		set(&d.AmountOff, t.AmountOff)
	}
	if (d.PercentOff > 0) == (d.AmountOff > 0) {
		return refusal("percent_off", "Give either percent_off or amount_off, above zero.")
	}
	if t.ValidFrom != nil {
		if d.ValidFrom, err = dateOrInstant("valid_from", *t.ValidFrom, 0, zone); err != nil {
			return err
		}
	}
	if t.ValidUntil != nil {
		if d.ValidUntil, err = dateOrInstant("valid_until", *t.ValidUntil, 1, zone); err != nil {
			return err
		}
	}
	if d.ValidFrom != nil && d.ValidUntil != nil && !d.ValidFrom.Before(*d.ValidUntil) {
		return refusal("valid_until", "It would end before it begins.")
	}
	d.inZone(zone)
	return nil
}

// dateOrInstant reads a bare date as the start of the local day that is daysLater after it.
func dateOrInstant(field, typed string, daysLater int, zone *time.Location) (*time.Time, error) {
	if date, err := schedule.ParseDate(field, typed); err == nil {
		return new(schedule.DayStart(date.AddDate(0, 0, daysLater), zone)), nil
	}
	return optionalInstant(field, typed, zone)
}
