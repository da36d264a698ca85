//go:build full

package chaos

import (
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/usher/usher/internal/rush/gate/redistest"
)

// Redis is one more process to kill. With a channel, every booking starts further workflows of its own.
func TestPromisesHoldUnderFaultsWithRedisAndMessages(t *testing.T) {
	var taken sync.Map
	var calls atomic.Int64
	receiver := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if calls.Add(1)%10 == 0 {
			w.WriteHeader(http.StatusServiceUnavailable)
			return
		}
		taken.Store(r.Header.Get("Webhook-Id"), true)
	}))
	t.Cleanup(receiver.Close)
	redis := redistest.Start(t)
	c := openCinema(t, "--redis-url", redis.URL, "--notify-url", receiver.URL, "--notify-secret", "whsec_dGhlIHNlY3JldCBvZiB0aGVzZSB0ZXN0cyBhbG9uZQ==")
	c.victims = append(c.victims, victim{name: "Redis", odds: 1, kill: func() { redis.Kill() }, revive: redis.Revive})

	c.prove()

	assert.Empty(t, few(await(waitLimit, func() []string {
		return c.find(`SELECT id FROM messages WHERE delivered_at IS NULL`)
	})), "deliveries that never ended")
	written := c.find(`SELECT id FROM messages`)
	assert.Greater(t, len(written), *bookings/2)
	t.Logf("%d messages", len(written))
	assert.Empty(t, few(slices.DeleteFunc(written, func(id string) bool {
		_, ok := taken.Load(id)
		return ok
	})), "messages that never arrived")
}
