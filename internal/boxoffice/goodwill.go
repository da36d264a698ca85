package boxoffice

import (
	"context"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/base/tidy"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/store"
)

// GiveGoodwill has support return a part of what was paid. The tickets stay valid.
func (o *Office) GiveGoodwill(ctx context.Context, caller auth.Caller, request store.GoodwillRequest, key string) (booking.Refund, error) {
	request.ID, request.Reason = idFor(key, "goodwill", request.BookingID), tidy.Line(request.Reason)
	return o.changeRefund(ctx, caller, request.BookingID, request.ID, asSupport(caller, func() error {
		if request.Reason == "" {
			return problem.Invalid("reason_required", "reason", "Say why the goodwill is given.")
		}
		return o.Store.GiveGoodwill(ctx, request)
	}))
}

// ShowGoodwillCode gives a new code to a booking's customer. Staff get none here: they replace the card, which leaves their name.
func (o *Office) ShowGoodwillCode(ctx context.Context, caller auth.Caller, id, refundID string) (store.BoughtCode, error) {
	b, err := o.Booking(ctx, caller, id)
	if err != nil {
		return store.BoughtCode{}, err
	}
	if caller.ID != b.Parties().CustomerID {
		return store.BoughtCode{}, problem.Forbidden("forbidden", "Only the booking's customer sees this gift card's code.")
	}
	return o.Store.ShowGoodwillCode(ctx, id, refundID)
}
