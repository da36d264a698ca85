package chaos

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/usher/usher/internal/base/db"
)

const (
	booked                 = "customers who got a 201"
	retriedAfter503        = "retries: after a 503"
	retriedAfterCut        = "retries: after a cut connection"
	paidUnnoticed          = "payments: after the close, with no webhook"
	keptTheSeats           = "payments: in time, with the seats kept from a rival past the deadline"
	webhookDropped         = "webhooks: dropped"
	webhookDelayed         = "webhooks: delayed"
	webhookDoubled         = "webhooks: doubled"
	providerDown           = "provider's spells: down"
	providerLosesReplies   = "provider's spells: losing replies"
	providerRefusesRefunds = "provider's spells: refusing refunds"
	providerSlow           = "provider's spells: slow"
	workflowCancelled      = "workflows: cancelled"
	workflowTerminated     = "workflows: terminated"
	workflowReset          = "workflows: reset"
)

// floors are how often each thing must happen for a run to mean anything. What a story is for must happen once at least.
var floors = map[string]int{
	retriedAfter503: 1, retriedAfterCut: 5, "refused: seats_taken": 10,
	webhookDropped: 3, webhookDelayed: 3, webhookDoubled: 3,
	providerDown: 1, providerLosesReplies: 1, providerRefusesRefunds: 1, providerSlow: 1,
	workflowCancelled: 3, workflowTerminated: 3, workflowReset: 3,

	"bookings: confirmed": 20, "bookings: expired, timeout": 5, "bookings: cancelled, customer": 3, "bookings: cancelled, show_cancelled": 1,
	"refunds: customer": 3, "refunds: late_payment": 2, "refunds: show_cancelled": 1,
	"lines sold: fee": 10, "lines sold: taxed": 10, "lines sold: with a campaign": 3, receiptsKept: 20,
	"balances: points, earned": 1,
}

const selectOutcomes = `
	SELECT concat_ws(', ', 'bookings: ' || status, ended_reason) AS name, count(*) AS n FROM bookings GROUP BY 1
	UNION ALL SELECT 'bookings: in all', count(*) FROM bookings
	UNION ALL SELECT 'refunds: ' || reason, count(*) FROM refunds WHERE part_of IS NULL GROUP BY 1
	UNION ALL SELECT 'shows: ' || status, count(*) FROM shows GROUP BY 1
	UNION ALL SELECT 'tickets: ' || status, count(*) FROM tickets GROUP BY 1
	UNION ALL SELECT 'tickets: unreserved', count(*) FROM tickets WHERE is_place(seat)
	UNION ALL SELECT 'lines sold: ' || what, count(*) FROM lines l JOIN bookings b ON b.id = l.booking_id,
		unnest(ARRAY[l.kind, CASE WHEN l.tax > 0 THEN 'taxed' END, CASE WHEN l.offer IS NOT NULL THEN 'with a campaign' END]) AS what
		WHERE b.paid_at IS NOT NULL AND what IS NOT NULL GROUP BY 1
	UNION ALL SELECT 'balances: ' || a.kind || ', ' || e.kind, count(*) FROM entries e JOIN accounts a ON a.id = e.account_id GROUP BY 1
	UNION ALL SELECT 'reservations: lapsed', count(*) FROM bookings WHERE usual_hold IS NOT NULL AND status = 'expired'
	UNION ALL SELECT 'payments: in all', count(*) FROM payments
	UNION ALL SELECT 'refunds: in all', count(*) FROM refunds WHERE part_of IS NULL
	UNION ALL SELECT 'exchanges: made, in all', count(refund_id) FROM exchanges
	UNION ALL SELECT 'reversals: in all', count(*) FROM reversals
	UNION ALL SELECT 'shifts: closed, in all', count(closed_at) FROM shifts
	UNION ALL SELECT 'gift cards: in all', count(*) FROM accounts WHERE kind = 'gift_card'
	UNION ALL SELECT 'money: taken in cash', coalesce(sum(paid_amount), 0) FROM payments WHERE provider = 'counter'
	UNION ALL SELECT 'receipts: issued', count(*) FROM receipts
	UNION ALL SELECT 'money: taken by the provider', coalesce(sum(paid), 0) FROM sandbox_payments
	UNION ALL SELECT 'money: paid back by the provider', coalesce(sum(refunded), 0) FROM sandbox_payments
	UNION ALL SELECT 'money: reversed at the provider, in place of a refund', coalesce(sum(amount), 0) FROM refunds
		WHERE by_hand AND payment_id IN (SELECT id FROM sandbox_payments)
	UNION ALL SELECT 'money: worth of valid tickets', coalesce(sum(price), 0) FROM tickets WHERE status <> 'void'
	UNION ALL SELECT 'payments: in time, for a seat that a rival took', count(DISTINCT p.id)
		FROM sandbox_payments s JOIN payments p USING (id) JOIN events e USING (booking_id)
		WHERE s.paid_at <= s.expires_at AND e.type = 'seat.lapsed'`

// tally counts what the test did and met.
type tally struct {
	mu     sync.Mutex
	counts map[string]int
}

func (t *tally) add(name string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.counts == nil {
		t.counts = map[string]int{}
	}
	t.counts[name]++
}

func (t *tally) get(name string) int {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.counts[name]
}

// figures is the tally, with what came of it in the database.
func (c *cinema) figures() (map[string]int, error) {
	outcomes, err := db.All[struct {
		Name string
		N    int
	}](c.t.Context(), c.pool, selectOutcomes)
	figures := map[string]int{}
	for _, outcome := range outcomes {
		figures[outcome.Name] = outcome.N
	}
	c.tally.mu.Lock()
	defer c.tally.mu.Unlock()
	maps.Copy(figures, c.tally.counts)
	return figures, err
}

func (c *cinema) tooLittle() (short []string) {
	figures, err := c.figures()
	if err != nil {
		return []string{err.Error()}
	}
	wanted := maps.Clone(floors)
	for _, story := range stories {
		wanted[story.isFor] = story.floor()
	}
	for name, least := range wanted {
		if figures[name] < least {
			short = append(short, fmt.Sprintf("%s: %d of %d", name, figures[name], least))
		}
	}
	return short
}

func (c *cinema) summary(began time.Time) string {
	var text strings.Builder
	fmt.Fprintf(&text, "seed %d, %s\n", *seed, time.Since(began).Round(time.Second))
	figures, err := c.figures()
	for _, name := range slices.Sorted(maps.Keys(figures)) {
		fmt.Fprintf(&text, "%10d  %s\n", figures[name], name)
	}
	if err != nil {
		fmt.Fprintln(&text, "the database's figures are missing:", err)
	}
	return text.String()
}
