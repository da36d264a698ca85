package chaos

import (
	"bytes"
	"context"
	"io"
	"maps"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"path"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

const webhooks = "/webhooks/sandbox"

// network lies between usher and the sandbox. It takes each call to an API
// process that is alive, and mistreats the webhooks.
type network struct {
	*httptest.Server
	// ctx outlives the request of a webhook that is held back.
	ctx    context.Context
	tally  *tally
	seen   *witness
	client *http.Client
	apis   atomic.Pointer[[]string]
	calls  atomic.Int64
	mended atomic.Bool
	// unreachable has the ids of the payments that the provider can't be asked about.
	unreachable sync.Map

	mu     sync.Mutex
	random *rand.Rand
}

func startNetwork(t *testing.T, tally *tally, seen *witness) *network {
	n := &network{
		ctx: t.Context(), tally: tally, seen: seen, random: dice("network", 0),
		client: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 256}},
	}
	n.connect(nil)
	n.Server = httptest.NewServer(n)
	t.Cleanup(n.Close)
	return n
}

func (n *network) connect(apis []string) { n.apis.Store(&apis) }

func (n *network) mend() { n.mended.Store(true) }

func (n *network) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return
	}
	if _, ok := n.unreachable.Load(path.Base(r.URL.Path)); ok {
		w.WriteHeader(http.StatusBadGateway)
		return
	}
	if r.URL.Path == webhooks && !n.mended.Load() {
		n.mu.Lock()
		fate, delay := n.random.IntN(10), upTo(n.random, hold+time.Second)
		n.mu.Unlock()
		later := func(delay time.Duration) { time.AfterFunc(delay, func() { n.forward(n.ctx, r, body) }) }
		// An acknowledgement keeps the sandbox from sending it again.
		switch fate {
		case 0:
			n.tally.add(webhookDropped)
			return
		case 1:
			// Later webhooks overtake it, those of its own payment too.
			n.tally.add(webhookDelayed)
			later(delay)
			return
		case 2:
			n.tally.add(webhookDoubled)
			later(delay / 100)
		}
	}
	status, header, reply := n.forward(r.Context(), r, body)
	maps.Copy(w.Header(), header)
	w.WriteHeader(status)
	_, _ = w.Write(reply)
}

func (n *network) forward(ctx context.Context, r *http.Request, body []byte) (int, http.Header, []byte) {
	apis, first := *n.apis.Load(), int(n.calls.Add(1))
	for i := range apis {
		request, err := http.NewRequestWithContext(ctx, r.Method, apis[(first+i)%len(apis)]+r.URL.Path, bytes.NewReader(body))
		if err != nil {
			break
		}
		request.Header = r.Header
		response, err := n.client.Do(request)
		if err != nil {
			continue
		}
		reply, err := io.ReadAll(response.Body)
		_ = response.Body.Close()
		if r.URL.Path == webhooks {
			n.seen.webhook(body, response.StatusCode, reply)
		}
		if err == nil {
			return response.StatusCode, response.Header, reply
		}
	}
	return http.StatusBadGateway, nil, nil
}
