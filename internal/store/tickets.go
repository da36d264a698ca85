package store

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/rules/booking"
)

// lockTickets keeps the door from admitting one that is about to be void.
func (b *locked) lockTickets(ctx context.Context) ([]booking.Ticket, error) {
	return ticketsWithLines(ctx, b.tx, b.ID, "FOR NO KEY UPDATE")
}

// lockLiveTickets locks all of a booking's tickets, and returns those that are not void.
func (b *locked) lockLiveTickets(ctx context.Context) ([]booking.Ticket, error) {
	tickets, err := b.lockTickets(ctx)
	if err != nil {
		return nil, err
	}
	return booking.PickTickets(tickets, nil)
}

// ticketsWithLines reads a booking's tickets, each with what is left of its lines.
func ticketsWithLines(ctx context.Context, q db.Querier, bookingID, lock string) ([]booking.Ticket, error) {
	tickets, err := db.All[booking.Ticket](ctx, q, `
		SELECT id, number, seat, price, code, status FROM tickets WHERE booking_id = $1 ORDER BY number `+lock, bookingID)
	if err != nil {
		return nil, err
	}
	lines, err := linesLeft(ctx, q, bookingID)
	byTicket := lines.ByTicket()
	for i, ticket := range tickets {
		tickets[i].Lines = byTicket[ticket.Number]
	}
	return tickets, err
}

// UseTickets records that valid tickets have admitted people. The caller has locked them.
func UseTickets(ctx context.Context, tx pgx.Tx, byUserID string, at time.Time, ids ...string) error {
	_, err := tx.Exec(ctx, `UPDATE tickets SET status = 'used', used_at = $2, used_by = $3 WHERE id = ANY($1) AND status = 'valid'`, ids, at, byUserID)
	return err
}

// UnuseTicket makes a used ticket valid again.
func UnuseTicket(ctx context.Context, tx pgx.Tx, id string) error {
	_, err := tx.Exec(ctx, `UPDATE tickets SET status = 'valid', used_at = NULL, used_by = NULL WHERE id = $1 AND status = 'used'`, id)
	return err
}

// UnuseTickets takes back UseTickets. A ticket that has since admitted someone else stays used.
func UnuseTickets(ctx context.Context, tx pgx.Tx, ids []string, usedAt time.Time) error {
	_, err := tx.Exec(ctx, `UPDATE tickets SET status = 'valid', used_at = NULL, used_by = NULL WHERE id = ANY($1) AND status = 'used' AND used_at = $2`, ids, usedAt)
	return err
}

// ReissueTickets gives new codes to the live tickets of a booking that the caller has locked.
func ReissueTickets(ctx context.Context, tx pgx.Tx, bookingID string) error {
	ids, err := db.Column[string](ctx, tx, `SELECT id FROM tickets WHERE booking_id = $1 AND status <> 'void'`, bookingID)
	if len(ids) == 0 {
		return err
	}
	codes := make([]string, len(ids))
	for i := range codes {
		codes[i] = booking.NewTicketCode()
	}
	_, err = tx.Exec(ctx, `
		WITH whole_group AS (UPDATE bookings SET group_code = $4 WHERE id = $3 AND group_code IS NOT NULL)
		UPDATE tickets t SET code = fresh.code FROM unnest($1::text[], $2::text[]) AS fresh (id, code) WHERE t.id = fresh.id`,
		ids, codes, bookingID, booking.NewTicketCode())
	if err != nil {
		return err
	}
	return LogEvent(ctx, tx, bookingID, "tickets.reissued", nil)
}

// ResendTickets queues a message with the tickets, or the gift card, of a booking that the caller has locked.
func ResendTickets(ctx context.Context, tx pgx.Tx, bookingID string) error {
	if err := tell(ctx, tx, bookingID, "tickets_resent", nil); err != nil {
		return err
	}
	if err := tellRecipient(ctx, tx, bookingID); err != nil {
		return err
	}
	return LogEvent(ctx, tx, bookingID, "tickets.resent", nil)
}
