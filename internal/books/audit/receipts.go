package audit

// receiptChecks hold a cinema's receipts against its sales and refunds.
var receiptChecks = []check{
	{MoneyAddsUp, "receipt_missing", `
		SELECT b.id AS booking_id, ` + showOf("b.id") + `, 'the sale has no receipt' AS detail FROM bookings b
		WHERE paid_at IS NOT NULL AND NOT before_receipts AND NOT EXISTS (SELECT FROM receipts WHERE booking_id = b.id AND refund_id IS NULL)
		UNION ALL
		SELECT r.booking_id, ` + showOf("r.booking_id") + `, format('refund %s has no receipt', r.id) FROM refunds r
		WHERE NOT before_receipts AND EXISTS (SELECT FROM refund_lines WHERE refund_id = r.id) AND NOT EXISTS (SELECT FROM receipts WHERE refund_id = r.id)`},

	{MoneyAddsUp, "receipt_numbers_have_gap", `
		SELECT booking_id, ` + showOf("r.booking_id") + `, format('receipt %s of cinema %s follows %s', number, cinema_id, before) AS detail
		FROM (SELECT booking_id, cinema_id, number, lag(number, 1, 0) OVER (PARTITION BY cinema_id ORDER BY number) AS before FROM receipts) r
		WHERE number <> before + 1
		UNION ALL
		SELECT coalesce(last.booking_id, ''), ` + showOf("last.booking_id") + `,
		       format('cinema %s has counted %s receipts, and its last is %s', cinema_id, coalesce(last_number, 0), coalesce(number, 0))
		FROM receipt_counters FULL JOIN (SELECT DISTINCT ON (cinema_id) cinema_id, number, booking_id FROM receipts ORDER BY cinema_id, number DESC) last USING (cinema_id)
		WHERE last_number IS DISTINCT FROM number`},

	{MoneyAddsUp, "receipt_differs_from_money", `
		SELECT r.booking_id, ` + showOf("r.booking_id") + `,
		       format('receipt %s says %s with %s of tax, in lines of %s with %s of tax and tenders of %s, and the books have %s with %s of tax',
		              r.number, r.total, r.tax, own.amount, own.tax, tendered, books.amount, books.tax) AS detail
		FROM receipts r LEFT JOIN (
			SELECT b.id AS booking_id, '' AS refund_id, b.total AS amount, sum(l.tax) AS tax FROM bookings b JOIN lines l ON l.booking_id = b.id GROUP BY b.id
			UNION ALL
			SELECT l.booking_id, l.refund_id, back.amount, l.tax FROM (SELECT booking_id, refund_id, sum(tax) AS tax FROM refund_lines GROUP BY 1, 2) l
			JOIN (SELECT head_id, sum(amount + passed_on) AS amount FROM ` + refundRows + ` r GROUP BY 1) back ON back.head_id = l.refund_id
		) books ON (books.booking_id, books.refund_id) = (r.booking_id, coalesce(r.refund_id, '')),
		LATERAL (SELECT sum(amount) - coalesce((r.content->'refund_fee')::bigint, 0) AS amount, sum(tax) AS tax
		         FROM jsonb_to_recordset(r.content->'lines') AS line (amount bigint, tax bigint)) own,
		LATERAL (SELECT coalesce(sum(amount), 0) AS tendered FROM jsonb_to_recordset(r.content->'tenders') AS tender (amount bigint)) tenders
		WHERE ((r.total, r.tax) = (books.amount, books.tax) AND (r.total, r.tax) = (own.amount, own.tax) AND r.total = tendered) IS NOT TRUE`},
}
