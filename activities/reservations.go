package activities

import (
	"context"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/rules/booking"
)

// RemindOrganiserInput names a reservation.
type RemindOrganiserInput struct{ BookingID string }

// RemindOrganiser writes the reminder that is due, once however often it runs.
func (a *Booking) RemindOrganiser(ctx context.Context, in RemindOrganiserInput) (booking.Progress, error) {
	if err := a.store.Remind(db.WithSource(ctx, "timer", ""), in.BookingID); err != nil {
		return booking.Progress{}, err
	}
	return a.progress(ctx, in.BookingID)
}
