package workflows

import (
	"context"
	"log/slog"
	"time"

	"go.temporal.io/sdk/client"
	"google.golang.org/grpc"
	"google.golang.org/grpc/backoff"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/connectivity"
	"google.golang.org/grpc/status"

	"github.com/usher/usher/internal/base/problem"
)

// callTimeout is generous, because a write that is cut off makes Temporal reload
// its shard: a short limit would turn a slow server into a stuck one.
const callTimeout = 8 * time.Second

type callerWaits struct{}

// Dial connects to Temporal so that an outage is noticed at once, and so is its end.
func Dial(ctx context.Context, options client.Options) (client.Client, error) {
	// The messages are small, and compressing them took a twentieth of a booking's time in usher.
	options.ConnectionOptions.GrpcCompression = &client.GrpcCompressionNone{}
	options.ConnectionOptions.DialOptions = []grpc.DialOption{
		grpc.WithChainUnaryInterceptor(failWhenDown),
		// By default gRPC waits up to two minutes between attempts to reconnect.
		grpc.WithConnectParams(grpc.ConnectParams{
			Backoff:           backoff.Config{BaseDelay: 100 * time.Millisecond, Multiplier: 1.6, Jitter: 0.2, MaxDelay: time.Second},
			MinConnectTimeout: 5 * time.Second,
		}),
	}
	return client.DialContext(ctx, options)
}

// failWhenDown keeps the SDK from retrying a lost connection while a caller waits.
func failWhenDown(ctx context.Context, method string, request, reply any, conn *grpc.ClientConn, invoke grpc.UnaryInvoker, options ...grpc.CallOption) error {
	err := invoke(ctx, method, request, reply, conn, options...)
	if status.Code(err) == codes.Unavailable && ctx.Value(callerWaits{}) != nil && conn.GetState() == connectivity.TransientFailure {
		return status.Error(codes.FailedPrecondition, status.Convert(err).Message())
	}
	return err
}

// call reaches Temporal for a caller who waits. It goes on when that caller hangs up.
func call(ctx context.Context, do func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(context.WithValue(context.WithoutCancel(ctx), callerWaits{}, true), callTimeout)
	defer cancel()
	if err := do(ctx); err != nil {
		slog.WarnContext(ctx, "Temporal did not answer", "error", err)
		return problem.Unavailable("temporal_unavailable", "The booking service is not answering. Try again shortly.")
	}
	return nil
}
