package api

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"reflect"
	"slices"

	"github.com/gin-gonic/gin"

	"github.com/usher/usher/internal/auth"
)

// The limits of a request's body. A route that needs another sets op.maxBody.
const (
	// smallBody holds any form, even with every character escaped.
	smallBody = 16 << 10
	// setupBody holds the largest price list or list of roles.
	setupBody = 256 << 10
	// planBody holds the largest seat plan, with a number, a category and a position for each seat.
	planBody = 512 << 10
	// webhookBody is generous, because the provider decides what an event holds.
	webhookBody = 1 << 20

	// usualBody is more than a party's booking needs, and little enough to spend on a stranger's word.
	usualBody = 4 << 10

	// bytesPerValue turns a limit on bytes into one on JSON values. Two bytes
	// make a value, and validating one costs hundreds.
	bytesPerValue = 16
)

// bodyLimit is the most bytes that the route's body may have.
func (o op) bodyLimit() int64 {
	switch {
	case o.maxBody > 0:
		return o.maxBody
	case slices.Contains(o.access, string(auth.Operator)) || slices.Contains(o.access, string(auth.Admin)):
		return setupBody
	}
	return smallBody
}

// A guard returns a request's body, and leaves it to be read again. When it returns false it has written the refusal.
type guard func(*gin.Context, auth.Caller) (body []byte, ok bool)

// bodyGuard refuses, before anything parses it, a body that is too large for a route whose input is I.
func bodyGuard[I any](limit int64) guard {
	_, isJSON := reflect.TypeFor[I]().FieldByName("Body")
	_, isFile := reflect.TypeFor[I]().FieldByName("RawBody")
	return func(c *gin.Context, _ auth.Caller) ([]byte, bool) {
		if !isJSON && !isFile {
			return nil, true
		}
		body, ok := readBody(c, limit)
		if most := int(limit / bytesPerValue); ok && isJSON && countValues(body) > most {
			writeProblem(c, httpProblem(http.StatusRequestEntityTooLarge, fmt.Sprintf("The body is over this route's limit of %d JSON values.", most)))
			return nil, false
		}
		putBack(c, body)
		return body, ok
	}
}

// readBody reads at most limit bytes. When it returns false it has written the refusal.
func readBody(c *gin.Context, limit int64) (body []byte, ok bool) {
	var err error
	switch size := c.Request.ContentLength; {
	case size > limit:
	case size > 0 && size <= usualBody:
		body = make([]byte, size)
		_, err = io.ReadFull(c.Request.Body, body)
	default:
		body, err = io.ReadAll(io.LimitReader(c.Request.Body, limit+1))
	}
	switch {
	case max(c.Request.ContentLength, int64(len(body))) > limit:
		writeProblem(c, httpProblem(http.StatusRequestEntityTooLarge, fmt.Sprintf("The body is over this route's limit of %d KiB.", limit>>10)))
	case errors.Is(err, os.ErrDeadlineExceeded):
		writeProblem(c, httpProblem(http.StatusRequestTimeout, "The body took too long to arrive."))
	case err != nil:
		writeProblem(c, httpProblem(http.StatusBadRequest, "The body could not be read."))
	default:
		return body, true
	}
	return nil, false
}

// putBack leaves a body for the next reader.
func putBack(c *gin.Context, body []byte) {
	c.Request.Body, c.Request.ContentLength = io.NopCloser(bytes.NewReader(body)), int64(len(body))
}

// countValues counts the members and items of a JSON text without building them.
func countValues(text []byte) (values int) {
	inString := false
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case '"':
			inString = !inString
		case ',', '[', '{':
			if !inString {
				values++
			}
		}
	}
	return values
}

// roomForGroups lets staff name every seat of a hall, and so the holder of a booking's link, except while holding a turn to browse.
func roomForGroups[I any](usual guard) guard {
	roomy := bodyGuard[I](planBody)
	return func(c *gin.Context, caller auth.Caller) ([]byte, bool) {
		if len(caller.Grants) > 0 || caller.OnlyBooking != "" && !isBrowsing(c) {
			return roomy(c, caller)
		}
		return usual(c, caller)
	}
}
