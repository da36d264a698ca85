package api

import (
	"context"
	"net/http"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/page"
)

// The inputs and outputs that many routes have.

// bodyFor is a body, and the {id} of what it is about.
type bodyFor[B any] struct {
	ID   string `path:"id" maxLength:"64"`
	Body B
}

// pageOf asks for a page of what belongs to an {id}.
type pageOf struct {
	ID string `path:"id" maxLength:"64"`
	page.Request
}

// withStatus is a reply whose status the handler chooses.
type withStatus[T any] struct {
	Status int
	Body   T
}

// createdUnless answers 201, or 200 for a dry run.
func createdUnless[T any](dryRun bool, body T) *withStatus[T] {
	if dryRun {
		return &withStatus[T]{http.StatusOK, body}
	}
	return &withStatus[T]{http.StatusCreated, body}
}

type bytesReply struct {
	ContentType string `header:"Content-Type"`
	Body        []byte
}

type attachment struct {
	ContentType string `header:"Content-Type"`
	Disposition string `header:"Content-Disposition"`
	Body        []byte
}

// These turn methods into handlers.

func listing[F, O any](list func(context.Context, F) (O, error)) func(context.Context, *F) (O, error) {
	return func(ctx context.Context, filter *F) (O, error) { return list(ctx, *filter) }
}

func reading[O any](read func(context.Context, string) (O, error)) func(context.Context, *byID) (O, error) {
	return func(ctx context.Context, in *byID) (O, error) { return read(ctx, in.ID) }
}

func asCaller[O any](do func(context.Context, auth.Caller, string) (O, error)) func(context.Context, *byID) (O, error) {
	return func(ctx context.Context, in *byID) (O, error) { return do(ctx, callerOf(ctx), in.ID) }
}

func adding[B, O any](add func(context.Context, auth.Caller, B) (O, error)) func(context.Context, *struct{ Body B }) (O, error) {
	return func(ctx context.Context, in *struct{ Body B }) (O, error) { return add(ctx, callerOf(ctx), in.Body) }
}

func editing[B, O any](edit func(context.Context, auth.Caller, string, B) (O, error)) func(context.Context, *bodyFor[B]) (O, error) {
	return func(ctx context.Context, in *bodyFor[B]) (O, error) { return edit(ctx, callerOf(ctx), in.ID, in.Body) }
}

func retiring[B, O any](edit func(context.Context, auth.Caller, string, B) (O, error), change B) func(context.Context, *byID) (O, error) {
	return func(ctx context.Context, in *byID) (O, error) { return edit(ctx, callerOf(ctx), in.ID, change) }
}

func blocking[B, O any](block func(context.Context, auth.Caller, string, B, bool) (O, error), blocked bool) func(context.Context, *bodyFor[B]) (O, error) {
	return func(ctx context.Context, in *bodyFor[B]) (O, error) {
		return block(ctx, callerOf(ctx), in.ID, in.Body, blocked)
	}
}
