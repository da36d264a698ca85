package support

import (
	"context"
	"time"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/rules/booking"
)

// BookingDetails is what staff see of a booking, and its customer doesn't.
type BookingDetails struct {
	AccountEmail string            `json:"account_email" doc:"The address of the customer's account. It is empty for a guest and for a counter sale."`
	SoldByKey    bool              `json:"sold_by_key,omitempty" doc:"Its seller is a program, which holds the money and pays its refunds back."`
	Payments     []PaymentDetails  `json:"payments" nullable:"false" doc:"Every attempt to pay, oldest first."`
	Refunds      []RefundDetails   `json:"refunds" nullable:"false"`
	Goodwill     []GoodwillDetails `json:"goodwill,omitempty"`
	Reversals    []ReversalDetails `json:"reversals" nullable:"false" doc:"Refunds, disputes and inquiries that started at the provider."`
	Attention    []AttentionItem   `json:"attention" nullable:"false" db:"-"`
	WorkflowURL  string            `json:"workflow_url,omitempty" db:"-" doc:"The booking's workflow in Temporal UI."`
}

// PaymentDetails is one attempt to pay, with the ids that find it at its provider.
type PaymentDetails struct {
	ID             string         `json:"id"`
	Provider       string         `json:"provider"`
	Method         string         `json:"method"`
	Status         payment.Status `json:"status" enum:"creating,open,processing,paid,closed"`
	ProviderRef    string         `json:"provider_ref" doc:"The provider's id for the checkout."`
	TransactionRef string         `json:"transaction_ref" doc:"The provider's id for the money."`
	Amount         int64          `json:"amount" doc:"What was asked."`
	Currency       string         `json:"currency"`
	PaidAmount     int64          `json:"paid_amount" doc:"What the provider took."`
	PaidCurrency   string         `json:"paid_currency"`
	PaidAt         *time.Time     `json:"paid_at" doc:"By the provider's clock."`
}

// RefundDetails is a refund, and how it was paid.
type RefundDetails struct {
	booking.Refund
	Currency    string     `json:"currency" doc:"Money goes back in the currency that it came in."`
	ProviderRef string     `json:"provider_ref"`
	FinishedAt  *time.Time `json:"finished_at"`
	ByHand      bool       `json:"by_hand" doc:"It was paid outside the provider."`
	SettledBy   string     `json:"settled_by" doc:"The name of whoever recorded it as paid by hand."`
	Note        string     `json:"note"`
}

// GoodwillDetails is who gave a refund as goodwill, and why.
type GoodwillDetails struct {
	RefundID   string    `json:"refund_id"`
	Amount     int64     `json:"amount"`
	Reason     string    `json:"reason"`
	GivenBy    string    `json:"given_by" doc:"The name of whoever gave it."`
	GiftCardID string    `json:"gift_card_id,omitempty" doc:"The card that was opened for it."`
	CreatedAt  time.Time `json:"created_at"`
}

// ReversalDetails is money that went back, or may go back, without usher.
type ReversalDetails struct {
	ID          string          `json:"id"`
	Kind        string          `json:"kind" enum:"refund,dispute"`
	Outcome     payment.Outcome `json:"outcome" enum:"inquiry,dismissed,contested,won,lost" doc:"The money is gone while it is contested or lost."`
	Status      string          `json:"status" enum:"open,resolved"`
	Amount      int64           `json:"amount"`
	Currency    string          `json:"currency"`
	ProviderRef string          `json:"provider_ref"`
	ResolvedBy  string          `json:"resolved_by" doc:"The name of whoever last marked it as resolved."`
	Note        string          `json:"note"`
}

const (
	// reversalsConcerning are those of the payments of the booking $1, and of earlier ones whose money an exchange has passed on to it.
	reversalsConcerning = `ARRAY(SELECT id FROM reversals WHERE booking_id = ANY ((SELECT linked_bookings($1))::text[])
		AND (booking_id = $1 OR payment_id IN (SELECT payment_id FROM tenders WHERE booking_id = $1)))`
	// saysNothing is true of a refund's row r that leaves all to its parts, or to an exchange.
	saysNothing = `r.amount + r.fee + r.booking_fee = 0 AND (r.reason = 'exchanged' OR EXISTS (SELECT FROM refunds WHERE part_of = r.id))`
)

// Details reads a booking that the caller has been found to be staff of.
func (d *Desk) Details(ctx context.Context, bookingID string) (BookingDetails, error) {
	details, err := db.One[BookingDetails](ctx, d.pool, "booking", `
		WITH deeds AS (
			SELECT DISTINCT ON (data->>'id') data->>'id' AS subject_id, actor_name(actor_id) FROM events
			WHERE booking_id = ANY ((SELECT linked_bookings($1))::text[]) AND (type = 'reversal.resolved' AND source = 'staff' OR type = 'refund.succeeded' AND data @> '{"by_hand": true}')
			ORDER BY data->>'id', id DESC
		)
		SELECT coalesce((SELECT email FROM users WHERE id = b.customer_id), '') AS account_email, EXISTS (SELECT FROM api_keys WHERE id = b.seller_id) AS sold_by_key,
		       (SELECT coalesce(json_agg(p ORDER BY created_at), '[]') FROM (
		            SELECT *, terms->>'method' AS method FROM payments WHERE booking_id = $1) p) AS payments,
		       (SELECT coalesce(json_agg(r ORDER BY created_at), '[]') FROM (
		            SELECT r.*, coalesce(nullif(p.paid_currency, ''), b.currency) AS currency, actor_name AS settled_by
		            FROM refunds r LEFT JOIN payments p ON p.id = r.payment_id LEFT JOIN deeds ON subject_id = r.id
		            WHERE r.id = ANY ((SELECT refunds_concerning($1))::text[]) AND NOT (`+saysNothing+`)) r) AS refunds,
		       (SELECT json_agg(g ORDER BY created_at) FROM (
		            SELECT id AS refund_id, w.amount, r.goodwill_reason AS reason, actor_name(r.given_by) AS given_by, r.created_at,
		                   CASE WHEN r.to_new_card THEN r.account_id END AS gift_card_id
		            FROM refunds r JOIN whole_refunds w USING (id) WHERE r.booking_id = $1 AND r.reason = 'goodwill') g) AS goodwill,
		       (SELECT coalesce(json_agg(v ORDER BY created_at), '[]') FROM (
		            SELECT v.*, v.ref AS provider_ref, coalesce(nullif(p.paid_currency, ''), b.currency) AS currency, actor_name AS resolved_by
		            FROM reversals v JOIN payments p ON p.id = v.payment_id LEFT JOIN deeds ON subject_id = v.id
		            WHERE v.id = ANY (`+reversalsConcerning+`)) v) AS reversals
		FROM bookings b WHERE b.id = $1`, bookingID)
	if err != nil {
		return details, err
	}
	items, err := d.attention(ctx, `a.booking_id = ANY ((SELECT linked_bookings($1))::text[])
		AND (a.booking_id = $1 OR a.subject_id = ANY (refunds_concerning($1) || `+reversalsConcerning+`)) ORDER BY a.since, a.subject_id`, bookingID)
	details.Attention, details.WorkflowURL = append([]AttentionItem{}, items...), d.workflowURL(bookingID)
	return details, err
}
