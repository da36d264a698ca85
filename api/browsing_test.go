package api_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/usher/usher/api"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/web"
)

// trustingProvider takes any webhook as news of newSale's payment.
type trustingProvider struct{ payment.Provider }

func (trustingProvider) ParseWebhook(http.Header, []byte) (payment.Notice, error) {
	return payment.Notice{EventID: "event", PaymentID: "payment"}, nil
}

func TestACrowdOfBrowsersLeavesConnectionsForPayments(t *testing.T) {
	t.Parallel()
	s := newSale(t)
	var inside atomic.Int32
	leave := make(chan struct{})
	s.Office.Providers = map[string]payment.Provider{"sandbox": trustingProvider{}}
	s.Pages = func(routes http.Handler) http.Handler {
		pages := web.New(routes, web.Settings{})
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if r.URL.Query().Has("slow") {
				conn, err := s.Pool.Acquire(r.Context())
				if !assert.NoError(t, err) {
					return
				}
				inside.Add(1)
				<-leave
				conn.Release()
			}
			pages.ServeHTTP(w, r)
		})
	}
	s.handler = api.New(t.Context(), s.API)
	var crowd, turnedAway sync.WaitGroup
	defer crowd.Wait()
	defer close(leave)
	turns := s.Pool.Config().MaxConns / 2
	for range turns {
		crowd.Go(func() {
			assert.Equal(t, 200, s.anyone().get("/shows/show?slow").Code, "a page's reads need no turn of their own")
		})
	}
	require.Eventually(t, func() bool { return inside.Load() == turns }, time.Minute, 10*time.Millisecond)

	for _, call := range [][3]string{
		{"GET", "/shows/show", "A short intermission"},
		{"GET", "/v1/shows", `"overloaded"`},
		{"GET", "/v1/shows/show/best-seats?count=1", `"overloaded"`},
		{"POST", "/v1/guests", `"overloaded"`},
		{"POST", "/v1/quotes", `"overloaded"`},
	} {
		turnedAway.Go(func() {
			refusal := s.anyone().do(call[0], call[1], nil)
			assert.Equal(t, 503, refusal.Code, call)
			assert.Contains(t, refusal.Body.String(), call[2])
			assert.NotEmpty(t, refusal.Header().Get("Retry-After"), call)
		})
	}
	defer turnedAway.Wait()

	s.anyone().post("/webhooks/sandbox", obj{}).want(204)
	for _, path := range []string{"/v1/bookings/booking", "/v1/shows/show/seats", "/bookings/booking", "/static/css/base.css"} {
		s.anyone().get(path, "Cookie", "usher_token=owner").want(200)
	}
}

// stalledReader is a client that takes no reply until its test ends.
type stalledReader struct {
	*httptest.ResponseRecorder
	t       *testing.T
	stalled chan<- struct{}
}

func (r stalledReader) Write([]byte) (int, error) {
	r.stalled <- struct{}{}
	<-r.t.Context().Done()
	return 0, io.ErrClosedPipe
}

func TestSlowClientsHoldNoTurn(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	for range s.Pool.Config().MaxConns {
		body, sender := io.Pipe()
		defer func() { _ = sender.Close() }()
		go s.handler.ServeHTTP(httptest.NewRecorder(), httptest.NewRequestWithContext(t.Context(), "POST", "/v1/quotes", body))
		_, err := io.WriteString(sender, "{")
		require.NoError(t, err)

		stalled := make(chan struct{}, 1)
		go s.handler.ServeHTTP(stalledReader{httptest.NewRecorder(), t, stalled}, httptest.NewRequestWithContext(t.Context(), "GET", "/v1/movies", nil))
		<-stalled
	}

	s.anyone().post("/v1/guests", nil).want(201)
}
