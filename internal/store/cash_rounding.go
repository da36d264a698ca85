package store

import (
	"context"
	"fmt"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/rules/bill"
	"github.com/usher/usher/internal/rules/booking"
)

// roundCash makes what is due whole coins, if the order pays it in cash. The offer has its other tenders by now.
func (offer *Offer) roundCash(order booking.Order) {
	if order.Provider != payment.InPerson || order.Terms.Method != booking.Cash {
		return
	}
	offer.round(offer.coin.Round(offer.Due()) - offer.Due())
}

func (offer *Offer) round(rounding int64) {
	if rounding != 0 {
		offer.Lines = offer.Lines.With(bill.RoundingLine(0, rounding))
		offer.Subtotal, offer.Total = offer.Subtotal+rounding, offer.Total+rounding
	}
}

// roundCash does the same for a booking that was held before anyone knew its tender.
func (b *locked) roundCash(ctx context.Context, tender string) error {
	if tender != booking.Cash {
		return nil
	}
	var coin bill.Coin
	err := b.tx.QueryRow(ctx, `SELECT smallest_coin FROM cinemas WHERE id = $1`, b.CinemaID).Scan(&coin)
	rounding := coin.Round(b.due()) - b.due()
	if rounding == 0 || err != nil {
		return err
	}
	return b.tx.QueryRow(ctx, `
		WITH line AS (`+insertRounding+`)
		UPDATE bookings SET total = total + (SELECT coalesce(sum(amount), 0) FROM line) WHERE id = $1 RETURNING total`, b.ID, rounding).Scan(&b.Total)
}

// insertRounding gives the booking $1 a rounding line of $2, unless it has one.
const insertRounding = `
	INSERT INTO lines (booking_id, position, kind, price, amount)
	SELECT $1, max(position) + 1, 'rounding', $2, $2 FROM lines WHERE booking_id = $1 HAVING NOT bool_or(kind = 'rounding') RETURNING amount`

type roundedSale struct {
	bill.Cash
	// Position is that of the rounding line, or the next one.
	Position int
	// InPerson has the tender of each payment that was taken in person, by its id.
	InPerson map[string]string
}

func roundedSaleOf(ctx context.Context, q db.Querier, bookingID string) (roundedSale, error) {
	return db.One[roundedSale](ctx, q, "booking", `
		SELECT c.smallest_coin AS coin, coalesce(l.amount, 0) AS rounding,
		       coalesce(l.position, (SELECT count(*) + 1 FROM lines WHERE booking_id = b.id)) AS position,
		       (SELECT coalesce(sum(amount), 0)::bigint FROM refund_lines WHERE booking_id = b.id AND position = l.position) AS returned,
		       paid.payment_ids, paid.in_person
		FROM bookings b JOIN cinemas c ON c.id = b.cinema_id LEFT JOIN lines l ON l.booking_id = b.id AND l.kind = 'rounding', LATERAL (
			SELECT array_agg(p.id) FILTER (WHERE p.terms->>'method' = $3) AS payment_ids, jsonb_object_agg(p.id, p.terms->>'method') AS in_person
			FROM tenders t JOIN payments p ON p.id = t.payment_id WHERE t.booking_id = b.id AND p.provider = $2) paid
		WHERE b.id = $1`, bookingID, payment.InPerson, booking.Cash)
}

// byTender adds up the parts that were paid in person.
func (sale roundedSale) byTender(parts bill.Tenders) map[string]int64 {
	sums := map[string]int64{}
	for _, part := range parts {
		if tender := sale.InPerson[part.PaymentID]; tender != "" {
			sums[tender] += part.Amount
		}
	}
	return sums
}

// splitRefund says where a refund's money would go. Cash goes back in whole coins,
// so the amount may change, and the lines then gain the difference.
func splitRefund(ctx context.Context, q db.Querier, bookingID string, quote booking.RefundQuote) (booking.RefundQuote, error) {
	tenders, err := tendersLeft(ctx, q, bookingID)
	if err != nil {
		return quote, err
	}
	sale, err := roundedSaleOf(ctx, q, bookingID)
	if err != nil {
		return quote, err
	}
	var enough bool
	if quote.Parts, enough = sale.Refund(tenders, quote.Amount); !enough {
		return quote, fmt.Errorf("booking %s has only %d left of its tenders, for a refund of %d", bookingID, tenders.Amount(), quote.Amount)
	}
	if quote.Rounding = quote.Parts.Amount() - quote.Amount; quote.Rounding != 0 {
		quote.Amount += quote.Rounding
		quote.Lines = append(quote.Lines, bill.RoundingLine(sale.Position, quote.Rounding))
	}
	quote.InPerson = sale.byTender(quote.Parts)
	return quote, nil
}

// ensureRoundingLine lets a part of a sale be rounded when the whole needed no rounding. Its line is of nothing.
func (b *locked) ensureRoundingLine(ctx context.Context, returned bill.Lines) error {
	if len(returned.Of(bill.Rounding)) == 0 {
		return nil
	}
	_, err := b.tx.Exec(ctx, insertRounding, b.ID, 0)
	return err
}
