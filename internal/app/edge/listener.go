package edge

import (
	"container/list"
	"errors"
	"log/slog"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
)

// listener bounds the open connections. When they are all taken, the one that
// has waited longest for its client makes room, so silence locks nobody out.
type listener struct {
	net.Listener
	limits Limits
	// slots holds an item for each open connection.
	slots   chan struct{}
	closed  chan struct{}
	close   func() error
	warning rate.Sometimes
	// unread is the bytes of replies that are being written.
	unread atomic.Int64

	mu sync.Mutex
	// waiting lists the connections that wait for a request or its body, the oldest first.
	waiting list.List
}

func newListener(inner net.Listener, limits Limits) *listener {
	l := &listener{
		Listener: inner, limits: limits, slots: make(chan struct{}, limits.Connections),
		closed: make(chan struct{}), warning: rate.Sometimes{Interval: time.Minute},
	}
	l.close = sync.OnceValue(func() error {
		close(l.closed)
		return inner.Close()
	})
	return l
}

func (l *listener) Close() error { return l.close() }

func (l *listener) Accept() (net.Conn, error) {
	accepted, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	if !l.takeSlot() {
		return nil, errors.Join(net.ErrClosed, accepted.Close())
	}
	return &conn{Conn: accepted, listener: l}, nil
}

// takeSlot returns false when the listener was closed first.
func (l *listener) takeSlot() bool {
	for {
		if len(l.slots) == cap(l.slots) {
			l.warning.Do(func() {
				slog.Warn("every connection is taken, so silent ones are being closed: raise the limit on open files", "connections", cap(l.slots))
			})
			if silent := l.longestSilent(); silent != nil {
				_ = silent.Close()
			}
		}
		select {
		case l.slots <- struct{}{}:
			return true
		case <-l.closed:
			return false
		case <-time.After(l.limits.Grace / 10):
		}
	}
}

// longestSilent is nil unless a connection has waited for all of its grace.
func (l *listener) longestSilent() *conn {
	l.mu.Lock()
	defer l.mu.Unlock()
	if first := l.waiting.Front(); first != nil {
		if c := first.Value.(*conn); time.Since(c.since) >= l.limits.Grace {
			return c
		}
	}
	return nil
}
