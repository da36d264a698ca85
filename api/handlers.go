package api

import (
	"context"

	"github.com/usher/usher/internal/auth"
)

// These turn methods into handlers.

type bodyFor[B any] struct {
	ID   string `path:"id" maxLength:"64"`
	Body B
}

func listing[F, O any](list func(context.Context, F) (O, error)) func(context.Context, *F) (O, error) {
	return func(ctx context.Context, filter *F) (O, error) { return list(ctx, *filter) }
}

func reading[O any](read func(context.Context, string) (O, error)) func(context.Context, *byID) (O, error) {
	return func(ctx context.Context, in *byID) (O, error) { return read(ctx, in.ID) }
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
