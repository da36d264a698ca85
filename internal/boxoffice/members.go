package boxoffice

import (
	"context"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/store"
)

// FindMember is for a cinema's cashiers and the keys that sell there. Nobody serves themselves.
func (o *Office) FindMember(ctx context.Context, caller auth.Caller, cinemaID, typed string) (store.FoundMember, error) {
	if !caller.SellsAt(cinemaID) {
		return store.FoundMember{}, problem.Forbidden("forbidden", "Only those who sell at that cinema can name a member.")
	}
	member, err := o.Store.FindMember(ctx, cinemaID, typed)
	if member.ID == caller.ID {
		return store.FoundMember{}, problem.Invalid("own_membership", "member", "That is your own account. Ask a colleague to make the sale.")
	}
	return member, err
}

// withMember says whose sale at the counter an order is, and refuses points that are not the caller's to spend.
func (o *Office) withMember(ctx context.Context, caller auth.Caller, order booking.Order) (_ booking.Order, err error) {
	switch {
	case order.Member != "" && order.Channel != booking.Counter:
		return order, problem.Invalid("invalid_request", "member", "Only a sale at the counter names a member. Online, the member signs in.")
	case order.Member != "":
		order, err = o.nameMember(ctx, caller, order)
	case order.Replaces != nil && order.Channel == booking.Counter:
		order.MemberID, err = o.Store.NamedMember(ctx, order.Replaces.BookingID)
	}
	// An exchange is its customer's even when staff, or a mailed link, make it.
	own := order.Channel == booking.Online && order.CustomerID == caller.ID && caller.OnlyBooking == ""
	if err == nil && order.Points > 0 && !own && order.PayCode == nil {
		err = store.ErrPayCodeRequired
	}
	return order, err
}

func (o *Office) nameMember(ctx context.Context, caller auth.Caller, order booking.Order) (booking.Order, error) {
	cinemaID, err := o.Store.CinemaOfShow(ctx, order.ShowID)
	if err != nil {
		return order, err
	}
	member, err := o.FindMember(ctx, caller, cinemaID, order.Member)
	order.Member, order.MemberID, order.PayCode = "", member.ID, member.PayCode
	return order, err
}
