package api

import (
	"context"
	"errors"
	"io"
	"net/http"

	"github.com/gin-gonic/gin"
)

// takeWebhook is plain Gin, because a signature covers the body's exact bytes.
func (s *server) takeWebhook(c *gin.Context) {
	body, err := io.ReadAll(http.MaxBytesReader(c.Writer, c.Request.Body, maxBodyBytes))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		writeProblem(c, httpProblem(http.StatusRequestEntityTooLarge, ""))
		return
	} else if err != nil {
		writeProblem(c, httpProblem(http.StatusBadRequest, "The body could not be read."))
		return
	}
	ctx, cancel := context.WithTimeout(c.Request.Context(), requestTimeout)
	defer cancel()
	if err := s.Office.TakeWebhook(ctx, c.Param("provider"), c.Request.Header, body); err != nil {
		fail(c, err)
		return
	}
	c.Status(http.StatusNoContent)
}
