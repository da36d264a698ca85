package store_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/rules/booking"
)

func (c cinema) orderCardWith(amount int64, purchases ...booking.Booking) booking.Order {
	order := c.OrderCard(amount)
	order.Accounts = map[string]int64{}
	for _, b := range purchases {
		order.Accounts[b.GiftCard.ID] = 0
	}
	return order
}

func TestADisputeFollowsItsMoneyOntoTheCardsThatItBought(t *testing.T) {
	c := newCinema(t)
	first, other, unrelated := c.BuyCard(3000), c.BuyCard(2000), c.BuyCard(700)
	second := c.Place(c.orderCardWith(3000, first))
	third := c.Place(c.orderCardWith(1000, second))
	mixed := c.Place(c.orderCardWith(4000, second, other))
	spendable := func() []int64 {
		return []int64{c.Spendable(third.GiftCard.ID), c.Spendable(mixed.GiftCard.ID), c.Spendable(unrelated.GiftCard.ID)}
	}

	c.Reverse(first, dispute(payment.Contested))
	require.Equal(t, []int64{0, 0, 700}, spendable())
	require.Equal(t, "gift_card_stopped", problem.Code(c.refundPurchase(third, booking.ByCustomer)))

	c.Reverse(other, dispute(payment.Contested))
	c.Reverse(first, dispute(payment.Won))
	require.Equal(t, []int64{1000, 0, 700}, spendable())

	c.Reverse(other, dispute(payment.Won))
	require.Equal(t, []int64{1000, 4000, 700}, spendable())
}

func TestADisputeCatchesACardThatIsBoughtWhileItWaits(t *testing.T) {
	c := newCinema(t)
	first := c.BuyCard(3000)
	order := c.orderCardWith(3000, first)
	lock := c.blockOn(`SELECT FROM accounts FOR NO KEY UPDATE`)
	buying := c.inBackground(1, func() error { return c.Try(order) })
	disputing := c.inBackground(2, func() error {
		c.Reverse(first, dispute(payment.Contested))
		return nil
	})

	require.NoError(t, lock.Commit(t.Context()))

	require.NoError(t, <-buying)
	require.NoError(t, <-disputing)
	require.Zero(t, c.Spendable(c.Read(order.ID).GiftCard.ID))
}
