package programme

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/rules/consequence"
	"github.com/usher/usher/internal/rules/pricing"
	"github.com/usher/usher/internal/rules/schedule"
	"github.com/usher/usher/internal/rules/seating"
	"github.com/usher/usher/internal/store"
)

// letDown is a change to what some customers have bought, with the facts of their message.
type letDown struct {
	kind     consequence.Kind
	bookings []string
	facts    map[string]any
}

// settle ends an edit. Once its consequences are accepted, it tells the customers and frees them from the refund terms.
func (e *edit) settle(ctx context.Context) error {
	if err := consequence.Check(ctx, e.consequences); err != nil {
		return err
	}
	for _, down := range e.letDown {
		told, err := store.ChangeBookings(ctx, e, down.bookings, string(down.kind), down.facts)
		if err != nil {
			return err
		}
		e.told = e.told || told > 0
	}
	return nil
}

// affect notes a change to what was bought. It is no consequence if it has neither bookings nor shows of its own.
func (e *edit) affect(c consequence.Consequence, bookings []consequence.AffectedBooking, facts map[string]any) {
	if c = c.To(bookings); c.Shows == 0 {
		return
	}
	ids := make([]string, len(bookings))
	for i, b := range bookings {
		ids[i] = b.ID
	}
	e.consequences, e.letDown = append(e.consequences, c), append(e.letDown, letDown{c.Kind, ids, facts})
}

// bookingsOf lists who has seats in some locked shows. A lapsed hold counts, as a timely payment can still confirm it,
// and in an unreserved show it does so even when others have taken its places.
func bookingsOf(ctx context.Context, q db.Querier, shows []string, zone *time.Location) ([]consequence.AffectedBooking, error) {
	bookings, err := db.All[consequence.AffectedBooking](ctx, q, `
		SELECT b.id, b.reference, b.status, b.show_id, m.title AS movie, s.starts_at,
		       array_agg(seat ORDER BY array_position(b.seats, seat)) AS seats
		FROM (SELECT booking_id, seat FROM show_seats WHERE show_id = ANY($1) AND booking_id IS NOT NULL
		      UNION SELECT id, unnest(seats) FROM bookings WHERE show_id = ANY($1) AND status = 'held' AND is_place(seats[1])) claims
		JOIN bookings b ON b.id = booking_id JOIN shows s ON s.id = b.show_id JOIN movies m ON m.id = s.movie_id
		GROUP BY b.id, s.id, m.id ORDER BY s.starts_at, b.created_at, b.id`, shows)
	for i := range bookings {
		inZone(zone, &bookings[i].StartsAt)
	}
	return bookings, err
}

// weighShow notes what a show's stored edit means for its bookings. To correct a show that is over means nothing.
func (e *edit) weighShow(ctx context.Context, was, show showRow) error {
	delayed, moved, changed := !show.StartsAt.Equal(was.StartsAt), show.ScreenID != was.ScreenID, !strings.EqualFold(show.version(), was.version())
	if show.EndsAt.Before(time.Now()) || !delayed && !moved && !changed {
		return nil
	}
	bookings, err := bookingsOf(ctx, e, e.shows, e.cinema.zone)
	if err != nil {
		return err
	}
	note := func(kind consequence.Kind, fact, before, after string) {
		e.affect(consequence.Consequence{Kind: kind, Old: before, New: after}, bookings, map[string]any{"old_" + fact: before, "new_" + fact: after})
	}
	if delayed {
		note(consequence.ShowDelayed, "starts_at", was.StartsAt.In(e.cinema.zone).Format(time.RFC3339), show.StartsAt.In(e.cinema.zone).Format(time.RFC3339))
	}
	if changed {
		note(consequence.VersionChanged, "version", was.version(), show.version())
	}
	if !moved {
		return nil
	}
	from, err := readScreen(ctx, e, was.ScreenID)
	if err != nil {
		return err
	}
	to, err := readScreen(ctx, e, show.ScreenID)
	if err != nil {
		return err
	}
	note(consequence.ShowMoved, "screen", from.Name, to.Name)
	return e.weighPlan(ctx, from.layout, to.layout)
}

// version is the format and the language, such as "3D, English".
func (s showRow) version() string {
	return strings.Join(slices.DeleteFunc([]string{s.Format, s.Language}, func(part string) bool { return part == "" }), ", ")
}

// weighPlan notes whose seats in the locked shows a new plan puts elsewhere, or makes a cheaper kind.
func (e *edit) weighPlan(ctx context.Context, before, after *seating.Layout) error {
	bookings, err := bookingsOf(ctx, e, e.shows, e.cinema.zone)
	if err != nil {
		return err
	}
	tariffs, err := e.tariffs(ctx)
	if err != nil {
		return err
	}
	renumbered := map[string]bool{}
	for _, seat := range seating.Renumbered(before, after) {
		renumbered[seat] = true
	}
	e.affect(consequence.Consequence{Kind: consequence.SeatsRenumbered}, withSeats(bookings, func(_, seat string) bool { return renumbered[seat] }), nil)
	e.affect(consequence.Consequence{Kind: consequence.SeatsDowngraded}, withSeats(bookings, func(show, seat string) bool {
		was, known := before.Seat(seat)
		now, _ := after.Seat(seat)
		return known && isDowngrade(tariffs[show], seating.Class{Kind: was.Kind, Category: was.Category}, seating.Class{Kind: now.Kind, Category: now.Category})
	}), nil)
	return nil
}

// tariffs has the prices of the locked shows.
func (e *edit) tariffs(ctx context.Context) (map[string]pricing.Tariff, error) {
	shows, err := db.All[showRow](ctx, e, `SELECT `+showColumns+` FROM shows WHERE id = ANY($1)`, e.shows)
	tariffs := map[string]pricing.Tariff{}
	for _, show := range shows {
		tariffs[show.ID] = pricing.Tariff{
			BasePrice: show.BasePrice, Rules: e.cinema.PriceRules, TicketTypes: e.cinema.TicketTypes, Own: show.OwnPrices,
			MovieID: show.MovieID, ScreenID: show.ScreenID, Format: show.Format,
			StartsAt: show.StartsAt.In(e.cinema.zone), DayStartsHour: e.cinema.DayStartsHour,
		}
	}
	return tariffs, err
}

// isDowngrade says whether a seat now costs less with some ticket, or has become a standard one.
func isDowngrade(tariff pricing.Tariff, was, now seating.Class) bool {
	if was == now {
		return false
	}
	for _, tariff.Channel = range pricing.Channels {
		if !slices.EqualFunc(tariff.List([]seating.Class{was}), tariff.List([]seating.Class{now}),
			func(before, after pricing.ListPrice) bool { return after.Price >= before.Price }) {
			return true
		}
	}
	return now.Kind == seating.Standard && was.Kind != seating.Standard
}

// withSeats narrows bookings to the seats that are affected.
func withSeats(bookings []consequence.AffectedBooking, affected func(show, seat string) bool) (found []consequence.AffectedBooking) {
	for _, b := range bookings {
		if b.Seats = slices.DeleteFunc(slices.Clone(b.Seats), func(seat string) bool { return !affected(b.ShowID, seat) }); len(b.Seats) > 0 {
			found = append(found, b)
		}
	}
	return found
}

// weighTimeZone notes the coming shows that start at another time by the new zone's clocks.
func (e *edit) weighTimeZone(ctx context.Context, name string) error {
	zone, err := schedule.Zone(name)
	if err != nil {
		return err
	}
	if e.shows, err = lockComing(ctx, e, "cinema_id", e.cinema.ID); err != nil {
		return err
	}
	shifted, err := db.Column[string](ctx, e, `SELECT id FROM shows WHERE id = ANY($1) AND starts_at AT TIME ZONE $2 <> starts_at AT TIME ZONE $3`,
		e.shows, e.cinema.TimeZone, name)
	if err != nil {
		return err
	}
	bookings, err := bookingsOf(ctx, e, shifted, zone)
	e.affect(consequence.Consequence{Kind: consequence.TimeZoneChanged, Old: e.cinema.TimeZone, New: name, Shows: len(shifted)}, bookings, nil)
	return err
}

// weighCancellation names those whom a show that has begun would refund, although they may have seen it.
func weighCancellation(ctx context.Context, q db.Querier, id string) ([]consequence.Consequence, error) {
	zones, err := db.Column[string](ctx, q, `SELECT time_zone FROM shows JOIN cinemas ON cinemas.id = cinema_id WHERE shows.id = $1 AND starts_at < now()`, id)
	if len(zones) == 0 {
		return nil, err
	}
	zone, err := schedule.Zone(zones[0])
	if err != nil {
		return nil, err
	}
	bookings, err := bookingsOf(ctx, q, []string{id}, zone)
	return []consequence.Consequence{consequence.Consequence{Kind: consequence.ShowPlayed, Shows: 1}.To(bookings)}, err
}
