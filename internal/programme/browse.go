package programme

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/page"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/base/tidy"
	"github.com/usher/usher/internal/rules/bill"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/rules/consequence"
	"github.com/usher/usher/internal/rules/pricing"
	"github.com/usher/usher/internal/rules/schedule"
	"github.com/usher/usher/internal/rules/seating"
)

// ShowStatus is where a show stands.
type ShowStatus string

// The statuses of a show.
const (
	Scheduled ShowStatus = "scheduled"
	Paused    ShowStatus = "paused"
	Cancelled ShowStatus = "cancelled"
)

// Show is one screening, with all that a listing needs. Its times carry its cinema's offset.
type Show struct {
	ID             string                `json:"id"`
	Status         ShowStatus            `json:"status" enum:"scheduled,paused,cancelled"`
	CancelReason   string                `json:"cancel_reason,omitempty"`
	MovieID        string                `json:"movie_id"`
	Movie          string                `json:"movie" doc:"Its title."`
	PosterURL      string                `json:"poster_url"`
	AgeRating      string                `json:"age_rating"`
	ScreenID       string                `json:"screen_id"`
	Screen         string                `json:"screen" db:"-"`
	CinemaID       string                `json:"cinema_id"`
	Cinema         string                `json:"cinema"`
	City           string                `json:"city"`
	TimeZone       string                `json:"time_zone"`
	StartsAt       time.Time             `json:"starts_at"`
	TrailerMinutes int                   `json:"trailer_minutes" doc:"The movie itself begins this long after starts_at."`
	EndsAt         time.Time             `json:"ends_at"`
	BusyUntil      time.Time             `json:"busy_until" doc:"The end of the cleaning gap."`
	BusinessDay    string                `json:"business_day" db:"-" format:"date"`
	Language       string                `json:"language"`
	Format         string                `json:"format"`
	SalesOpenAt    *time.Time            `json:"sales_open_at"`
	SalesCloseAt   time.Time             `json:"sales_close_at"`
	OnSale         bool                  `json:"on_sale" doc:"Whether online sales are open now."`
	Sales          booking.Sales         `json:"sales" enum:"open,not_open,paused,closed,cancelled" doc:"open, or why online sales are not."`
	CounterSales   booking.Sales         `json:"counter_sales" enum:"open,not_open,paused,closed,cancelled" doc:"The same for the counter, which sells until the show ends."`
	Unreserved     bool                  `json:"unreserved,omitempty" doc:"Present when buyers send quantities, and choose no seats."`
	Capacity       int                   `json:"capacity,omitempty" doc:"Present when the show has been given one of its own."`
	SeatsTotal     int                   `json:"seats_total"`
	SeatsAvailable int                   `json:"seats_available"`
	Currency       string                `json:"currency"`
	BasePrice      int64                 `json:"base_price"`
	Prices         []pricing.ListPrice   `json:"prices" db:"-" doc:"Each kind of seat in the room with each ticket type that is sold online, the default type first."`
	CounterPrices  []pricing.ListPrice   `json:"counter_prices,omitzero" required:"false" db:"-" doc:"The same for the counter. Present when they differ."`
	Offers         []pricing.ListedOffer `json:"offers,omitempty" db:"-" doc:"The campaigns that can lower those prices online. A quote applies them."`
	pricing.OwnPrices

	Consequences []consequence.Consequence `json:"consequences,omitempty" db:"-" doc:"Only in the reply to an edit: whom it has affected."`
}

// ShowFilter narrows the list of shows. Without a date it lists those that have not ended.
type ShowFilter struct {
	page.Request
	City         string `query:"city" maxLength:"200"`
	CinemaID     string `query:"cinema_id" maxLength:"64"`
	ScreenID     string `query:"screen_id" maxLength:"64"`
	MovieID      string `query:"movie_id" maxLength:"64"`
	Date         string `query:"date" maxLength:"40" example:"2027-03-28" doc:"One day in each cinema's own zone."`
	From         string `query:"from" maxLength:"40" doc:"The first local day."`
	To           string `query:"to" maxLength:"40" doc:"The last local day."`
	BusinessDays bool   `query:"business_days" doc:"Days begin at the cinema's day_starts_hour, so a 00:30 show belongs to the evening before."`
	Status       string `query:"status" enum:"scheduled,paused,cancelled,any" doc:"By default all but cancelled shows."`
}

// Show reads one show.
func (p Programme) Show(ctx context.Context, id string) (Show, error) {
	shows, err := p.readShows(ctx, `shows.id = @id`, pgx.NamedArgs{"id": id, "limit": 1})
	if err != nil {
		return Show{}, err
	}
	if len(shows) == 0 {
		return Show{}, problem.NotFound("show")
	}
	return shows[0], nil
}

// Shows lists shows by their start.
func (p Programme) Shows(ctx context.Context, f ShowFilter) (list page.List[Show], err error) {
	var start time.Time
	var id string
	if err := f.After(&start, &id); err != nil {
		return list, err
	}
	args := pgx.NamedArgs{"start": start, "id": id, "limit": f.Limit + 1}
	where, err := f.days(args)
	if err != nil {
		return list, err
	}
	// Only the filters in use are in the statement, so that each mix gets its own plan.
	where = append(where, `(starts_at, shows.id) > (@start, @id)`)
	for _, filter := range []struct{ name, value, condition string }{
		{"city", tidy.Line(f.City), `lower(city) = lower(@city)`},
		{"cinema", f.CinemaID, `shows.cinema_id = @cinema`},
		{"screen", f.ScreenID, `screen_id = @screen`},
		{"movie", f.MovieID, `movie_id = @movie`},
		{"status", f.Status, `@status IN (status, 'any')`},
	} {
		if filter.value != "" {
			args[filter.name], where = filter.value, append(where, filter.condition)
		}
	}
	if f.Status == "" {
		where = append(where, `status <> 'cancelled'`)
	}
	shows, err := p.readShows(ctx, strings.Join(where, " AND "), args)
	return page.Of(f.Request, shows, func(s Show) []any { return []any{s.StartsAt, s.ID} }), err
}

// days bounds the start twice: roughly, for the index, and then exactly, in each cinema's zone.
func (f ShowFilter) days(args pgx.NamedArgs) (where []string, err error) {
	fromField, toField := "from", "to"
	if f.Date != "" {
		if f.From != "" || f.To != "" {
			return nil, problem.Invalid("invalid_request", "date", "Give either date, or from and to.")
		}
		f.From, f.To, fromField, toField = f.Date, f.Date, "date", "date"
	}
	day := `(starts_at AT TIME ZONE time_zone)::date`
	if f.BusinessDays {
		day = `business_day(starts_at, time_zone, day_starts_hour)`
	}
	var from, to time.Time
	if f.From != "" {
		if from, err = schedule.ParseDate(fromField, f.From); err != nil {
			return nil, err
		}
		args["from"], args["earliest"] = from, from.AddDate(0, 0, -1)
		where = append(where, `starts_at >= @earliest AND `+day+` >= @from`)
	}
	if f.To != "" {
		if to, err = schedule.ParseDate(toField, f.To); err != nil {
			return nil, err
		}
		if to.Before(from) {
			return nil, problem.Invalid("invalid_request", "to", "The last day is before the first.")
		}
		args["to"], args["latest"] = to, to.AddDate(0, 0, 2)
		where = append(where, `starts_at <= @latest AND `+day+` <= @to`)
	}
	if f.From == "" {
		// No movie is longer than a day, and no trailers than two hours.
		where = append(where, `starts_at > now() - interval '26 hours' AND ends_at > now()`)
	}
	return where, nil
}

// readShows cuts the page first, and counts seats only for the shows on it.
func (p Programme) readShows(ctx context.Context, where string, args pgx.NamedArgs) ([]Show, error) {
	shows, err := db.All[Show](ctx, p.Pool, `SELECT listed.*,
			sales = 'open' AS on_sale,
			title AS movie, poster_url, age_rating, seats_total, seats_available
		FROM (
			SELECT shows.id, status, cancel_reason, movie_id, screen_id, shows.cinema_id, cinemas.name AS cinema, city, time_zone,
				currency, starts_at, trailer_minutes, ends_at, busy_until, language, format, base_price, sales_open_at,
				shows.price_rules, shows.ticket_types,
				sales_close_at(shows, cinemas, 'online'), sales_state(shows, cinemas, 'online', now()) AS sales,
				sales_state(shows, cinemas, 'counter', now()) AS counter_sales,
				capacity, (SELECT is_unreserved(shows, screens) FROM screens WHERE id = screen_id) AS unreserved
			FROM shows JOIN cinemas ON cinemas.id = shows.cinema_id
			WHERE `+where+` ORDER BY starts_at, shows.id LIMIT @limit
		) AS listed
		JOIN movies ON movies.id = movie_id
		CROSS JOIN LATERAL (
			SELECT count(*) AS seats_total, count(*) FILTER (WHERE seat_state(show_seats, now()) = 'available') AS seats_available
			FROM show_seats WHERE show_id = listed.id
		) AS counts
		ORDER BY starts_at, listed.id`, args)
	if err != nil || len(shows) == 0 {
		return shows, err
	}
	return shows, p.complete(ctx, shows)
}

// room is what the shows of one screen have in common.
type room struct {
	ID, Name, TimeZone string
	Plan               []seating.Row
	PriceRules         []pricing.Rule
	TicketTypes        []string
	TicketTypeRules    []pricing.TicketTypeRule
	DayStartsHour      int
	Campaigns          []pricing.Campaign
	Charges            bill.Charges
}

// complete adds local times and prices, reading each screen once.
func (p Programme) complete(ctx context.Context, shows []Show) error {
	ids := make([]string, len(shows))
	for i, show := range shows {
		ids[i] = show.ScreenID
	}
	slices.Sort(ids)
	rooms, err := db.All[room](ctx, p.Pool, `SELECT screens.id, screens.name, time_zone, plan, price_rules, ticket_types, ticket_type_rules, day_starts_hour, charges(cinemas),
		running_campaigns(cinemas.id, now()) AS campaigns
		FROM screens JOIN cinemas ON cinemas.id = cinema_id WHERE screens.id = ANY($1)`, slices.Compact(ids))
	if err != nil {
		return err
	}
	for _, r := range rooms {
		zone, err := schedule.Zone(r.TimeZone)
		if err != nil {
			return err
		}
		classes := seating.ClassesIn(r.Plan)
		for i := range shows {
			if shows[i].ScreenID == r.ID {
				shows[i].place(r, zone, classes)
			}
		}
	}
	return nil
}

func (s *Show) place(r room, zone *time.Location, classes []seating.Class) {
	inZone(zone, &s.StartsAt, &s.EndsAt, &s.BusyUntil, s.SalesOpenAt, &s.SalesCloseAt)
	s.Screen = r.Name
	if s.Unreserved {
		classes = []seating.Class{{Kind: seating.Standard}}
	}
	s.BusinessDay = schedule.BusinessDay(s.StartsAt, r.DayStartsHour).Format(time.DateOnly)
	s.listPrices(r, classes)
}
