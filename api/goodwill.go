package api

import (
	"context"
	"net/http"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/store"
)

type goodwillInput struct {
	ID   string `path:"id" maxLength:"64"`
	Key  string `header:"Idempotency-Key" maxLength:"255" doc:"The same key and body give the same refund."`
	Body goodwillRequest
}

type goodwillRequest struct {
	Amount     int64  `json:"amount" minimum:"1" doc:"At most what is left of the tickets that aren't void. Cash is rounded to whole coins."`
	Reason     string `json:"reason" maxLength:"500" doc:"Only staff see it."`
	As         string `json:"as,omitempty" enum:"refund,gift_card" doc:"A refund, which is the default, goes back the way it was paid. gift_card opens a new card."`
	HandedOver bool   `json:"handed_over,omitempty" doc:"As in a refund."`
}

func (s *server) goodwillRoutes() {
	route(s, op{route: "POST /v1/bookings/{id}/goodwill", id: "give-goodwill", summary: "Give back a part of the money, and leave the tickets valid",
		access: staff(auth.Support), status: http.StatusAccepted, refuses: refusals{
			409: "goodwill_too_large exchange_in_progress not_paid no_tickets already_refunded payment_reversed nothing_to_hand_over database_restored",
			422: "reason_required less_than_a_coin",
		}},
		func(ctx context.Context, in *goodwillInput) (booking.Refund, error) {
			return s.Office.GiveGoodwill(ctx, callerOf(ctx), store.GoodwillRequest{
				BookingID: in.ID, Amount: in.Body.Amount, Reason: in.Body.Reason, AsCard: in.Body.As == "gift_card", HandedOver: in.Body.HandedOver,
			}, in.Key)
		})

	// No reply is kept, so no code is stored.
	route(s, op{route: "POST /v1/bookings/{id}/refunds/{refund_id}/gift-card-codes", id: "show-goodwill-code",
		summary: "Make one more code for a gift card that was given as goodwill",
		access:  customer, status: http.StatusCreated, repeatable: true, refuses: refusals{409: "no_gift_card gift_card_replaced too_many_codes"}},
		func(ctx context.Context, in *byRefundID) (store.BoughtCode, error) {
			return s.Office.ShowGoodwillCode(ctx, callerOf(ctx), in.ID, in.RefundID)
		})
}
