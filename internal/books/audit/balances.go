package audit

// ofAccount selects a breach that is no one booking's.
const ofAccount = `'' AS booking_id, '' AS show_id, '' AS seat`

// balanceChecks follow gift cards and points, each in its own unit.
var balanceChecks = []check{
	{BalanceSpentOnce, "balance_differs_from_entries", `
		SELECT ` + ofAccount + `, format('%s %s has %s, and its entries come to %s', a.kind, a.id, a.balance, coalesce(e.units, 0)) AS detail
		FROM accounts a LEFT JOIN (SELECT account_id, sum(units) AS units FROM entries GROUP BY 1) e ON e.account_id = a.id
		WHERE a.balance <> coalesce(e.units, 0)`},

	{BalanceSpentOnce, "balance_was_wrong", `
		SELECT DISTINCT ON (account_id) ` + ofAccount + `,
		       format('entry %s of account %s left %s, and the entries up to it come to %s', id, account_id, balance, so_far) AS detail
		FROM (SELECT *, sum(units) OVER (PARTITION BY account_id ORDER BY id) AS so_far FROM entries) e
		WHERE so_far < 0 OR so_far <> balance ORDER BY account_id, id`},

	{BalanceSpentOnce, "spent_differs_from_tenders", `
		SELECT coalesce(booking_id, '') AS booking_id, ` + showOf("booking_id") + `,
		       format('account %s paid %s of the booking, and %s was taken from it', account_id, sum(tendered), sum(spent)) AS detail
		FROM (SELECT t.booking_id, t.account_id, CASE t.source WHEN 'points' THEN t.points ELSE t.amount END AS tendered, 0 AS spent
		      FROM tenders t JOIN bookings b ON b.id = t.booking_id WHERE b.paid_at IS NOT NULL AND t.account_id IS NOT NULL AND t.from_tender_id IS NULL
		      UNION ALL SELECT booking_id, account_id, 0, -units FROM entries WHERE kind = 'spent') parts
		GROUP BY parts.booking_id, account_id HAVING sum(tendered) <> sum(spent)`},

	{BalanceSpentOnce, "refunded_differs_from_refunds", `
		SELECT coalesce(max(booking_id), '') AS booking_id, '' AS show_id, '' AS seat,
		       format('refund %s owes account %s %s, and %s has gone back to it', refund_id, account_id, sum(granted), sum(back)) AS detail
		FROM (SELECT r.booking_id, r.id AS refund_id, r.account_id, CASE a.kind WHEN 'points' THEN r.points ELSE r.amount END AS granted, 0 AS back
		      FROM refunds r JOIN accounts a ON a.id = r.account_id
		      UNION ALL SELECT booking_id, refund_id, account_id, 0, units FROM entries WHERE kind = 'refunded') parts
		GROUP BY refund_id, account_id HAVING sum(granted) <> sum(back)`},

	{BalanceSpentOnce, "reserved_beyond_balance", `
		SELECT ` + ofAccount + `, format('%s %s has %s, and live holds have reserved %s', a.kind, a.id, a.balance, sum(taken)) AS detail
		FROM accounts a JOIN tenders t ON t.account_id = a.id JOIN bookings b ON b.id = t.booking_id,
		     LATERAL (SELECT CASE a.kind WHEN 'points' THEN t.points ELSE t.amount END AS taken) units
		WHERE b.status = 'held' AND b.expires_at > @now AND t.from_tender_id IS NULL
		GROUP BY a.id HAVING sum(taken) > a.balance`},
}
