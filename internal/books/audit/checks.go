package audit

import "slices"

// check selects one row for each breach. It leans on no constraint, since a constraint can be dropped.
type check struct {
	promise   Promise
	name, sql string
}

var checks = slices.Concat(sagaChecks, moneyChecks, receiptChecks, groupChecks, balanceChecks, cardSaleChecks, tillChecks, exchangeChecks, goodwillChecks, pointsChecks)

var sagaChecks = []check{
	{OneOwner, "seat_has_two_owners", `
		SELECT min(booking_id) AS booking_id, show_id, seat,
		       'claimed by ' || string_agg(claim || ' of booking ' || booking_id, ' and ' ORDER BY booking_id) AS detail
		FROM (SELECT booking_id, show_id, seat, 'a ticket' AS claim FROM tickets WHERE status <> 'void'
		      UNION ALL
		      SELECT id, show_id, seat, 'the hold' FROM bookings, unnest(seats) AS seat WHERE status = 'held' AND expires_at > @now AND seat <> ALL (kept_seats)) claims
		GROUP BY show_id, seat HAVING count(*) > 1`},

	{OneOwner, "ticket_without_seat", `
		SELECT t.booking_id, t.show_id, t.seat,
		       format('the ticket is %s, but the seat is %s', t.status, coalesce(s.state || coalesce(' for booking ' || s.booking_id, ''), 'gone')) AS detail
		FROM tickets t LEFT JOIN show_seats s USING (show_id, seat)
		WHERE t.status <> 'void' AND (s.state IS DISTINCT FROM 'sold' OR s.booking_id IS DISTINCT FROM t.booking_id)`},

	{AllOrNothing, "hold_lacks_seat", `
		SELECT b.id AS booking_id, b.show_id, asked.seat,
		       format('held until %s, but the seat is %s', b.expires_at,
		              coalesce(s.state || coalesce(' for booking ' || s.booking_id, '') || coalesce(' until ' || s.held_until, ''), 'gone')) AS detail
		FROM bookings b CROSS JOIN unnest(b.seats) asked (seat) LEFT JOIN show_seats s ON (s.show_id, s.seat) = (b.show_id, asked.seat)
		WHERE b.status = 'held' AND b.expires_at > @now AND asked.seat <> ALL (b.kept_seats)
		  AND (s.state = 'held' AND s.booking_id = b.id AND s.held_until >= b.expires_at) IS NOT TRUE`},

	{AllOrNothing, "tickets_differ_from_seats", `
		SELECT b.id AS booking_id, coalesce(b.show_id, '') AS show_id, '' AS seat,
		       format('%s for the seats %s, with tickets for %s', CASE WHEN b.paid_at IS NULL THEN 'never confirmed' ELSE 'confirmed' END,
		              b.seats, coalesce(t.seats, '{}')) AS detail
		FROM bookings b LEFT JOIN (SELECT booking_id, show_id, array_agg(seat ORDER BY number) AS seats FROM tickets GROUP BY 1, 2) t
		  ON (t.booking_id, t.show_id) = (b.id, b.show_id)
		WHERE CASE WHEN b.paid_at IS NULL THEN t.seats IS NOT NULL OR b.status = 'confirmed'
		           ELSE coalesce(t.seats, '{}') <> b.seats END`},

	{AllOrNothing, "ticket_outlives_booking", `
		SELECT t.booking_id, t.show_id, t.seat, format('the booking is %s, but the ticket is %s', b.status, t.status) AS detail
		FROM tickets t JOIN bookings b ON b.id = t.booking_id WHERE t.status <> 'void' AND b.status <> 'confirmed'`},

	{MoneyAddsUp, "cancelled_show_not_refunded", `
		SELECT t.booking_id, t.show_id, '' AS seat, format('the show was cancelled at %s, and tickets worth %s are not refunded', s.cancelled_at, sum(t.price)) AS detail
		FROM shows s JOIN tickets t ON t.show_id = s.id
		WHERE s.status = 'cancelled' AND s.cancelled_at <= @overdue AND t.status <> 'void' GROUP BY 1, 2, s.cancelled_at`},

	// A seat held past its deadline is free, whatever its row says.
	{NoSeatLocked, "seat_held_without_hold", `
		SELECT coalesce(s.booking_id, '') AS booking_id, s.show_id, s.seat,
		       format('held until %s, but the booking is %s', coalesce(s.held_until, 'infinity'),
		              coalesce(b.status || ' for ' || b.seats::text || ' with the deadline ' || b.expires_at, 'gone')) AS detail
		FROM show_seats s LEFT JOIN bookings b ON b.id = s.booking_id
		WHERE s.state = 'held' AND coalesce(s.held_until, 'infinity') > @now
		  AND (b.status = 'held' AND b.show_id = s.show_id AND s.seat = ANY(b.seats) AND s.held_until <= b.expires_at) IS NOT TRUE`},

	{NoSeatLocked, "seat_sold_without_ticket", `
		SELECT coalesce(s.booking_id, '') AS booking_id, s.show_id, s.seat, 'sold, but the booking has no ticket for it that is not void' AS detail
		FROM show_seats s WHERE s.state = 'sold' AND NOT EXISTS (
			SELECT FROM tickets t WHERE (t.show_id, t.seat, t.booking_id) = (s.show_id, s.seat, s.booking_id) AND t.status <> 'void')`},

	// A webhook's time is that of its statement's start. It had surely been stored if a worker took it up, or after four seconds.
	// One that was closed with no worker's help was not waiting for one. Version 1, whose bookings are those before receipts, kept no seat.
	{NoSeatLocked, "timely_payer_lost_seat", `
		SELECT DISTINCT ON (b.id) b.id AS booking_id, e.show_id, e.seat,
		       format('word of its payment came at %s, by the deadline %s, and was unread when the seat was taken at %s', n.received_at, b.expires_at, e.at) AS detail
		FROM bookings b JOIN notices n ON n.booking_id = b.id JOIN events e ON e.booking_id = b.id
		WHERE b.paid_at IS NULL AND NOT b.before_receipts AND n.claim = 'paid' AND e.type = 'seat.lapsed'
		  AND n.received_at <= b.expires_at AND (n.taken_at <= b.expires_at OR n.received_at < e.at - interval '4 seconds')
		  AND (n.handled_at IS NULL OR n.taken_at IS NOT NULL) AND e.at < least(n.handled_at, b.expires_at + coalesce(b.usual_hold, b.expires_at - b.created_at))
		ORDER BY b.id, e.id`},

	{MoneyAddsUp, "payment_without_booking", `
		SELECT '' AS booking_id, '' AS show_id, '' AS seat,
		       format('payment %s at %s (%s)%s is in no booking', id, provider, ref, ' of ' || amount || ' ' || nullif(currency, '')) AS detail
		FROM unknown_payments WHERE resolved_at IS NULL`},

	{NothingUnseen, "restore_not_resumed", `
		SELECT '' AS booking_id, '' AS show_id, '' AS seat,
		       'the database is a restore or a copy, and no admin has checked what was sold and refunded after its backup' AS detail
		FROM installation WHERE home <> database_home() OR restored_at IS NOT NULL AND resumed_at IS NULL`},

	// Work whose attention_at lies ahead is on a clock: it finishes or a person sees it.
	{NothingUnseen, "unsettled", `
		SELECT w.booking_id, ` + showOf("w.booking_id") + `,
		       format('%s, due since %s', w.what, w.since) || CASE WHEN @at_rest THEN '' ELSE ', and no worker or person has it in hand' END AS detail
		FROM (SELECT id AS booking_id, id AS subject, 'the hold is open' AS what, expires_at AS since, NULL::timestamptz AS attention_at
		      FROM bookings WHERE status = 'held' AND (usual_hold IS NULL OR expires_at <= @now)
		      UNION ALL
		      SELECT p.booking_id, p.id, format('payment %s is %s', p.id, p.status), greatest(b.expires_at, ` + lastChange("p") + `), p.attention_at
		      FROM payments p JOIN bookings b ON b.id = p.booking_id WHERE p.status NOT IN ('paid', 'closed') AND b.status <> 'held'
		      UNION ALL
		      SELECT booking_id, id, format('refund %s of %s is %s', id, amount, status), greatest(created_at, ` + lastChange("r") + `), attention_at
		      FROM refunds r WHERE status <> 'succeeded'
		      UNION ALL
		      SELECT booking_id, id, format('%s %s of %s at the provider is open', kind, ref, amount), created_at, NULL
		      FROM reversals WHERE status = 'open'
		      UNION ALL
		      SELECT booking_id, coalesce(refund_id, payment_id), format('a %s about payment %s is not handled', source, payment_id), received_at, NULL
		      FROM notices WHERE handled_at IS NULL) w
		WHERE @at_rest OR (w.since <= @overdue AND (w.attention_at > now()) IS NOT TRUE
		                   AND w.subject NOT IN (SELECT subject_id FROM attention WHERE cause <> ''))`},
}

// lastChange is when a payment or refund got its status. An old refund that
// support has just retried is in flight again.
func lastChange(row string) string {
	return `(SELECT max(e.at) FROM events e WHERE e.booking_id = ` + row + `.booking_id AND e.data->>'id' = ` + row + `.id)`
}
