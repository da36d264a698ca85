package chaos

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/payment/bridge"
	"github.com/usher/usher/internal/rules/bill"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/rules/seating"
)

// witness remembers what clients were told. The checks in verdict_test.go read
// its sightings as the table "seen".
type witness struct {
	mu        sync.Mutex
	sightings map[sighting]bool
	recent    []string
	surprises []string
}

type sighting struct {
	Kind   string    `json:"kind"`
	ID     string    `json:"id"`
	Detail string    `json:"detail"`
	Amount int64     `json:"amount"`
	At     time.Time `json:"at"`
}

func (w *witness) saw(s sighting) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.sightings == nil {
		w.sightings = map[sighting]bool{}
	}
	if s.Kind == "booking" && !w.sightings[s] {
		w.recent = append(w.recent[max(0, len(w.recent)-20):], s.ID)
	}
	w.sightings[s] = true
}

func (w *witness) booking(b booking.Booking) {
	// Paying a hold in cash adds the rounding.
	total := b.Total - b.Lines.Of(bill.Rounding).Amount()
	w.saw(sighting{Kind: "booking", ID: b.ID, Detail: fmt.Sprint(b.CustomerID, " ", len(b.Seats)), Amount: total, At: b.ExpiresAt})
	if b.Status != booking.Held && b.PaidAt == nil {
		w.saw(sighting{Kind: "ended unpaid", ID: b.ID})
	}
	// A late payer may get other places of an unreserved show.
	if b.PaidAt != nil || !seating.ArePlaces(b.Seats) {
		for i, seat := range b.Seats {
			w.saw(sighting{Kind: "seat", ID: b.ID, Detail: seat, Amount: int64(i + 1)})
		}
	}
	for _, ticket := range b.Tickets {
		w.saw(sighting{Kind: "ticket", ID: ticket.ID, Detail: fmt.Sprint(b.ID, ticket.Number, ticket.Code), Amount: ticket.Price})
	}
}

func (w *witness) payment(id string, amount int64) {
	w.saw(sighting{Kind: "payment", ID: id, Amount: amount})
}

// webhook notes a time by which usher had surely stored a word of payment.
func (w *witness) webhook(body []byte, status int, reply []byte) {
	var event bridge.Event
	if status == http.StatusInternalServerError {
		w.surprise("a webhook got a 500: %s", reply)
	} else if status < http.StatusMultipleChoices && json.Unmarshal(body, &event) == nil && event.Status == string(payment.Paid) {
		w.saw(sighting{Kind: "webhook acknowledged", ID: event.PaymentID, At: time.Now()})
	}
}

// refundAsked comes before the request, which may work although no reply arrives.
func (w *witness) refundAsked(b booking.Booking, seats []string) {
	for _, ticket := range b.Tickets {
		if seats == nil || slices.Contains(seats, ticket.Seat) {
			w.saw(sighting{Kind: "refund asked", ID: ticket.ID})
		}
	}
}

// refund notes what the provider is to pay back. The ledger has the parts that go to balances.
func (w *witness) refund(r booking.Refund) {
	for _, part := range r.Parts {
		if part.To == bill.FromPayment {
			w.saw(sighting{Kind: "refund", ID: part.ID, Amount: part.Amount})
		}
	}
}

func (w *witness) cancelledShow(id string) { w.saw(sighting{Kind: "show cancelled", ID: id}) }

// surprise notes an answer that no fault excuses.
func (w *witness) surprise(format string, args ...any) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.surprises = append(w.surprises, fmt.Sprintf(format, args...))
}

func (w *witness) takeSurprises() (surprises []string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	surprises, w.surprises = w.surprises, nil
	return surprises
}

// storeSightings makes a real table. PostgreSQL takes JSON for a few rows, and would join a long run's row by row.
func (c *cinema) storeSightings() {
	c.seen.mu.Lock()
	sightings := slices.Collect(maps.Keys(c.seen.sightings))
	c.seen.mu.Unlock()
	c.find(`CREATE TABLE seen (kind text, id text, detail text, amount bigint, at timestamptz)`)
	c.find(`INSERT INTO seen SELECT * FROM jsonb_populate_recordset(NULL::seen, $1)`, sightings)
	c.find(`ANALYZE seen`)
}

func (w *witness) recentBooking(random *rand.Rand) string {
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.recent) == 0 {
		return ""
	}
	return pick(random, w.recent)
}
