package wechattest

import (
	"bytes"
	"context"
	"crypto/rand"
	"net/http"
	"slices"
	"strings"
	"time"
)

// Callback is a signed and encrypted notification.
type Callback struct {
	URL    string
	Header http.Header
	Body   []byte

	dropped bool
}

// Event is the body of a callback about resource. Sign gives it headers.
func Event(eventType string, resource map[string]any) []byte {
	subject, _, _ := strings.Cut(strings.ToLower(eventType), ".")
	return encode(object{
		"id": "EV-" + rand.Text(), "event_type": eventType, "resource_type": "encrypt-resource",
		"create_time": time.Now().In(beijing).Format(time.RFC3339), "resource": seal(encode(resource), subject),
	})
}

func (s *Server) notify(url, eventType string, resource object, dropped bool) {
	body := Event(eventType, resource)
	s.callbacks = append(s.callbacks, Callback{url, s.sign(body, time.Now(), false), body, dropped})
}

// Callbacks returns every callback so far, the dropped ones too, for a test to
// deliver late, twice or in another order.
func (s *Server) Callbacks() []Callback {
	defer s.lock()()
	return slices.Clone(s.callbacks)
}

// Probe is the callback with the wrong signature by which WeChat Pay checks that merchants verify.
func (c Callback) Probe() Callback {
	c.Header = c.Header.Clone()
	c.Header.Set("Wechatpay-Signature", "WECHATPAY/SIGNTEST/"+c.Header.Get("Wechatpay-Signature")[19:])
	return c
}

// Deliver posts the callback and returns the answer's status, or 0 when none came in WeChat Pay's five seconds.
func (c Callback) Deliver() int {
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	request := must(http.NewRequestWithContext(ctx, http.MethodPost, c.URL, bytes.NewReader(c.Body)))
	request.Header = c.Header
	reply, err := http.DefaultClient.Do(request)
	if err != nil {
		return 0
	}
	defer reply.Body.Close()
	return reply.StatusCode
}
