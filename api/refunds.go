package api

import (
	"cmp"
	"context"
	"net/http"
	"strings"
	"unicode"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/store"
)

type refundQuoteInput struct {
	ID    string `path:"id" maxLength:"64"`
	Seats string `query:"seats" maxLength:"8000" doc:"Separated by commas. None means all that are left."`
}

type refundInput struct {
	ID   string `path:"id" maxLength:"64"`
	Key  string `header:"Idempotency-Key" maxLength:"255" doc:"The same key and body give the same refund."`
	Body *refundRequest
}

type refundRequest struct {
	Seats      []string `json:"seats,omitempty" maxItems:"5000" doc:"None means all that are left."`
	AcceptFee  bool     `json:"accept_fee,omitempty" doc:"Agrees to the fee in the refund's quote."`
	HandedOver bool     `json:"handed_over,omitempty" doc:"Staff, or the key that sold it, are paying back what was paid in person. That part is settled at once, in the caller's shift."`
}

type byRefundID struct {
	ID       string `path:"id" maxLength:"64"`
	RefundID string `path:"refund_id" maxLength:"64"`
}

type staffNote struct {
	Note string `json:"note,omitempty" maxLength:"1000" doc:"What was done, for the books."`
}

type settleRefundInput struct {
	ID       string `path:"id" maxLength:"64"`
	RefundID string `path:"refund_id" maxLength:"64"`
	Body     *settlement
}

type settlement struct {
	Note               string `json:"note,omitempty" maxLength:"1000" doc:"What was done, for the books."`
	ProviderWillNotPay bool   `json:"provider_will_not_pay,omitempty" doc:"Settles a refund that is still pending and needs attention. If the provider pays it after all, the customer has it twice."`
	IfOwed             bool   `json:"if_owed,omitempty" doc:"Refuses a refund that is settled already, even by the caller and with the same note. Without it, such a repeat succeeds and changes nothing."`
}

type closePaymentInput struct {
	ID        string `path:"id" maxLength:"64"`
	PaymentID string `path:"payment_id" maxLength:"64"`
}

type resolveReversalInput struct {
	ID         string `path:"id" maxLength:"64"`
	ReversalID string `path:"reversal_id" maxLength:"64"`
	Body       *staffNote
}

type cancelShowRequest struct {
	Reason string `json:"reason,omitempty" maxLength:"500" doc:"Customers see it."`
	DryRun bool   `json:"dry_run,omitempty" doc:"Only count the bookings and add up the refunds."`
}

// orEmpty reads a body that may be left out.
func orEmpty[T any](body *T) T { return *cmp.Or(body, new(T)) }

func (s *server) refundRoutes() {
	route(s, op{route: "GET /v1/bookings/{id}/refund-quote", id: "quote-refund", summary: "Say what a refund would pay", access: customer},
		func(ctx context.Context, in *refundQuoteInput) (booking.RefundQuote, error) {
			seats := strings.FieldsFunc(in.Seats, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;，、", r) })
			return s.Office.QuoteRefund(ctx, callerOf(ctx), in.ID, seats)
		})

	route(s, op{route: "POST /v1/bookings/{id}/refunds", id: "create-refund", summary: "Refund some or all tickets",
		access: customer, namesSeats: true, status: http.StatusAccepted, refuses: refusals{409: "nothing_to_hand_over"}},
		func(ctx context.Context, in *refundInput) (booking.Refund, error) {
			body := orEmpty(in.Body)
			return s.Office.Refund(ctx, callerOf(ctx), in.ID, body.Seats, body.AcceptFee, body.HandedOver, in.Key)
		})

	route(s, op{route: "POST /v1/bookings/{id}/refunds/{refund_id}/retry", id: "retry-refund", summary: "Send a failed refund again",
		access: staff(auth.Support), status: http.StatusAccepted},
		func(ctx context.Context, in *byRefundID) (booking.Refund, error) {
			return s.Office.RetryRefund(ctx, callerOf(ctx), in.ID, in.RefundID)
		})

	route(s, op{route: "POST /v1/bookings/{id}/refunds/{refund_id}/settle", id: "settle-refund",
		summary: "Record a failed or counter refund as paid by hand", access: staff(auth.Support, auth.Cashier)},
		func(ctx context.Context, in *settleRefundInput) (booking.Refund, error) {
			how := orEmpty(in.Body)
			return s.Office.SettleRefund(ctx, callerOf(ctx), in.ID, in.RefundID, how.Note, how.ProviderWillNotPay, how.IfOwed)
		})

	route(s, op{route: "POST /v1/bookings/{id}/payments/{payment_id}/close", id: "close-payment",
		summary: "Give up on a payment that its provider can no longer be asked about", access: staff(auth.Support)},
		func(ctx context.Context, in *closePaymentInput) (booking.Booking, error) {
			return s.Office.ClosePayment(ctx, callerOf(ctx), in.ID, in.PaymentID)
		})

	route(s, op{route: "POST /v1/bookings/{id}/reversals/{reversal_id}/resolve", id: "resolve-reversal",
		summary: "Record that a refund or dispute made at the provider is dealt with", access: staff(auth.Support)},
		func(ctx context.Context, in *resolveReversalInput) (booking.Booking, error) {
			return s.Office.ResolveReversal(ctx, callerOf(ctx), in.ID, in.ReversalID, orEmpty(in.Body).Note)
		})

	route(s, op{route: "POST /v1/shows/{id}/cancel", id: "cancel-show", summary: "Cancel a show and refund every booking",
		access: staff(auth.Operator, auth.Support), status: http.StatusAccepted},
		weighing(func(ctx context.Context, by auth.Caller, id string, body *cancelShowRequest) (store.Cancellation, error) {
			if orEmpty(body).DryRun {
				return s.Office.Cancellation(ctx, by, id)
			}
			return s.Office.CancelShow(ctx, by, id, orEmpty(body).Reason)
		}))

	route(s, op{route: "GET /v1/shows/{id}/cancellation", id: "get-cancellation", summary: "Read how far a show's cancellation has come",
		access: staff(auth.Operator, auth.Support)},
		asCaller(s.Office.Cancellation))
}
