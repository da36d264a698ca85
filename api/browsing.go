package api

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/usher/usher/internal/base/problem"
)

// browsingTimeout is how long a request waits for its turn.
const browsingTimeout = 5 * time.Second

var errCrowded = problem.Unavailable("overloaded", "Too many people are here at once. Try again shortly.")

// shedKey marks the context of a page that got no turn.
type shedKey struct{}

// isBrowsing tells what a crowd asks of the database before it holds seats.
func isBrowsing(c *gin.Context) bool {
	if readsProgramme(c) {
		return true
	}
	switch c.FullPath() {
	case "/v1/guests", "/v1/quotes", "/v1/shows/:id/best-seats":
		return true
	case "":
		// A booking's page is where it is paid.
		path := c.Request.URL.EscapedPath()
		return !slices.ContainsFunc([]string{"/v1/", "/static/", "/bookings/", "/staff"}, func(prefix string) bool { return strings.HasPrefix(path, prefix) })
	}
	return false
}

// readsProgramme tells the reads whose reply is the same for everyone.
func readsProgramme(c *gin.Context) bool {
	switch c.FullPath() {
	case "/v1/shows", "/v1/shows/:id", "/v1/movies", "/v1/movies/:id", "/v1/cinemas", "/v1/cinemas/:id", "/v1/cinemas/:id/screens", "/v1/screens/:id":
		return c.Request.Method == http.MethodGet
	}
	return false
}

// limitBrowsing keeps half of the pool from the crowd, for holds and payments.
func (s *server) limitBrowsing() {
	turns := make(chan struct{}, max(s.Pool.Config().MaxConns/2, 1))
	s.engine.Use(func(c *gin.Context) {
		ctx := c.Request.Context()
		if c.Request.RemoteAddr == "" {
			// What a page reads within the process shares the page's turn, or its lack of one. The brand is in memory.
			if ctx.Value(shedKey{}) != nil && c.FullPath() != "/v1/brand" {
				fail(c, errCrowded)
			}
			return
		}
		if !isBrowsing(c) {
			return
		}
		if c.Request.Method == http.MethodPost {
			// A slow sender must not hold a turn. A body that is cut short or too long is for its route to refuse.
			// Only for staff does a route read on.
			body, _ := io.ReadAll(io.LimitReader(c.Request.Body, smallBody+1))
			if len(body) > smallBody {
				c.Request.Body = io.NopCloser(io.MultiReader(bytes.NewReader(body), c.Request.Body))
			} else {
				c.Request.Body = io.NopCloser(bytes.NewReader(body))
			}
		}
		select {
		case turns <- struct{}{}:
			done := sync.OnceFunc(func() { <-turns })
			defer done()
			c.Writer = turnWriter{c.Writer, done}
			c.Next()
			return
		case <-time.After(browsingTimeout):
		case <-ctx.Done():
		}
		if c.FullPath() != "" {
			fail(c, errCrowded)
			return
		}
		// A page words the refusal itself, when its first read is refused.
		c.Request = c.Request.WithContext(context.WithValue(ctx, shedKey{}, true))
	})
}

// turnWriter ends a turn when the reply is ready, so that a slow reader holds none.
type turnWriter struct {
	gin.ResponseWriter
	done func()
}

func (w turnWriter) Write(p []byte) (int, error) {
	w.done()
	return w.ResponseWriter.Write(p)
}
