package boxoffice

import (
	"context"
	"log/slog"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/rules/booking"
)

// Reseat moves some of a party to other seats of its show, at no charge.
func (o *Office) Reseat(ctx context.Context, caller auth.Caller, id string, moves map[string]string) (booking.Booking, error) {
	return o.change(ctx, caller, id, func(b booking.Booking) error {
		// A cashier also sees what they have bought themselves, which is no sale of the counter.
		if err := caller.Require(b.Show.CinemaID, auth.Support); err != nil && (b.SellerID == "" || !caller.Can(b.Show.CinemaID, auth.Cashier)) {
			return err
		}
		return o.Store.Reseat(ctx, id, moves)
	})
}

// WakeEnded has the workflows of bookings that an edit has ended pay their refunds and close their payments.
func (o *Office) WakeEnded(ctx context.Context, ids []string) {
	for i, id := range ids {
		if err := o.wake(ctx, id, o.Workflows.SignalChange); err != nil {
			slog.WarnContext(ctx, "left bookings for the reconciler", "count", len(ids)-i, "error", err)
			return
		}
	}
}
