package audit

// shiftMoney is all that names a shift, with its tender and its time.
const shiftMoney = `(
	SELECT shift_id, booking_id, id, terms->>'method' AS tender, paid_amount AS amount, paid_at AS at, taken_by AS person, provider
	FROM payments WHERE shift_id IS NOT NULL
	UNION ALL
	SELECT r.shift_id, r.booking_id, r.id, p.terms->>'method', -r.amount, r.finished_at, r.paid_by, p.provider
	FROM refunds r LEFT JOIN payments p ON p.id = r.payment_id WHERE r.shift_id IS NOT NULL
	UNION ALL
	SELECT shift_id, NULL, id, 'cash', amount, at, NULL, NULL FROM movements)`

// tillChecks hold each shift to the money that went through it.
var tillChecks = []check{
	{MoneyAddsUp, "shift_does_not_add_up", `
		SELECT '' AS booking_id, '' AS show_id, '' AS seat,
		       format('shift %s closed expecting %s in cash and %s by card, and its float, sales, pay-outs and movements come to %s and %s',
		              id, expected_cash, expected_card, cash, card) AS detail
		FROM (SELECT s.id, s.expected_cash, s.expected_card, s.opening_float + coalesce(sum(m.amount) FILTER (WHERE m.tender = 'cash'), 0) AS cash,
		             coalesce(sum(m.amount) FILTER (WHERE m.tender = 'card'), 0) AS card
		      FROM shifts s LEFT JOIN ` + shiftMoney + ` m ON m.shift_id = s.id WHERE s.closed_at IS NOT NULL GROUP BY s.id) sums
		WHERE (expected_cash, expected_card) <> (cash, card)`},

	{MoneyAddsUp, "closed_shift_changed", `
		SELECT '' AS booking_id, '' AS show_id, '' AS seat, format('shift %s is not as it was closed', id) AS detail
		FROM shifts s WHERE seal <> shift_seal(s)
		UNION ALL
		SELECT coalesce(m.booking_id, ''), ` + showOf("m.booking_id") + `, format('shift %s gained %s, of %s, after it was closed', s.id, m.id, m.amount)
		FROM shifts s JOIN ` + shiftMoney + ` m ON m.shift_id = s.id WHERE m.at > s.closed_at`},

	{MoneyAddsUp, "money_in_wrong_shift", `
		SELECT m.booking_id, ` + showOf("m.booking_id") + `,
		       format('%s is in shift %s, whose cashier did not handle it in person at that cinema', m.id, s.id) AS detail
		FROM shifts s JOIN ` + shiftMoney + ` m ON m.shift_id = s.id JOIN bookings b ON b.id = m.booking_id
		WHERE (m.person = s.cashier_id AND m.provider = 'counter' AND m.at IS NOT NULL AND b.cinema_id = s.cinema_id) IS NOT TRUE`},
}
