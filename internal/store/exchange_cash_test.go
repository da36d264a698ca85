package store_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/rules/booking"
)

func TestCashComesBackWholeAndInCoinsAfterAnExchange(t *testing.T) {
	c := newCinema(t)
	c.Set(`{"smallest_coin": 10}`)
	cashier := c.Order().CustomerID
	for i, e := range []struct{ oldPrice, newPrice, paid, due, back int64 }{
		{997, 1503, 1000, 500, 0},
		{993, 1507, 990, 520, 0},
		{995, 995, 1000, 0, 0},
		{994, 994, 990, 0, 0},
		{996, 998, 1000, 0, 0},
		{996, 503, 1000, 0, 500},
		{1004, 507, 1000, 0, 490},
	} {
		old := c.Place(c.OrderFor(c.showAt(3+2*i, e.oldPrice), "A1").SoldBy(cashier, booking.Cash))
		next := c.Place(byStaff(c.ExchangeFor(old, c.showAt(4+2*i, e.newPrice), "A1"), old, booking.ExchangedByCashier, cashier, booking.Cash))

		require.Equal(t, []int64{e.paid, e.due, e.back}, []int64{old.Total, next.AmountDue, next.Replaces.Refund.Amount}, e)
		require.Equal(t, e.paid+e.due-e.back, c.Refund(next).Refunds[0].Amount, e)
	}
}

func TestRoundedCashPaysForAnExchangeThatIsHeld(t *testing.T) {
	c := newCinema(t)
	c.Set(`{"smallest_coin": 10}`)
	cashier, first := c.Order().CustomerID, c.Buy("A1")
	inCash := c.Place(byStaff(c.ExchangeFor(first, c.showAt(3, price+497), "A1"), first, booking.ExchangedByCashier, cashier, booking.Cash))

	online := c.Pay(c.Place(c.ExchangeFor(inCash, c.showAt(4, price+800), "A1")))

	require.Equal(t, []any{booking.Confirmed, int64(500), int64(300)}, []any{online.Status, inCash.AmountDue, online.AmountDue})
	require.Equal(t, online.Total, c.Refund(online).Refunds[0].Amount)
}
