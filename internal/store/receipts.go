package store

import (
	"cmp"
	"context"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/payment"
)

// transaction is one in which bookings may be sold or refunded.
type transaction struct {
	pgx.Tx
	receipts []dueReceipt
}

// dueReceipt is that of a booking's sale, or of one of its refunds.
type dueReceipt struct{ cinemaID, bookingID, refundID string }

// transact runs a transition, and then issues its receipts. They come last because
// all of a cinema's sales take turns from its counter until their commit.
func (s *Store) transact(ctx context.Context, do func(*transaction) error) error {
	return db.Tx(ctx, s.pool, func(begun pgx.Tx) error {
		tx := &transaction{Tx: begun}
		if err := do(tx); err != nil {
			return err
		}
		return tx.issueReceipts(ctx)
	})
}

func (tx *transaction) issueReceipts(ctx context.Context) error {
	if tx.receipts == nil {
		return nil
	}
	slices.SortStableFunc(tx.receipts, func(a, b dueReceipt) int { return cmp.Compare(a.cinemaID, b.cinemaID) })
	var batch pgx.Batch
	for _, due := range tx.receipts {
		if due.refundID == "" {
			batch.Queue(issueSaleReceipt, due.bookingID)
		} else {
			batch.Queue(issueRefundReceipt, due.bookingID, due.refundID)
		}
	}
	return tx.SendBatch(ctx, &batch).Close()
}

// oweReceipt has the transaction end with a receipt for a refund or, given "", for the sale.
func (b *locked) oweReceipt(refundID string) {
	b.tx.receipts = append(b.tx.receipts, dueReceipt{b.CinemaID, b.ID, refundID})
}

// tenderOfPayment names how the payment p was made.
const tenderOfPayment = `CASE p.provider WHEN '` + payment.InPerson + `' THEN p.terms->>'method' ELSE 'online' END`

const issueSaleReceipt = `
	WITH stated AS (
		SELECT NULL::text AS refund_id, paid_at AS dated_at, total, (SELECT coalesce(sum(tax), 0) FROM lines WHERE booking_id = $1) AS tax, jsonb_build_object(
			'lines', ` + linesOfBooking + `,
			'tenders', (
				SELECT coalesce(jsonb_agg(jsonb_build_object('amount', t.amount, 'points', t.points, 'tender',
					CASE WHEN t.from_tender_id IS NOT NULL THEN 'exchange' WHEN p.id IS NULL THEN t.source ELSE ` + tenderOfPayment + ` END)
					ORDER BY t.from_tender_id, p.id NULLS FIRST, t.id), '[]')
				FROM tenders t LEFT JOIN payments p ON p.id = t.payment_id WHERE t.booking_id = $1)) AS content
		FROM bookings b WHERE id = $1
	)` + numberReceipt

// A part of a line is stated at a price of its own, with no discount.
const issueRefundReceipt = `
	WITH stated AS (
		SELECT r.id AS refund_id, r.created_at AS dated_at, back.amount - r.fee AS total, back.tax, jsonb_build_object(
			'lines', back.lines, 'refund_fee', r.fee, 'booking_fee_kept', r.booking_fee, 'goodwill', nullif(r.reason = 'goodwill', false),
			'tenders', (
				SELECT coalesce(jsonb_agg(paid), '[]') FROM (
					SELECT 'exchange' AS tender, r.passed_on AS amount, 0 AS points WHERE r.passed_on > 0
					UNION ALL
					(SELECT coalesce(a.kind, ` + tenderOfPayment + `), part.amount, part.points
					 FROM refunds part LEFT JOIN accounts a ON a.id = part.account_id LEFT JOIN payments p ON p.id = part.payment_id
					 WHERE (part.id = $2 OR part.part_of = $2) AND part.amount > 0 ORDER BY p.id NULLS FIRST, part.id)) paid)
		) || coalesce((SELECT jsonb_build_object('sale_number', number, 'sale_series', content->'series', 'company', content->'company')
		               FROM receipts WHERE booking_id = $1 AND refund_id IS NULL), '{}') AS content
		FROM refunds r JOIN bookings b ON b.id = $1, LATERAL (
			SELECT sum(part.amount) AS amount, sum(part.tax) AS tax, jsonb_agg(
				to_jsonb(l) || jsonb_build_object('seat', b.seats[l.ticket]) || CASE part.amount WHEN l.amount THEN '{}' ELSE jsonb_build_object(
					'price', part.amount - CASE l.amount WHEN l.price - l.discount THEN 0 ELSE part.tax END, 'discount', 0, 'offer', NULL,
					'amount', part.amount, 'tax', part.tax, 'taxes', part.taxes) END ORDER BY position) AS lines
			FROM refund_lines part JOIN lines l USING (booking_id, position) WHERE part.refund_id = $2) back
		WHERE r.id = $2
	)` + numberReceipt

// numberReceipt adds the seller and the show to what is stated, and only then takes the counter's lock.
// A restored database has lost its last numbers and will use them again, so it has a series of its own.
const numberReceipt = `, whole AS MATERIALIZED (
		SELECT b.cinema_id, stated.refund_id, stated.dated_at, stated.total, stated.tax, jsonb_strip_nulls(jsonb_build_object(
			'series', CASE WHEN i.restored_at IS NOT NULL THEN upper(right(i.database_id::text, 4)) END, 'play_money', i.mode = 'play',
			'reference', b.reference, 'currency', b.currency, 'company', b.company, 'cinema', c.name, 'time_zone', c.time_zone,
			'seller', jsonb_build_object('name', coalesce(nullif(c.seller_name, ''), c.name), 'address', c.seller_address, 'tax_id', c.tax_id),
			'show', (SELECT jsonb_build_object('movie', m.title, 'screen', r.name, 'starts_at', s.starts_at)
			         FROM shows s JOIN movies m ON m.id = s.movie_id JOIN screens r ON r.id = s.screen_id WHERE s.id = b.show_id)
		) || stated.content) AS content
		FROM stated, installation i, bookings b JOIN cinemas c ON c.id = b.cinema_id WHERE b.id = $1
	), counted AS (
		INSERT INTO receipt_counters AS counter SELECT cinema_id, 1 FROM whole
		ON CONFLICT (cinema_id) DO UPDATE SET last_number = counter.last_number + 1 RETURNING last_number
	)
	INSERT INTO receipts (cinema_id, number, booking_id, refund_id, dated_at, total, tax, content)
	SELECT cinema_id, last_number, $1, refund_id, dated_at, total, tax, content FROM whole, counted`
