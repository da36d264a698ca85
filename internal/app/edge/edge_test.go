package edge

import (
	"bufio"
	"io"
	"net"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/stretchr/testify/require"
)

const never = time.Hour

// serve starts a server whose only limits are those that adjust sets.
func serve(t *testing.T, handler http.HandlerFunc, adjust func(*Limits)) (address string) {
	t.Parallel()
	limits := Limits{Connections: 100, Grace: never, Headers: never, Request: never, Stall: never, CrowdedStall: never, Unread: 1 << 40}
	adjust(&limits)
	inner, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	require.NoError(t, err)
	server, listener := New(handler, inner, limits)
	go func() { _ = server.Serve(listener) }()
	t.Cleanup(func() { _ = server.Close() })
	return inner.Addr().String()
}

func send(t *testing.T, address, text string) net.Conn {
	t.Helper()
	c, err := new(net.Dialer).DialContext(t.Context(), "tcp", address)
	require.NoError(t, err)
	t.Cleanup(func() { _ = c.Close() })
	require.NoError(t, c.SetDeadline(time.Now().Add(2*time.Minute)))
	_, err = io.WriteString(c, text)
	require.NoError(t, err)
	return c
}

func statusOf(t *testing.T, c net.Conn) int {
	t.Helper()
	reply, err := http.ReadResponse(bufio.NewReader(c), nil)
	require.NoError(t, err)
	require.NoError(t, reply.Body.Close())
	return reply.StatusCode
}

func requireDropped(t *testing.T, c net.Conn) {
	t.Helper()
	_, err := io.Copy(io.Discard, c)
	require.NotErrorIs(t, err, os.ErrDeadlineExceeded)
}

// readsBody stops at the last byte, as the API does.
func readsBody(_ http.ResponseWriter, r *http.Request) {
	_, _ = io.ReadFull(r.Body, make([]byte, r.ContentLength))
}

const (
	get         = "GET / HTTP/1.1\r\nHost: usher\r\n\r\n"
	halfHeaders = "GET / HTTP/1.1\r\nHo"
	halfBody    = "POST / HTTP/1.1\r\nHost: usher\r\nContent-Length: 2\r\n\r\n{"
)

func TestClientsThatNeverSendAreDropped(t *testing.T) {
	address := serve(t, readsBody, func(l *Limits) { l.Headers, l.Request = 50*time.Millisecond, 100*time.Millisecond })
	for _, text := range []string{"", halfHeaders, halfBody, get + halfHeaders, get + halfBody} {
		requireDropped(t, send(t, address, text))
	}
}

func TestClientsThatNeverReadAreDropped(t *testing.T) {
	t.Parallel()
	page := make([]byte, 32<<20)
	for name, adjust := range map[string]func(*Limits){
		"alone":      func(l *Limits) { l.Stall = 50 * time.Millisecond },
		"in a crowd": func(l *Limits) { l.CrowdedStall, l.Unread = 50*time.Millisecond, 1<<20 },
	} {
		t.Run(name, func(t *testing.T) {
			failed := make(chan error, 1)
			send(t, serve(t, func(w http.ResponseWriter, _ *http.Request) {
				_, err := w.Write(page)
				failed <- err
			}, adjust), get)
			require.ErrorIs(t, <-failed, os.ErrDeadlineExceeded)
		})
	}
}

func TestLargeHeadersAreRefused(t *testing.T) {
	address := serve(t, readsBody, func(*Limits) {})
	withCookie := func(size int) string {
		return "GET / HTTP/1.1\r\nHost: usher\r\nCookie: " + strings.Repeat("a", size) + "\r\n\r\n"
	}
	require.Equal(t, 200, statusOf(t, send(t, address, withCookie(31<<10))))
	require.Equal(t, 431, statusOf(t, send(t, address, withCookie(40<<10))))
}

func TestSilentConnectionsGiveWayAndWorkingOnesDoNot(t *testing.T) {
	t.Parallel()
	for name, silence := range map[string]string{"nothing": "", "half the headers": halfHeaders, "half the body": halfBody, "idle": get} {
		t.Run(name, func(t *testing.T) {
			working, finish := make(chan struct{}), make(chan struct{})
			address := serve(t, func(w http.ResponseWriter, r *http.Request) {
				if readsBody(w, r); r.Method == http.MethodPut {
					close(working)
					<-finish
				}
			}, func(l *Limits) { l.Connections, l.Grace = 2, 10*time.Millisecond })
			oldest := send(t, address, "PUT / HTTP/1.1\r\nHost: usher\r\nContent-Length: 2\r\n\r\n{}")
			<-working
			silent := send(t, address, silence)

			require.Equal(t, 200, statusOf(t, send(t, address, get)))

			requireDropped(t, silent)
			close(finish)
			require.Equal(t, 200, statusOf(t, oldest))
		})
	}
}

func TestWebSocketsLeaveRoomForRequests(t *testing.T) {
	address := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if socket, err := websocket.Accept(w, r, nil); err == nil {
			<-socket.CloseRead(t.Context()).Done()
		}
	}, func(l *Limits) { l.Connections = 4 })
	for range 3 {
		socket, _, err := websocket.Dial(t.Context(), "ws://"+address, nil) //nolint:bodyclose // Dial closes it.
		require.NoError(t, err)
		t.Cleanup(func() { _ = socket.CloseNow() })
	}

	fourth := send(t, address, "GET / HTTP/1.1\r\nHost: usher\r\nConnection: close\r\nUpgrade: WebSocket\r\n\r\n")
	require.Equal(t, 503, statusOf(t, fourth))
	require.Equal(t, http.StatusUpgradeRequired, statusOf(t, send(t, address, get)), "the handler's own answer")
}

func TestAReplyMayTakeLongerThanEveryLimit(t *testing.T) {
	const limit = 3 * time.Second
	address := serve(t, func(w http.ResponseWriter, r *http.Request) {
		w.WriteHeader(http.StatusOK)
		_ = http.NewResponseController(w).Flush()
		select {
		case <-time.After(limit + limit/10):
			_, _ = io.WriteString(w, "news")
		case <-r.Context().Done():
		}
	}, func(l *Limits) { l.Headers, l.Request, l.Stall = limit, limit, limit })

	reply, err := io.ReadAll(send(t, address, "GET / HTTP/1.0\r\n\r\n"))

	require.NoError(t, err)
	require.Contains(t, string(reply), "news")
}

func TestFilesAreKeptForUshersOwnWork(t *testing.T) {
	t.Parallel()
	require.Equal(t, 512, connectionsFor(1024))
	require.Equal(t, 64_512, connectionsFor(65_536))
}
