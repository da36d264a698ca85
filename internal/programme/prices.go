package programme

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/rules/pricing"
	"github.com/usher/usher/internal/rules/seating"
)

// listPrices gives a show its prices online and, where they differ, at the counter.
func (s *Show) listPrices(r room, classes []seating.Class) {
	tariff := pricing.Tariff{
		BasePrice: s.BasePrice, Rules: r.PriceRules, TicketTypes: r.TicketTypes, TypeRules: r.TicketTypeRules, Own: s.OwnPrices,
		MovieID: s.MovieID, ScreenID: s.ScreenID, Format: s.Format, AgeRating: s.AgeRating,
		StartsAt: s.StartsAt, DayStartsHour: r.DayStartsHour, Charges: r.Charges, Channel: string(booking.Online),
	}
	s.Prices = tariff.List(classes)
	tariff.Channel = string(booking.Counter)
	if atCounter := tariff.List(classes); !slices.Equal(atCounter, s.Prices) {
		s.CounterPrices = atCounter
	}
}

func (e *edit) cleanOwnPrices(ctx context.Context, own *pricing.OwnPrices) (err error) {
	if *own, err = own.Clean(e.cinema.TicketTypes); err != nil {
		return err
	}
	return checkSubjects(ctx, e, e.cinema.ID, own.PriceRules)
}

// checkSubjects refuses a rule for a movie or a screen that no show of the cinema could have.
func checkSubjects(ctx context.Context, q db.Querier, cinemaID string, rules []pricing.Rule) error {
	type stranger struct{ Thing, ID string }
	for i, rule := range rules {
		if len(rule.MovieIDs)+len(rule.ScreenIDs) == 0 {
			continue
		}
		unknown, err := db.All[stranger](ctx, q, `
			SELECT 'movie' AS thing, id FROM unnest($1::text[]) id WHERE id NOT IN (SELECT m.id FROM movies m)
			UNION ALL SELECT 'screen', id FROM unnest($2::text[]) id WHERE id NOT IN (SELECT s.id FROM screens s WHERE s.cinema_id = $3)`,
			rule.MovieIDs, rule.ScreenIDs, cinemaID)
		if err != nil {
			return err
		}
		if len(unknown) > 0 {
			return problem.Invalid("invalid_price_rule", fmt.Sprintf("price_rules[%d].%s_ids", i, unknown[0].Thing),
				"The cinema has no %s with the id %.64q.", unknown[0].Thing, unknown[0].ID)
		}
	}
	return nil
}

// keepTypesOfShows refuses to withdraw a ticket type that a coming show names.
func (e *edit) keepTypesOfShows(ctx context.Context, kept []string) error {
	for _, name := range e.cinema.TicketTypes {
		if slices.Contains(kept, name) {
			continue
		}
		starts, err := db.Column[time.Time](ctx, e, `
			SELECT starts_at FROM shows WHERE cinema_id = $1 AND status <> 'cancelled' AND ends_at > now()
			AND ($2::text = ANY(ticket_types) OR price_rules @> jsonb_build_array(jsonb_build_object('ticket_types', ARRAY[$2::text])))
			ORDER BY starts_at LIMIT 1`, e.cinema.ID, name)
		if err != nil {
			return err
		}
		if len(starts) > 0 {
			return problem.Invalid("unknown_ticket_type", "ticket_types",
				"The show at %s has %q in its own prices. Change those first, or keep the type.", starts[0].In(e.cinema.zone).Format(spoken), name)
		}
	}
	return nil
}
