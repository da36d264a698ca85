package programme

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/bojanz/currency"
	"github.com/jackc/pgx/v5"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/base/tidy"
	"github.com/usher/usher/internal/rules/bill"
	"github.com/usher/usher/internal/rules/pricing"
	"github.com/usher/usher/internal/rules/schedule"
)

// CinemaSettings are the optional parts of a cinema. One that is left out stays as it is.
type CinemaSettings struct {
	NoOrphanSeats        *bool                     `json:"no_orphan_seats,omitempty" doc:"Refuse a choice that strands a single seat. Off at first."`
	CleaningMinutes      *int                      `json:"cleaning_minutes,omitempty" minimum:"0" maximum:"1440" doc:"The gap after each show. 0 at first."`
	SalesCloseMinutes    *int                      `json:"sales_close_minutes,omitempty" minimum:"-1440" maximum:"525600" doc:"Online sales close this long before the start; negative is after it. 0 at first."`
	FreeRefundMinutes    *int                      `json:"free_refund_minutes,omitempty" minimum:"0" maximum:"525600" doc:"Refunds are free until this long before the start. 120 at first."`
	LastRefundMinutes    *int                      `json:"last_refund_minutes,omitempty" minimum:"0" maximum:"525600" doc:"Customers can refund until this long before the start. 30 at first."`
	RefundFee            *int64                    `json:"refund_fee,omitempty" minimum:"0" maximum:"10000000000" doc:"Kept for each seat refunded between those two limits. 0 at first."`
	LastExchangeMinutes  *int                      `json:"last_exchange_minutes,omitempty" minimum:"0" maximum:"525600" doc:"Customers can exchange tickets until this long before their show. 30 at first."`
	CheckInMinutes       *int                      `json:"check_in_minutes,omitempty" minimum:"0" maximum:"525600" doc:"The door opens this long before the start. 60 at first."`
	MaxOnlineSeats       *int                      `json:"max_online_seats,omitempty" minimum:"1" maximum:"30" doc:"The most seats in one booking, unless staff make it. 10 at first."`
	DayStartsHour        *int                      `json:"day_starts_hour,omitempty" minimum:"0" maximum:"12" doc:"The local hour at which a business day begins. 6 at first."`
	TicketTypes          *[]string                 `json:"ticket_types,omitempty" maxItems:"20" doc:"The first is the default. At first adult, child, student and senior."`
	TicketTypeRules      *[]pricing.TicketTypeRule `json:"ticket_type_rules,omitempty" nullable:"true" maxItems:"20" doc:"Limits on ticket types. Replaces the whole list."`
	PriceRules           *[]pricing.Rule           `json:"price_rules,omitempty" nullable:"true" maxItems:"100" doc:"Applied in order. Replaces the whole list."`
	Taxes                *[]bill.TaxRate           `json:"taxes,omitempty" nullable:"true" maxItems:"10" doc:"Replaces the whole list. None at first."`
	PricesIncludeTax     *bool                     `json:"prices_include_tax,omitempty" doc:"Whether tax is in the prices and the booking fee, or is added to them. True at first."`
	BookingFee           *int64                    `json:"booking_fee,omitempty" minimum:"0" maximum:"10000000000" doc:"For each online ticket that isn't free. 0 at first."`
	BookingFeeRefundable *bool                     `json:"booking_fee_refundable,omitempty" doc:"Whether a customer's own refund returns it. True at first."`
	GiftCardMonths       *int                      `json:"gift_card_months,omitempty" minimum:"0" maximum:"1200" doc:"How long a new gift card lasts. 0, as at first, is for ever."`
	TakesChainGiftCards  *bool                     `json:"takes_chain_gift_cards,omitempty" doc:"Whether other cinemas' gift cards of the same currency pay here. Off at first."`
	SpendPerPoint        *int64                    `json:"spend_per_point,omitempty" minimum:"0" maximum:"10000000" doc:"What a member pays for tickets to earn one point. With 0, as at first, nothing earns any."`
	PointValue           *int64                    `json:"point_value,omitempty" minimum:"0" maximum:"10000000" doc:"What one point pays for. With 0, as at first, points can't be spent."`
	SmallestCoin         *int64                    `json:"smallest_coin,omitempty" minimum:"0" maximum:"100000" doc:"Cash is paid and refunded in multiples of this. 0, as at first, rounds nothing."`
	SellerName           *string                   `json:"seller_name,omitempty" maxLength:"200" doc:"The legal name on receipts. While it is empty, they have the cinema's."`
	SellerAddress        *string                   `json:"seller_address,omitempty" maxLength:"300" doc:"The address on receipts. Empty at first."`
	TaxID                *string                   `json:"tax_id,omitempty" maxLength:"60" doc:"The seller's tax id on receipts. Empty at first."`
	GiftCardAmounts      *[]int64                  `json:"gift_card_amounts,omitempty" nullable:"true" maxItems:"12" doc:"The amounts that gift cards are sold for. Replaces the whole list. None at first."`
	GiftCardLeast        *int64                    `json:"gift_card_least,omitempty" minimum:"0" maximum:"10000000000" doc:"With gift_card_most, the least amount that a buyer may name."`
	GiftCardMost         *int64                    `json:"gift_card_most,omitempty" minimum:"0" maximum:"10000000000" doc:"The most that a buyer may name. With 0, as at first, only gift_card_amounts are sold."`
	PaymentAccount       *string                   `json:"payment_account,omitempty" maxLength:"200" doc:"The cinema's account at the payment provider, such as a connected account at Stripe. Anyone can read it, and only an admin for all cinemas can change it. Empty at first."`
	ReturnSettings
}

func (c *Cinema) save(ctx context.Context, tx pgx.Tx, by auth.Caller, change CinemaChange) error {
	set(&c.Name, change.Name)
	set(&c.City, change.City)
	set(&c.Currency, change.Currency)
	set(&c.Retired, change.Retired)
	set(&c.NoOrphanSeats, change.NoOrphanSeats)
	set(&c.CleaningMinutes, change.CleaningMinutes)
	set(&c.SalesCloseMinutes, change.SalesCloseMinutes)
	set(&c.FreeRefundMinutes, change.FreeRefundMinutes)
	set(&c.LastRefundMinutes, change.LastRefundMinutes)
	set(&c.RefundFee, change.RefundFee)
	set(&c.LastExchangeMinutes, change.LastExchangeMinutes)
	set(&c.CheckInMinutes, change.CheckInMinutes)
	set(&c.MaxOnlineSeats, change.MaxOnlineSeats)
	set(&c.DayStartsHour, change.DayStartsHour)
	set(&c.SmallestCoin, change.SmallestCoin)
	set(&c.TicketTypes, change.TicketTypes)
	set(&c.TicketTypeRules, change.TicketTypeRules)
	set(&c.PriceRules, change.PriceRules)
	set(&c.SellerName, change.SellerName)
	set(&c.SellerAddress, change.SellerAddress)
	set(&c.TaxID, change.TaxID)
	set(&c.Taxes, change.Taxes)
	set(&c.PricesIncludeTax, change.PricesIncludeTax)
	set(&c.BookingFee, change.BookingFee)
	set(&c.BookingFeeRefundable, change.BookingFeeRefundable)
	set(&c.GiftCardAmounts, change.GiftCardAmounts)
	set(&c.GiftCardLeast, change.GiftCardLeast)
	set(&c.GiftCardMost, change.GiftCardMost)
	set(&c.GiftCardMonths, change.GiftCardMonths)
	set(&c.TakesChainGiftCards, change.TakesChainGiftCards)
	if err := cmp.Or(cleanName("name", &c.Name), cleanName("city", &c.City), c.cleanPrices(), c.cleanCardPrices(), c.cleanSeller(), c.setPaymentAccount(by, change.PaymentAccount)); err != nil {
		return err
	}
	set(&c.SpendPerPoint, change.SpendPerPoint)
	set(&c.PointValue, change.PointValue)
	if c.SpendPerPoint > 0 && c.PointValue > c.SpendPerPoint {
		return problem.Invalid("invalid_setting", "point_value", "A point can't pay for more than it takes to earn one.")
	}
	if c.FreeRefundMinutes < c.LastRefundMinutes {
		return problem.Invalid("invalid_setting", "free_refund_minutes",
			"Free refunds (until %d minutes before the show) can't end later than all refunds do (%d minutes before).", c.FreeRefundMinutes, c.LastRefundMinutes)
	}
	if change.PriceRules != nil {
		if err := checkSubjects(ctx, tx, c.ID, c.PriceRules); err != nil {
			return err
		}
	}
	if change.TimeZone != nil {
		var err error
		if c.TimeZone, err = zoneName(ctx, tx, *change.TimeZone); err != nil {
			return err
		}
	}
	if err := c.setReturns(change.ReturnSettings); err != nil {
		return err
	}
	// A setting's column has the name of its JSON member.
	return tx.QueryRow(ctx, `UPDATE cinemas SET (`+cinemaColumns+`) = (SELECT `+cinemaColumns+` FROM jsonb_populate_record(cinemas, $2))
		WHERE id = $1 RETURNING has_members(cinemas), `+takesGiftCards, c.ID, c).Scan(&c.HasMembers, &c.TakesGiftCards)
}

func (c *Cinema) cleanPrices() (err error) {
	c.Currency = strings.ToUpper(tidy.Key(c.Currency))
	if c.Currency == "" || !currency.IsValid(c.Currency) {
		return problem.Invalid("unknown_currency", "currency", "%q is not an ISO 4217 code such as EUR or CNY.", c.Currency)
	}
	var types []string
	for _, typed := range c.TicketTypes {
		name := pricing.CleanType(typed)
		if err := cleanLine("ticket_types", &name); err != nil {
			return err
		}
		if name != "" && !slices.Contains(types, name) {
			types = append(types, name)
		}
	}
	if len(types) == 0 || slices.ContainsFunc(types, func(name string) bool { return len([]rune(name)) > 40 }) {
		return problem.Invalid("invalid_setting", "ticket_types", "A cinema needs at least one ticket type, each of at most 40 characters.")
	}
	c.TicketTypes = types
	if c.TicketTypeRules, err = pricing.CleanTypeRules(c.TicketTypeRules, types); err != nil {
		return err
	}
	if c.Taxes, err = bill.CleanTaxes(c.Taxes); err != nil {
		return err
	}
	c.PriceRules, err = pricing.CleanRules(c.PriceRules, types)
	return err
}

func (c *Cinema) cleanSeller() error {
	seller, err := bill.Party{Name: c.SellerName, Address: c.SellerAddress, TaxID: c.TaxID}.Clean("seller_name", "seller_address", "tax_id")
	c.SellerName, c.SellerAddress, c.TaxID = seller.Name, seller.Address, seller.TaxID
	return err
}

// zoneName finds a zone that Go and PostgreSQL both know, in any letter case. It
// refuses names such as CET, which PostgreSQL reads as having no summer time.
func zoneName(ctx context.Context, q db.Querier, typed string) (string, error) {
	if err := cleanLine("time_zone", &typed); err != nil {
		return "", err
	}
	names, err := db.Column[string](ctx, q, `SELECT name FROM pg_timezone_names
		WHERE lower(name) = lower(replace($1, ' ', '_')) AND (name ~ '^[A-Z].*/' OR name = 'UTC')`, typed)
	if err != nil {
		return "", err
	}
	for _, name := range names {
		if _, err := schedule.Zone(name); err == nil {
			return name, nil
		}
	}
	return "", problem.Invalid("unknown_time_zone", "time_zone", "%q is not a time zone such as Europe/Berlin or Asia/Shanghai.", typed)
}
