package audit

// goodwillChecks see that money leaves the way it came, unless it is goodwill on a card of its own.
var goodwillChecks = []check{
	{MoneyAddsUp, "refund_went_to_another_account", `
		SELECT r.sale_id AS booking_id, ` + showOf("r.sale_id") + `,
		       format('refund %s went to account %s, and its tender came from %s', r.id, r.account_id, coalesce(t.account_id, t.payment_id)) AS detail
		FROM ` + refundRows + ` r JOIN tenders t ON t.id = r.tender_id JOIN refunds head ON head.id = r.head_id
		WHERE r.account_id IS DISTINCT FROM CASE WHEN head.to_new_card THEN head.account_id ELSE t.account_id END AND r.account_id IS NOT NULL`},
}
