package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
	"go.temporal.io/api/workflowservice/v1"
	"go.temporal.io/sdk/client"

	"github.com/usher/usher/cmd/usher-bench/internal/textbook"
	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/test/stack"
)

// site is a running server, with its database and its Temporal.
type site struct {
	admin    stack.Client
	pool     *pgxpool.Pool
	temporal client.Client
}

var ushersWorkflows = fmt.Sprintf("WorkflowId STARTS_WITH '%s'", booking.WorkflowID(""))

func (s site) countWorkflows(ctx context.Context, query string) (int, error) {
	count, err := s.temporal.CountWorkflow(ctx, &workflowservice.CountWorkflowExecutionsRequest{Query: query})
	return int(count.GetCount()), err
}

// settle waits until no booking has a workflow, so that no round pays for the one before.
func (s site) settle(ctx context.Context) error {
	query := fmt.Sprintf("ExecutionStatus = 'Running' AND (%s OR WorkflowId STARTS_WITH '%s')", ushersWorkflows, textbook.WorkflowPrefix)
	calm := 0
	return until(ctx, "workflows to finish", func() (bool, error) {
		running, err := s.countWorkflows(ctx, query)
		// Temporal's lists lag, so one look proves little.
		if calm++; running > 0 {
			calm = 0
		}
		return calm == 3, err
	})
}

// confirmationMillis is the target for the p99 of confirmations, under any load.
const confirmationMillis = 2000

// confirmations are the milliseconds from the provider's own time of payment to the
// commit of the tickets, for each booking that was made since then and is confirmed.
func (s site) confirmations(ctx context.Context, since time.Time) ([]float64, error) {
	waits, err := db.Column[float64](ctx, s.pool, `
		SELECT 1000 * extract(epoch FROM e.at - b.paid_at) FROM bookings b JOIN events e ON e.booking_id = b.id AND e.type = 'booking.confirmed'
		WHERE b.created_at >= $1`, since)
	if len(waits) == 0 {
		return nil, cmp.Or(err, errors.New("no booking was confirmed"))
	}
	return waits, err
}
