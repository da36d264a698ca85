package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.temporal.io/api/common/v1"
	"go.temporal.io/api/sdk/v1"
	"go.temporal.io/api/workflowservice/v1"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/test/stack"
)

func inTwoDays() string { return time.Now().Add(48 * time.Hour).Format(time.RFC3339) }

func TestTerminatedWorkflowsAreAdopted(t *testing.T) {
	t.Parallel()
	c := startCinema(t)
	support := c.desk()
	terminated := func(seat string) order {
		o := c.book(seat)
		require.NoError(t, support.TerminateWorkflow(t.Context(), workflowOf(o), "", "by mistake"))
		return o
	}
	unpaid := terminated("A1")
	called := terminated("A2")
	c.pay(called)
	silent := terminated("A3")
	c.payWith(silent, stack.Paying{Webhook: "drop"})

	c.waitFor(called, booking.Confirmed)
	c.waitFor(silent, booking.Confirmed)
	c.waitFor(unpaid, booking.Expired)
	support.recordAtEnd("adopted", workflowOf(unpaid))
	require.Equal(t, "closed", c.books(unpaid).Status)
	reconcilers := support.list(t, "WorkflowType = 'Reconcile'")
	adopter := slices.IndexFunc(reconcilers, func(id string) bool { return strings.Contains(support.history(id, "").String(), unpaid.ID) })
	require.GreaterOrEqual(t, adopter, 0, "no run of the reconciler names the booking")
	support.recordAtEnd("reconciler", reconcilers[adopter])
	started := support.history(reconcilers[adopter], "").Events[0].GetWorkflowExecutionStartedEventAttributes()
	require.Equal(t, 10*time.Minute, started.GetWorkflowExecutionTimeout().AsDuration(), "a run that hung would block all later ones")
}

func TestCancelledWorkflowFreesItsSeats(t *testing.T) {
	t.Parallel()
	c := startCinema(t)
	o, support := c.book("F7"), c.desk()

	require.NoError(t, support.CancelWorkflow(t.Context(), workflowOf(o), ""))

	require.Equal(t, new(booking.ByStaff), c.waitFor(o, booking.Cancelled).EndedReason)
	support.recordAtEnd("cancelled in Temporal", workflowOf(o))
	require.Equal(t, "closed", c.books(o).Status)
}

func TestResetWorkflowsRepeatNothing(t *testing.T) {
	t.Parallel()
	c := startCinema(t)
	support := c.desk()
	reset := func(o order) {
		support.waitForEnd(workflowOf(o))
		_, err := support.ResetWorkflowExecution(t.Context(), &workflowservice.ResetWorkflowExecutionRequest{
			Namespace: "default", WorkflowExecution: &common.WorkflowExecution{WorkflowId: workflowOf(o)},
			WorkflowTaskFinishEventId: support.waitForFirstTask(o), RequestId: db.NewID(), Reason: "to see",
		})
		require.NoError(t, err)
		support.waitForEnd(workflowOf(o))
	}
	sold, refunded := c.bookAndPay("A1"), c.bookAndPay("A2")
	c.refund(refunded)
	refunded = c.waitForRefund(refunded, refunded.Total)
	cancelled := c.book("A3")
	_, err := cancelled.customer.Cancel(t.Context(), cancelled.ID)
	require.NoError(t, err)

	for _, o := range []order{sold, refunded, cancelled} {
		reset(o)
	}

	require.Equal(t, sold.Booking, c.read(sold).Booking)
	require.Equal(t, refunded.Booking, c.read(refunded).Booking)
	require.Equal(t, refunded.Total, c.books(refunded).Refunded)
	require.Equal(t, stack.SeatMap{Held: []string{}, Sold: []string{"A1"}, Blocked: []string{}}, c.seats())
}

// These need holds that last, or faults at the sandbox, so they take turns on a stack of their own.
func TestSupportDesk(t *testing.T) {
	t.Parallel()
	own := startOwnCinema(t, stack.Options{Flags: []string{"--hold", "3m"}}).Stack

	t.Run("finds a booking and reads what it waits for", func(t *testing.T) {
		c := openCinema(t, own)
		o, support := order{customer: c.guest()}, c.desk()
		request := stack.JSON{"show_id": c.show.ID, "seats": []string{"F7", "F8"}, "contact": stack.JSON{"email": "mei@example.com"}}
		require.NoError(t, o.customer.Do(t.Context(), "POST", "/v1/bookings", request, &o.Booking))

		support.waitForList(fmt.Sprintf("BookingStatus = 'held' AND ShowId = '%s' AND CustomerId = '%s'", c.show.ID, o.CustomerID), workflowOf(o))
		support.waitForList(fmt.Sprintf("Reference = '%s' AND CinemaId = '%s'", o.Reference, c.show.CinemaID), workflowOf(o))
		run, err := support.DescribeWorkflow(t.Context(), workflowOf(o), "")
		require.NoError(t, err)
		summary, err := run.GetStaticSummary()
		require.NoError(t, err)
		require.Equal(t, fmt.Sprintf("%s · %s · %s · F7, F8", o.Show.Movie, o.Show.Screen, o.Show.StartsAt.Format("2006-01-02 15:04")), summary)
		deadline := o.ExpiresAt.In(o.Show.StartsAt.Location()).Format(time.DateTime)
		require.Contains(t, support.details(o), "held until "+deadline+" Asia/Shanghai. Waiting for the customer to pay")
		require.Contains(t, support.details(o), "/staff/bookings/"+o.ID)
		support.record("waiting for payment", workflowOf(o), "")

		o = c.read(o)
		c.payWith(o, stack.Paying{Webhook: "drop"})
		require.NoError(t, o.customer.Do(t.Context(), "POST", "/v1/bookings/"+o.ID+"/refresh", nil, nil))
		o = c.waitFor(o, booking.Confirmed)
		support.waitForList("BookingStatus = 'confirmed' AND ShowId = '"+c.show.ID+"'", workflowOf(o))
		history := support.history(workflowOf(o), "").String()
		for _, shown := range []string{"Hold the seats", "Open the payment", "The hold ends", "Poll the provider", "confirm if paid"} {
			require.Contains(t, history, shown)
		}
		for _, private := range []string{"mei@example.com", o.customer.Token, o.Tickets[0].Code} {
			require.NotContains(t, history, private)
		}
	})

	t.Run("lists exactly the stuck bookings, until their causes clear", func(t *testing.T) {
		c := openCinema(t, own)
		support := c.desk()
		c.book("A1")
		c.bookAndPay("A2")
		owed, short := c.bookAndPay("A3"), c.book("A4")
		c.setFaults(stack.Faults{RefuseRefunds: true})
		c.refund(owed)
		require.NoError(t, c.Admin.Do(t.Context(), "POST", "/sandbox/payments/"+short.Payment.ID+"/pay", stack.JSON{"amount": 45}, nil))

		support.waitForList("NeedsAttention = true", workflowOf(owed), workflowOf(short))
		support.waitForList("AttentionCause STARTS_WITH 'The provider took CN¥0.45 for a payment of CN¥45.00'", workflowOf(short))
		require.Contains(t, support.details(owed), "balance")
		require.Regexp(t, `failure: ?\{[^}]*balance`, support.history(workflowOf(owed), "").String())
		support.record("refund being refused", workflowOf(owed), "")

		c.setFaults(stack.Faults{})
		c.waitForRefund(owed, owed.Total)
		support.recordAtEnd("refund refused and then paid", workflowOf(owed))
		support.waitForList("NeedsAttention = true", workflowOf(short))
		require.NoError(t, c.Admin.Do(t.Context(), "POST", "/v1/bookings/"+short.ID+"/refunds/"+c.read(short).Refunds[0].ID+"/retry", nil, nil))
		c.waitForRefund(short, 45)
		support.waitForList("NeedsAttention = true")
		support.recordAtEnd("wrong amount", workflowOf(short))
	})

	t.Run("has a terminated hold adopted before its deadline", func(t *testing.T) {
		c := openCinema(t, own)
		o := c.book("A1")
		require.NoError(t, c.desk().TerminateWorkflow(t.Context(), workflowOf(o), "", "by mistake"))
		c.payWith(o, stack.Paying{Webhook: "drop"})

		// This gives up long before the hold ends.
		c.waitFor(o, booking.Confirmed)
	})

	t.Run("can't cancel a booking whose payment's webhook is lost", func(t *testing.T) {
		c := openCinema(t, own)
		paid, unpaid := c.book("A1"), c.book("A2")
		c.payWith(paid, stack.Paying{Webhook: "drop"})

		c.eventually(func(t *assert.CollectT) {
			_, err := c.Admin.Cancel(c.t.Context(), paid.ID)
			require.ErrorContains(t, err, "already_paid")
			_, err = c.Admin.Cancel(c.t.Context(), unpaid.ID)
			require.NoError(t, err)
		})

		require.Equal(t, []booking.Status{booking.Confirmed, booking.Cancelled}, []booking.Status{c.read(paid).Status, c.read(unpaid).Status})
	})

	t.Run("sees a provider's outage as a failed step, and the checkout open after it", func(t *testing.T) {
		c := openCinema(t, own)
		support := c.desk()
		c.setFaults(stack.Faults{Down: true})
		b, err := c.guest().Book(t.Context(), "", c.show.ID, "A1")
		require.NoError(t, err)
		o := order{b, c.Admin}
		c.eventually(func(t *assert.CollectT) {
			require.Contains(t, support.history(workflowOf(o), "").String(), "ProviderFailure")
		})

		c.setFaults(stack.Faults{})

		c.pay(c.waitUntil(o, "a payment", func(b booking.Booking) bool { return b.Payment != nil }))
		c.waitFor(o, booking.Confirmed)
		support.recordAtEnd("provider down", workflowOf(o))
	})

	t.Run("asks a slow provider once", func(t *testing.T) {
		c := openCinema(t, own)
		c.setFaults(stack.Faults{LatencyMS: 4500})
		b, err := c.guest().Book(t.Context(), "", c.show.ID, "A1")
		require.NoError(t, err)
		require.Nil(t, b.Payment, "the reply does not wait for the provider")

		o := c.waitUntil(order{b, c.Admin}, "a payment", func(b booking.Booking) bool { return b.Payment != nil })
		c.setFaults(stack.Faults{})
		c.pay(o)
		c.waitFor(o, booking.Confirmed)
		c.desk().recordAtEnd("slow provider", workflowOf(o))
		for _, event := range c.desk().history(workflowOf(o), "").Events {
			require.Nil(t, event.GetMarkerRecordedEventAttributes().GetFailure(), "a step was given up on")
		}
	})
}

// details is what Temporal UI shows under "Current details".
func (d desk) details(o order) string {
	d.c.t.Helper()
	answer, err := d.QueryWorkflow(d.c.t.Context(), workflowOf(o), "", "__temporal_workflow_metadata")
	require.NoError(d.c.t, err)
	var metadata sdk.WorkflowMetadata
	require.NoError(d.c.t, answer.Get(&metadata))
	return metadata.CurrentDetails
}
