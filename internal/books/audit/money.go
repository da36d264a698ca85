package audit

// showOf selects the show of a breach's booking.
func showOf(booking string) string {
	return `coalesce((SELECT show_id FROM bookings own WHERE own.id = ` + booking + `), '') AS show_id, '' AS seat`
}

// refundRows gives each row of a refund the booking whose lines it returns, and the id of its head.
const refundRows = `(SELECT r.*, coalesce(head.booking_id, r.booking_id) AS sale_id, coalesce(r.part_of, r.id) AS head_id
	FROM refunds r LEFT JOIN refunds head ON head.id = r.part_of)`

// taxByRate adds up the rates of a line.
const taxByRate = `(SELECT coalesce(sum((rate->'amount')::bigint), 0) FROM jsonb_array_elements(taxes) rate)`

// moneyChecks follow a booking's money: from its payments and tenders to its lines, and back through its refunds.
var moneyChecks = []check{
	{MoneyAddsUp, "money_does_not_add_up", `
		SELECT booking_id, ` + showOf("booking_id") + `,
		       format('paid %s, but lines %s + fees %s + refunded %s + owed %s + passed on %s = %s', sum(paid),
		              sum(lines), sum(fees), sum(refunded), sum(owed), sum(passed_on), sum(lines + fees + refunded + owed + passed_on)) AS detail
		FROM (SELECT booking_id, paid_amount AS paid, 0 AS lines, 0 AS fees, 0 AS refunded, 0 AS owed, 0 AS passed_on FROM payments
		      UNION ALL SELECT t.booking_id, t.amount, 0, 0, 0, 0, 0 FROM tenders t JOIN bookings b ON b.id = t.booking_id
		                WHERE b.paid_at IS NOT NULL AND (t.account_id IS NOT NULL OR t.from_tender_id IS NOT NULL)
		      UNION ALL SELECT l.booking_id, 0, l.amount, 0, 0, 0, 0 FROM lines l JOIN bookings b ON b.id = l.booking_id
		                WHERE b.paid_at IS NOT NULL OR EXISTS (SELECT FROM tickets WHERE booking_id = b.id)
		      UNION ALL SELECT booking_id, 0, -amount, 0, 0, 0, 0 FROM refund_lines
		      UNION ALL SELECT sale_id, 0, 0, fee, amount, 0, passed_on FROM ` + refundRows + ` r WHERE status = 'succeeded'
		      UNION ALL SELECT sale_id, 0, 0, fee, 0, amount, passed_on FROM ` + refundRows + ` r WHERE status <> 'succeeded') parts
		GROUP BY booking_id HAVING sum(paid) <> sum(lines + fees + refunded + owed + passed_on)`},

	{MoneyAddsUp, "lines_do_not_add_up", `
		SELECT b.id AS booking_id, ` + showOf("b.id") + `,
		       format('the total is %s, and the lines come to %s, with %s of tax that is %s by rate', b.total, l.amount, l.tax, l.by_rate) AS detail
		FROM bookings b LEFT JOIN (
			SELECT booking_id, sum(amount) AS amount, sum(tax) AS tax, sum(` + taxByRate + `) AS by_rate FROM lines GROUP BY 1) l ON l.booking_id = b.id
		WHERE (l.amount = b.total AND l.tax = l.by_rate) IS NOT TRUE`},

	{MoneyAddsUp, "ticket_differs_from_line", `
		SELECT t.booking_id, t.show_id, t.seat,
		       format('the ticket is %s and cost %s, and its line is %s, of which %s has gone back', t.status, t.price, l.amount, coalesce(r.back, 0)) AS detail
		FROM tickets t LEFT JOIN lines l ON (l.booking_id, l.ticket, l.kind) = (t.booking_id, t.number, 'ticket')
		LEFT JOIN (SELECT booking_id, position, sum(amount) AS back FROM refund_lines GROUP BY 1, 2) r ON (r.booking_id, r.position) = (l.booking_id, l.position)
		WHERE (t.price = l.amount AND (t.status <> 'void' OR r.back = l.amount)) IS NOT TRUE`},

	{MoneyAddsUp, "line_refunded_wrongly", `
		SELECT l.booking_id, ` + showOf("l.booking_id") + `,
		       format('line %s is %s with %s of tax, and %s has gone back with %s of tax, which is %s by rate', l.position, l.amount, l.tax, r.amount, r.tax, r.by_rate) AS detail
		FROM lines l JOIN (
			SELECT booking_id, position, sum(amount) AS amount, sum(tax) AS tax, sum(` + taxByRate + `) AS by_rate FROM refund_lines GROUP BY 1, 2) r USING (booking_id, position)
		WHERE r.amount > l.amount AND l.kind <> 'rounding' OR r.tax > l.tax OR r.tax <> r.by_rate OR r.amount = l.amount AND r.tax <> l.tax`},

	{MoneyAddsUp, "tenders_differ_from_lines", `
		SELECT b.id AS booking_id, ` + showOf("b.id") + `, format('the total is %s, and the tenders come to %s', b.total, coalesce(t.amount, 0)) AS detail
		FROM bookings b LEFT JOIN (SELECT booking_id, sum(amount) AS amount FROM tenders GROUP BY 1) t ON t.booking_id = b.id
		WHERE b.paid_at IS NOT NULL AND coalesce(t.amount, 0) <> b.total`},

	{MoneyAddsUp, "tender_refunded_wrongly", `
		SELECT t.booking_id, ` + showOf("t.booking_id") + `,
		       format('tender %s is %s and %s points, and %s and %s points have gone back or on', t.id, t.amount, t.points, sum(gone.amount), sum(gone.points)) AS detail
		FROM tenders t JOIN (
			SELECT tender_id, amount, points, payment_id FROM refunds
			UNION ALL
			SELECT from_tender_id, amount, points, next.payment_id FROM tenders next JOIN bookings b ON b.id = next.booking_id WHERE b.paid_at IS NOT NULL
		) gone ON gone.tender_id = t.id
		GROUP BY t.id HAVING sum(gone.amount) > t.amount OR sum(gone.points) > t.points OR bool_or(gone.payment_id <> coalesce(t.payment_id, ''))`},

	{MoneyAddsUp, "tickets_bought_with_wrong_amount", `
		SELECT b.id AS booking_id, ` + showOf("b.id") + `,
		       format('payment %s of %s %s bought tickets for which %s %s was due', p.id, p.paid_amount, p.paid_currency, b.total - b.covered, b.currency) AS detail
		FROM payments p JOIN bookings b ON b.id = p.booking_id
		WHERE p.assigned_to = 'tickets' AND (p.paid_amount, p.paid_currency) <> (b.total - b.covered, b.currency)`},

	// A booking's sum can be right while one payment gives back another's money.
	{MoneyAddsUp, "payment_refunded_wrongly", `
		SELECT p.booking_id, ` + showOf("p.booking_id") + `,
		       format('payment %s took %s, and its refunds come to %s', p.id, p.paid_amount, coalesce(r.back, 0)) AS detail
		FROM payments p LEFT JOIN (SELECT payment_id, sum(amount) AS back, sum(fee) AS fees FROM refunds GROUP BY 1) r ON r.payment_id = p.id
		WHERE r.back > p.paid_amount OR (p.assigned_to = 'return' AND coalesce(r.back + r.fees, 0) <> p.paid_amount)`},

	// A refund that is older than the reversal may have been sent first, and a person who retries one has weighed the two.
	{MoneyAddsUp, "reversed_payment_refunded", `
		SELECT DISTINCT ON (r.id) r.booking_id, ` + showOf("r.booking_id") + `,
		       format('a %s took %s of payment %s back at %s, and refund %s of %s was still paid, with no person''s approval',
		              v.kind, v.amount, v.payment_id, v.taken_at, r.id, r.amount) AS detail
		FROM refunds r JOIN reversals v ON v.payment_id = r.payment_id
		WHERE r.status = 'succeeded' AND r.amount > 0 AND NOT r.by_hand AND r.approved_at IS NULL AND NOT r.before_receipts
		  AND v.taken_at < r.created_at AND v.returned_at IS NULL
		ORDER BY r.id, v.taken_at`},

	{MoneyAddsUp, "refund_differs_from_tickets", `
		SELECT r.booking_id, ` + showOf("r.booking_id") + `,
		       format('refund %s of %s with a fee of %s and %s passed on is for the seats %s, and voided tickets for %s and gave back lines worth %s',
		              r.id, whole.amount, r.fee, r.passed_on, r.seats, coalesce(t.seats, '{}'), coalesce(l.worth, 0)) AS detail
		FROM refunds r JOIN (SELECT head_id, sum(amount) AS amount FROM ` + refundRows + ` r GROUP BY 1) whole ON whole.head_id = r.id
		LEFT JOIN (SELECT refund_id, array_agg(seat) AS seats FROM tickets WHERE status = 'void' GROUP BY 1) t ON t.refund_id = r.id
		LEFT JOIN (SELECT refund_id, sum(amount) AS worth FROM refund_lines GROUP BY 1) l ON l.refund_id = r.id
		WHERE NOT (coalesce(t.seats, '{}') @> r.seats AND coalesce(t.seats, '{}') <@ r.seats)
		   OR CASE WHEN l.worth IS NULL THEN r.seats <> '{}' OR r.fee <> 0 OR r.tender_id IS NOT NULL ELSE l.worth <> whole.amount + r.fee + r.passed_on END`},
}
