package store_test

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/rules/bill"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/store"
)

func (c cinema) ownRefund(b booking.Booking, seats ...string) booking.Refund {
	c.t.Helper()
	request := store.RefundRequest{ID: db.NewID(), BookingID: b.ID, Seats: seats, AcceptFee: true, Reason: booking.ByCustomer}
	require.NoError(c.t, c.Store.RefundTickets(c.t.Context(), request))
	refund, err := c.Store.WholeRefund(c.t.Context(), request.ID)
	require.NoError(c.t, err)
	return refund
}

func (c cinema) taxRefunded(b booking.Booking) []string {
	return c.column(`SELECT coalesce(sum(tax), 0)::text FROM refund_lines WHERE booking_id = $1`, b.ID)
}

func TestHoldFixesTheTaxAndARefundReturnsThat(t *testing.T) {
	c := newCinema(t)
	c.Set(`{"taxes": [{"name": "Sales tax", "percent": "8.875"}], "prices_include_tax": false, "booking_fee": 50}`)
	held := c.Hold("A1", "A2")
	c.Set(`{"taxes": [{"name": "Sales tax", "percent": "20"}], "booking_fee": 0}`)

	b := c.Refund(c.Pay(held), "A2")

	require.Equal(t, [2]int64{2 * (4899 + 54), 2 * (399 + 4)}, [2]int64{b.Total, b.Tax})
	require.Equal(t, int64(4899+54), b.Items[0].Price)
	requireRefund(t, b, booking.ByStaff, 4899+54)
	require.Equal(t, []string{"403"}, c.taxRefunded(b))
}

func TestBookingFeeIsKeptOnlyOnTheCustomersOwnRefund(t *testing.T) {
	c := newCinema(t)
	c.Set(`{"booking_fee": 50}`)
	soldAsRefundable := c.Buy("A1")
	c.Set(`{"booking_fee_refundable": false}`)
	b, moved := c.Buy("B1", "B2", "B3"), c.Buy("C1")
	c.Exec(`UPDATE bookings SET changed_by_cinema = true WHERE id = $1`, moved.ID)

	own := c.ownRefund(b, "B1")
	require.Equal(t, [3]int64{price, 50, 50}, [3]int64{own.Amount, own.Fee, own.BookingFee})
	require.Equal(t, price+50, c.ownRefund(soldAsRefundable).Amount)
	require.Equal(t, price+50, c.ownRefund(moved).Amount)
	require.Equal(t, price+50, c.Refund(b, "B2").Refunds[1].Amount)

	require.NoError(t, c.CancelShow(c.ShowID, "Flood"))
	cost, err := c.Store.Cancellation(t.Context(), c.ShowID)
	require.NoError(t, err)
	require.Equal(t, price+50, cost.Amount)
	_, err = c.Store.EndBookings(t.Context(), c.ShowID, 10)
	require.NoError(t, err)
	require.Equal(t, price+50, c.Read(b.ID).Refunds[2].Amount)
}

func TestCounterAndFreeTicketsHaveNoBookingFee(t *testing.T) {
	c := newCinema(t)
	c.Set(`{"booking_fee": 30}`)
	c.addPromo("FREE", 100, 5)
	free, atCounter := c.Order("A1"), c.Order("A2")
	free.PromoCode = "FREE"

	b := c.Place(free)
	require.Equal(t, booking.Confirmed, b.Status)
	require.Zero(t, b.Total)
	require.Nil(t, b.Payment)
	require.Equal(t, price, c.Place(atCounter.SoldBy(atCounter.CustomerID, "cash")).Total)
}

func TestSalesAndRefundsInAnyOrderAddUpAtAwkwardRates(t *testing.T) {
	c := newCinema(t)
	random := rand.New(rand.NewPCG(17, 2))
	rate := func() string { return []string{"0", "5.5", "8.875", "10.72", "33.333333"}[random.IntN(5)] }
	c.addPromo("THIRD", 33, 1000)
	c.Exec(`UPDATE cinemas SET point_value = 7`)
	c.startShowIn(time.Hour)
	var sold []booking.Booking
	var tickets [][2]int
	refundOne := func() {
		at := random.IntN(len(tickets))
		b, seat := sold[tickets[at][0]], tickets[at][1]
		if tickets = append(tickets[:at], tickets[at+1:]...); random.IntN(2) == 0 {
			c.Refund(b, b.Seats[seat])
		} else {
			c.ownRefund(b, b.Seats[seat])
		}
	}
	for i := range 24 {
		c.Set(fmt.Sprintf(`{"taxes": [{"name": "State", "percent": %q}, {"name": "City", "percent": %q, "applies_to": ["ticket"]}], "refund_fee": %d,
			"prices_include_tax": %t, "booking_fee": %d}`, rate(), rate(), random.IntN(200), random.IntN(2) == 0, random.IntN(99)))
		c.Exec(`UPDATE shows SET base_price = $1`, 100+random.IntN(3000))
		order := c.Order()
		for n := range 1 + random.IntN(3) {
			order.Seats, tickets = append(order.Seats, fmt.Sprintf("%c%d", 'A'+i/4, i%4*3+n+1)), append(tickets, [2]int{i, n})
		}
		order.PromoCode = []string{"", "THIRD"}[random.IntN(2)]
		if random.IntN(2) == 0 {
			order.Accounts = map[string]int64{c.Account(bill.FromGiftCard, 1+random.Int64N(2000)): 0, c.Account(bill.FromPoints, 1+random.Int64N(200)): 0}
		}
		b := c.Place(order)
		if b.Status == booking.Held {
			b = c.Pay(b)
		}
		if sold = append(sold, b); random.IntN(2) == 0 {
			refundOne()
		}
	}
	for len(tickets) > 0 {
		refundOne()
	}

	for _, b := range sold {
		var back int64
		for _, refund := range c.Read(b.ID).Refunds {
			back += refund.Amount + refund.Fee
		}
		require.Equal(t, b.Total, back)
		require.Equal(t, []string{fmt.Sprint(b.Tax)}, c.taxRefunded(b))
	}
}
