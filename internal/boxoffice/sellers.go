package boxoffice

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/rules/booking"
)

// isSeller reports whether a key or staff mean to take the money themselves. submit checks their right to.
func isSeller(caller auth.Caller, request booking.Request) bool {
	return caller.IsKey() || len(caller.Grants) > 0 && (request.Payment.Clean().Provider == payment.InPerson || request.PayBy != "")
}

// countsAgainst is whose limit on unpaid seats a hold uses up, given the client's address. A selling key has
// one wherever it calls from. The customers of a key are known people, who each have only their own cap.
func countsAgainst(caller auth.Caller, address string) string {
	switch {
	case address == "" || caller.Key.ID == "":
		return address
	case caller.IsKey():
		return booking.KeyAddress + caller.ID
	}
	return ""
}

// withPayment says who takes an order's money. A key that names no payment holds first, and records its tender later.
func (o *Office) withPayment(order booking.Order, caller auth.Caller, request booking.Request) (_ booking.Order, err error) {
	choice := request.Payment
	if order.PayBy != "" {
		if order = order.ReservedBy(caller.ID); request.ReservesWithCheckout() {
			order.Provider, order.Terms, err = o.choose(choice, order.ID)
		}
		return order, err
	}
	if caller.IsKey() {
		if choice.Provider == "" && choice.Method == "" {
			return order.HeldBy(caller.ID), nil
		}
		tender, err := tenderOfKey(choice)
		return order.SoldBy(caller.ID, tender), err
	}
	if order.Provider, order.Terms, err = o.choose(choice, order.ID); order.Provider == payment.InPerson {
		order = order.SoldBy(caller.ID, order.Terms.Method)
	}
	return order, err
}

// mayOrderAt refuses a cinema where the caller can't place the order.
func mayOrderAt(caller auth.Caller, order booking.Order, cinemaID string) error {
	if !caller.Key.Covers(cinemaID) {
		return problem.Forbidden("forbidden", "The API key is not for that cinema.")
	}
	// An exchange that takes no money needs only the right to the old booking.
	if order.SellerID == "" || caller.IsKey() || order.Replaces != nil && order.Provider == "" {
		return nil
	}
	return caller.Require(cinemaID, auth.Cashier)
}

func tenderOfKey(choice payment.Choice) (string, error) {
	switch {
	case cmp.Or(choice.Provider, payment.InPerson) != payment.InPerson:
		return "", problem.Invalid("unknown_provider", "payment.provider", "A key that sells takes the money itself, so its provider is %s.", payment.InPerson)
	case choice.Method == booking.Complimentary:
		return "", problem.Forbidden("forbidden", "An API key can't issue complimentary tickets.")
	case !slices.Contains(booking.PaidTenders, choice.Method):
		return "", problem.Invalid("unknown_payment_method", "payment.method", "Say how the customer paid: %s.", strings.Join(booking.PaidTenders, " or "))
	}
	return choice.Method, nil
}

// recordTender pays for a booking that has a seller. Only a key holds before it sells.
func (o *Office) recordTender(ctx context.Context, caller auth.Caller, b booking.Booking, choice payment.Choice) error {
	if !caller.IsKey() {
		return problem.Conflict("not_held", "Its seller takes the money for this booking, so there is nothing to pay here.")
	}
	tender, err := tenderOfKey(choice)
	if err != nil {
		return err
	}
	return o.Store.RecordTender(ctx, b.ID, tender)
}
