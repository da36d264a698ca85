package boxoffice

import (
	"context"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/rules/seating"
)

// exchange is a caller's wish to replace tickets of a booking that they may see. It is nil for any other order.
type exchange struct {
	old    booking.Booking
	caller auth.Caller
	by     booking.Exchanger
}

func (o *Office) exchangeOf(ctx context.Context, caller auth.Caller, replaces *booking.Replaces) (*exchange, error) {
	if replaces == nil {
		return nil, nil
	}
	old, err := o.Booking(ctx, caller, replaces.BookingID)
	if err != nil {
		return nil, err
	}
	e := &exchange{old: old, caller: caller, by: booking.ExchangedByCustomer}
	switch {
	case isSupport(caller, old):
		e.by = booking.ExchangedBySupport
	case mayPayOut(caller, old) && !caller.IsKey():
		e.by = booking.ExchangedByCashier
	case old.Channel == booking.Counter && !caller.IsKey():
		return nil, problem.Conflict("exchange_closed", "The cinema's staff made this booking, and only they can exchange it.")
	}
	return e, nil
}

// AsExchange makes an order to be quoted the exchange that its caller could book.
func (o *Office) AsExchange(ctx context.Context, caller auth.Caller, order booking.Order) (booking.Order, error) {
	e, err := o.exchangeOf(ctx, caller, order.Replaces)
	if e == nil {
		return order, err
	}
	return order.Replacing(e.old, e.by), nil
}

// apply takes an order that has its payment. A link can't send the new tickets anywhere else.
func (e *exchange) apply(order booking.Order) (booking.Order, error) {
	if e == nil {
		return order, nil
	}
	if order.Provider == payment.InPerson && order.Terms.Method == booking.Complimentary {
		return order, problem.Invalid("unknown_payment_method", "payment.method", "An exchange's difference is paid in cash or by card.")
	}
	if order.PayBy != "" {
		return order, problem.Invalid("invalid_request", "pay_by", "An exchange is paid at once, so it takes no pay_by.")
	}
	if order.Replaces.HandedOver && !e.by.IsStaff() {
		return order, errMayNotPayOut
	}
	order.ExchangerID = e.caller.ID
	if order.ByLinkOf = e.caller.OnlyBooking; order.ByLinkOf != "" {
		order.Contact = booking.Contact{}
	}
	// A cashier sees only bookings that have a seller.
	if order.SellerID == "" && (e.old.Channel == booking.Counter || e.by == booking.ExchangedByCashier) {
		order = order.HeldBy(e.caller.ID)
	}
	return order.Replacing(e.old, e.by), nil
}

// requireTender refuses a seller's hold that nobody could pay, since only a key records its tender later.
func (e *exchange) requireTender(order booking.Order, due int64) error {
	if e == nil || due == 0 || order.Provider != "" || e.caller.IsKey() {
		return nil
	}
	return problem.Invalid("unknown_provider", "payment.provider", "This difference is paid at the counter, so its provider is %s.", payment.InPerson)
}

func (e *exchange) isByStaff() bool { return e != nil && e.by.IsStaff() }

// admit tells the entrance which seats of the show the caller has already. Those are
// not taken for them, and they need not queue for as many others.
func (e *exchange) admit(v *visit) {
	if e == nil || e.old.ShowID != v.order.ShowID {
		return
	}
	if v.own = seating.Among(e.old.Seats, v.order.Replaces.Seats); len(v.own) > 0 {
		return
	}
	for _, ticket := range e.old.Tickets {
		if ticket.Status != booking.Void {
			v.own = append(v.own, ticket.Seat)
		}
	}
}
