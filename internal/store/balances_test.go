package store_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/rules/bill"
	"github.com/usher/usher/internal/rules/booking"
)

func (c cinema) orderWith(accountID string, seats ...string) booking.Order {
	order := c.Order(seats...)
	order.Accounts = map[string]int64{accountID: 0}
	return order
}

func TestOneCardIsSpentOnceByBookingsOfManyShowsAtOnce(t *testing.T) {
	c := newCinema(t)
	card := c.Account(bill.FromGiftCard, price)
	orders := make([]booking.Order, 20)
	for i := range orders {
		orders[i] = c.orderWith(card, "A1")
		orders[i].ShowID = c.AddShow(time.Now().Add(time.Duration(60+3*i) * time.Hour))
	}

	outcomes := together(t, len(orders), func(i int) error { return c.Try(orders[i]) })

	require.Equal(t, map[string]int{"": 1, "insufficient_balance": 19}, outcomes)
	require.Equal(t, []string{"0"}, c.column(`SELECT balance::text FROM accounts`))
	require.Empty(t, c.column(`SELECT id FROM payments`), "no provider is asked for nothing")
}

func TestReservedBalanceIsFreeAtTheDeadlineAndATimelyPayerRetakesIt(t *testing.T) {
	c := newCinema(t)
	card := c.Account(bill.FromGiftCard, 2000)
	b := c.Place(c.orderWith(card, "A1"))
	require.Equal(t, price-2000, b.AmountDue)
	require.Zero(t, c.Spendable(card))

	c.Lapse(b)
	require.Equal(t, int64(2000), c.Spendable(card))

	b = c.Pay(b)
	require.Equal(t, booking.Confirmed, b.Status)
	require.Equal(t, price, b.AmountPaid)
	require.Zero(t, c.Spendable(card))
}

func TestPaymentGoesBackWhenItsLapsedBalanceWasTakenElsewhere(t *testing.T) {
	c := newCinema(t)
	card := c.Account(bill.FromGiftCard, 2000)
	first := c.Place(c.orderWith(card, "A1"))
	c.Lapse(first)
	second := c.Place(c.orderWith(card, "A2"))

	requireRefund(t, c.Pay(first), booking.SeatsReleased, price-2000)
	require.Equal(t, booking.Confirmed, c.Pay(second).Status)
}

func TestRefundsGoToTheCardFirstAndToTheProviderLast(t *testing.T) {
	c := newCinema(t)
	card := c.Account(bill.FromGiftCard, 2*price-100)
	b := c.Pay(c.Place(c.orderWith(card, "A1", "A2", "A3")))
	c.Exec(`UPDATE accounts SET expires_at = now()`)

	var seen []string
	for _, seat := range b.Seats {
		b = c.Refund(b, seat)
		seen = append(seen, fmt.Sprint(c.Spendable(card), b.AmountOwed))
	}

	require.Equal(t, []string{"4500 0", "8900 100", "8900 4600"}, seen)
	b = c.AnswerRefunds(b, payment.RefundSucceeded)
	require.Equal(t, 3*price, b.AmountRefunded)
	require.Equal(t, []string{"4500 4500", "4500 4400", "4500 0"},
		c.column(`SELECT format('%s %s', data->'amount', coalesce(data->'to_balances', '0')) FROM messages WHERE kind = 'booking_refunded' ORDER BY created_at`))
}
