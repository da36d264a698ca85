package report

import (
	"cmp"
	"context"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/sheet"
)

// CampaignRow is what one campaign, or one batch of codes, has sold. Refunded tickets are left out.
type CampaignRow struct {
	ID       string `json:"id"`
	Kind     string `json:"kind" enum:"campaign,code_batch"`
	Name     string `json:"name"`
	Cinema   string `json:"cinema"`
	Currency string `json:"currency"`
	Tickets  int64  `json:"tickets" doc:"With those that only earned another its discount."`
	Cost     int64  `json:"cost" doc:"What it took off their prices."`
	Revenue  int64  `json:"revenue" doc:"What they brought in, with tax and without booking fees."`
}

// Position orders the rows by cinema, kind and name.
func (r CampaignRow) Position() string {
	return position(alphabetical(r.Cinema), r.Kind, alphabetical(r.Name), r.ID)
}

// Campaigns counts the tickets that were paid for within the scope. One that sold nothing has a row too.
func Campaigns(ctx context.Context, q db.Querier, sc Scope) ([]CampaignRow, error) {
	const offered = `coalesce((l.offer->'amount')::bigint, 0)`
	row := func(kind, table, cost, sold string) string {
		return `SELECT o.id, '` + kind + `' AS kind, o.name, c.name AS cinema, c.currency, sums.*
			FROM ` + table + ` o JOIN cinemas c ON c.id = o.cinema_id, LATERAL (
				SELECT count(*) AS tickets, coalesce(sum(` + cost + `), 0)::bigint AS cost, coalesce(sum(l.amount - back.amount), 0)::bigint AS revenue
				FROM lines l JOIN bookings b ON b.id = l.booking_id JOIN tickets t ON (t.booking_id, t.number) = (l.booking_id, l.ticket),
				LATERAL (SELECT coalesce(sum(amount), 0) AS amount FROM refund_lines WHERE (booking_id, position) = (l.booking_id, l.position)) back
				WHERE ` + sold + ` AND l.kind = 'ticket' AND t.status <> 'void' AND ` + sc.scope(`b.paid_at`) + `) sums
			WHERE @cinemas::text[] IS NULL OR c.id = ANY(@cinemas)`
	}
	rows, err := db.All[CampaignRow](ctx, q,
		row("campaign", "campaigns", offered, `l.offer IS NOT NULL AND l.offer->>'campaign_id' = o.id`)+` UNION ALL `+
			row("code_batch", "code_batches", `l.discount - `+offered, `b.promo_code_id IN (SELECT id FROM promo_codes WHERE batch_id = o.id)`),
		pgx.QueryExecModeCacheDescribe, sc.args())
	slices.SortFunc(rows, func(a, b CampaignRow) int { return cmp.Compare(a.Position(), b.Position()) })
	return rows, err
}

// CampaignsTable is the report as a file has it.
func CampaignsTable(name string, rows []CampaignRow) sheet.Table {
	table := sheet.Table{Name: name, Header: []string{"cinema", "kind", "name", "currency", "tickets", "cost", "revenue"}}
	for _, row := range rows {
		table.Add(append([]any{row.Cinema, row.Kind, row.Name, row.Currency, row.Tickets}, sheet.Amounts(row.Currency, row.Cost, row.Revenue)...)...)
	}
	return table
}
