//go:build full

package e2e

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/test/stack"
)

func TestAReservationOutlastsAHoldAndEndsAtItsDate(t *testing.T) {
	t.Parallel()
	c := startCinema(t)
	o := order{customer: c.Admin}
	payBy := time.Now().Add(20 * time.Second).Truncate(time.Second)
	require.NoError(t, c.Admin.Do(t.Context(), "POST", "/v1/bookings", stack.JSON{
		"show_id": c.show.ID, "seats": []string{"F7", "F8"}, "pay_by": payBy, "organiser": "Riverside School", "contact": stack.JSON{"phone": "12345"},
	}, &o.Booking))
	require.WithinDuration(t, payBy, o.ExpiresAt, 0)
	require.Equal(t, []string{"F7", "F8"}, c.seats().Held)

	c.waitFor(o, booking.Expired)

	require.Empty(t, c.seats().Held)
	var messages struct{ Items []struct{ Kind string } }
	require.NoError(t, c.Admin.Do(t.Context(), "GET", "/v1/bookings/"+o.ID+"/messages", nil, &messages))
	require.ElementsMatch(t, []struct{ Kind string }{{"reservation_made"}, {"reservation_reminder"}, {"booking_expired"}}, messages.Items)
	c.desk().recordAtEnd("reservation expired", workflowOf(o))
}

func TestAReservationIsPolledWhileItsCheckoutIsOpen(t *testing.T) {
	t.Parallel()
	c := startCinema(t)
	o, support := order{customer: c.Admin}, c.desk()
	require.NoError(t, c.Admin.Do(t.Context(), "POST", "/v1/bookings", stack.JSON{
		"show_id": c.show.ID, "seats": []string{"F7"}, "pay_by": time.Now().Add(24 * time.Hour), "payment": stack.JSON{"provider": "sandbox"},
	}, &o.Booking))
	o = c.waitUntil(o, "a payment", func(b booking.Booking) bool { return b.Payment != nil })
	support.waitForFirstTask(o)
	support.record("reservation waiting", workflowOf(o), "")

	c.payWith(o, stack.Paying{Webhook: "drop"})

	c.waitFor(o, booking.Confirmed)
	support.recordAtEnd("reservation paid", workflowOf(o))
}
