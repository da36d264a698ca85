package workflows

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/mock"
	"github.com/stretchr/testify/require"
	"go.temporal.io/sdk/converter"
	"go.temporal.io/sdk/workflow"

	"github.com/usher/usher/activities"
	"github.com/usher/usher/internal/booking"
	"github.com/usher/usher/internal/db"
	"github.com/usher/usher/internal/notify"
	"github.com/usher/usher/internal/payment"
)

// noteChildren lists the workflows that get started.
func (s *story) noteChildren() *[]string {
	var ids []string
	s.env.SetOnChildWorkflowStartedListener(func(info *workflow.Info, _ workflow.Context, _ converter.EncodedValues) {
		ids = append(ids, info.WorkflowExecution.ID)
	})
	return &ids
}

// skipBookings is noteChildren, with booking workflows that do nothing.
func (s *story) skipBookings() *[]string {
	s.env.OnWorkflow(bookingWorkflow, mock.Anything, mock.Anything).Return(booking.Held, nil)
	return s.noteChildren()
}

func TestReconcilerAdoptsTheOverdueAndWhatSlippedPastAClose(t *testing.T) {
	s := newStory(t)
	s.Hold("A1")
	lapsed, slipped := s.Hold("A2"), s.Record(s.Hold("A3"), payment.State{Status: payment.Closed})
	s.provider.closed[s.Record(s.Hold("A4"), payment.State{Status: payment.Closed}).Payment.ID] = true
	s.Lapse(lapsed)
	s.provider.pay(slipped.Payment.ID)
	s.Exec(`UPDATE payments SET recheck_at = now() WHERE status = 'closed'`)
	started := s.skipBookings()

	s.run(reconcileWorkflow, sweepInput{Period: 30 * second})

	require.ElementsMatch(t, []string{"booking-" + lapsed.ID, "booking-" + slipped.ID}, *started)
	notices, err := s.Store.Notices(t.Context(), slipped.ID)
	require.NoError(t, err)
	require.Len(t, notices, 1)
}

func TestReconcilerOutlastsAChildThatNeverStarts(t *testing.T) {
	s := newStory(t)
	s.Lapse(s.Hold("A1"))
	// The test environment reports a child's start only once its mock has waited.
	s.env.OnWorkflow(bookingWorkflow, mock.Anything, mock.Anything).After(time.Hour).Return(booking.Held, nil)

	s.run(reconcileWorkflow, sweepInput{Period: 30 * second})

	requireAbout(t, []time.Duration{startPatience}, s.ended)
}

func TestCancellingFiveThousandBookingsTakesManyShortRuns(t *testing.T) {
	s := newStory(t)
	pages := 0
	s.env.OnActivity(steps.EndBookings, mock.Anything, s.ShowID).Return(func(context.Context, string) (activities.Work, error) {
		pages++
		work := activities.Work{More: pages < 50}
		for i := range 100 {
			work.Bookings = append(work.Bookings, booking.Handle{ID: fmt.Sprint(pages, "-", i)})
		}
		return work, nil
	})
	started := s.skipBookings()

	s.env.ExecuteWorkflow(cancelShowWorkflow, s.ShowID)

	require.True(t, workflow.IsContinueAsNewError(s.env.GetWorkflowError()))
	require.Len(t, *started, 500, "three or four events each, against Temporal's limit of 51,200")
}

func receiver(t *testing.T, failures int32) (notify.Config, *atomic.Int32) {
	var calls atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		if calls.Add(1) <= failures {
			w.WriteHeader(http.StatusBadGateway)
		}
	}))
	t.Cleanup(server.Close)
	return notify.Config{WebhookURL: server.URL, WebhookSecret: "whsec_dGhlIHNlY3JldCBvZiB0aGVzZSB0ZXN0cyBhbG9uZQ=="}, &calls
}

func (s *story) column(sql string) []string {
	values, err := db.Column[string](s.t.Context(), s.Pool, sql)
	require.NoError(s.t, err)
	return values
}

func TestBookingStartsItsMessageAndDoesNotWaitForIt(t *testing.T) {
	config, _ := receiver(t, 1000)
	s := newStory(t, config)
	s.at(minute, s.payAndCallBack)
	started := s.noteChildren()

	require.Equal(t, booking.Confirmed, s.book().Status)

	require.Equal(t, s.column(`SELECT 'message-' || id FROM messages`), *started)
	require.Greater(t, s.now(), 5*minute, "the delivery went on")
	requireAbout(t, []time.Duration{minute}, s.ended)
}

func TestMessageIsRetriedUntilItIsTaken(t *testing.T) {
	config, calls := receiver(t, 3)
	s := newStory(t, config)
	s.Buy("A1")

	s.run(messageWorkflow, s.column(`SELECT id FROM messages`)[0])

	require.EqualValues(t, 4, calls.Load())
	require.Empty(t, s.column(`SELECT id FROM messages WHERE delivered_at IS NULL UNION SELECT type FROM events WHERE type LIKE 'message.%'`))
}

func TestMessageThatIsNeverTakenIsLoggedAndGivenUp(t *testing.T) {
	config, _ := receiver(t, 1000)
	s := newStory(t, config)
	s.Buy("A1")

	s.run(messageWorkflow, s.column(`SELECT id FROM messages`)[0])

	require.Equal(t, []string{"webhook"}, s.column(`SELECT data->>'channel' FROM events WHERE type = 'message.undeliverable'`))
	require.Empty(t, s.column(`SELECT id FROM messages WHERE delivered_at IS NULL`))
}
