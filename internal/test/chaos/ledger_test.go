package chaos

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/base/page"
	"github.com/usher/usher/internal/books/receipt"
	"github.com/usher/usher/internal/rules/bill"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/test/stack"
	"github.com/usher/usher/internal/till"
)

const receiptsKept = "receipts: read by their buyers"

// ledger is what customers and cashiers could keep for themselves. It is
// reckoned from the API's answers, and never from the tables that the audit reads.
type ledger struct {
	members []*purse

	mu      sync.Mutex
	purses  []*purse
	shared  *purse
	reports []till.Shift
}

// purse is a gift card, or a member's points.
type purse struct {
	name    string
	opening int64
	code    string
	holder  stack.Client
	// The purchase, or the refund of goodwill, that made the card.
	boughtIn, givenIn string
}

// label names a purse in a booking's metadata, where no code belongs.
func (p *purse) label() string {
	if p == nil {
		return ""
	}
	return p.name
}

func (l *ledger) open(p purse) *purse {
	l.mu.Lock()
	defer l.mu.Unlock()
	p.name = "purse " + strconv.Itoa(len(l.purses))
	l.purses = append(l.purses, &p)
	return &p
}

func (l *ledger) share(card *purse) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.shared = card
}

func (l *ledger) sharedCard() *purse {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.shared
}

// putAway stops sharing a card that has been refused.
func (l *ledger) putAway(card *purse) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.shared == card {
		l.shared = nil
	}
}

func (l *ledger) file(report till.Shift) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.reports = append(l.reports, report)
}

// keepReceipts reads them during the faults, so that a number which a crash hands out again has a witness.
func (v *visit) keepReceipts() {
	var receipts page.List[receipt.Receipt]
	if v.PaidAt != nil && v.get(v.ctx, v.customer, "/v1/bookings/"+v.ID+"/receipts", &receipts) {
		for _, r := range receipts.Items {
			v.seen.saw(sighting{Kind: "receipt", ID: fmt.Sprint(r.Number), Detail: r.BookingID + r.RefundID, Amount: r.Total, At: r.IssuedAt})
			v.tally.add(receiptsKept)
		}
	}
}

// closeLedger reads every booking, since some were made for requests that got no reply.
func (c *cinema) closeLedger() {
	paid := map[string]booking.Booking{}
	for _, id := range c.find(`SELECT id FROM bookings`) {
		var b booking.Booking
		if c.mustGet(c.Admin, "/v1/bookings/"+id, &b); b.PaidAt != nil {
			paid[id] = b
		}
	}
	assert.Empty(c.t, few(c.wrongBalances(paid)), "balances that were spent twice, or lost")
	assert.Empty(c.t, few(wrongRefunds(paid)), "bookings that gave back more than they cost, or less with their last ticket")
	assert.Empty(c.t, few(c.wrongReceipts(paid)), "receipts")
	for _, report := range c.ledger.reports {
		var now till.Shift
		c.mustGet(c.Admin, "/v1/shifts/"+report.ID, &now)
		assert.JSONEq(c.t, asJSON(report), asJSON(now), "a closed shift has changed")
	}
}

func (c *cinema) mustGet(caller stack.Client, path string, reply any) {
	require.True(c.t, c.get(c.t.Context(), caller, path, reply), "GET %s", path)
}

func (c *cinema) wrongBalances(paid map[string]booking.Booking) (wrong []string) {
	due, toNewCard := map[string]int64{}, map[string]bool{}
	for _, p := range c.ledger.purses {
		toNewCard[p.givenIn] = true
		if refunded := paid[p.boughtIn].Status == booking.Cancelled; !refunded {
			due[p.name] = p.opening
		}
	}
	for _, b := range paid {
		card, member := b.Metadata["card"], b.Metadata["member"]
		fromCard := b.Total - b.AmountDue
		if b.Replaces != nil {
			fromCard -= b.Replaces.Value
		} else if i := slices.IndexFunc(b.CoveredBy, func(t bill.Tender) bool { return t.Source == bill.FromPoints }); i >= 0 {
			fromCard -= b.CoveredBy[i].Amount
			due[member] -= b.CoveredBy[i].Points
		}
		due[card] -= fromCard
		if member != "" && b.Show.StartsAt.Before(time.Now()) {
			due[member] += b.Lines.Of(bill.Ticket).Amount() / spendPerPoint
		}
		for _, refund := range b.Refunds {
			for _, part := range refund.Parts {
				if part.To == bill.FromGiftCard && !toNewCard[refund.ID] {
					due[card] += part.Amount
				} else if part.To == bill.FromPoints {
					due[member] += part.Points
				}
			}
		}
	}
	if due[""] != 0 {
		wrong = append(wrong, fmt.Sprintf("bookings that offered no balance have changed some by %d", due[""]))
	}
	for _, p := range c.ledger.purses {
		if has := c.balanceOf(p); has != due[p.name] {
			wrong = append(wrong, fmt.Sprintf("%s began with %d, should have %d and has %d", p.name, p.opening, due[p.name], has))
		}
	}
	return wrong
}

// balanceOf is what can be spent, so it also falls short by whatever is still reserved.
func (c *cinema) balanceOf(p *purse) (balance int64) {
	var has struct {
		Balance  int64
		Balances []struct{ Points int64 }
	}
	if p.code == "" {
		c.mustGet(p.holder, "/v1/me/points", &has)
	} else {
		require.NoError(c.t, c.Admin.Do(c.t.Context(), http.MethodPost, "/v1/gift-cards/balance", stack.JSON{"code": p.code}, &has))
	}
	for _, atCinema := range has.Balances {
		balance += atCinema.Points
	}
	return balance + has.Balance
}

// ofWhatWasSold leaves out the refunds of money that bought nothing.
func ofWhatWasSold(b booking.Booking) []booking.Refund {
	return slices.DeleteFunc(slices.Clone(b.Refunds), func(r booking.Refund) bool {
		return len(r.Seats) == 0 && r.Reason != booking.ByCustomer && r.Reason != "goodwill"
	})
}

func wrongRefunds(paid map[string]booking.Booking) (wrong []string) {
	for id, b := range paid {
		left := b.Total
		for _, refund := range ofWhatWasSold(b) {
			left -= refund.Amount + refund.Fee + refund.PassedOn
		}
		if left < 0 || left > 0 && b.Status != booking.Confirmed {
			wrong = append(wrong, fmt.Sprintf("booking %s is %s, with %d left of %d", id, b.Status, left, b.Total))
		}
	}
	return wrong
}

// wrongReceipts wants one for each sale and refund, and their numbers from 1 with no gap and no twin.
func (c *cinema) wrongReceipts(paid map[string]booking.Booking) (wrong []string) {
	totals := map[string]int64{}
	for id, b := range paid {
		totals[id] = b.Total
		for _, refund := range ofWhatWasSold(b) {
			totals[id+refund.ID] = refund.Amount + refund.PassedOn
		}
	}
	last := int64(0)
	for cursor := new(""); cursor != nil; {
		var receipts page.List[receipt.Receipt]
		c.mustGet(c.Admin, "/v1/receipts?limit=100&cinema_id="+c.id+"&cursor="+*cursor, &receipts)
		for _, r := range receipts.Items {
			if r.Number != last+1 {
				wrong = append(wrong, fmt.Sprintf("number %d follows %d", r.Number, last))
			}
			if total, owed := totals[r.BookingID+r.RefundID]; !owed || total != r.Total {
				wrong = append(wrong, fmt.Sprintf("number %d is for %d, and its %s for %d", r.Number, r.Total, r.Kind, total))
			}
			delete(totals, r.BookingID+r.RefundID)
			last = r.Number
		}
		cursor = receipts.NextCursor
	}
	for id := range totals {
		wrong = append(wrong, id+" has none")
	}
	return wrong
}

func asJSON(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}
