package edge

import (
	"container/list"
	"errors"
	"net"
	"os"
	"slices"
	"sync"
	"time"
)

// replyPart is how much of a reply a client must read within Limits.Stall.
const replyPart = 32 << 10

// conn is a client's connection.
type conn struct {
	net.Conn
	listener *listener

	// The listener's mutex guards these.
	place  *list.Element
	since  time.Time
	closed bool

	// mu guards the read deadline, and the number of reads under way.
	mu     sync.Mutex
	readBy time.Time
	reads  int
}

// setWaiting says whether usher is now waiting for the client to send something.
func (c *conn) setWaiting(waiting bool) {
	l := c.listener
	l.mu.Lock()
	defer l.mu.Unlock()
	if c.place != nil {
		l.waiting.Remove(c.place)
		c.place = nil
	}
	if waiting && !c.closed {
		c.place, c.since = l.waiting.PushBack(c), time.Now()
	}
}

func (c *conn) Close() error {
	err := c.Conn.Close()
	c.listener.mu.Lock()
	first := !c.closed
	c.closed = true
	c.listener.mu.Unlock()
	if first {
		c.setWaiting(false)
		<-c.listener.slots
	}
	return err
}

// CloseWrite lets the server deliver a refusal to a client that is still sending.
func (c *conn) CloseWrite() error {
	if tcp, ok := c.Conn.(*net.TCPConn); ok {
		return tcp.CloseWrite()
	}
	return nil
}

// SetReadDeadline leaves the timer to the next read, unless one is under way. The
// server sets six deadlines for each request, and most are replaced before it reads again.
func (c *conn) SetReadDeadline(deadline time.Time) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.readBy = deadline; c.reads == 0 {
		return nil
	}
	return c.Conn.SetReadDeadline(deadline)
}

// SetWriteDeadline does nothing, because Write sets its own.
func (c *conn) SetWriteDeadline(time.Time) error { return nil }

func (c *conn) SetDeadline(deadline time.Time) error { return c.SetReadDeadline(deadline) }

func (c *conn) Read(p []byte) (int, error) {
	c.mu.Lock()
	c.reads++
	_ = c.Conn.SetReadDeadline(c.readBy) // On a closed connection the read fails too.
	c.mu.Unlock()

	n, err := c.Conn.Read(p)

	c.mu.Lock()
	c.reads--
	c.mu.Unlock()
	return n, err
}

// Write fails when the client stops reading. A slow client that keeps reading has all the time it needs.
func (c *conn) Write(reply []byte) (written int, _ error) {
	l := c.listener
	l.unread.Add(int64(len(reply)))
	defer l.unread.Add(-int64(len(reply)))
	for part := range slices.Chunk(reply, replyPart) {
		stall := l.limits.Stall
		if l.unread.Load() > l.limits.Unread {
			stall = l.limits.CrowdedStall
		}
		_ = c.Conn.SetWriteDeadline(time.Now().Add(stall)) // On a closed connection the write fails too.
		n, err := c.Conn.Write(part)
		if written += n; err == nil {
			continue
		}
		if tcp, ok := c.Conn.(*net.TCPConn); ok && errors.Is(err, os.ErrDeadlineExceeded) {
			// Otherwise the kernel would keep the unsent bytes after the close.
			_ = tcp.SetLinger(0)
		}
		return written, err
	}
	return written, nil
}
