package e2e

import (
	"encoding/json"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"

	webhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/notify"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/test/contract"
	"github.com/usher/usher/internal/test/stack"
)

const notifySecret = "whsec_MDEyMzQ1Njc4OWFiY2RlZjAxMjM0NTY3ODlhYmNkZWY="

// flakyReceiver takes a webhook at the third attempt under one id.
type flakyReceiver struct {
	t        *testing.T
	verifier *webhooks.Webhook
	mu       sync.Mutex
	attempts map[string]int
	taken    map[string]notify.Message
	bodies   [][]byte
}

func (f *flakyReceiver) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	var event struct{ Data notify.Message }
	assert.NoError(f.t, f.verifier.Verify(body, r.Header))
	assert.NoError(f.t, json.Unmarshal(body, &event))
	f.mu.Lock()
	defer f.mu.Unlock()
	id := r.Header.Get(webhooks.HeaderWebhookID)
	if f.attempts[id]++; f.attempts[id] < 3 {
		w.WriteHeader(http.StatusServiceUnavailable)
		return
	}
	f.taken[event.Data.Kind] = event.Data
	f.bodies = append(f.bodies, body)
}

func (f *flakyReceiver) checkBodies(document *contract.Document) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, body := range f.bodies {
		assert.NoError(f.t, document.Check(body, "webhooks", "message", "post", "requestBody", "content", "application/json", "schema"))
	}
}

func (f *flakyReceiver) message(kind string) notify.Message {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.taken[kind]
}

func TestNewsReachesAFlakyWebhookWhileTheMailServerIsDead(t *testing.T) {
	t.Parallel()
	verifier, err := webhooks.NewWebhook(notifySecret)
	require.NoError(t, err)
	receiver := &flakyReceiver{t: t, verifier: verifier, attempts: map[string]int{}, taken: map[string]notify.Message{}}
	crm := httptest.NewServer(receiver)
	t.Cleanup(crm.Close)
	mailServer, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(func() { mailServer.Close() })
	// It takes one call, and never says a word.
	calls := make(chan net.Conn, 1)
	go func() {
		if call, err := mailServer.Accept(); err == nil {
			calls <- call
		}
	}()
	c := startOwnCinema(t, stack.Options{Flags: []string{
		"--notify-url", crm.URL, "--notify-secret", notifySecret,
		"--smtp-url", "smtp://" + mailServer.Addr().String(), "--mail-from", "tickets@cinema.test",
	}})
	customer := c.guest()
	require.NoError(t, customer.Do(t.Context(), "POST", "/v1/accounts", stack.JSON{"email": "mei@example.com", "password": "correct horse"}, &customer))

	o := c.bookAs(customer, "", "F7", "F8")
	c.pay(o)
	o = c.waitFor(o, booking.Confirmed)
	c.eventually(func(t *assert.CollectT) { assert.Len(t, calls, 1, "calls to the mail server") })
	refund := c.refund(o, "F8")
	c.waitForRefund(o, refund.Amount)

	c.eventually(func(t *assert.CollectT) {
		assert.Contains(t, receiver.message("booking_confirmed").Text, o.Reference)
		assert.Equal(t, &refund.Amount, receiver.message("booking_refunded").Facts.Amount)
	})
	receiver.checkBodies(c.document())
	var inbox notify.Inbox
	require.NoError(t, customer.Do(t.Context(), "GET", "/v1/messages", nil, &inbox))
	require.Len(t, inbox.Items, 2)
	assert.Equal(t, receiver.message("booking_refunded"), inbox.Items[0].Message)
	support := c.desk()
	// A reset link has no booking to send it. What starts its delivery leaves alone the three that are under way,
	// of which the first verifies the address.
	require.NoError(t, customer.Do(t.Context(), "POST", "/v1/password-resets", stack.JSON{"email": "mei@example.com"}, nil))
	var posting []string
	c.eventually(func(t *assert.CollectT) {
		posting = support.list(t, "WorkflowType = 'PostMessages' AND TaskQueue = 'usher-messages'")
		assert.Len(t, posting, 2)
		assert.Len(t, support.list(t, "WorkflowType = 'DeliverMessage' AND TaskQueue = 'usher-messages'"), 4, "the reconciler must not wait in their queue")
	})
	support.recordAtEnd("messages posted", posting[0])
	support.record("message being retried", "message-"+inbox.Items[0].ID, "")
	support.recordAtEnd("refunded with a message", workflowOf(o))
	// Hanging up lets usher stop without waiting for its attempts.
	assert.NoError(t, mailServer.Close())
	assert.NoError(t, (<-calls).Close())
}
