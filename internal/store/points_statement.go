package store

import (
	"context"
	"time"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/page"
	"github.com/usher/usher/internal/rules/booking"
)

// Membership is a member's points, with a page of their statement.
type Membership struct {
	MemberNumber string          `json:"member_number,omitempty" doc:"Names the member at a counter. Left out while no cinema has points or members' prices."`
	Balances     []PointsBalance `json:"balances" nullable:"false" doc:"One for each cinema where the member has earned, or will."`
	Statement    []PointsEntry   `json:"statement" nullable:"false" doc:"Newest first."`
	NextCursor   *string         `json:"next_cursor" doc:"For the rest of the statement."`
}

// PointsBalance is a member's points at one cinema.
type PointsBalance struct {
	CinemaID   string `json:"cinema_id"`
	Cinema     string `json:"cinema"`
	Points     int64  `json:"points" doc:"What can be spent now."`
	Reserved   int64  `json:"reserved" doc:"What unpaid bookings hold. It comes back if they lapse."`
	Pending    int64  `json:"pending" doc:"What tickets will earn once their shows have played."`
	PointValue int64  `json:"point_value" doc:"What one point pays for."`
	Currency   string `json:"currency"`
}

// PointsEntry is one change of a member's points.
type PointsEntry struct {
	ID        int64     `json:"-"`
	At        time.Time `json:"at"`
	Kind      string    `json:"kind" enum:"earned,spent,refunded,taken_back,issued"`
	Points    int64     `json:"points"`
	Balance   int64     `json:"balance"`
	CinemaID  string    `json:"cinema_id"`
	Cinema    string    `json:"cinema"`
	TimeZone  string    `json:"time_zone"`
	Reference string    `json:"reference,omitempty" doc:"The booking's."`
	Seller    string    `json:"seller,omitempty" doc:"The cashier or API key that spent them."`
}

// Membership reads a member's points at some cinemas, or with nil at all.
func (s *Store) Membership(ctx context.Context, memberID string, cinemaIDs []string, paging page.Request) (m Membership, err error) {
	var before int64
	if err := paging.After(&before); err != nil {
		return m, err
	}
	m.Balances, err = db.All[PointsBalance](ctx, s.pool, `
		WITH coming AS (
			SELECT cinema_id, sum(points_warranted(b)) AS points FROM bookings b
			WHERE (member_id = $1 OR customer_id = $1 AND member_id IS NULL) AND points_due AND points_earned IS NULL AND is_member($1) GROUP BY 1)
		SELECT c.id AS cinema_id, c.name AS cinema, coalesce(spendable(a, '', now()), 0) AS points, reserved(a.id, '', now()),
		       coalesce(coming.points, 0)::bigint AS pending, c.point_value, c.currency
		FROM cinemas c LEFT JOIN accounts a ON a.cinema_id = c.id AND a.member_id = $1 LEFT JOIN coming ON coming.cinema_id = c.id
		WHERE (a.id IS NOT NULL OR coming.points > 0) AND ($2::text[] IS NULL OR c.id = ANY ($2)) ORDER BY c.name, c.id`, memberID, cinemaIDs)
	if err != nil {
		return m, err
	}
	entries, err := db.All[PointsEntry](ctx, s.pool, `
		SELECT e.id, e.at, e.kind, e.units AS points, e.balance, c.id AS cinema_id, c.name AS cinema, c.time_zone, coalesce(b.reference, '') AS reference,
		       coalesce((SELECT name FROM users WHERE id = b.seller_id AND e.kind = 'spent' AND b.channel = 'counter'), '') AS seller
		FROM accounts a JOIN cinemas c ON c.id = a.cinema_id JOIN entries e ON e.account_id = a.id LEFT JOIN bookings b ON b.id = e.booking_id
		WHERE a.member_id = $1 AND ($2::text[] IS NULL OR c.id = ANY ($2)) AND ($3::bigint = 0 OR e.id < $3) AND e.units <> 0
		ORDER BY e.id DESC LIMIT $4`, memberID, cinemaIDs, before, paging.Limit+1)
	if err != nil {
		return m, err
	}
	statement := page.Of(paging, entries, func(e PointsEntry) []any { return []any{e.ID} })
	m.Statement, m.NextCursor = statement.Items, statement.NextCursor
	err = s.pool.QueryRow(ctx, `
		SELECT CASE WHEN is_member($1) AND ($2 OR EXISTS (SELECT FROM cinemas c WHERE retired_at IS NULL AND has_members(c))) THEN member_number($1) ELSE '' END`,
		memberID, len(m.Balances) > 0).Scan(&m.MemberNumber)
	m.MemberNumber = booking.CleanCode(m.MemberNumber)
	return m, err
}
