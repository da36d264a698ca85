// Package consequence names what an edit does to others, so that its author can be asked first and told afterwards.
package consequence

import (
	"context"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/usher/usher/internal/base/problem"
)

// Kind is a kind of consequence. Where ticket holders are told, it is also the kind of their message.
type Kind string

// The kinds of consequence.
const (
	ShowDelayed     Kind = "show_delayed"
	ShowMoved       Kind = "show_moved"
	VersionChanged  Kind = "version_changed"
	SeatsRenumbered Kind = "seats_renumbered"
	SeatsDowngraded Kind = "seats_downgraded"
	TimeZoneChanged Kind = "time_zone_changed"
	CurrencyChanged Kind = "currency_changed"
	BlocksDropped   Kind = "blocks_dropped"
	ShowPlayed      Kind = "show_played"
)

// MaxListed is how many bookings a consequence lists.
const MaxListed = 1000

// Consequence is one thing that an edit does, and whom it affects.
type Consequence struct {
	Kind         Kind              `json:"kind" enum:"show_delayed,show_moved,version_changed,seats_renumbered,seats_downgraded,time_zone_changed,currency_changed,blocks_dropped,show_played"`
	Old          string            `json:"old,omitempty" doc:"The time, screen, version, time zone or currency before the edit."`
	New          string            `json:"new,omitempty"`
	Shows        int               `json:"shows" doc:"How many shows it affects."`
	BookingCount int               `json:"booking_count"`
	Bookings     []AffectedBooking `json:"bookings,omitempty" doc:"The first 1,000, by their show's start."`
	Seats        []string          `json:"seats,omitempty" doc:"The seats whose blocks are dropped."`
	Amounts      []AffectedAmount  `json:"amounts,omitempty" doc:"The amounts that keep their number in another currency."`
}

// AffectedBooking is a sale or a hold, with those of its seats that are affected.
type AffectedBooking struct {
	ID        string    `json:"id"`
	Reference string    `json:"reference"`
	Status    string    `json:"status" enum:"held,confirmed"`
	ShowID    string    `json:"show_id"`
	Movie     string    `json:"movie"`
	StartsAt  time.Time `json:"starts_at"`
	Seats     []string  `json:"seats"`
}

// AffectedAmount is a sum of money among a cinema's settings.
type AffectedAmount struct {
	Of     string `json:"of" enum:"refund_fee,booking_fee,price_rule,promo_code,campaign,gift_card,spend_per_point,point_value"`
	Name   string `json:"name,omitempty"`
	Amount int64  `json:"amount"`
}

// To is the consequence for some bookings.
func (c Consequence) To(bookings []AffectedBooking) Consequence {
	shows := map[string]bool{}
	for _, b := range bookings {
		shows[b.ShowID] = true
	}
	c.Shows, c.BookingCount, c.Bookings = max(c.Shows, len(shows)), len(bookings), bookings[:min(len(bookings), MaxListed)]
	return c
}

type acceptedKey struct{}

// WithAccepted limits the edits under ctx to the kinds that an Accept-Consequences header lists. An empty one accepts all.
// It names kinds and not bookings, so that sales which go on meanwhile can't hold an edit up for ever.
func WithAccepted(ctx context.Context, header string) context.Context {
	return context.WithValue(ctx, acceptedKey{}, header)
}

// Check refuses an edit that has a consequence which its author has not accepted.
func Check(ctx context.Context, all []Consequence) error {
	header, _ := ctx.Value(acceptedKey{}).(string)
	accepted := strings.FieldsFunc(strings.ToLower(header), func(r rune) bool { return r != '_' && !unicode.IsLetter(r) })
	if header == "" || header == "*" || !slices.ContainsFunc(all, func(c Consequence) bool { return !slices.Contains(accepted, string(c.Kind)) }) {
		return nil
	}
	kinds := make([]string, len(all))
	for i, c := range all {
		kinds[i] = string(c.Kind)
	}
	return problem.Conflict("has_consequences", "Nothing was changed. To go ahead, send Accept-Consequences: %s.", strings.Join(kinds, ", ")).
		With("consequences", all)
}
