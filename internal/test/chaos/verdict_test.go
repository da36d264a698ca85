package chaos

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.temporal.io/api/workflowservice/v1"
	"google.golang.org/protobuf/encoding/protojson"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/books/audit"
	"github.com/usher/usher/internal/test/stack"
)

// audit ends the run at the first breach that time can't heal, and returns what is merely unfinished.
func (c *cinema) audit(when string, options ...audit.Option) (unfinished []string) {
	report, err := audit.Run(c.t.Context(), c.pool, nil, options...)
	require.NoError(c.t, err)
	var broken []string
	for _, breach := range report.Breaches {
		// Only an audit with no grace calls work in flight a breach.
		if len(options) > 0 && (breach.Check == "unsettled" || breach.Check == "cancelled_show_not_refunded") {
			unfinished = append(unfinished, breach.String())
		} else {
			broken = append(broken, breach.String())
		}
	}
	require.Empty(c.t, few(broken), "the audit, %s", when)
	return unfinished
}

// tellSurprises fails the run and lets it go on, since the books may still be right.
func (c *cinema) tellSurprises() {
	assert.Empty(c.t, few(c.seen.takeSurprises()), "answers that no fault excuses")
}

// settle only watches, and pays out what was paid in person: all else must finish with no help.
func (c *cinema) settle() {
	settled := assert.Empty(c.t, few(await(*settleIn, func() []string {
		c.payOutByHand()
		// A request whose caller has gone can still become a booking.
		undecided := c.find(`SELECT 'request ' || id || ' is undecided' FROM booking_requests WHERE request IS NOT NULL AND refusal IS NULL AND start_by > now()`)
		return slices.Concat(undecided, c.audit("after the faults", audit.Grace(0)), c.find(booksDiffer), c.find(pointsDue), c.workflows(stillRunning))
	})), "not settled")
	if !settled {
		c.keepHistories(`ExecutionStatus = 'Running'`)
	}
}

const pointsDue = `SELECT 'booking ' || b.id || ' awaits its points' FROM bookings b JOIN shows s ON s.id = b.show_id WHERE points_due AND s.ends_at < now()`

const stillRunning = `WorkflowType IN ('Booking', 'CancelShow', 'DeliverMessage') AND ExecutionStatus = 'Running'`

// keepHistories leaves the evidence for go test -artifacts: the data goes with the test.
func (c *cinema) keepHistories(query string) {
	list, err := c.temporal.ListWorkflow(c.t.Context(), &workflowservice.ListWorkflowExecutionsRequest{Query: query, PageSize: 100})
	require.NoError(c.t, err)
	for _, run := range list.GetExecutions() {
		history, err := c.temporal.WorkflowService().GetWorkflowExecutionHistory(c.t.Context(),
			&workflowservice.GetWorkflowExecutionHistoryRequest{Namespace: "default", Execution: run.GetExecution()})
		require.NoError(c.t, err)
		file := filepath.Join(c.t.ArtifactDir(), run.GetExecution().GetWorkflowId()+".json")
		require.NoError(c.t, os.WriteFile(file, []byte(protojson.Format(history)), 0o600))
	}
}

func (c *cinema) judge() {
	command, err := stack.Command(c.t.Context(), "audit", "--grace", "0", "--provider", "--payments", "sandbox",
		"--database-url", c.Postgres.URL, "--sandbox-url", c.Admin.URL)
	require.NoError(c.t, err)
	printed, err := command.CombinedOutput()
	report := strings.Join(few(strings.Split(strings.TrimSpace(string(printed)), "\n")), "\n")
	if assert.NoError(c.t, err, "usher audit:\n%s", report) {
		c.t.Logf("usher audit:\n%s", report)
	}

	c.closeLedger()
	assert.Empty(c.t, few(c.deadlocks()), "deadlocks")
	c.storeSightings()
	for _, check := range checks {
		assert.Empty(c.t, few(c.find(check.sql)), check.name)
	}

	// A terminated run can't take its flag down, and a reset terminates one too.
	assert.Empty(c.t, few(c.workflows(`NeedsAttention = true AND ExecutionStatus != 'Terminated'`)), "workflows that are still flagged")
	assert.Empty(c.t, few(c.workflows(`ExecutionStatus IN ('Failed', 'TimedOut')`)), "workflows that failed")
	for _, process := range c.Processes() {
		assert.NotContains(c.t, process.Output(), "panic", "the process at %s", process.URL)
	}
}

// deadlocks are read from PostgreSQL's log, since a step that is retried hides them from every client.
func (c *cinema) deadlocks() []string {
	log, err := os.ReadFile(filepath.Join(c.DataDir, "postgres.log"))
	require.NoError(c.t, err)
	ours := regexp.QuoteMeta("] " + c.pool.Config().ConnConfig.Database + " ")
	return regexp.MustCompile(`.*`+ours+`LOG: +process \d+ detected deadlock.*(\n.*){0,3}`).FindAllString(string(log), -1)
}

// booksDiffer reads the sandbox's own tables, so it also finds payments and refunds that usher has never heard of.
const booksDiffer = `
	SELECT format('payment %s: usher has %s paid and %s refunded, the provider %s and %s', id, p.paid_amount, coalesce(r.amount, 0), s.paid, s.refunded)
	FROM (SELECT * FROM payments WHERE provider = 'sandbox') p FULL JOIN sandbox_payments s USING (id)
	LEFT JOIN (SELECT payment_id AS id, sum(amount) AS amount FROM refunds WHERE status = 'succeeded' AND NOT by_hand GROUP BY 1) r USING (id)
	WHERE (coalesce(p.paid_amount, 0), coalesce(r.amount, 0)) <> (coalesce(s.paid, 0), coalesce(s.refunded, 0))`

// exchanged are the old tickets s of each exchange that has issued new ones.
const exchanged = `seen s JOIN bookings b ON b.metadata->>'key' = s.detail WHERE s.kind = 'exchange asked' AND b.id IN (SELECT booking_id FROM tickets)`

// checks select a line for each fault that they find.
var checks = []struct{ name, sql string }{
	{"the provider's books differ from ours", booksDiffer},
	{"bookings that a client saw are gone or changed", `
		SELECT s.id FROM seen s LEFT JOIN bookings b USING (id) WHERE s.kind = 'booking'
		AND (coalesce(b.customer_id, b.seller_id) || ' ' || cardinality(b.seats),
		     b.total - (SELECT coalesce(sum(amount), 0) FROM lines WHERE booking_id = b.id AND kind = 'rounding'), b.expires_at)
		IS DISTINCT FROM (s.detail, s.amount, s.at)`},
	{"seats have changed that nobody moved", `
		SELECT s.id || s.detail FROM seen s JOIN bookings b USING (id) LEFT JOIN tickets t ON (t.booking_id, t.number) = (b.id, s.amount)
		WHERE s.kind = 'seat' AND (b.seats[s.amount] <> s.detail OR t.seat <> s.detail)
		EXCEPT SELECT id || detail FROM seen WHERE kind = 'move asked'`},
	{"bookings that a client saw end unpaid have tickets or a card", `
		SELECT s.id FROM seen s WHERE s.kind = 'ended unpaid' AND s.id IN (SELECT booking_id FROM tickets UNION SELECT booking_id FROM sold_cards)`},
	{"tickets that a client saw are gone or changed", `
		SELECT s.id FROM seen s LEFT JOIN tickets t USING (id) WHERE s.kind = 'ticket'
		AND (t.booking_id || t.number || t.code, t.price) IS DISTINCT FROM (s.detail, s.amount)`},
	{"tickets are void that nobody gave back, or got new ones for", `
		SELECT id FROM tickets WHERE status = 'void' AND show_id NOT IN (SELECT id FROM seen WHERE kind = 'show cancelled')
		EXCEPT SELECT id FROM seen WHERE kind = 'refund asked'
		EXCEPT SELECT s.id FROM ` + exchanged},
	{"tickets that were exchanged are valid, were refunded too, or were exchanged twice", `
		SELECT old.id FROM (SELECT s.id, count(*) AS times FROM ` + exchanged + ` GROUP BY 1) given JOIN tickets old USING (id)
		LEFT JOIN refunds r ON r.id = old.refund_id WHERE (old.status, r.reason, times) IS DISTINCT FROM ('void', 'exchanged', 1)`},
	{"payments that a client made are not in our books", `
		SELECT s.id FROM seen s LEFT JOIN payments p USING (id) WHERE s.kind = 'payment' AND p.paid_amount IS DISTINCT FROM s.amount`},
	{"refunds that a client was promised are not paid", `
		SELECT s.id FROM seen s LEFT JOIN refunds r USING (id) LEFT JOIN sandbox_refunds paid ON paid.id = r.provider_key
		WHERE s.kind = 'refund' AND (paid.status, paid.amount) IS DISTINCT FROM ('succeeded', s.amount)`},
	{"receipts that a client saw are gone, or their numbers were used again", `
		SELECT s.id FROM seen s LEFT JOIN receipts r ON r.number::text = s.id WHERE s.kind = 'receipt'
		AND (r.booking_id || coalesce(r.refund_id, ''), r.total, r.issued_at) IS DISTINCT FROM (s.detail, s.amount, s.at)`},
	{"money went back by a reversal and by a refund too", `
		SELECT id FROM seen s JOIN sandbox_payments p USING (id) WHERE s.kind = 'refunded after a reversal' AND p.refunded > 0`},
	{"payers lost a seat although usher had their webhook before the deadline", `
		SELECT format('%s: deadline %s, webhook read %s, seat lost %s', b.id, b.expires_at, n.handled_at, e.at)
		FROM bookings b JOIN notices n ON n.booking_id = b.id AND n.claim = 'paid' JOIN events e ON e.booking_id = b.id AND e.type = 'seat.lapsed'
		JOIN seen s ON s.kind = 'webhook acknowledged' AND s.id = n.payment_id
		WHERE s.at < b.expires_at AND e.at < least(n.handled_at, b.expires_at + coalesce(b.usual_hold, b.expires_at - b.created_at))`},
	{"keys have made two bookings", `
		SELECT metadata->>'key' FROM bookings WHERE metadata->>'key' <> '' GROUP BY 1 HAVING count(*) > 1`},
	// The margin is for a hold that was still committing.
	{"retries with a key were refused although their booking existed", `
		SELECT b.id FROM seen s JOIN bookings b ON b.metadata->>'key' = s.id
		WHERE s.kind = 'refusal' AND b.created_at < s.at - interval '2 seconds'`},
	{"payments were judged by another time than the provider's", `
		SELECT p.id FROM payments p JOIN sandbox_payments s USING (id) JOIN bookings b ON b.id = p.booking_id
		WHERE CASE WHEN s.paid_at > b.expires_at THEN p.assigned_to = 'tickets'
		           ELSE p.id IN (SELECT payment_id FROM refunds WHERE reason = 'late_payment') END`},
	{"payments can still be paid at the provider", `
		SELECT id FROM sandbox_payments s JOIN payments p USING (id) WHERE s.status = 'open' AND p.action IS NOT NULL`},
}

func (c *cinema) find(sql string, args ...any) []string {
	found, err := db.Column[string](c.t.Context(), c.pool, sql, args...)
	require.NoError(c.t, err)
	return found
}

func (c *cinema) workflows(query string) (found []string) {
	list, err := c.temporal.ListWorkflow(c.t.Context(), &workflowservice.ListWorkflowExecutionsRequest{Query: query, PageSize: 100})
	if err != nil {
		return []string{err.Error()}
	}
	for _, run := range list.GetExecutions() {
		found = append(found, fmt.Sprintf("workflow %s is %s", run.GetExecution().GetWorkflowId(), run.GetStatus()))
	}
	return found
}

// few keeps a failure readable.
func few(found []string) []string {
	const most = 8
	if len(found) <= most {
		return found
	}
	return append(found[:most:most], fmt.Sprintf("and %d more", len(found)-most))
}
