package audit

// cardSaleChecks tie each gift card that was sold to the line that paid for it.
var cardSaleChecks = []check{
	{MoneyAddsUp, "card_differs_from_line", `
		SELECT booking_id, ` + showOf("sale.booking_id") + `,
		       format('gift cards were paid for with %s, and those that were opened have %s', coalesce(paid, '{}'), coalesce(opened, '{}')) AS detail
		FROM ((SELECT l.booking_id, array_agg(format('%s %s at %s', l.amount, b.currency, b.cinema_id)) AS paid
		       FROM lines l JOIN bookings b ON b.id = l.booking_id WHERE l.kind = 'gift_card' AND b.paid_at IS NOT NULL GROUP BY 1) l
		      FULL JOIN (SELECT coalesce(e.booking_id, '') AS booking_id, array_agg(format('%s %s at %s', e.units, a.currency, a.cinema_id)) AS opened
		       FROM entries e LEFT JOIN accounts a ON a.id = e.account_id AND a.kind = 'gift_card' WHERE e.kind = 'sold' GROUP BY 1) e USING (booking_id)) sale
		WHERE paid IS DISTINCT FROM opened`},

	{MoneyAddsUp, "card_refunded_wrongly", `
		SELECT booking_id, ` + showOf("parts.booking_id") + `,
		       format('%s was refunded for its gift card, and %s was taken off that card', sum(refunded), sum(withdrawn)) AS detail
		FROM (SELECT r.booking_id, r.amount AS refunded, 0 AS withdrawn FROM refund_lines r JOIN lines l USING (booking_id, position) WHERE l.kind = 'gift_card'
		      UNION ALL SELECT coalesce(sold.booking_id, ''), 0, -e.units FROM entries e
		                LEFT JOIN entries sold ON sold.account_id = e.account_id AND sold.kind = 'sold' WHERE e.kind = 'withdrawn' AND e.refund_id IS NOT NULL) parts
		GROUP BY booking_id HAVING sum(refunded) <> sum(withdrawn)`},
}
