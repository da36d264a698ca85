package chaos

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/base/page"
	"github.com/usher/usher/internal/rules/bill"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/test/stack"
	"github.com/usher/usher/internal/till"
)

const (
	workedAShift = "shifts: closed, with cash rounded and handed over"
	paidByLink   = "reservations: paid by link"
	paidTwoWays  = "reservations: paid by link and in cash at once"
)

var cash = stack.JSON{"provider": "counter", "method": "cash"}

func inCash(order stack.JSON) stack.JSON {
	order["payment"] = cash
	return order
}

func (c *cinema) hireCashiers(ctx context.Context) {
	c.cashiers = make(chan stack.Client, 2)
	for n := range cap(c.cashiers) {
		person := stack.JSON{"email": fmt.Sprintf("cashier%d@example.com", n), "password": "correct horse battery"}
		_, err := c.Admin.Create(ctx, "/v1/staff", stack.JSON{
			"email": person["email"], "password": person["password"], "grants": []stack.JSON{{"role": "cashier", "cinema_id": c.id}},
		})
		require.NoError(c.t, err)
		var cashier stack.Client
		require.NoError(c.t, stack.Client{URL: c.Admin.URL}.Do(ctx, http.MethodPost, "/v1/sessions", person, &cashier))
		c.cashiers <- cashier
	}
}

func (v *visit) takeATill() bool {
	select {
	case v.customer = <-v.cashiers:
		v.careful = true
		return true
	default:
		return false
	}
}

// workAShift keeps its own count of the drawer, which the closing report must expect.
func (v *visit) workAShift() {
	defer func() { v.cashiers <- v.customer }()
	const float, toTheSafe = 20000, 5000
	var open page.List[till.Shift]
	v.post(v.customer, "/v1/cinemas/"+v.id+"/shifts", stack.JSON{"float": float}, nil, "already_done")
	if !v.get(v.ctx, v.customer, "/v1/shifts?status=open", &open) || len(open.Items) != 1 {
		v.seen.surprise("a cashier has %d open shifts", len(open.Items))
		return
	}
	shift := "/v1/shifts/" + open.Items[0].ID

	if v.random.IntN(2) == 0 {
		v.card = v.issueCard(smallCard)
	}
	drawer := float + v.sellForCash()
	rounded := v.Lines.Of(bill.Rounding).Amount() != 0
	if v.random.IntN(2) == 0 && v.trade(inCash(v.seats(v.random.IntN(len(slots)), 2+v.random.IntN(2)))) {
		drawer += v.AmountDue - inPerson(*v.Replaces.Refund)
	}
	paidOut := v.handOver(v.Seats[max(0, len(v.Seats)-1):]) + v.handOver(nil)
	v.post(v.customer, shift+"/movements", stack.JSON{"amount": -toTheSafe, "reason": "To the safe"}, nil, "already_done")
	drawer -= paidOut + toTheSafe

	// A sale that meets the close is in this shift or in none, and its refund is in none.
	var lastSale int64
	var report till.Shift
	closer, hesitation := v.companion(), upTo(v.random, 300*time.Millisecond)
	together(func() { lastSale = v.sellForCash() }, func() {
		sleep(v.ctx, hesitation)
		if closer.post(v.customer, shift+"/close", stack.JSON{"counted": drawer}, &report, "already_done") == "already_done" {
			v.get(v.ctx, v.customer, shift, &report)
		}
	})
	v.handOver(nil)
	if report.Expected == nil || *report.Expected != drawer && *report.Expected != drawer+lastSale {
		v.seen.surprise("%s has %d in its drawer, or %d with the last sale, and its report is %s", shift, drawer, drawer+lastSale, asJSON(report))
	}
	if drawer%coin != 0 {
		v.seen.surprise("%s has %d in its drawer, which no coins make", shift, drawer)
	}
	v.ledger.file(report)
	v.counts(workedAShift, rounded && paidOut > 0)
}

func (v *visit) sellForCash() int64 {
	for !v.book(inCash(v.seats(v.random.IntN(len(slots)), 2))) && sleep(v.ctx, lookEvery) {
		continue
	}
	return v.AmountDue
}

// handOver refunds the seats, or all that are left, and returns the cash that leaves the drawer.
func (v *visit) handOver(seats []string) int64 {
	var refund booking.Refund
	body := stack.JSON{"handed_over": true}
	if seats != nil {
		body["seats"] = seats
	}
	v.seen.refundAsked(v.Booking, seats)
	v.post(v.customer, "/v1/bookings/"+v.ID+"/refunds", body, &refund, "already_refunded")
	return inPerson(refund)
}

// inPerson is the part of a cash sale's refund that goes to no balance.
func inPerson(refund booking.Refund) (amount int64) {
	for _, part := range refund.Parts {
		if part.To == bill.FromPayment {
			amount += part.Amount
		}
	}
	return amount
}

// payOutByHand settles the cash that cancelled shows owe.
func (c *cinema) payOutByHand() {
	for _, path := range c.find(`
		SELECT '/v1/bookings/' || r.booking_id || '/refunds/' || r.id || '/settle' FROM refunds r JOIN payments p ON p.id = r.payment_id
		WHERE p.provider = 'counter' AND r.reason = 'show_cancelled' AND r.status = 'pending'`) {
		c.insist(c.t.Context(), c.Admin, func(support stack.Client) error { return support.Do(c.t.Context(), http.MethodPost, path, nil, nil) })
	}
}

func (v *visit) reserve() bool        { return v.reserveFor(3 * hold) }
func (v *visit) reserveBriefly() bool { return v.reserveFor(hold) }

// reserveFor is staff's hold for an organiser. An outage can outlast its date.
func (v *visit) reserveFor(length time.Duration) bool {
	v.customer, v.careful = v.Admin, true
	order := v.anySeats()
	order["pay_by"], order["organiser"], order["contact"] = time.Now().Add(length), "Riverside School", stack.JSON{"phone": "12345"}
	return v.book(order, "invalid_pay_by")
}

// openTheLink makes the visit the organiser's, and opens a checkout.
func (v *visit) openTheLink() bool {
	var link struct{ URL string }
	for v.post(v.Admin, "/v1/bookings/"+v.ID+"/link", nil, &link, "already_done") == "already_done" {
		continue
	}
	_, v.customer.Token, _ = strings.Cut(link.URL, "#token=")
	return v.choosePayment(stack.JSON{}, "not_held") && v.awaitCheckout()
}

func (v *visit) payByLink() {
	if v.openTheLink() && v.bought() {
		v.tally.add(paidByLink)
	}
}

func (v *visit) payByLinkAndInCash() {
	cashier := v.companion()
	if v.openTheLink() {
		together(
			func() { v.pay(v.Payment.ID, stack.Paying{Force: true}) },
			func() { cashier.choosePayment(cash, "already_paid", "not_held") })
		v.tally.add(paidTwoWays)
	}
}
