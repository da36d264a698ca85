package workflows

import (
	"context"
	"fmt"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"
	"go.temporal.io/sdk/client"

	"github.com/usher/usher/activities"
)

// refusingTemporal fails every start.
type refusingTemporal struct {
	client.Client
	calls  atomic.Int64
	onCall func()
}

func (r *refusingTemporal) ExecuteWorkflow(context.Context, client.StartWorkflowOptions, any, ...any) (client.WorkflowRun, error) {
	r.calls.Add(1)
	r.onCall()
	return nil, errDown
}

func TestStartsGoOnPastAFailureButNotPastTheirTimeout(t *testing.T) {
	t.Parallel()
	var work activities.Work
	for i := range 3 * startsAtOnce {
		work.Messages = append(work.Messages, fmt.Sprint(i))
	}
	callsUntil := func(ctx context.Context, onCall func()) int {
		temporal := &refusingTemporal{onCall: onCall}
		require.Error(t, (&Client{temporal: temporal}).startWork(ctx, work))
		return int(temporal.calls.Load())
	}

	require.Equal(t, len(work.Messages), callsUntil(t.Context(), func() {}))
	require.LessOrEqual(t, callsUntil(context.WithCancel(t.Context())), startsAtOnce+1)
}
