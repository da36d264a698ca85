package boxoffice

import (
	"context"
	"slices"
	"strings"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/base/tidy"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/store"
)

// refuseGroup keeps out of the entrance an order that only staff could place, so that it claims no seat.
func (o *Office) refuseGroup(ctx context.Context, order booking.Order) error {
	switch {
	case order.ByStaff:
		return nil
	case order.PayBy != "":
		return problem.Forbidden("forbidden", "Only a cashier can reserve seats until a date.")
	case order.Size() <= booking.PartySeats:
		return nil
	}
	limit, err := o.Store.SeatLimit(ctx, order.ShowID)
	if err != nil {
		return err
	}
	return order.CheckSize(limit)
}

// keepsReservation reports whether the booking is a reservation, and the caller one of the staff who look after it.
func keepsReservation(caller auth.Caller, b booking.Booking) bool {
	return b.Reservation != nil && caller.Can(b.Show.CinemaID, auth.Cashier, auth.Support)
}

// payReservation records money that a cashier has taken, or a transfer that support too may have seen.
func (o *Office) payReservation(ctx context.Context, caller auth.Caller, b booking.Booking, choice payment.Choice, key string) error {
	taken := store.TakenPayment{ID: idFor(key, "tender", b.ID, caller.ID), Tender: choice.Method}
	roles := []auth.Role{auth.Cashier}
	if choice.Method == booking.Transfer {
		// Two people who record one transfer must not make it two.
		taken.Reference, roles = tidy.Line(choice.Reference), append(roles, auth.Support)
		taken.ID = booking.Digest("transfer", b.ID, strings.Join(strings.Fields(strings.ToLower(taken.Reference)), ""))
	}
	switch err := caller.Require(b.Show.CinemaID, roles...); {
	case err != nil:
		return err
	case choice.Method == booking.Transfer && taken.Reference == "":
		return problem.Invalid("reference_required", "reference", "Give the transfer's reference from the bank statement.")
	case choice.Method != booking.Transfer && !slices.Contains(booking.PaidTenders, choice.Method):
		return problem.Invalid("unknown_payment_method", "method", "Say how the organiser paid: %s or %s.", strings.Join(booking.PaidTenders, ", "), booking.Transfer)
	}
	return o.Store.PayReservation(ctx, b.ID, taken)
}

// MovePayBy gives an open reservation another deadline, and tells its organiser.
func (o *Office) MovePayBy(ctx context.Context, caller auth.Caller, id, payBy string) (booking.Booking, error) {
	return o.change(ctx, caller, id, func(b booking.Booking) error {
		if err := caller.Require(b.Show.CinemaID, auth.Cashier, auth.Support); err != nil {
			return err
		}
		return o.Store.MovePayBy(ctx, id, payBy)
	})
}
