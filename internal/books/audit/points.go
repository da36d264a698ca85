package audit

// pointsChecks follow what bookings have earned.
var pointsChecks = []check{
	{BalanceSpentOnce, "points_earned_twice", `
		SELECT coalesce(booking_id, '') AS booking_id, '' AS show_id, '' AS seat, format('it was credited %s times', count(*)) AS detail
		FROM entries e WHERE kind = 'earned' GROUP BY e.booking_id HAVING count(*) > 1`},

	// A show's end moves with its movie's length, and the cinema may move a show that has played.
	{BalanceSpentOnce, "points_earned_early", `
		SELECT b.id AS booking_id, b.show_id, '' AS seat, format('it was credited at %s, and its show starts at %s', e.at, s.starts_at) AS detail
		FROM entries e JOIN bookings b ON b.id = e.booking_id JOIN shows s ON s.id = b.show_id
		WHERE e.kind = 'earned' AND e.at < s.starts_at AND NOT b.changed_by_cinema`},

	// What has gone back since the credit counts once the reconciler has seen it, unless the member had spent the points.
	{BalanceSpentOnce, "points_beyond_lines", `
		SELECT b.id AS booking_id, coalesce(b.show_id, '') AS show_id, '' AS seat,
		       format('it earned %s and has kept %s, at %s a point, for tickets of %s of which %s still counts', earned, kept, b.spend_per_point, sold, counts) AS detail
		FROM (SELECT booking_id, sum(units) FILTER (WHERE kind = 'earned') AS earned, sum(units) AS kept, bool_or(note = 'short') AS forgiven
		      FROM entries WHERE kind IN ('earned', 'taken_back') GROUP BY 1) e JOIN bookings b ON b.id = e.booking_id,
		     LATERAL (SELECT coalesce(sum(amount), 0) AS sold FROM lines WHERE booking_id = b.id AND kind = 'ticket' AND b.paid_at IS NOT NULL) tickets,
		     LATERAL (SELECT greatest(sold + coalesce(sum(amount), 0), 0) AS counts FROM (
		         SELECT -r.amount AS amount FROM refund_lines r JOIN lines l USING (booking_id, position) WHERE booking_id = b.id AND l.kind = 'ticket'
		         UNION ALL SELECT -amount FROM tenders WHERE booking_id = b.id AND source = 'points'
		         UNION ALL SELECT r.amount FROM tenders t JOIN refunds r ON r.tender_id = t.id WHERE t.booking_id = b.id AND t.source = 'points'
		         UNION ALL SELECT n.amount FROM tenders t JOIN tenders n ON n.from_tender_id = t.id JOIN bookings later ON later.id = n.booking_id
		                   WHERE t.booking_id = b.id AND t.source = 'points' AND later.paid_at IS NOT NULL
		         UNION ALL SELECT -v.amount FROM reversals v
		                   WHERE v.outcome = 'lost' AND v.payment_id IN (SELECT payment_id FROM tenders WHERE booking_id = b.id)) parts) rest
		WHERE b.spend_per_point = 0 OR earned * b.spend_per_point > sold OR kept * b.spend_per_point > counts AND NOT b.points_due AND NOT forgiven`},
}
