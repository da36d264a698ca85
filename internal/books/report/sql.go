package report

import (
	"fmt"
	"strings"
)

// grouping is one way to cut the sales report.
type grouping struct {
	key func(entry) string
	// names selects the label of the group with the key sums.key, and for a show the columns that describe it.
	names string
	// ofShows is set when a show's sales all fall in one group.
	ofShows bool
}

// noShow is the key of the bookings that have no show, which are those that buy a gift card.
const noShow = `'gift_cards'`

var groupings = map[string]grouping{
	"show": {key: column(`coalesce(s.id, ` + noShow + `)`), ofShows: true, names: `
		SELECT m.title AS label, s.id AS show_id, c.name AS cinema, sc.name AS screen, s.starts_at, c.time_zone
		FROM shows s JOIN movies m ON m.id = s.movie_id JOIN screens sc ON sc.id = s.screen_id JOIN cinemas c ON c.id = s.cinema_id
		WHERE s.id = sums.key
		UNION ALL SELECT 'Gift cards', '', '', '', NULL, '' WHERE sums.key = ` + noShow},
	"movie": {key: column(`coalesce(s.movie_id, ` + noShow + `)`), ofShows: true,
		names: `SELECT coalesce((SELECT title FROM movies WHERE id = sums.key), 'Gift cards') AS label`},
	"cinema":   {key: column(`c.id`), ofShows: true, names: `SELECT name AS label FROM cinemas WHERE id = sums.key`},
	"day":      {key: entry.day, ofShows: true, names: `SELECT sums.key::text AS label`},
	"provider": {key: entry.provider, names: `SELECT sums.key AS label`},
	"method":   {key: entry.method, names: `SELECT sums.key AS label`},
	"cashier": {key: entry.cashier,
		names: `SELECT coalesce((SELECT coalesce(nullif(name, ''), email, id) FROM users WHERE id = sums.key), 'Online') AS label`},
}

func column(sql string) func(entry) string { return func(entry) string { return sql } }

var salesFigures = []string{
	"tickets_sold", "tickets_refunded", "gross", "refunded", "fees", "reversed", "returned", "owed", "by_hand",
	"tax", "booking_fees", "gift_cards", "exchanged",
}

// sql filters each kind of entry by itself, because PostgreSQL can't push a
// join down into a union.
func (q Query) sql() string {
	group := groupings[q.GroupBy]
	var parts []string
	for _, e := range salesEntries {
		if q.onlyOwed && e.sums["owed"] == "" {
			continue
		}
		if q.ByShowDate {
			e.at = showStart
		}
		if q.CashierID != "" {
			e = e.only(e.cashier() + ` = @cashier`)
		}
		parts = append(parts, fmt.Sprintf(`SELECT %s AS key, %s AS currency, %s FROM %s GROUP BY 1, 2`,
			group.key(e), e.currency, e.sums.columns(salesFigures), q.rowsOf(e)))
	}
	total := sums{}
	var columns []string
	for _, figure := range salesFigures {
		total[figure] = figure
		columns = append(columns, fmt.Sprintf(`coalesce(%[1]s, 0) AS %[1]s`, figure))
	}
	houses := q.joinHouses(group)
	if houses != "" {
		columns = append(columns, `coalesce(shows, 0) AS shows, coalesce(seats, 0) AS seats, coalesce(seats_sold, 0) AS seats_sold`)
	} else {
		columns = append(columns, `NULL::bigint AS shows, NULL::bigint AS seats, 0 AS seats_sold`)
	}
	if q.GroupBy != "show" {
		columns = append(columns, `'' AS show_id, '' AS cinema, '' AS screen, NULL::timestamptz AS starts_at, '' AS time_zone`)
	}
	return fmt.Sprintf(`
		WITH money AS (SELECT key, currency, %s FROM (%s) parts GROUP BY 1, 2)
		SELECT key::text, currency, names.*, %s FROM (SELECT * FROM money %s) sums, LATERAL (%s) names`,
		total.columns(salesFigures), strings.Join(parts, "\nUNION ALL\n"),
		strings.Join(columns, ", "), houses, group.names)
}

// joinHouses adds the seats behind each row of money, where a row stands for
// whole shows. By date of show that brings in the shows that sold nothing.
func (q Query) joinHouses(group grouping) string {
	var where string
	switch {
	case q.CashierID != "":
		return ""
	case q.ByShowDate && group.ofShows:
		where = q.scope(showStart)
	case q.GroupBy == "show":
		where = `s.id IN (SELECT key FROM money)`
	default:
		return ""
	}
	return fmt.Sprintf(`FULL JOIN (
		SELECT %s AS key, c.currency, count(*) AS shows, sum(house.seats)::bigint AS seats, sum(house.sold)::bigint AS seats_sold
		FROM shows s JOIN cinemas c ON c.id = s.cinema_id, LATERAL (
			SELECT count(*) FILTER (WHERE state <> 'blocked') AS seats, count(*) FILTER (WHERE state = 'sold') AS sold
			FROM show_seats WHERE show_id = s.id) house
		WHERE s.status <> 'cancelled' AND %s GROUP BY 1, 2) houses USING (key, currency)`, group.key(entry{at: showStart}), where)
}
