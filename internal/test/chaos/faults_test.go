package chaos

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/stretchr/testify/require"
	"go.temporal.io/api/common/v1"
	"go.temporal.io/api/enums/v1"
	"go.temporal.io/api/workflowservice/v1"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/test/stack"
)

// victim is a process to kill.
type victim struct {
	name string
	// odds is its share of the kills, once each has had one.
	odds         int
	kill, revive func()
}

func (c *cinema) ownProcesses() []victim {
	ctx := c.t.Context()
	process := func(name string, odds int, p *stack.Process) victim {
		return victim{name, odds, p.Kill, func() { require.NoError(c.t, p.Start(ctx)) }}
	}
	return []victim{
		process("API with a worker", 3, c.Ushers[0]),
		process("API", 3, c.Ushers[1]),
		process("worker", 3, c.Ushers[2]),
		process("Temporal", 1, c.Temporal),
		{"PostgreSQL", 1, func() { require.NoError(c.t, c.Postgres.Crash()) }, func() {
			require.NoError(c.t, c.Postgres.Resume(ctx))
			c.pool.Reset()
		}},
	}
}

// killProcesses spreads its kills over the bookings.
func (c *cinema) killProcesses(random *rand.Rand) {
	plan := slices.Clone(c.victims)
	random.Shuffle(len(plan), func(i, j int) { plan[i], plan[j] = plan[j], plan[i] })
	var hat []victim
	for _, v := range c.victims {
		hat = append(hat, slices.Repeat([]victim{v}, v.odds)...)
	}
	for len(plan) < *kills {
		plan = append(plan, pick(random, hat))
	}
	first := time.Now()
	for i, v := range plan {
		c.awaitBookings((i + 1) * *bookings / (len(plan) + 1))
		v.kill()
		c.tally.add("kills: " + v.name)
		after := c.tally.get(booked)
		time.Sleep(upTo(random, time.Second))
		v.revive()
		// The others must come back by themselves.
		for _, usher := range c.Ushers {
			require.NoError(c.t, usher.AwaitReady(c.t.Context()), "after a kill of %s", v.name)
		}
		// A seat that has two holders now would have none by the end.
		began := time.Now()
		c.audit("after a kill of " + v.name)
		c.t.Logf("kill %d of %d, after %d bookings and %s: %s; the audit took %s", i+1, len(plan), after, began.Sub(first).Round(time.Second),
			v.name, time.Since(began).Round(time.Millisecond))
		c.tellSurprises()
		// Each refund that waits for a person keeps a workflow awake, and a long run would pile them up.
		c.payOutByHand()
	}
}

// spoilProvider sees each change through under ctx: one given up half-way could land after the last.
func (c *cinema) spoilProvider(raging, ctx context.Context, random *rand.Rand) {
	spells := []struct {
		name   string
		faults stack.Faults
	}{
		{providerDown, stack.Faults{Down: true}},
		{providerLosesReplies, stack.Faults{LoseReplies: true}},
		{providerRefusesRefunds, stack.Faults{RefuseRefunds: true}},
		{providerSlow, stack.Faults{LatencyMS: 300}},
	}
	for {
		for _, i := range random.Perm(len(spells)) {
			if !sleep(raging, upTo(random, 2*time.Second)) {
				return
			}
			c.setProviderFaults(ctx, spells[i].faults)
			c.tally.add(spells[i].name)
			sleep(raging, time.Second+upTo(random, time.Second))
			c.setProviderFaults(ctx, stack.Faults{})
		}
	}
}

func (c *cinema) setProviderFaults(ctx context.Context, faults stack.Faults) {
	c.insist(ctx, c.Admin, func(admin stack.Client) error { return admin.SetFaults(ctx, faults) })
}

// meddleWithWorkflows does to recent bookings, and now and then to the reconciler, all that Temporal UI offers.
func (c *cinema) meddleWithWorkflows(ctx context.Context, random *rand.Rand) {
	for sleep(ctx, upTo(random, 500*time.Millisecond)) {
		id := booking.WorkflowID(c.seen.recentBooking(random))
		if random.IntN(20) == 0 {
			id = c.runningReconciler(ctx)
		}
		c.meddle(ctx, pick(random, []string{workflowCancelled, workflowTerminated, workflowReset}), id, random.Int())
	}
}

// meddle counts only what Temporal accepts: it may be down, or the workflow over.
func (c *cinema) meddle(ctx context.Context, how, id string, point int) {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	var done bool
	switch how {
	case workflowCancelled:
		done = c.temporal.CancelWorkflow(ctx, id, "") == nil
	case workflowTerminated:
		done = c.temporal.TerminateWorkflow(ctx, id, "", "fault test") == nil
	case workflowReset:
		done = c.reset(ctx, id, point)
	}
	if done {
		c.tally.add(how)
	}
}

// reset takes a workflow, running or not, back to one of its tasks.
func (c *cinema) reset(ctx context.Context, id string, point int) bool {
	var tasks []int64
	history := c.temporal.GetWorkflowHistory(ctx, id, "", false, enums.HISTORY_EVENT_FILTER_TYPE_ALL_EVENT)
	for history.HasNext() {
		event, err := history.Next()
		if err != nil {
			return false
		}
		if event.GetEventType() == enums.EVENT_TYPE_WORKFLOW_TASK_COMPLETED {
			tasks = append(tasks, event.GetEventId())
		}
	}
	if len(tasks) == 0 {
		return false
	}
	_, err := c.temporal.ResetWorkflowExecution(ctx, &workflowservice.ResetWorkflowExecutionRequest{
		Namespace: "default", WorkflowExecution: &common.WorkflowExecution{WorkflowId: id},
		WorkflowTaskFinishEventId: tasks[point%len(tasks)], Reason: "fault test", RequestId: db.NewID(),
	})
	return err == nil
}

func (c *cinema) runningReconciler(ctx context.Context) string {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	schedule, err := c.temporal.ScheduleClient().GetHandle(ctx, "reconciler").Describe(ctx)
	if err != nil || len(schedule.Info.RunningWorkflows) == 0 {
		return ""
	}
	return schedule.Info.RunningWorkflows[0].WorkflowID
}
