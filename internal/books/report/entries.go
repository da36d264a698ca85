package report

import (
	"cmp"
	"slices"
)

// In the SQL of this package b is a booking, p a payment, r a refund, l a line, s a show and c a cinema.

// entry is one kind of movement in the books.
type entry struct {
	// from yields b, whose show it counts for, and p, which may be missing; at is when the money moved.
	from, where, at, currency string
	// tender names what moved in place of p's money, or is NULL.
	tender string
	// paidBy is who paid it out, if that is known.
	paidBy string
	sums   sums
}

// sums are an entry's expressions, by figure.
type sums map[string]string

func (e entry) summing(s sums) entry {
	e.sums = s
	return e
}

func (e entry) only(where string) entry {
	e.where += " AND " + where
	return e
}

func (e entry) joining(table string) entry {
	e.from += " JOIN " + table
	return e
}

func (e entry) paidWith(tender string) entry {
	e.tender = tender
	return e
}

func (e entry) provider() string {
	return `coalesce(` + cmp.Or(e.tender, `NULL`) + `, p.provider, 'none')`
}

func (e entry) method() string {
	return `coalesce(` + cmp.Or(e.tender, `NULL`) + `, p.provider || '/' || (p.terms->>'method'), 'none')`
}

func (e entry) cashier() string {
	return `coalesce(` + cmp.Or(e.paidBy, `NULL`) + `, p.taken_by, b.seller_id, 'online')`
}

const (
	ownPayment = ` LEFT JOIN payments p ON p.id = b.payment_id`
	tenderKey  = `CASE WHEN t.from_tender_id IS NULL THEN t.source ELSE 'exchange' END`
	// Tickets and their tax can't be split among tenders. They go with the payment, or without one with the largest tender.
	mainTender = `CASE WHEN b.covered > 0 AND b.covered = b.total
		THEN (SELECT ` + tenderKey + ` FROM tenders t WHERE t.booking_id = b.id ORDER BY t.amount DESC, 1 LIMIT 1) END`
)

// What happens to a booking's lines. A refund is dated by when it was granted, so a day that is over keeps its net.
var (
	sale = entry{from: `bookings b` + ownPayment, where: `b.paid_at IS NOT NULL`, at: `b.paid_at`, currency: `b.currency`, tender: mainTender}

	refund = entry{
		from: `refunds r JOIN bookings b ON b.id = r.booking_id` + ownPayment, where: `r.part_of IS NULL`,
		at: `r.created_at`, currency: `b.currency`, tender: mainTender, paidBy: `r.paid_by`,
	}
)

var (
	soldLines = sale.joining(`lines l ON l.booking_id = b.id`)
	// refundedLines yields back, which is what went back of l.
	refundedLines = refund.joining(`refund_lines back ON back.refund_id = r.id JOIN lines l ON (l.booking_id, l.position) = (back.booking_id, back.position)`)
)

// Money in the wrong currency is counted in the currency that it came in.
var boughtNothing = entry{
	from: `payments p JOIN bookings b ON b.id = p.booking_id`, where: `p.assigned_to = 'return'`, at: `p.paid_at`, currency: `p.paid_currency`,
	sums: sums{"gross": `p.paid_amount`, "returned": `p.paid_amount`},
}

// payout is the rows of refunds, each under the place where its money went.
func payout(from, where string) entry {
	return entry{
		from: from + ` LEFT JOIN payments p ON p.id = r.payment_id`, where: where + ` AND r.amount > 0`, at: `r.created_at`,
		currency: `coalesce(p.paid_currency, b.currency)`, paidBy: `r.paid_by`,
		tender: `CASE WHEN r.account_id IS NOT NULL THEN (SELECT kind FROM accounts WHERE id = r.account_id) END`,
		sums: sums{
			"refunded": `r.amount`,
			"owed":     `CASE WHEN r.status <> 'succeeded' THEN r.amount ELSE 0 END`,
			"by_hand":  `CASE WHEN r.status = 'succeeded' AND r.by_hand THEN r.amount ELSE 0 END`,
		},
	}
}

// otherMoney is all that comes in or goes out, apart from the payments that bought something, and reversals.
var otherMoney = []entry{
	sale.joining(`tenders t ON t.booking_id = b.id`).only(`b.covered > 0 AND (t.account_id IS NOT NULL OR t.from_tender_id IS NOT NULL)`).
		paidWith(tenderKey).summing(sums{"gross": `t.amount`}),
	// Exchanged value moves from one show's gross to another's.
	refund.only(`r.passed_on > 0`).paidWith(`'exchange'`).summing(sums{"gross": `-r.passed_on`, "exchanged": `r.passed_on`}),
	boughtNothing,
	payout(`refunds r JOIN bookings b ON b.id = r.booking_id`, `r.part_of IS NULL`),
	// A part may belong to an earlier booking's payment, and counts for the booking whose lines went back.
	payout(`refunds r JOIN refunds head ON head.id = r.part_of JOIN bookings b ON b.id = head.booking_id`, `r.part_of IS NOT NULL`),
}

const reversalRows = `reversals v JOIN bookings b ON b.id = v.booking_id JOIN payments p ON p.id = v.payment_id`

var reversals = []entry{{
	from: reversalRows, where: `v.taken_at IS NOT NULL`, at: `v.taken_at`, currency: `p.paid_currency`,
	sums: sums{"reversed": `v.amount`},
}, {
	from: reversalRows, where: `v.returned_at IS NOT NULL`, at: `v.returned_at`, currency: `p.paid_currency`,
	sums: sums{"reversed": `-v.amount`},
}, {
	// It is taken out again on the day that it would have been counted for the second time.
	from: coveredRefunds + ` JOIN bookings b ON b.id = p.booking_id`, where: `r.covered > 0`, at: `greatest(r.created_at, r.taken_at)`, currency: `p.paid_currency`,
	sums: sums{"reversed": `-r.covered`},
}}

// coveredRefunds says how much of each refund its customer has had through a dispute, or a
// refund in the provider's dashboard. That money went back once, and through the provider.
// It is the refunds that wait for a person because of it, and those then settled by hand.
const coveredRefunds = `(
	SELECT r.payment_id, r.created_at, r.by_hand, v.taken_at, coalesce((SELECT booking_id FROM refunds WHERE id = r.part_of), r.booking_id) AS sale_id,
	       least(r.amount, v.amount + r.amount - sum(r.amount) OVER (PARTITION BY r.payment_id ORDER BY r.by_hand DESC, r.created_at, r.id)) AS covered
	FROM (SELECT booking_id, payment_id, sum(amount) AS amount, min(taken_at) AS taken_at FROM reversals WHERE outcome IN ('contested', 'lost') GROUP BY 1, 2) v
	JOIN refunds r USING (booking_id, payment_id)
	WHERE r.by_hand OR (r.status = 'failed' OR r.status = 'pending' AND r.accepted_at IS NULL) AND payment_is_reversed(r.payment_id, r.approved_at)
	) r JOIN payments p ON p.id = r.payment_id`

// A plain ticket's line adds nothing to what its booking says.
const hasExtras = `(l.tax <> 0 OR l.kind <> 'ticket')`

// salesEntries make up the sales report.
var salesEntries = slices.Concat(otherMoney, reversals, []entry{
	sale.summing(sums{"tickets_sold": `cardinality(b.seats)`, "gross": `b.total - b.covered`}),
	refund.only(`r.seats <> '{}'`).summing(sums{"tickets_refunded": `cardinality(r.seats)`, "fees": `r.fee`}),
	soldLines.only(hasExtras).summing(extras(`l.amount`, `l.tax`)),
	refundedLines.only(hasExtras).summing(extras(`-back.amount`, `-back.tax`)),
	{
		from: coveredRefunds + ` JOIN bookings b ON b.id = r.sale_id`, where: `r.covered > 0`, at: `r.created_at`, currency: `p.paid_currency`,
		sums: sums{"by_hand": `CASE WHEN r.by_hand THEN -r.covered ELSE 0 END`, "owed": `CASE WHEN r.by_hand THEN 0 ELSE -r.covered END`},
	},
})

func extras(amount, tax string) sums {
	of := func(kind string) string { return `CASE l.kind WHEN '` + kind + `' THEN ` + amount + ` ELSE 0 END` }
	return sums{"tax": tax, "booking_fees": of("fee"), "gift_cards": of("gift_card")}
}
