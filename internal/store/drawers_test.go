package store_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/rules/bill"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/store"
	"github.com/usher/usher/internal/till"
)

// drawer is a cashier with an open shift.
type drawer struct {
	cinema
	cashier auth.Caller
	shiftID string
}

func (c cinema) openDrawer() drawer {
	c.t.Helper()
	d := drawer{cinema: c, cashier: auth.Caller{ID: db.NewID(), Grants: []auth.Grant{{Role: auth.Cashier}}}}
	c.Exec(`INSERT INTO users (id) VALUES ($1)`, d.cashier.ID)
	shift, err := till.Tills{Pool: c.Pool}.Open(c.t.Context(), d.cashier, c.ID, till.Opening{})
	require.NoError(c.t, err)
	d.shiftID = shift.ID
	return d
}

func (d drawer) asCashier() context.Context {
	return db.WithSource(d.t.Context(), "staff", d.cashier.ID)
}

func (d drawer) sale(tender string, seats ...string) booking.Order {
	return d.Order(seats...).SoldBy(d.cashier.ID, tender)
}

func (d drawer) handOver(b booking.Booking, seats ...string) error {
	return d.Store.RefundTickets(d.asCashier(), store.RefundRequest{ID: db.NewID(), BookingID: b.ID, Seats: seats, Reason: booking.ByStaff, HandedOver: true})
}

func (d drawer) close() error {
	_, err := till.Tills{Pool: d.Pool}.Close(d.t.Context(), d.cashier, d.shiftID, till.Count{})
	return err
}

func (d drawer) requireClosedWith(cash int64) {
	d.t.Helper()
	require.Equal(d.t, []string{fmt.Sprint(cash)}, d.column(`SELECT expected_cash::text FROM shifts WHERE id = $1`, d.shiftID))
}

func TestClosingWaitsForMoneyThatIsOnItsWayIntoTheShift(t *testing.T) {
	c := newCinema(t)
	seller, payer := c.openDrawer(), c.openDrawer()
	sold := c.Place(c.openDrawer().sale("cash", "B1"))
	order := seller.sale("cash", "A1")
	// Both write their message after they have joined their shift.
	blocker := c.blockOn(`LOCK messages`)
	calls := []<-chan error{
		c.inBackground(1, func() error { return payer.handOver(sold) }),
		c.inBackground(2, payer.close),
		c.inBackground(3, func() error { return c.Try(order) }),
		c.inBackground(4, seller.close),
	}

	require.NoError(t, blocker.Commit(t.Context()))

	for _, done := range calls {
		require.NoError(t, <-done)
	}
	seller.requireClosedWith(price)
	payer.requireClosedWith(-price)
}

func TestASaleThatMeetsItsShiftClosingIsSoldInNone(t *testing.T) {
	d := newCinema(t).openDrawer()
	order := d.sale("cash", "A1")
	// The close has the shift's lock, and waits to add it up.
	blocker := d.blockOn(`LOCK movements`)
	closed := d.inBackground(1, d.close)
	sold := d.inBackground(2, func() error { return d.Try(order) })

	require.NoError(t, blocker.Commit(t.Context()))

	require.NoError(t, <-closed)
	require.NoError(t, <-sold)
	d.requireClosedWith(0)
	require.Equal(t, []string{d.cashier.ID}, d.column(`SELECT taken_by FROM payments WHERE shift_id IS NULL`))
}

func TestAHoldThatIsPaidLaterIsRoundedThenAndGoesToWhoeverTakesTheMoney(t *testing.T) {
	c := newCinema(t)
	c.Set(`{"smallest_coin": 5}`)
	c.Exec(`UPDATE shows SET base_price = 1492`)
	seller, taker := c.openDrawer(), c.openDrawer()
	held := c.Place(c.Order("A1").HeldBy(seller.cashier.ID))

	require.NoError(t, c.Store.RecordTender(taker.asCashier(), held.ID, "cash"))
	require.NoError(t, c.Store.RecordTender(taker.asCashier(), held.ID, "cash"))

	b := c.Read(held.ID)
	require.Equal(t, [4]int64{1492, 1490, 1490, -2}, [4]int64{held.Total, b.Total, b.AmountPaid, b.Lines.Of(bill.Rounding).Amount()})
	require.NoError(t, seller.close())
	require.NoError(t, taker.close())
	seller.requireClosedWith(0)
	taker.requireClosedWith(1490)
}

func TestOnlyThePartInCashIsRoundedAndHandedOver(t *testing.T) {
	d := newCinema(t).openDrawer()
	d.Set(`{"smallest_coin": 10}`)
	card := d.Account(bill.FromGiftCard, price+1003)
	order := d.sale("cash", "A1", "A2")
	order.Accounts = map[string]int64{card: 0}
	b := d.Place(order)
	require.Equal(t, [2]int64{2*price + 3, 3500}, [2]int64{b.Total, b.AmountDue})

	require.Equal(t, "nothing_to_hand_over", problem.Code(d.handOver(b, "A1")), "the gift card comes first")
	require.Empty(t, d.Read(b.ID).Refunds)
	require.NoError(t, d.handOver(b))

	require.Equal(t, payment.RefundSucceeded, d.Read(b.ID).Refunds[0].Status)
	require.Equal(t, price+1003, d.Spendable(card))
	require.NoError(t, d.close())
	d.requireClosedWith(0)
}

func TestACancelledShowReturnsTheRoundedCashThatIsLeft(t *testing.T) {
	d := newCinema(t).openDrawer()
	d.Set(`{"smallest_coin": 5}`)
	d.Exec(`UPDATE shows SET base_price = 497`)
	b := d.Place(d.sale("cash", "A1", "A2", "A3"))
	require.NoError(t, d.handOver(b, "A1"))
	require.NoError(t, d.handOver(b, "A2"))
	require.NoError(t, d.CancelShow(d.ShowID, "Flood"))

	cost, err := d.Store.Cancellation(t.Context(), d.ShowID)
	require.NoError(t, err)
	_, err = d.Store.EndBookings(t.Context(), d.ShowID, 10)
	require.NoError(t, err)

	refunds := d.Read(b.ID).Refunds
	require.Equal(t, [5]int64{1490, 495, 500, 495, 495}, [5]int64{b.Total, refunds[0].Amount, refunds[1].Amount, refunds[2].Amount, cost.Amount})
}

func TestCashSoldAndRefundedInAnyOrderLeavesTheDrawerWithItsFees(t *testing.T) {
	d := newCinema(t).openDrawer()
	d.Set(`{"smallest_coin": 5, "refund_fee": 101, "taxes": [{"name": "VAT", "percent": "8.1"}], "prices_include_tax": false}`)
	d.startShowIn(time.Hour)
	random := rand.New(rand.NewPCG(17, 7))
	var kept int64
	for i := range 12 {
		d.Exec(`UPDATE shows SET base_price = $1`, 200+random.IntN(2000))
		row := string(rune('A' + i/2))
		b := d.Place(d.sale("cash", fmt.Sprint(row, i%2*3+1), fmt.Sprint(row, i%2*3+2), fmt.Sprint(row, i%2*3+3)))
		d.Exec(`UPDATE bookings SET paid_at = paid_at - interval '1 hour' WHERE id = $1`, b.ID)
		reason := []booking.Reason{booking.ByStaff, booking.ByCustomer}[i%3/2]
		for _, n := range random.Perm(3) {
			require.NoError(t, d.Store.RefundTickets(d.asCashier(),
				store.RefundRequest{ID: db.NewID(), BookingID: b.ID, Seats: b.Seats[n : n+1], AcceptFee: true, Reason: reason, HandedOver: true}))
		}

		b = d.Read(b.ID)
		for _, refund := range b.Refunds {
			require.Zero(t, refund.Amount%5)
		}
		if kept += b.Total - b.AmountRefunded; reason == booking.ByStaff {
			require.Equal(t, b.Total, b.AmountRefunded)
		} else {
			require.InDelta(t, 303, b.Total-b.AmountRefunded, 4)
		}
	}
	require.NoError(t, d.close())
	d.requireClosedWith(kept)
}
