package store

import (
	"context"
	"time"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/page"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/rules/schedule"
)

// One statement reads a whole booking, so its parts are of one moment. PostgreSQL sets up every
// subquery, needed or not, so the booking that buyers poll has a statement without the rare ones.
const (
	selectBookings = `SELECT ` + columnsOfSale + `,
		` + changesOfSale + ` + (SELECT coalesce(sum(changes), 0)::bigint FROM (
		    SELECT changes FROM whole_refunds WHERE booking_id = b.id UNION ALL
		    SELECT changes FROM whole_refunds WHERE b.replaces_id IS NOT NULL AND id = (SELECT refund_id FROM exchanges WHERE booking_id = b.id)) parts) AS version,
		CASE WHEN b.gift IS NOT NULL THEN b.gift || jsonb_build_object('id', (SELECT id FROM sold_cards WHERE booking_id = b.id)) END AS gift_card,
		` + replacesOfBooking + ` AS replaces, ` + replacementsOfBooking + ` AS replaced_by,
		` + goodwillCardsOfBooking + ` AS goodwill_cards, ` + goodwillOfTickets + ` AS goodwill_by_ticket,
		(SELECT coalesce(json_agg(r ORDER BY created_at), '[]') FROM whole_refunds r WHERE booking_id = b.id) AS refunds` + fromBookings

	selectPlainBooking = `SELECT ` + columnsOfSale + `, ` + changesOfSale + ` AS version,
		NULL::json AS gift_card, NULL::json AS replaces, NULL::json AS replaced_by, NULL::json AS goodwill_cards, NULL::json AS goodwill_by_ticket, '[]'::json AS refunds
		` + fromBookings + `WHERE b.id = $1 AND b.gift IS NULL AND b.replaces_id IS NULL AND NOT EXISTS (SELECT FROM refunds WHERE booking_id = $1)`

	changesOfSale = `b.changes + coalesce(s.changes, 0) + (SELECT coalesce(sum(changes), 0)::bigint FROM (
		SELECT changes FROM payments WHERE booking_id = b.id UNION ALL SELECT changes FROM tickets WHERE booking_id = b.id) parts)`

	columnsOfSale = `
		b.id, b.reference, coalesce(b.customer_id, b.seller_id) AS customer_id, coalesce(b.seller_id, '') AS seller_id,
		coalesce((SELECT external_id FROM users WHERE id = b.customer_id), '') AS external_id, nullif(b.metadata, '{}') AS metadata,
		coalesce(b.show_id, '') AS show_id, b.channel, b.status, b.ended_reason, b.seats, ` + linesOfBooking + ` AS lines,
		b.total, b.total - b.covered AS amount_due, b.currency, b.created_at, b.paid_at, b.expires_at, b.accepted_terms,
		CASE b.status WHEN 'held' THEN greatest(ceil(extract(epoch FROM b.expires_at - clock_timestamp())), 0)::integer ELSE 0 END AS expires_in_seconds,
		coalesce(b.made_by_link, '') AS made_by_link, json_build_object('email', b.email, 'phone', b.phone) AS contact, b.company,
		CASE WHEN b.usual_hold IS NOT NULL THEN json_build_object('organiser', b.organiser, 'pay_by', b.expires_at) END AS reservation,
		CASE WHEN b.status = 'confirmed' AND b.group_code IS NOT NULL THEN b.group_code ELSE '' END AS group_code,
		json_build_object('movie', coalesce((SELECT title FROM movies WHERE id = s.movie_id), '` + booking.GiftCardTitle + `'),
		                  'screen', (SELECT name FROM screens WHERE id = s.screen_id), 'cinema', c.name, 'cinema_id', c.id, 'time_zone', c.time_zone,
		                  'starts_at', coalesce(s.starts_at, b.created_at), 'cancel_reason', s.cancel_reason, 'exchanges_close_at', exchanges_close_at(b, s, c)) AS show,
		refund_terms(b, c) AS refund_terms,
		(SELECT coalesce(sum(paid_amount), 0)::bigint FROM payments WHERE booking_id = b.id) + CASE WHEN b.paid_at IS NULL THEN 0 ELSE b.covered END AS amount_paid,
		CASE WHEN b.covered > 0 THEN (SELECT json_agg(t ORDER BY source DESC, id) FROM tenders t WHERE booking_id = b.id AND id IS DISTINCT FROM payment_id) END AS covered_by,
		(SELECT json_build_object('id', id, 'provider', provider, 'method', terms->'method', 'status', status,
		                          'action', CASE WHEN status = 'open' AND b.status = 'held' THEN action END)
		 FROM payments WHERE id = b.payment_id AND status <> 'creating') AS payment,
		(SELECT coalesce(json_agg(t ORDER BY number), '[]') FROM tickets t WHERE booking_id = b.id) AS tickets`

	fromBookings = ` FROM bookings b JOIN cinemas c ON c.id = b.cinema_id LEFT JOIN shows s ON s.id = b.show_id `
)

// Booking reads one booking.
func (s *Store) Booking(ctx context.Context, id string) (booking.Booking, error) {
	found, err := s.bookings(ctx, selectPlainBooking, id)
	if err == nil && len(found) == 0 {
		found, err = s.bookings(ctx, selectBookings+`WHERE b.id = $1`, id)
	}
	if err == nil && len(found) == 0 {
		err = problem.NotFound("booking")
	}
	if err != nil {
		return booking.Booking{}, err
	}
	return found[0], nil
}

// Bookings reads bookings in the order of their ids.
func (s *Store) Bookings(ctx context.Context, ids []string) ([]booking.Booking, error) {
	return s.bookings(ctx, selectBookings+`WHERE b.id = ANY($1) ORDER BY array_position($1, b.id)`, ids)
}

// WholeRefund reads the refund that has a part, or a head, with the id.
func (s *Store) WholeRefund(ctx context.Context, id string) (refund booking.Refund, err error) {
	err = s.pool.QueryRow(ctx, `SELECT to_json(r) FROM whole_refunds r WHERE id = (SELECT coalesce(part_of, id) FROM refunds WHERE id = $1)`, id).Scan(&refund)
	return refund, err
}

// CustomerFilter narrows a customer's bookings. Empty fields match all.
type CustomerFilter struct {
	CustomerID, BookingID, ShowID, Status string
	// A person's sales are theirs to see only while they are a cashier there, and a key's always, as auth.Caller.MaySee has it.
	CashierAt         []string
	CashierEverywhere bool
	// CinemaIDs are those of the caller's API key.
	CinemaIDs []string
}

// CustomerBookings lists what someone has bought or sold, newest first.
func (s *Store) CustomerBookings(ctx context.Context, filter CustomerFilter, paging page.Request) (page.List[booking.Booking], error) {
	before, id := time.Now().AddDate(1, 0, 0), ""
	if err := paging.After(&before, &id); err != nil {
		return page.List[booking.Booking]{}, err
	}
	found, err := s.bookings(ctx, selectBookings+`
		WHERE (b.customer_id = $1 OR b.seller_id = $1 AND ($8 OR $1 IN (SELECT id FROM api_keys) OR b.cinema_id = ANY($9)))
		AND ($10::text[] IS NULL OR b.cinema_id = ANY($10))
		AND $2 IN ('', b.id, b.made_by_link) AND ($3 = '' OR b.show_id = $3) AND $4 IN ('', b.status) AND (b.created_at, b.id) < ($5, $6)
		ORDER BY b.created_at DESC, b.id DESC LIMIT $7`,
		filter.CustomerID, filter.BookingID, filter.ShowID, filter.Status, before, id, paging.Limit+1, filter.CashierEverywhere, filter.CashierAt, filter.CinemaIDs)
	return page.Of(paging, found, func(b booking.Booking) []any { return []any{b.CreatedAt, b.ID} }), err
}

func (s *Store) bookings(ctx context.Context, sql string, args ...any) ([]booking.Booking, error) {
	found, err := db.All[booking.Booking](ctx, s.pool, sql, args...)
	for i := range found {
		b := &found[i]
		zone, err := schedule.Zone(b.Show.TimeZone)
		if err != nil {
			return nil, err
		}
		b.Show.StartsAt, b.Show.ExchangesCloseAt = b.Show.StartsAt.In(zone), b.Show.ExchangesCloseAt.In(zone)
		if b.Reservation != nil {
			b.Reservation.PayBy = b.Reservation.PayBy.In(zone)
		}
		for i, ticket := range b.Tickets {
			b.Tickets[i].QRURL = s.PublicURL + "/v1/tickets/" + ticket.ID + "/qr.png?key=" + booking.QRKey(ticket.Code)
		}
		for _, refund := range b.Refunds {
			b.AmountRefunded += refund.Amount - refund.Owed
			b.AmountOwed += refund.Owed
		}
		b.Items, b.Tax, b.CoveredBy = booking.ItemsOf(b.Lines), b.Lines.Tax(), b.CoveredBy.Joined()
		for number, amount := range b.GoodwillByTicket {
			b.Items[number-1].Goodwill = amount
		}
	}
	return found, err
}
