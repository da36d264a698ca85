// Package report adds up the books: what was sold, what went back, how full the shows were, and what distributors are told.
package report

import (
	"cmp"
	"context"
	"math"
	"slices"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/usher/usher/internal/rules/schedule"
)

// Query says what to add up, and how.
type Query struct {
	Scope
	// CashierID, when set, leaves only that cashier's counter sales.
	CashierID string
	// GroupBy is show, movie, cinema, provider, method, cashier or day.
	GroupBy string
	// ByShowDate dates money by its show rather than by when it moved.
	ByShowDate bool
	// onlyOwed skips the entries that have no bearing on what is owed, so the other figures are incomplete.
	onlyOwed bool
}

// Takings are sums in one currency.
type Takings struct {
	Currency        string `json:"currency"`
	Tickets         int64  `json:"tickets" db:"-" doc:"Sold less refunded."`
	TicketsSold     int64  `json:"tickets_sold"`
	TicketsRefunded int64  `json:"tickets_refunded"`
	Gross           int64  `json:"gross" doc:"All money taken, including what is counted in returned, and what balances paid. An exchange moves it from the old show to the new."`
	Refunded        int64  `json:"refunded" doc:"All money granted back, whether or not it has arrived."`
	Fees            int64  `json:"fees" doc:"Kept out of refunded tickets. Part of net."`
	Reversed        int64  `json:"reversed" doc:"What refunds and disputes that started at the provider took, less what disputes that were won gave back, and less what is counted in refunded."`
	Net             int64  `json:"net" db:"-" doc:"gross - refunded - reversed - gift_cards."`
	Returned        int64  `json:"returned" doc:"The part of gross that bought no tickets, such as late payments. All of it is refunded."`
	Owed            int64  `json:"owed" doc:"The part of refunded that is pending or has failed, and that no reversal has covered."`
	ByHand          int64  `json:"by_hand" doc:"The part of refunded that was paid outside the provider."`
	Tax             int64  `json:"tax" doc:"Charged less refunded. Part of net."`
	BookingFees     int64  `json:"booking_fees" doc:"Charged less refunded, with their tax. Part of net."`
	GiftCards       int64  `json:"gift_cards" doc:"Sold less refunded. They are owed to their holders, and no part of net until they are spent."`
	Exchanged       int64  `json:"exchanged" doc:"What exchanged tickets passed on to new ones. It has been taken out of gross."`
}

// SalesRow is one group's figures in one currency.
type SalesRow struct {
	Key   string `json:"key" doc:"The id of the show, movie, cinema or cashier; the provider; provider/method; or the day. Balances and exchanges pay as gift_card, points and exchange. Cards sold have the show and movie gift_cards."`
	Label string `json:"label" doc:"The group's name for people."`
	// The rows of shows say which show.
	ShowID   string     `json:"show_id,omitempty"`
	Cinema   string     `json:"cinema,omitempty"`
	Screen   string     `json:"screen,omitempty"`
	StartsAt *time.Time `json:"starts_at,omitempty"`
	Takings
	Shows     *int64   `json:"shows" doc:"Shows that aren't cancelled. Null, as are seats and occupancy, unless the row stands for whole shows."`
	Seats     *int64   `json:"seats" doc:"Their seats that aren't blocked."`
	Occupancy *float64 `json:"occupancy" db:"-" doc:"The share of those seats that is sold now, from 0 to 1."`
}

// Position orders the rows of a report: by time or name, then key and currency.
func (r SalesRow) Position() string {
	first := alphabetical(r.Label)
	if r.StartsAt != nil {
		first = r.StartsAt.UTC().Format(time.RFC3339)
	}
	return position(first, r.Key, r.Currency)
}

// Sales returns every row of a report, in order of Position.
func Sales(ctx context.Context, pool *pgxpool.Pool, q Query) ([]SalesRow, error) {
	type found struct {
		SalesRow
		TimeZone  string
		SeatsSold int64
	}
	args := q.args()
	args["cashier"] = q.CashierID
	all, err := read[found](ctx, pool, q.sql(), args)
	if err != nil {
		return nil, err
	}
	rows := make([]SalesRow, len(all))
	for i, row := range all {
		if row.StartsAt != nil {
			zone, err := schedule.Zone(row.TimeZone)
			if err != nil {
				return nil, err
			}
			row.StartsAt = new(row.StartsAt.In(zone))
		}
		if row.Seats != nil && *row.Seats > 0 {
			row.Occupancy = new(math.Round(1e4*float64(row.SeatsSold)/float64(*row.Seats)) / 1e4)
		}
		row.Tickets = row.TicketsSold - row.TicketsRefunded
		row.Net = row.Gross - row.Refunded - row.Reversed - row.GiftCards
		rows[i] = row.SalesRow
	}
	slices.SortFunc(rows, func(a, b SalesRow) int { return cmp.Compare(a.Position(), b.Position()) })
	return rows, nil
}

// Totals adds rows up, one sum for each currency.
func Totals(rows []SalesRow) []Takings {
	totals := []Takings{}
	for _, row := range rows {
		i, found := slices.BinarySearchFunc(totals, row.Currency, func(t Takings, currency string) int {
			return cmp.Compare(t.Currency, currency)
		})
		if !found {
			totals = slices.Insert(totals, i, Takings{Currency: row.Currency})
		}
		t := &totals[i]
		t.Tickets += row.Tickets
		t.TicketsSold += row.TicketsSold
		t.TicketsRefunded += row.TicketsRefunded
		t.Gross += row.Gross
		t.Refunded += row.Refunded
		t.Fees += row.Fees
		t.Reversed += row.Reversed
		t.Net += row.Net
		t.Returned += row.Returned
		t.Owed += row.Owed
		t.ByHand += row.ByHand
		t.Tax += row.Tax
		t.BookingFees += row.BookingFees
		t.GiftCards += row.GiftCards
		t.Exchanged += row.Exchanged
	}
	return totals
}
