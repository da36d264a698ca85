package store

import (
	"context"
	"time"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/rules/bill"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/rules/pricing"
	"github.com/usher/usher/internal/rules/schedule"
	"github.com/usher/usher/internal/rules/seating"
)

// Offer is a selection of seats, priced.
type Offer struct {
	pricing.Quote
	Currency    string
	CinemaID    string
	Description string
	// Tenders cover a part of the total.
	Tenders bill.Tenders
	// Exchange is nil unless the offer replaces tickets.
	Exchange *Exchange

	show    showOnSale
	layout  *seating.Layout
	seats   []string
	promoID *string
	coin    bill.Coin
	// payBy is set for a reservation.
	payBy time.Time
}

// Due is what is left for the provider, or the seller.
func (offer *Offer) Due() int64 { return offer.Total - offer.Tenders.Amount() }

type showOnSale struct {
	Sales                        booking.Sales
	Movie, Screen                string
	CinemaID, TimeZone, Currency string
	StartsAt, Now                time.Time
	SalesOpenAt                  *time.Time
	RefundTerms                  booking.RefundPolicy
	Charges                      bill.Charges
	SmallestCoin                 bill.Coin
	Plan                         []seating.Row
	NoOrphanSeats, AwaitsResume  bool
	BasePrice, SpendPerPoint     int64
	PriceRules                   []pricing.Rule
	Campaigns                    []pricing.Campaign
	TicketTypes                  []string
	MaxOnlineSeats               int
	DayStartsHour                int
	TicketTypeRules              []pricing.TicketTypeRule
	OwnPrices                    pricing.OwnPrices
	MovieID, ScreenID            string
	Format, AgeRating            string
	HasAccount                   bool
	// Places is 0 unless the show is unreserved.
	Places int
}

// Quote prices an order's clean selection for its channel and customer, whether or not its seats are free.
func (s *Store) Quote(ctx context.Context, order booking.Order) (Offer, error) {
	offer, err := price(ctx, s.pool, order)
	if err == nil && offer.promoID != nil {
		err = checkPromoUses(ctx, s.pool, *offer.promoID, "")
	}
	if err == nil {
		err = offer.drawBalances(ctx, s.pool, order, noLock)
	}
	if err == nil {
		offer.roundCash(order)
	}
	return offer, err
}

func price(ctx context.Context, q db.Querier, order booking.Order) (Offer, error) {
	show, err := db.One[showOnSale](ctx, q, "show", `
		SELECT sales_state(s, c, $2, statement_timestamp()) AS sales, m.title AS movie, r.name AS screen, s.cinema_id, c.time_zone, c.currency,
		       s.starts_at, statement_timestamp() AS now, s.sales_open_at, refund_terms(c), charges(c), running_campaigns(c.id, statement_timestamp()) AS campaigns,
		       r.plan, c.no_orphan_seats, c.max_online_seats, c.smallest_coin, awaits_resume(), s.base_price, c.spend_per_point, c.price_rules, c.ticket_types, c.day_starts_hour,
		       c.ticket_type_rules, jsonb_build_object('price_rules', s.price_rules, 'ticket_types', s.ticket_types) AS own_prices,
		       s.movie_id, s.screen_id, s.format, m.age_rating,
		       EXISTS (SELECT FROM users WHERE id = $3 AND num_nonnulls(email, sign_on_subject, external_id) > 0) AS has_account,
		       CASE WHEN is_unreserved(s, r) THEN (SELECT count(*) FROM show_seats WHERE show_id = $1) ELSE 0 END AS places
		FROM shows s JOIN movies m ON m.id = s.movie_id JOIN screens r ON r.id = s.screen_id JOIN cinemas c ON c.id = s.cinema_id
		WHERE s.id = $1`, order.ShowID, order.SalesChannel(), order.Buyer())
	if err != nil {
		return Offer{}, err
	}
	offer := Offer{Currency: show.Currency, CinemaID: show.CinemaID, show: show, coin: show.SmallestCoin}
	zone, err := schedule.Zone(show.TimeZone)
	if err != nil {
		return offer, err
	}
	if err := offer.checkGroup(order, zone); err != nil {
		return offer, err
	}
	choose := offer.seatLines
	if show.Places > 0 {
		choose = offer.placeLines
	}
	lines, err := choose(order)
	if err != nil {
		return offer, err
	}
	var promo pricing.Promo
	if order.Provider == payment.InPerson && order.Terms.Method == booking.Complimentary {
		promo.PercentOff, show.Campaigns = 100, nil
	} else if order.PromoCode != "" && order.Replaces == nil {
		if offer.promoID, promo, err = findPromo(ctx, q, show, order.PromoCode); err != nil {
			return offer, err
		}
	}
	tariff := pricing.Tariff{
		BasePrice: show.BasePrice, Rules: show.PriceRules, TicketTypes: show.TicketTypes, TypeRules: show.TicketTypeRules, Own: show.OwnPrices,
		MovieID: show.MovieID, ScreenID: show.ScreenID, Format: show.Format, AgeRating: show.AgeRating,
		StartsAt: show.StartsAt.In(zone), DayStartsHour: show.DayStartsHour, Charges: show.Charges,
		Channel: string(order.Channel), Member: show.HasAccount || order.Channel == booking.Counter,
		// A member's ticket type takes the seller's word, but a rule or an offer applies by itself, so it needs the member.
		MembersRules: show.HasAccount, Campaigns: pricing.OpenTo(show.Campaigns, show.HasAccount),
	}
	offer.Description = booking.Describe(show.Movie, show.Screen, tariff.StartsAt, offer.seats)
	if offer.Quote, err = tariff.Quote(lines, promo); err == nil && order.Replaces != nil {
		err = offer.replace(ctx, q, order, tariff)
	}
	return offer, err
}

// seatLines finds an order's seats in the plan.
func (offer *Offer) seatLines(order booking.Order) (_ []pricing.Line, err error) {
	if len(order.Quantities) > 0 {
		return nil, problem.Invalid("seats_required", "quantities", "This show has reserved seating. Send seats in place of quantities.")
	}
	if offer.layout, err = seating.Parse(offer.show.Plan); err != nil {
		return nil, err
	}
	if offer.seats, err = offer.layout.Choose(order.Seats); err != nil {
		return nil, err
	}
	// A seat can be typed in ways that only its plan can resolve, such as without its section.
	types := make(map[string]string, len(order.TicketTypes))
	for typed, ticketType := range order.TicketTypes {
		seat, _ := offer.layout.Seat(typed)
		types[seat.ID] = ticketType
	}
	lines := make([]pricing.Line, len(offer.seats))
	for i, id := range offer.seats {
		seat, _ := offer.layout.Seat(id)
		lines[i] = pricing.Line{Seat: id, Kind: seat.Kind, Category: seat.Category, Type: types[id]}
	}
	return lines, nil
}

// capacity is the number of the show's seats or places.
func (offer *Offer) capacity() int {
	if offer.show.Places > 0 {
		return offer.show.Places
	}
	return len(offer.layout.Seats)
}

// requireOpen refuses a show that is not on sale.
func (show showOnSale) requireOpen() error {
	if show.AwaitsResume {
		return ErrRestored
	}
	switch show.Sales {
	case booking.SalesOpen:
		return nil
	case booking.SalesNotOpen:
		return show.Sales.Refusal().With("sales_open_at", show.SalesOpenAt)
	default:
		return show.Sales.Refusal()
	}
}
