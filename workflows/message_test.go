package workflows

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/mock"
	"github.com/stretchr/testify/require"
	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/temporal"
	"go.temporal.io/sdk/testsuite"

	"github.com/usher/usher/activities"
	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/feed"
	"github.com/usher/usher/internal/notify"
	"github.com/usher/usher/internal/store"
)

// messenger is the message activities of another start of usher, on the story's database.
func (s *story) messenger(config notify.Config) *activities.Messages {
	courier, err := notify.New(s.Pool, auth.New(s.Pool, &feed.Feed{}, ""), config, "http://usher.test")
	require.NoError(s.t, err)
	return activities.New(s.Store, nil, courier).Messages
}

// waitingMessages is what one run of the reconciler would start.
func (s *story) waitingMessages(config notify.Config) []string {
	work, err := s.messenger(config).FindMessages(s.t.Context(), time.Minute)
	require.NoError(s.t, err)
	return work.Messages
}

// attempt runs SendMessage once, for the webhook.
func (s *story) attempt(config notify.Config, id string) error {
	env, messenger := (&testsuite.WorkflowTestSuite{}).NewTestActivityEnvironment(), s.messenger(config)
	env.RegisterActivity(messenger)
	// This is the input as running workflows have stored it.
	_, err := env.ExecuteActivity("SendMessage", map[string]string{"MessageID": id, "Channel": notify.Webhook})
	return err
}

// deliver runs a message's workflow on the queue that usher starts it on.
func (s *story) deliver(id string) {
	s.env.SetStartWorkflowOptions(client.StartWorkflowOptions{TaskQueue: messageQueue})
	s.run(messageWorkflow, id)
}

func TestAStartWithoutItsSettingsKeepsAChannelsMessages(t *testing.T) {
	config, calls := receiver(t, 0)
	s := newStory(t)
	s.waitingMessages(config)
	b := s.Buy("A1")
	queued := s.waitingMessages(notify.Config{})
	require.Len(t, queued, 1)
	s.at(minute, func() {
		assert.Equal(t, []string{"message message_failing"}, s.column(`SELECT kind || ' ' || code FROM attention WHERE cause LIKE '%--notify-url%'`))
		progress, err := s.Store.Progress(t.Context(), b.ID)
		assert.NoError(t, err)
		assert.Empty(t, progress.Attention, "the booking's workflow neither waits for it nor hears the reason")
		assert.NoError(t, s.attempt(config, queued[0]))
	})

	s.deliver(queued[0])

	require.EqualValues(t, 1, calls.Load())
	require.Equal(t, []string{"sent"}, s.column(`SELECT status FROM deliveries`))
	require.Empty(t, s.column(`SELECT kind FROM attention`))
}

func TestAChannelGetsNothingFromBeforeItWasSetUpOrWhileItWasOff(t *testing.T) {
	config, _ := receiver(t, 0)
	s := newStory(t)
	s.Buy("A1")
	require.Empty(t, s.waitingMessages(notify.Config{}))
	require.Empty(t, s.waitingMessages(config))

	s.Buy("A2")
	require.Error(t, s.attempt(notify.Config{}, s.waitingMessages(config)[0]))
	require.Empty(t, s.waitingMessages(notify.Config{WebhookURL: "off"}))

	require.Empty(t, s.column(`SELECT kind FROM attention UNION SELECT id FROM messages WHERE delivered_at IS NULL`))
}

func TestABookingsMessagesKeepTheirOrderAndGoOnce(t *testing.T) {
	config, _ := receiver(t, 0)
	heard := make(chan string, 10)
	crm := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		var event struct{ Type string }
		assert.NoError(t, json.NewDecoder(r.Body).Decode(&event))
		heard <- event.Type
	}))
	defer crm.Close()
	config.WebhookURL = crm.URL
	s := newStory(t, config)
	b := s.Buy("A1")
	first := s.waitingMessages(config)[0]
	s.Exec(`INSERT INTO messages (id, kind, booking_id, created_at) SELECT 'second', 'show_delayed', $1, created_at + '1s' FROM messages`, b.ID)
	s.at(2*time.Second, func() { assert.Error(t, s.attempt(notify.Config{}, first)) })
	s.at(20*time.Second, func() {
		assert.NoError(t, s.attempt(config, first))
		assert.NoError(t, s.attempt(config, first))
	})

	s.deliver("second")

	require.Len(t, heard, 2)
	require.Equal(t, []string{"booking_confirmed", "show_delayed"}, []string{<-heard, <-heard})
}

// Temporal's own count of attempts includes the looks for the turn.
func TestAMessagesWaitsDoubleWithItsFailuresAlone(t *testing.T) {
	dead, _ := receiver(t, 1000)
	s := newStory(t, dead)
	s.Buy("A1")
	id := s.waitingMessages(dead)[0]
	nextWait := func() time.Duration {
		var failure *temporal.ApplicationError
		require.ErrorAs(t, s.attempt(dead, id), &failure)
		return failure.NextRetryDelay()
	}

	require.Equal(t, []time.Duration{second, 2 * second, 4 * second}, []time.Duration{nextWait(), nextWait(), nextWait()})
	s.Exec(`UPDATE deliveries SET attempts = 200`)
	require.Equal(t, 15*minute, nextWait())
}

func TestAMessageWhoseWorkerKeepsDyingIsTriedAgainSoon(t *testing.T) {
	config, _ := receiver(t, 0)
	s := newStory(t, config)
	s.Buy("A1")
	var tried []time.Duration
	s.env.OnActivity(deliveries.SendMessage, mock.Anything, mock.Anything).Return(func(context.Context, activities.SendMessageInput) error {
		if tried = append(tried, s.now()); len(tried) < 9 {
			return errors.New("the worker has died")
		}
		return nil
	})

	s.deliver(s.waitingMessages(config)[0])

	require.Len(t, tried, 9)
	require.InDelta(t, 10, (tried[8] - tried[7]).Seconds(), 5)
}

func TestAMessageThatIsGivenUpNeedsAttentionUntilItIsRetried(t *testing.T) {
	dead, _ := receiver(t, 1000)
	mended, calls := receiver(t, 0)
	s := newStory(t, dead)
	s.Buy("A1")
	id := s.waitingMessages(dead)[0]

	s.deliver(id)

	require.Equal(t, []string{id}, s.column(`SELECT subject_id FROM attention WHERE code = 'message_given_up' AND cause LIKE '%502%'`))
	overdue, err := s.Store.OverdueBookings(t.Context(), time.Minute, 10)
	require.NoError(t, err)
	require.Empty(t, overdue)

	require.NoError(t, db.Tx(t.Context(), s.Pool, func(tx pgx.Tx) error { return store.RetryMessage(t.Context(), tx, id) }))
	require.NoError(t, s.Store.FinishDeliveries(t.Context(), id, []string{notify.Webhook}), "the last word of the old run comes twice")
	require.Equal(t, []string{id}, s.waitingMessages(mended))
	require.NoError(t, s.attempt(mended, id))
	require.EqualValues(t, 1, calls.Load())
	require.Empty(t, s.column(`SELECT kind FROM attention`))
}

func TestAMessageWhoseDeliveryHasBegunOutlivesAStartWithNoChannel(t *testing.T) {
	s := newStory(t)
	s.Buy("A1")
	// This is all that a database from before channels were remembered knows of its queue.
	s.Exec(`UPDATE messages SET adopt_after = now() - interval '1 hour'`)
	config, _ := receiver(t, 0)

	require.Empty(t, s.waitingMessages(notify.Config{}))

	require.Len(t, s.waitingMessages(config), 1)
}
