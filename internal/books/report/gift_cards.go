package report

import (
	"context"
	"time"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/sheet"
)

// CardLiability is all that has happened to one cinema's gift cards.
type CardLiability struct {
	CinemaID       string `json:"cinema_id"`
	Cinema         string `json:"cinema"`
	Currency       string `json:"currency"`
	Issued         int64  `json:"issued" doc:"Given away by staff."`
	Sold           int64  `json:"sold"`
	Spent          int64  `json:"spent"`
	Refunded       int64  `json:"refunded" doc:"Back onto cards, for refunded tickets."`
	Withdrawn      int64  `json:"withdrawn" doc:"Taken off by staff, or because the card's purchase was refunded."`
	Expired        int64  `json:"expired"`
	Outstanding    int64  `json:"outstanding" doc:"issued + sold - spent + refunded - withdrawn - expired. It includes frozen cards."`
	Cards          int64  `json:"cards" doc:"How many have a part of what is outstanding."`
	SpentElsewhere int64  `json:"spent_elsewhere" doc:"What was spent at other cinemas of the chain, and not refunded."`
}

// GiftCards adds up the cards of some cinemas, or with nil of all, to the end of a business day, or with none until now.
func GiftCards(ctx context.Context, q db.Querier, cinemaIDs []string, day time.Time) ([]CardLiability, error) {
	var last *time.Time
	if !day.IsZero() {
		last = &day
	}
	// A refund can revive a card, so a past day goes by the expiry that the card had then.
	return db.All[CardLiability](ctx, q, `
		WITH cards AS (
			SELECT a.id, c.id AS cinema_id, c.name, a.currency, c.time_zone, c.day_starts_hour,
			       (array_agg(e.expires_at ORDER BY e.id DESC))[1] AS expires_at, sum(units) AS balance,
			       sum(units) FILTER (WHERE e.kind = 'issued') AS issued, sum(units) FILTER (WHERE e.kind = 'sold') AS sold,
			       sum(-units) FILTER (WHERE e.kind = 'spent') AS spent, sum(units) FILTER (WHERE e.kind = 'refunded') AS refunded,
			       sum(-units) FILTER (WHERE e.kind = 'withdrawn') AS withdrawn,
			       sum(-units) FILTER (WHERE e.kind IN ('spent', 'refunded') AND b.cinema_id <> c.id) AS elsewhere,
			       max(e.id) = (SELECT max(id) FROM entries WHERE account_id = a.id) AS unchanged, a.expires_at AS expires_today
			FROM accounts a JOIN cinemas c ON c.id = a.cinema_id JOIN entries e ON e.account_id = a.id LEFT JOIN bookings b ON b.id = e.booking_id
			WHERE a.kind = 'gift_card' AND ($1::text[] IS NULL OR c.id = ANY($1))
			  AND ($2::date IS NULL OR business_day(e.at, c.time_zone, c.day_starts_hour) <= $2)
			GROUP BY a.id, c.id
		)
		SELECT cinema_id, name AS cinema, currency, coalesce(sum(issued), 0)::bigint AS issued, coalesce(sum(sold), 0)::bigint AS sold,
		       coalesce(sum(spent), 0)::bigint AS spent, coalesce(sum(refunded), 0)::bigint AS refunded,
		       coalesce(sum(withdrawn), 0)::bigint AS withdrawn, coalesce(sum(elsewhere), 0)::bigint AS spent_elsewhere,
		       coalesce(sum(balance) FILTER (WHERE over), 0)::bigint AS expired, coalesce(sum(balance) FILTER (WHERE NOT over), 0)::bigint AS outstanding,
		       count(*) FILTER (WHERE balance > 0 AND NOT over) AS cards
		FROM cards, LATERAL (SELECT CASE WHEN unchanged THEN expires_today ELSE expires_at END AS ends) expiry,
		     LATERAL (SELECT (ends <= now() AND ($2 IS NULL OR business_day(ends, time_zone, day_starts_hour) <= $2)) IS TRUE AS over) state
		GROUP BY cinema_id, name, currency ORDER BY name, cinema_id, currency`, cinemaIDs, last)
}

// GiftCardTable is those rows as a file.
func GiftCardTable(rows []CardLiability, day time.Time) sheet.Table {
	table := sheet.Table{Name: "gift cards", Header: []string{
		"cinema", "currency", "cards", "issued", "sold", "spent", "refunded", "withdrawn", "expired", "outstanding", "spent_elsewhere",
	}}
	if !day.IsZero() {
		table.Name += " " + day.Format(time.DateOnly)
	}
	for _, r := range rows {
		table.Add(append([]any{r.Cinema, r.Currency, r.Cards},
			sheet.Amounts(r.Currency, r.Issued, r.Sold, r.Spent, r.Refunded, r.Withdrawn, r.Expired, r.Outstanding, r.SpentElsewhere)...)...)
	}
	return table
}
