package audit

// exchangeChecks follow tickets and their value from one booking to the next.
var exchangeChecks = []check{
	{AllOrNothing, "exchange_is_half_done", `
		SELECT b.id AS booking_id, b.show_id, '' AS seat,
		       format('its tickets were %s, and it voided %s of the %s tickets that it replaces',
		              CASE WHEN b.paid_at IS NULL THEN 'never issued' ELSE 'issued' END, voided, cardinality(e.tickets)) AS detail
		FROM bookings b LEFT JOIN exchanges e ON e.booking_id = b.id, LATERAL (
			SELECT count(*) AS voided FROM tickets WHERE booking_id = b.replaces_id AND number = ANY (e.tickets) AND status = 'void' AND refund_id = e.refund_id) old
		WHERE b.replaces_id IS NOT NULL AND voided IS DISTINCT FROM CASE WHEN b.paid_at IS NULL THEN 0 ELSE cardinality(e.tickets) END`},

	{MoneyAddsUp, "exchanged_value_differs", `
		SELECT coalesce(b.id, r.booking_id) AS booking_id, ` + showOf("coalesce(b.id, r.booking_id)") + `,
		       format('refund %s passed on %s, and booking %s received %s', coalesce(r.id, 'none'), coalesce(r.passed_on, 0), coalesce(b.id, 'none'), coalesce(b.received, 0)) AS detail
		FROM (SELECT * FROM refunds WHERE part_of IS NULL AND reason = 'exchanged' OR passed_on <> 0) r FULL JOIN (
			SELECT b.id, e.refund_id, coalesce(t.amount, 0) AS received
			FROM bookings b LEFT JOIN exchanges e ON e.booking_id = b.id
			LEFT JOIN (SELECT booking_id, sum(amount) AS amount FROM tenders WHERE from_tender_id IS NOT NULL GROUP BY 1) t ON t.booking_id = b.id
			WHERE b.paid_at IS NOT NULL AND (b.replaces_id IS NOT NULL OR t.amount IS NOT NULL)) b ON b.refund_id = r.id
		WHERE (r.passed_on = b.received) IS NOT TRUE`},

	{MoneyAddsUp, "exchanged_value_changed_source", `
		SELECT t.booking_id, ` + showOf("t.booking_id") + `,
		       format('tender %s goes back to %s, and came from %s in booking %s', t.id,
		              coalesce(t.payment_id, t.account_id), coalesce(was.payment_id, was.account_id), was.booking_id) AS detail
		FROM tenders t JOIN bookings b ON b.id = t.booking_id LEFT JOIN tenders was ON was.id = t.from_tender_id
		WHERE t.from_tender_id IS NOT NULL
		  AND (was.booking_id, was.source, was.payment_id, was.account_id) IS DISTINCT FROM (b.replaces_id, t.source, t.payment_id, t.account_id)`},
}
