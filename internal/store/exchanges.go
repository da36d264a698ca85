package store

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/rules/bill"
	"github.com/usher/usher/internal/rules/booking"
)

// An exchange is a booking whose hold changes nothing of the old one. Confirming it voids the old
// tickets and issues the new ones in one transaction, so its buyer never has both and never neither.

// withReplaced selects the booking $1 and, while that is an exchange on hold, the booking that it replaces.
const withReplaced = `id IN ($1, (SELECT CASE status WHEN 'held' THEN replaces_id END FROM bookings WHERE id = $1))`

// The two ends of the exchanges of the booking b, as booking.Exchange.
const (
	replacesOfBooking = `CASE WHEN b.replaces_id IS NOT NULL THEN (
		SELECT json_build_object('booking_id', old.id, 'reference', old.reference, 'seats', e.seats, 'value', e.value,
		                         'refund', (SELECT to_json(r) FROM whole_refunds r WHERE id = e.refund_id))
		FROM exchanges e, bookings old WHERE e.booking_id = b.id AND old.id = b.replaces_id) END`
	replacementsOfBooking = `(
		SELECT json_agg(json_build_object('booking_id', next.id, 'reference', next.reference, 'tickets', e.tickets, 'seats', e.seats, 'value', e.value) ORDER BY next.created_at)
		FROM bookings next JOIN exchanges e ON e.booking_id = next.id WHERE next.replaces_id = b.id AND e.refund_id IS NOT NULL)`
)

// For the progress of the booking b, whose id is $1.
const (
	owedElsewhere = `CASE WHEN b.replaces_id IS NOT NULL THEN (
		SELECT jsonb_object_agg(provider_key, booking_id) FROM refunds
		WHERE id = ANY ((SELECT refunds_concerning($1))::text[]) AND booking_id <> $1 AND status <> 'succeeded' AND accepted_at IS NULL) END`
	// toldOfRefunds are the booking, and the later ones whose refunds it pays parts of.
	toldOfRefunds = `$1::text || ARRAY(SELECT head.booking_id FROM refunds part JOIN refunds head ON head.id = part.part_of WHERE part.booking_id = $1)`
)

// lessKeptSeats is the booking with only the seats that its hold takes.
func (b *locked) lessKeptSeats() *locked {
	held := *b
	held.Seats = without(b.Seats, b.KeptSeats)
	return &held
}

// creditStaff has the history, and the drawer, name the member of staff whose exchange a workflow's hold makes.
func creditStaff(ctx context.Context, tx pgx.Tx, order booking.Order) error {
	if !order.Exchanger.IsStaff() {
		return nil
	}
	_, err := tx.Exec(ctx, `SELECT set_config('usher.source', 'staff', true), set_config('usher.actor', $1, true)`, order.ExchangerID)
	return err
}

// link makes a new booking an exchange. It shares the old one's use of a promo code, and has its refund
// deadlines, unless the cinema has freed the old one from those. Staff change nothing that the customer chose.
func (b *locked) link(ctx context.Context, order booking.Order, e *Exchange) error {
	if e == nil {
		return nil
	}
	b.ReplacesID, b.KeptSeats, b.exchange = &e.oldID, e.kept, e
	positions := make([]int, len(e.Lines))
	for i, line := range e.Lines {
		positions[i] = line.Position
	}
	_, err := b.tx.Exec(ctx, `
		WITH noted AS (INSERT INTO exchanges (booking_id, tickets, seats, lines, value) VALUES (@id, @tickets, @seats, @lines, @value))
		UPDATE bookings b SET first_id = coalesce(old.first_id, old.id), kept_seats = coalesce(@kept, '{}'::text[]),
		       made_by_link = nullif(@link, ''), promo_code_id = old.promo_code_id, metadata = old.metadata || b.metadata,
		       company = coalesce(b.company, old.company), organiser = old.organiser,
		       deadlines_from = CASE WHEN NOT old.changed_by_cinema OR s.starts_at < now() THEN least(old.deadlines_from, s.starts_at) END,
		       language = CASE WHEN @by_staff THEN old.language ELSE b.language END, accepted_terms = coalesce(b.accepted_terms, old.accepted_terms)
		FROM bookings old JOIN shows s ON s.id = old.show_id WHERE b.id = @id AND old.id = @old`, pgx.StrictNamedArgs{
		"id": b.ID, "old": e.oldID, "tickets": e.tickets, "seats": e.Seats, "lines": positions, "value": e.Value, "kept": e.kept,
		"link": order.ByLinkOf, "by_staff": order.Exchanger.IsStaff(),
	})
	return err
}

// lockReplaced reports whether a held exchange's old tickets are still valid, undisputed and worth
// what its hold saw. It locks the seats of both bookings.
func (b *locked) lockReplaced(ctx context.Context) (bool, error) {
	if b.ReplacesID == nil {
		return true, nil
	}
	type promised struct {
		Tickets, Lines []int
		Value          int64
		ShowID         string
		Spoilt         bool
	}
	was, err := db.One[promised](ctx, b.tx, "booking", `
		SELECT e.tickets, e.lines, e.value, old.show_id, s.status = 'cancelled' OR booking_is_reversed(old.id) AS spoilt
		FROM exchanges e, bookings old JOIN shows s ON s.id = old.show_id WHERE e.booking_id = $1 AND old.id = $2`, b.ID, b.ReplacesID)
	if err != nil {
		return false, err
	}
	tickets, err := ticketsWithLines(ctx, b.tx, *b.ReplacesID, "FOR NO KEY UPDATE")
	if err != nil {
		return false, err
	}
	e := &Exchange{oldID: *b.ReplacesID, oldShowID: was.ShowID}
	for _, ticket := range tickets {
		if slices.Contains(was.Tickets, ticket.Number) && ticket.Status == booking.Valid {
			e.giveUp(ticket, was.Lines)
		}
	}
	if was.Spoilt || len(e.Seats) < len(was.Tickets) || len(without(b.KeptSeats, e.Seats)) > 0 {
		return false, nil
	}
	if err := e.draw(ctx, b.tx, b.Total); err != nil || e.Value != was.Value || e.Refund != 0 {
		return false, err
	}
	b.exchange = e
	return true, e.lockSeats(b.ShowID, b.Seats, lockerOf(ctx, b.tx))
}

// giveUp adds a ticket to an exchange that has something to pay, and so no refund.
func (e *Exchange) giveUp(ticket booking.Ticket, positions []int) {
	e.Seats = append(e.Seats, ticket.Seat)
	for _, line := range ticket.Lines {
		if slices.Contains(positions, line.Position) {
			e.Lines, e.Value = append(e.Lines, line), e.Value+line.Amount
		} else {
			e.Fee, e.BookingFee = e.Fee+line.Amount, e.BookingFee+line.Amount
		}
	}
}

// endReplaced voids an exchange's old tickets, and gives it their value and the seats that it keeps.
// It follows the hold's link, or lockReplaced.
func (b *locked) endReplaced(ctx context.Context) error {
	e := b.exchange
	if b.ReplacesID == nil {
		return nil
	} else if e == nil {
		return fmt.Errorf("the old tickets of booking %s were not checked", b.ID)
	}
	old, err := lockBooking(ctx, b.tx, e.oldID)
	if err != nil {
		return err
	}
	if err := b.takeValue(ctx, e.value); err != nil {
		return err
	}
	if err := old.freeSeats(ctx, without(e.Seats, b.KeptSeats)); err != nil {
		return err
	}
	if err := b.takeKeptSeats(ctx); err != nil {
		return err
	}
	refund := newRefund{ID: db.NewID(), Reason: booking.Exchanged, PassedOn: e.Value, RefundQuote: booking.RefundQuote{
		Seats: e.Seats, Amount: e.Refund, Fee: e.Fee, BookingFee: e.BookingFee, Parts: e.Parts, Lines: e.Lines,
	}}
	if err := old.grant(ctx, refund); err != nil {
		return err
	}
	if err := old.voidTickets(ctx, refund, booking.Exchanged); err != nil {
		return err
	}
	if e.handedOver && e.Refund > 0 {
		if err := old.handOver(ctx, refund.ID); err != nil && !errors.Is(err, errNothingToHandOver) {
			return err
		}
	}
	_, err = b.tx.Exec(ctx, `
		WITH e AS (UPDATE exchanges SET refund_id = $3 WHERE booking_id = $1 RETURNING seats, value)
		INSERT INTO events (type, booking_id, show_id, data)
		SELECT CASE own.id WHEN $1 THEN 'exchange.received' ELSE 'exchange.passed_on' END, own.id, own.show_id,
		       jsonb_build_object('booking_id', other.id, 'reference', other.reference, 'seats', e.seats, 'amount', e.value)
		FROM e, bookings own JOIN bookings other ON other.id <> own.id WHERE own.id IN ($1, $2) AND other.id IN ($1, $2) ORDER BY own.id = $1`,
		b.ID, old.ID, refund.ID)
	return err
}

// takeValue writes the value's tenders anew, because a refund or an exchange of
// the old booking's other tickets may have emptied those that the hold drew on.
func (b *locked) takeValue(ctx context.Context, value bill.Tenders) error {
	if _, err := b.tx.Exec(ctx, `DELETE FROM tenders WHERE booking_id = $1 AND from_tender_id IS NOT NULL`, b.ID); err != nil {
		return err
	}
	return b.addTenders(ctx, value)
}

// takeKeptSeats takes two steps, so that each booking's history has its own. A block that waits for a seat goes on waiting.
func (b *locked) takeKeptSeats(ctx context.Context) error {
	_, err := b.tx.Exec(ctx, `UPDATE show_seats SET state = 'available', booking_id = NULL WHERE show_id = $1 AND seat = ANY($2)`, b.ShowID, b.KeptSeats)
	if err != nil {
		return err
	}
	_, err = b.tx.Exec(ctx, `UPDATE show_seats SET state = 'held', booking_id = $3, held_until = $4 WHERE show_id = $1 AND seat = ANY($2)`,
		b.ShowID, b.KeptSeats, b.ID, b.ExpiresAt)
	return err
}

// RefundRow is a row of a refund, with the booking whose workflow pays it.
type RefundRow struct {
	ID, BookingID string
	Paid          bool
}

// RefundRows finds what staff mean by a refund of a booking: that row or, for a head
// that moves no money, its parts. Of several, those that are paid are left out.
func (s *Store) RefundRows(ctx context.Context, bookingID, refundID string) ([]RefundRow, error) {
	return db.All[RefundRow](ctx, s.pool, `
		SELECT id, booking_id, status = 'succeeded' AS paid FROM refunds WHERE id = ANY ((SELECT refunds_concerning($1))::text[])
		AND (id = $2 OR part_of = (SELECT id FROM refunds WHERE id = $2 AND (payment_id IS NULL OR amount = 0)))
		ORDER BY status = 'succeeded', payment_id IS NULL OR amount = 0 FETCH FIRST ROW WITH TIES`, bookingID, refundID)
}
