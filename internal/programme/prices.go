package programme

import (
	"context"
	"fmt"
	"reflect"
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
	s.Prices, s.Offers = tariff.List(classes), tariff.Advertise(r.Campaigns)
	tariff.Channel = string(booking.Counter)
	if atCounter := tariff.List(classes); !reflect.DeepEqual(atCounter, s.Prices) {
		s.CounterPrices = atCounter
	}
}

func (e *edit) cleanOwnPrices(ctx context.Context, own *pricing.OwnPrices) (err error) {
	if *own, err = own.Clean(e.cinema.TicketTypes); err != nil {
		return err
	}
	return checkSubjects(ctx, e, e.cinema.ID, own.PriceRules)
}

func checkSubjects(ctx context.Context, q db.Querier, cinemaID string, rules []pricing.Rule) error {
	for i, rule := range rules {
		if err := checkSubjectsOf(ctx, q, cinemaID, fmt.Sprintf("price_rules[%d].", i), rule.Conditions); err != nil {
			return err
		}
	}
	return nil
}

// checkSubjectsOf refuses a movie or a screen that no show of the cinema could have.
func checkSubjectsOf(ctx context.Context, q db.Querier, cinemaID, prefix string, c pricing.Conditions) error {
	if len(c.MovieIDs)+len(c.ScreenIDs) == 0 {
		return nil
	}
	unknown, err := db.All[struct{ Thing, ID string }](ctx, q, `
		SELECT 'movie' AS thing, id FROM unnest($1::text[]) id WHERE id NOT IN (SELECT m.id FROM movies m)
		UNION ALL SELECT 'screen', id FROM unnest($2::text[]) id WHERE id NOT IN (SELECT s.id FROM screens s WHERE s.cinema_id = $3)`,
		c.MovieIDs, c.ScreenIDs, cinemaID)
	if len(unknown) > 0 {
		return problem.Invalid("invalid_price_rule", prefix+unknown[0].Thing+"_ids", "The cinema has no %s with the id %.64q.", unknown[0].Thing, unknown[0].ID)
	}
	return err
}

// keepTypesInUse refuses to withdraw a ticket type that a coming show or a campaign names.
func (e *edit) keepTypesInUse(ctx context.Context, kept []string) error {
	for _, name := range e.cinema.TicketTypes {
		if slices.Contains(kept, name) {
			continue
		}
		if err := e.keepTypeOfCampaigns(ctx, name); err != nil {
			return err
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
