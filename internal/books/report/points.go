package report

import (
	"context"
	"time"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/sheet"
)

// PointsLiability is all that has happened to one cinema's points.
type PointsLiability struct {
	CinemaID    string `json:"cinema_id"`
	Cinema      string `json:"cinema"`
	Members     int64  `json:"members" doc:"How many have a part of what is outstanding."`
	Earned      int64  `json:"earned"`
	Spent       int64  `json:"spent"`
	Refunded    int64  `json:"refunded" doc:"Back to members, for refunded tickets."`
	TakenBack   int64  `json:"taken_back" doc:"Because the tickets that earned them were refunded or disputed."`
	Forfeited   int64  `json:"forfeited" doc:"By members who erased their accounts."`
	Outstanding int64  `json:"outstanding" doc:"earned - spent + refunded - taken_back - forfeited."`
	Worth       int64  `json:"worth" doc:"What the outstanding points pay for, at today's point_value."`
	Currency    string `json:"currency"`
}

// Points adds up the points of some cinemas, or with nil of all, to the end of a business day, or with none until now.
func Points(ctx context.Context, q db.Querier, cinemaIDs []string, day time.Time) ([]PointsLiability, error) {
	var last *time.Time
	if !day.IsZero() {
		last = &day
	}
	return db.All[PointsLiability](ctx, q, `
		SELECT c.id AS cinema_id, c.name AS cinema, c.currency, count(*) FILTER (WHERE kept > 0) AS members,
		       coalesce(sum(earned), 0)::bigint AS earned, coalesce(sum(spent), 0)::bigint AS spent, coalesce(sum(refunded), 0)::bigint AS refunded,
		       coalesce(sum(taken_back), 0)::bigint AS taken_back, sum(total - kept)::bigint AS forfeited,
		       sum(kept)::bigint AS outstanding, (sum(kept) * c.point_value)::bigint AS worth
		FROM accounts a JOIN cinemas c ON c.id = a.cinema_id, LATERAL (
			SELECT sum(units) AS total, sum(units) FILTER (WHERE kind IN ('earned', 'issued')) AS earned, sum(-units) FILTER (WHERE kind = 'spent') AS spent,
			       sum(units) FILTER (WHERE kind = 'refunded') AS refunded, sum(-units) FILTER (WHERE kind = 'taken_back') AS taken_back
			FROM entries WHERE account_id = a.id AND ($2::date IS NULL OR business_day(at, c.time_zone, c.day_starts_hour) <= $2)) sums,
		     LATERAL (SELECT CASE WHEN a.frozen_at IS NULL OR business_day(a.frozen_at, c.time_zone, c.day_starts_hour) > $2 THEN total ELSE 0 END AS kept) state
		WHERE a.kind = 'points' AND total IS NOT NULL AND ($1::text[] IS NULL OR c.id = ANY($1)) GROUP BY c.id ORDER BY c.name, c.id`, cinemaIDs, last)
}

// PointsTable is those rows as a file.
func PointsTable(rows []PointsLiability, day time.Time) sheet.Table {
	table := sheet.Table{Name: "points", Header: []string{
		"cinema", "members", "earned", "spent", "refunded", "taken_back", "forfeited", "outstanding", "currency", "worth",
	}}
	if !day.IsZero() {
		table.Name += " " + day.Format(time.DateOnly)
	}
	for _, r := range rows {
		table.Add(append([]any{r.Cinema, r.Members, r.Earned, r.Spent, r.Refunded, r.TakenBack, r.Forfeited, r.Outstanding, r.Currency},
			sheet.Amounts(r.Currency, r.Worth)...)...)
	}
	return table
}
