package workflows

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"go.temporal.io/sdk/activity"
	"go.temporal.io/sdk/workflow"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/rules/booking"
)

const day = 24 * time.Hour

// newReservation is held for two weeks, for a show in a month.
func newReservation(t *testing.T) *story {
	t.Helper()
	s := newStory(t)
	s.order = s.Reserving(s.OrderFor(s.AddShow(s.epoch.Add(30*day)), "F7", "F8"), s.epoch.Add(14*day))
	return s
}

func (s *story) openCheckout() {
	require.NoError(s.t, s.Store.SwitchPayment(s.t.Context(), s.order.ID, db.NewID(), "sandbox", payment.Terms{Method: "card"}))
	s.env.SignalWorkflow(changedSignal, nil)
}

// told has each message, with the day on which it was written.
func (s *story) told() []string {
	told, err := db.Column[string](s.t.Context(), s.Pool, `SELECT extract(day FROM created_at - $1) || ' ' || kind FROM messages ORDER BY created_at`, s.epoch)
	require.NoError(s.t, err)
	return told
}

func TestAnUnpaidReservationWakesOnlyToRemindAndToEnd(t *testing.T) {
	s := newReservation(t)
	woke := map[time.Duration]bool{}
	failed := false
	s.intercept = func(info activity.Info, run func() error) error {
		woke[s.now()] = true
		err := run()
		if info.ActivityType.Name == "RemindOrganiser" && !failed {
			failed, err = true, errDown // The worker dies after the commit.
		}
		return err
	}

	b := s.book()

	require.Equal(t, booking.Expired, b.Status)
	require.Equal(t, map[time.Duration]bool{0: true, 11 * day: true, 13 * day: true, 14 * day: true}, woke)
	require.Equal(t, []string{"0 reservation_made", "11 reservation_reminder", "13 reservation_reminder", "14 booking_expired"}, s.told())
	require.Empty(t, s.provider.queries)
}

func TestAReservationIsPolledOnlyWhileItsCheckoutIsOpenAndOutlivesIt(t *testing.T) {
	s := newReservation(t)
	s.at(day, s.openCheckout)
	s.at(2*day, func() {
		require.Equal(t, booking.Held, s.booking().Status)
		require.Equal(t, payment.Closed, s.booking().Payment.Status)
		require.Len(t, s.provider.queries, 16)
		require.Equal(t, day+32*minute, s.provider.queries[15])
		s.openCheckout()
	})
	// The provider dates a payment back from its checkout's end.
	s.at(2*day+minute, func() { s.provider.set(func(p *scriptedProvider) { p.paid[s.booking().Payment.ID] = 0 }) })

	require.Equal(t, booking.Confirmed, s.book().Status)
	require.Equal(t, 2*day+2*minute, s.ended)
	require.Equal(t, []string{"0 reservation_made", "2 booking_confirmed"}, s.told())
}

func TestAReservationEndsAtTheDateThatItWasMovedTo(t *testing.T) {
	s := newReservation(t)
	move := func(to time.Duration) func() {
		return func() {
			require.NoError(t, s.Store.MovePayBy(t.Context(), s.order.ID, s.epoch.Add(to).Format(time.RFC3339)))
			s.env.SignalWorkflow(changedSignal, nil)
		}
	}
	s.at(day, move(25*day))
	s.at(15*day, func() {
		require.ErrorContains(t, s.Try(s.OrderFor(s.order.ShowID, "F7")), "Already taken")
		move(17 * day)()
	})

	require.Equal(t, booking.Expired, s.book().Status)
	require.Equal(t, []string{"0 reservation_made", "1 reservation_moved", "15 reservation_moved", "16 reservation_reminder", "17 booking_expired"}, s.told())
}

func TestCancellingAReservationsWorkflowReleasesItsSeats(t *testing.T) {
	s := newReservation(t)
	s.at(day, s.env.CancelWorkflow)

	require.Equal(t, booking.Cancelled, s.book().Status)
	require.Equal(t, []string{"0 reservation_made", "1 reservation_cancelled"}, s.told())
}

func TestAReservationWithALongHistoryContinuesAsNew(t *testing.T) {
	s := newReservation(t)
	s.Place(s.order)
	s.env.SetContinueAsNewSuggested(true)

	s.env.ExecuteWorkflow(bookingWorkflow, bookingInput{BookingID: s.order.ID, Hold: hold})

	require.True(t, workflow.IsContinueAsNewError(s.env.GetWorkflowError()))
	require.Equal(t, booking.Held, s.booking().Status)
}
