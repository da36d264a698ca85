// Package problem is the one error type whose words are safe to show to a caller.
package problem

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"
)

// Kind says whose fault an error is.
type Kind string

// The kinds of error.
const (
	KindInvalid         Kind = "invalid"
	KindUnauthenticated Kind = "unauthenticated"
	KindForbidden       Kind = "forbidden"
	KindNotFound        Kind = "not_found"
	KindConflict        Kind = "conflict"
	KindGone            Kind = "gone"
	KindStale           Kind = "stale"
	KindThrottled       Kind = "throttled"
	KindUnavailable     Kind = "unavailable"
)

var statuses = map[Kind]int{
	KindInvalid:         422,
	KindUnauthenticated: 401,
	KindForbidden:       403,
	KindNotFound:        404,
	KindConflict:        409,
	KindGone:            410,
	KindStale:           412,
	KindThrottled:       429,
	KindUnavailable:     503,
}

// Status is the HTTP status of a kind, and 500 for a kind that is not listed here.
func (k Kind) Status() int { return cmp.Or(statuses[k], 500) }

// Error is a refusal with a stable code. It survives a trip through JSON, so a
// refusal can be stored and given again.
type Error struct {
	Kind   Kind   `json:"kind"`
	Code   string `json:"code"`
	Detail string `json:"detail"`
	// Field is the input at fault, such as "rows[2].seats".
	Field string   `json:"field,omitempty"`
	Seats []string `json:"seats,omitempty"`
	// Facts become further members of the reply.
	Facts      map[string]any `json:"facts,omitempty"`
	RetryAfter time.Duration  `json:"retry_after,omitempty"`
}

func (e *Error) Error() string { return e.Detail }

// New makes an error of any kind.
func New(kind Kind, code, format string, args ...any) *Error {
	return &Error{Kind: kind, Code: code, Detail: fmt.Sprintf(format, args...)}
}

// Invalid refuses the value of an input field.
func Invalid(code, field, format string, args ...any) *Error {
	e := New(KindInvalid, code, format, args...)
	e.Field = field
	return e
}

// NotFound reports that there is no such thing, with the code "<thing>_not_found".
func NotFound(thing string) *Error {
	return New(KindNotFound, thing+"_not_found", "There is no such %s.", strings.ReplaceAll(thing, "_", " "))
}

// Conflict refuses a well-formed request because of the state it met.
func Conflict(code, format string, args ...any) *Error {
	return New(KindConflict, code, format, args...)
}

// Forbidden refuses a known caller.
func Forbidden(code, format string, args ...any) *Error {
	return New(KindForbidden, code, format, args...)
}

// Throttled asks the caller to slow down.
func Throttled(wait time.Duration, code, format string, args ...any) *Error {
	e := New(KindThrottled, code, format, args...)
	e.RetryAfter = wait
	return e
}

// Unavailable reports an outage or an overload that the same request may outlast.
func Unavailable(code, format string, args ...any) *Error {
	e := New(KindUnavailable, code, format, args...)
	e.RetryAfter = 2 * time.Second
	return e
}

// WithSeats names the seats at fault.
func (e *Error) WithSeats(seats ...string) *Error {
	e.Seats = seats
	return e
}

// With adds a fact for programs to read.
func (e *Error) With(name string, value any) *Error {
	if e.Facts == nil {
		e.Facts = map[string]any{}
	}
	e.Facts[name] = value
	return e
}

// Code is the code of the problem in err, or "" when there is none.
func Code(err error) string {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.Code
	}
	return ""
}

// At makes a refusal, if err is one, name another field of the request.
func At(err error, field string) error {
	refusal, ok := errors.AsType[*Error](err)
	if !ok {
		return err
	}
	moved := *refusal
	moved.Field = field
	return &moved
}
