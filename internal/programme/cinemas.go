package programme

import (
	"cmp"
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/etag"
	"github.com/usher/usher/internal/base/page"
	"github.com/usher/usher/internal/base/tidy"
	"github.com/usher/usher/internal/rules/bill"
	"github.com/usher/usher/internal/rules/consequence"
	"github.com/usher/usher/internal/rules/levy"
	"github.com/usher/usher/internal/rules/pricing"
	"github.com/usher/usher/internal/rules/schedule"
)

// Cinema is a venue with its settings, which CinemaSettings explains.
type Cinema struct {
	ID                   string                   `json:"id"`
	Name                 string                   `json:"name"`
	City                 string                   `json:"city"`
	TimeZone             string                   `json:"time_zone"`
	Currency             string                   `json:"currency"`
	NoOrphanSeats        bool                     `json:"no_orphan_seats"`
	CleaningMinutes      int                      `json:"cleaning_minutes"`
	SalesCloseMinutes    int                      `json:"sales_close_minutes"`
	FreeRefundMinutes    int                      `json:"free_refund_minutes"`
	LastRefundMinutes    int                      `json:"last_refund_minutes"`
	LastExchangeMinutes  int                      `json:"last_exchange_minutes"`
	RefundFee            int64                    `json:"refund_fee"`
	CheckInMinutes       int                      `json:"check_in_minutes"`
	MaxOnlineSeats       int                      `json:"max_online_seats"`
	DayStartsHour        int                      `json:"day_starts_hour"`
	TicketTypes          []string                 `json:"ticket_types"`
	TicketTypeRules      []pricing.TicketTypeRule `json:"ticket_type_rules"`
	PriceRules           []pricing.Rule           `json:"price_rules"`
	Taxes                []bill.TaxRate           `json:"taxes"`
	PricesIncludeTax     bool                     `json:"prices_include_tax"`
	BookingFee           int64                    `json:"booking_fee"`
	BookingFeeRefundable bool                     `json:"booking_fee_refundable"`
	GiftCardMonths       int                      `json:"gift_card_months"`
	TakesChainGiftCards  bool                     `json:"takes_chain_gift_cards"`
	SpendPerPoint        int64                    `json:"spend_per_point"`
	PointValue           int64                    `json:"point_value"`
	HasMembers           bool                     `json:"has_members,omitempty" doc:"Whether to ask for a member at the counter: it has points, or members' prices or campaigns."`
	SmallestCoin         int64                    `json:"smallest_coin"`
	FilmWeekStarts       string                   `json:"film_week_starts"`
	Levies               []levy.Levy              `json:"levies"`
	LevyHistory          levy.History             `json:"levy_history" doc:"The levies on the shows of each period, oldest first."`
	TakesGiftCards       bool                     `json:"takes_gift_cards" doc:"Whether to ask buyers for one: it has had cards of its own, or takes the chain's."`
	SellerName           string                   `json:"seller_name"`
	SellerAddress        string                   `json:"seller_address"`
	TaxID                string                   `json:"tax_id"`
	GiftCardAmounts      []int64                  `json:"gift_card_amounts"`
	GiftCardLeast        int64                    `json:"gift_card_least"`
	GiftCardMost         int64                    `json:"gift_card_most"`
	PaymentAccount       string                   `json:"payment_account"`
	Retired              bool                     `json:"retired"`

	Consequences []consequence.Consequence `json:"consequences,omitempty" db:"-" doc:"Only in the reply to an edit: whom it has affected."`

	zone *time.Location
}

// NewCinema describes a cinema to add.
type NewCinema struct {
	ID       string `json:"-"`
	Name     string `json:"name" maxLength:"200"`
	City     string `json:"city" maxLength:"200"`
	TimeZone string `json:"time_zone" maxLength:"100" example:"Europe/Berlin"`
	Currency string `json:"currency" maxLength:"20" example:"EUR"`
	CinemaSettings
}

// CinemaChange is a partial edit.
type CinemaChange struct {
	Name     *string `json:"name,omitempty" maxLength:"200"`
	City     *string `json:"city,omitempty" maxLength:"200"`
	TimeZone *string `json:"time_zone,omitempty" maxLength:"100" doc:"Shows keep their instants. Ticket holders are told if the time on the clock changes."`
	Currency *string `json:"currency,omitempty" maxLength:"20" doc:"Fixed once the cinema has a show, or money on a gift card."`
	Retired  *bool   `json:"retired,omitempty"`
	CinemaSettings
}

// CinemaFilter narrows the list of cinemas.
type CinemaFilter struct {
	page.Request
	City           string `query:"city" maxLength:"200"`
	IncludeRetired bool   `query:"include_retired"`
}

const cinemaColumns = `name, city, time_zone, currency, no_orphan_seats, cleaning_minutes, sales_close_minutes,
	free_refund_minutes, last_refund_minutes, refund_fee, last_exchange_minutes, check_in_minutes, max_online_seats, day_starts_hour, smallest_coin, payment_account,
	seller_name, seller_address, tax_id,
	gift_card_months, takes_chain_gift_cards, gift_card_amounts, gift_card_least, gift_card_most,
	spend_per_point, point_value, film_week_starts, levies, levy_history,
	ticket_types, ticket_type_rules, price_rules, taxes, prices_include_tax, booking_fee, booking_fee_refundable`

const selectCinemas = `SELECT id, ` + cinemaColumns + `, ` + takesGiftCards + `, has_members(cinemas), retired_at IS NOT NULL AS retired FROM cinemas `

func readCinema(ctx context.Context, q db.Querier, id, lock string) (Cinema, error) {
	c, err := db.One[Cinema](ctx, q, "cinema", selectCinemas+`WHERE id = $1 `+lock, id)
	if err == nil {
		c.zone, err = schedule.Zone(c.TimeZone)
	}
	return c, err
}

// Cinema reads one cinema.
func (p Programme) Cinema(ctx context.Context, id string) (Cinema, error) {
	return readCinema(ctx, p.Pool, id, "")
}

// operated reads a cinema for one of its operators.
func (p Programme) operated(ctx context.Context, by auth.Caller, cinemaID string) (Cinema, error) {
	cinema, err := p.Cinema(ctx, cinemaID)
	return cinema, cmp.Or(err, by.Require(cinemaID, auth.Operator))
}

// Cinemas lists cinemas by city and name.
func (p Programme) Cinemas(ctx context.Context, f CinemaFilter) (page.List[Cinema], error) {
	var city, name, id string
	if err := f.After(&city, &name, &id); err != nil {
		return page.List[Cinema]{}, err
	}
	cinemas, err := db.All[Cinema](ctx, p.Pool, selectCinemas+`
		WHERE ($1 = '' OR lower(city) = lower($1)) AND ($2 OR retired_at IS NULL) AND (city, name, id) > ($3, $4, $5)
		ORDER BY city, name, id LIMIT $6`, tidy.Line(f.City), f.IncludeRetired, city, name, id, f.Limit+1)
	return page.Of(f.Request, cinemas, func(c Cinema) []any { return []any{c.City, c.Name, c.ID} }), err
}

// AddCinema is for those who operate all cinemas.
func (p Programme) AddCinema(ctx context.Context, by auth.Caller, n NewCinema) (c Cinema, err error) {
	if err := by.Require("", auth.Operator); err != nil {
		return c, err
	}
	id := idOr(n.ID)
	err = db.Tx(ctx, p.Pool, func(tx pgx.Tx) error {
		// The defaults of the settings live in the schema.
		_, err := tx.Exec(ctx, `INSERT INTO cinemas (id, name, city, time_zone, currency) VALUES ($1, '', '', 'UTC', '')`, id)
		if err != nil {
			return err
		}
		if c, err = readCinema(ctx, tx, id, ""); err != nil {
			return err
		}
		return c.save(ctx, tx, by, CinemaChange{
			Name: &n.Name, City: &n.City, TimeZone: &n.TimeZone, Currency: &n.Currency, CinemaSettings: n.CinemaSettings,
		})
	})
	return c, err
}

// EditCinema changes a cinema. Bookings keep the prices they were made at.
func (p Programme) EditCinema(ctx context.Context, by auth.Caller, id string, change CinemaChange) (c Cinema, err error) {
	consequences, err := p.weighedEdit(ctx, by, "cinema", id, func(e *edit) error {
		c = e.cinema
		if err := etag.Check(ctx, c); err != nil {
			return err
		}
		if err := c.save(ctx, e, by, change); err != nil {
			return err
		}
		if err := e.keepTypesInUse(ctx, c.TicketTypes); err != nil {
			return err
		}
		if c.Currency != e.cinema.Currency {
			if err := e.refuseCurrencyInUse(ctx); err != nil {
				return err
			}
			if err := e.weighCurrency(ctx, c, change); err != nil {
				return err
			}
		}
		if c.TimeZone != e.cinema.TimeZone {
			if err := e.weighTimeZone(ctx, c.TimeZone); err != nil {
				return err
			}
		}
		if c.CleaningMinutes != e.cinema.CleaningMinutes {
			if err := e.refitCleaning(ctx); err != nil {
				return err
			}
		}
		return setRetired(ctx, e, "cinema", id, change.Retired)
	})
	c.Consequences = consequences
	return c, err
}

// refitCleaning gives the coming shows the cinema's new gap.
func (e *edit) refitCleaning(ctx context.Context) (err error) {
	if e.shows, err = lockComing(ctx, e, "cinema_id", e.cinema.ID); err != nil {
		return err
	}
	return refitShows(ctx, e, e.shows, nil)
}
