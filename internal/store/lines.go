package store

import (
	"context"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/rules/bill"
)

// linesOfBooking is the JSON of the lines of the booking b, each with its ticket's seat.
const linesOfBooking = `(
	SELECT coalesce(json_agg(l ORDER BY position), '[]') FROM (SELECT *, b.seats[ticket] AS seat FROM lines WHERE booking_id = b.id) l)`

// leftOfLine is what refunds have not given back of the line l.
const leftOfLine = `l.amount - (SELECT coalesce(sum(amount), 0) FROM refund_lines WHERE (booking_id, position) = (l.booking_id, l.position))`

// insertLines writes @lines for the booking @id.
const insertLines = `
	INSERT INTO lines (booking_id, position, kind, ticket, type, seat_kind, category, price, discount, offer, amount, tax, taxes)
	SELECT @id, position, kind, ticket, type, seat_kind, category, price, discount, offer, amount, tax, taxes FROM jsonb_populate_recordset(NULL::lines, @lines)`

// linesLeft are a booking's lines, less what refunds have given back of each.
func linesLeft(ctx context.Context, q db.Querier, bookingID string) (bill.Lines, error) {
	var lines, returned bill.Lines
	err := q.QueryRow(ctx, `SELECT `+linesOfBooking+`, (SELECT jsonb_agg(r) FROM refund_lines r WHERE booking_id = b.id) FROM bookings b WHERE id = $1`, bookingID).
		Scan(&lines, &returned)
	for _, part := range returned {
		lines[part.Position-1] = lines[part.Position-1].Less(part)
	}
	return lines, err
}

func (b *locked) returnLines(ctx context.Context, refundID string, lines bill.Lines) error {
	if err := b.ensureRoundingLine(ctx, lines); err != nil {
		return err
	}
	_, err := b.tx.Exec(ctx, `
		INSERT INTO refund_lines (refund_id, booking_id, position, amount, tax, taxes)
		SELECT $1, $2, position, amount, tax, taxes FROM jsonb_populate_recordset(NULL::lines, $3)`, refundID, b.ID, lines)
	return err
}
