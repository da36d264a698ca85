package support

import (
	"context"
	"time"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/page"
)

// AttentionItem is one thing that needs a person.
type AttentionItem struct {
	Kind        string    `json:"kind" enum:"refund,payment,reversal,overdue,restored,unknown_payment,message,door"`
	SubjectID   string    `json:"subject_id" doc:"The id of the refund, payment, reversal, booking, message, ticket or database."`
	Code        string    `json:"code" enum:"short_balance,keys_refused,provider_unreachable,provider_refuses,payment_not_closing,payment_unknown,wrong_amount,payment_reversed,pay_by_hand,seller_pays,refund_failed,refund_stuck,refund_not_paid,no_worker,inquiry,dispute,dispute_lost,dispute_won,refund_at_provider,restored,unknown_payment,message_failing,message_given_up,admitted_twice,admitted_void,admitted_old_code,admitted_wrong_show" doc:"Names the cause, so that a page can word it."`
	Cause       string    `json:"cause"`
	Since       time.Time `json:"since"`
	Amount      int64     `json:"amount" doc:"The money at stake."`
	Currency    string    `json:"currency"`
	BookingID   string    `json:"booking_id" doc:"Empty, like the reference, show and cinema, for what concerns no booking."`
	Reference   string    `json:"reference"`
	ShowID      string    `json:"show_id"`
	Seat        string    `json:"seat,omitempty" doc:"The seat of a ticket that an offline door admitted."`
	CinemaID    string    `json:"cinema_id"`
	WorkflowURL string    `json:"workflow_url,omitempty" db:"-" doc:"The booking's workflow in Temporal UI."`
}

// Attention lists what needs a person at some cinemas (nil for all), the longest wait first.
// What belongs to no cinema is listed only for all, but a restore stops every cinema.
func (d *Desk) Attention(ctx context.Context, cinemas []string, paging page.Request) (page.List[AttentionItem], error) {
	var since time.Time
	var subject string
	if err := paging.After(&since, &subject); err != nil {
		return page.List[AttentionItem]{}, err
	}
	items, err := d.attention(ctx, `($1::text[] IS NULL OR b.cinema_id = ANY($1) OR a.kind = 'restored') AND (a.since, a.subject_id) > ($2, $3)
		ORDER BY a.since, a.subject_id LIMIT $4`, cinemas, since, subject, paging.Limit+1)
	return page.Of(paging, items, func(a AttentionItem) []any { return []any{a.Since, a.SubjectID} }), err
}

func (d *Desk) attention(ctx context.Context, where string, args ...any) ([]AttentionItem, error) {
	items, err := db.All[AttentionItem](ctx, d.pool, `
		SELECT a.kind, a.subject_id,
		       CASE WHEN a.code = 'dispute' AND (SELECT outcome FROM reversals WHERE id = a.subject_id) = 'lost' THEN 'dispute_lost' ELSE a.code END AS code,
		       coalesce(a.cause, '') AS cause, a.since, coalesce(a.booking_id, '') AS booking_id,
		       coalesce(b.reference, '') AS reference,
		       coalesce((SELECT nullif(p.paid_currency, '') FROM refunds r JOIN payments p ON p.id = r.payment_id WHERE r.id = a.subject_id),
		                b.currency, u.currency, '') AS currency,
		       coalesce(b.show_id, '') AS show_id, coalesce(b.cinema_id, '') AS cinema_id,
		       coalesce((SELECT seat FROM tickets WHERE a.kind = 'door' AND id = a.subject_id), '') AS seat,
		       CASE a.kind WHEN 'refund' THEN (SELECT amount FROM refunds WHERE id = a.subject_id)
		                   WHEN 'reversal' THEN (SELECT amount FROM reversals WHERE id = a.subject_id)
		                   WHEN 'message' THEN 0 WHEN 'door' THEN 0
		                   ELSE coalesce(b.total, u.amount, 0) END AS amount
		FROM attention a LEFT JOIN bookings b ON b.id = a.booking_id
		LEFT JOIN unknown_payments u ON a.kind = 'unknown_payment' AND u.id = a.subject_id
		WHERE `+where, args...)
	for i := range items {
		items[i].WorkflowURL = d.workflowURL(items[i].BookingID)
	}
	return items, err
}
