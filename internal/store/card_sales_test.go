package store_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/rules/bill"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/store"
	"github.com/usher/usher/internal/test/cinematest"
)

func (c cinema) refundPurchase(b booking.Booking, reason booking.Reason) error {
	return c.Store.RefundTickets(c.t.Context(), store.RefundRequest{ID: db.NewID(), BookingID: b.ID, Reason: reason})
}

func TestAPurchaseOpensOneUntaxedCardWhenItIsPaid(t *testing.T) {
	c := newCinema(t)
	c.Set(`{"taxes": [{"name": "VAT", "percent": "19", "applies_to": ["ticket", "fee"]}], "prices_include_tax": false, "booking_fee": 100}`)
	held := c.Place(c.OrderCard(5000))
	require.Equal(t, bill.Lines{{Position: 1, Kind: bill.GiftCard, Price: 5000, Amount: 5000}}, held.Lines)
	require.Empty(t, c.column(`SELECT id FROM accounts`))
	require.Equal(t, booking.Held, c.progress(held).Status)

	c.Pay(held)
	b := c.Pay(held)

	require.Equal(t, booking.Confirmed, b.Status)
	require.Equal(t, []string{b.GiftCard.ID}, c.column(`SELECT id FROM accounts`))
	require.Equal(t, int64(5000), c.Spendable(b.GiftCard.ID))
	handles, err := c.Store.Handles(t.Context(), b.ID)
	require.NoError(t, err)
	require.Equal(t, []string{c.ID, "Gift card · Lantern"}, []string{handles[0].CinemaID, handles[0].Summary})
	require.NoError(t, store.AskAboutSales(t.Context(), c.Pool, time.Now()))
	require.True(t, c.progress(b).NoticeToRead, "a restore may have lost its refund")
}

func TestLateAndSecondPaymentsForACardGoBack(t *testing.T) {
	c := newCinema(t)
	late := c.Place(c.OrderCard(5000))
	c.Lapse(late)
	late = c.Record(late, cinematest.Receipt(late, time.Now()))
	requireEnded(t, late, booking.Expired, booking.Timeout)
	requireRefund(t, late, booking.LatePayment, 5000)

	twice := c.Place(c.OrderCard(3000))
	require.NoError(t, c.Store.SwitchPayment(t.Context(), twice.ID, "second", "sandbox", payment.Terms{}))
	c.Pay(twice)
	twice.Payment.ID = "second"
	requireRefund(t, c.Pay(twice), booking.SurplusPayment, 3000)

	require.Equal(t, []string{"3000"}, c.column(`SELECT balance::text FROM accounts`))
}

func TestOnlyAnUnspentUnreservedCardIsRefunded(t *testing.T) {
	c := newCinema(t)
	spent, reserved := c.BuyCard(2*price), c.BuyCard(2000)
	c.Place(c.orderWith(spent.GiftCard.ID, "A1"))
	hold := c.Place(c.orderWith(reserved.GiftCard.ID, "A2"))

	require.Equal(t, "gift_card_spent", problem.Code(c.refundPurchase(spent, booking.ByStaff)))
	require.Equal(t, "gift_card_reserved", problem.Code(c.refundPurchase(reserved, booking.ByStaff)))

	c.Lapse(hold)
	require.NoError(t, c.refundPurchase(reserved, booking.ByCustomer))
	reserved = c.Read(reserved.ID)
	requireEnded(t, reserved, booking.Cancelled, booking.Refunded)
	requireRefund(t, reserved, booking.ByCustomer, 2000)
	require.Zero(t, c.Spendable(reserved.GiftCard.ID))
	require.Equal(t, "already_refunded", problem.Code(c.refundPurchase(reserved, booking.ByStaff)))
	requireRefund(t, c.Pay(hold), booking.SeatsReleased, price-2000)
}

func TestOnlySupportTakesBackACardThatHasLeftTheCounter(t *testing.T) {
	c := newCinema(t)
	sell := func() booking.Booking {
		order := c.OrderCard(2000)
		return c.Place(order.SoldBy(order.CustomerID, "cash"))
	}
	slip, gift := sell(), sell()
	c.Exec(`UPDATE bookings SET paid_at = paid_at - interval '31 minutes' WHERE id = $1`, gift.ID)

	require.NoError(t, c.refundPurchase(slip, booking.ByCustomer))
	require.Equal(t, "gift_card_handed_out", problem.Code(c.refundPurchase(gift, booking.ByCustomer)))
	require.NoError(t, c.refundPurchase(gift, booking.ByStaff))
}

func TestARefundWaitsForTheCardsLockAndFindsItSpent(t *testing.T) {
	c := newCinema(t)
	b := c.BuyCard(price)
	order := c.orderWith(b.GiftCard.ID, "A1")
	lock := c.blockOn(`SELECT FROM accounts FOR NO KEY UPDATE`)
	spending := c.inBackground(1, func() error { return c.Try(order) })
	refunding := c.inBackground(2, func() error { return c.refundPurchase(b, booking.ByCustomer) })

	require.NoError(t, lock.Commit(t.Context()))

	require.NoError(t, <-spending)
	require.Equal(t, "gift_card_spent", problem.Code(<-refunding))
}

func TestACardBoughtWithACardIsRefundedToThatCard(t *testing.T) {
	c := newCinema(t)
	first := c.BuyCard(5000)
	order := c.OrderCard(3000)
	order.Accounts = map[string]int64{first.GiftCard.ID: 0}
	second := c.Place(order)
	require.Equal(t, []int64{2000, 3000}, []int64{c.Spendable(first.GiftCard.ID), c.Spendable(second.GiftCard.ID)})

	second = c.Refund(second)

	require.Equal(t, []int64{5000, 0, 0}, []int64{c.Spendable(first.GiftCard.ID), c.Spendable(second.GiftCard.ID), second.AmountOwed})
}

func TestADisputeFreezesABoughtCardUntilItIsWon(t *testing.T) {
	c := newCinema(t)
	b := c.Reverse(c.BuyCard(price), dispute(payment.Inquiry))
	card := b.GiftCard.ID
	require.Equal(t, price, c.Spendable(card))

	c.Reverse(b, dispute(payment.Contested))
	require.Zero(t, c.Spendable(card))
	require.Contains(t, c.progress(b).Attention, "A dispute was made")
	require.Equal(t, "gift_card_stopped", problem.Code(c.refundPurchase(b, booking.ByCustomer)))

	c.Reverse(b, dispute(payment.Won))
	require.Equal(t, price, c.Spendable(card))
}

func TestADisputeUndoesNothingThatStaffHaveDecided(t *testing.T) {
	c := newCinema(t)
	thawed, frozen := c.Reverse(c.BuyCard(price), dispute(payment.Contested)), c.BuyCard(price)
	_, err := c.Store.FreezeCard(t.Context(), thawed.GiftCard.ID, false, "The holder is honest.")
	require.NoError(t, err)
	_, err = c.Store.FreezeCard(t.Context(), frozen.GiftCard.ID, true, "Stolen.")
	require.NoError(t, err)

	frozenSince := c.Reverse(c.BuyCard(price), dispute(payment.Contested))
	_, err = c.Store.FreezeCard(t.Context(), frozenSince.GiftCard.ID, true, "Stolen too.")
	require.NoError(t, err)

	c.Reverse(frozenSince, dispute(payment.Won))
	require.Zero(t, c.Spendable(frozenSince.GiftCard.ID))
	c.Reverse(thawed, dispute(payment.Contested))
	c.Reverse(c.Reverse(frozen, dispute(payment.Contested)), dispute(payment.Won))

	require.Equal(t, []int64{price, 0}, []int64{c.Spendable(thawed.GiftCard.ID), c.Spendable(frozen.GiftCard.ID)})
}

func TestUnpaidPurchasesAreLimitedByCustomerAndByAddress(t *testing.T) {
	c := newCinema(t)
	mine, ours := make([]booking.Order, booking.MaxUnpaidCards+2), make([]booking.Order, booking.AddressCards+2)
	for i := range mine {
		mine[i] = c.OrderCard(1000)
		mine[i].CustomerID = mine[0].CustomerID
	}
	for i := range ours {
		ours[i] = c.OrderCard(1000)
		ours[i].Address = "203.0.113.7"
	}

	require.Equal(t, map[string]int{"": booking.MaxUnpaidCards, "hold_limit": 2}, together(t, len(mine), func(i int) error { return c.Try(mine[i]) }))
	require.Equal(t, map[string]int{"": booking.AddressCards, "address_hold_limit": 2}, together(t, len(ours), func(i int) error { return c.Try(ours[i]) }))
}

func TestAGiftIsErasedWithItsContactOnceTheCardHasACode(t *testing.T) {
	c := newCinema(t)
	order := c.OrderCard(5000)
	order.Card.Gift = booking.Gift{Amount: 5000, RecipientName: "Mei", RecipientEmail: "mei@example.com", Greeting: "Enjoy"}
	b := c.Pay(c.Place(order))
	c.Exec(`UPDATE bookings SET created_at = now() - interval '3 days', contact_since = now() - interval '3 days'`)
	c.Store.KeepContactsDays = 2
	require.NoError(t, c.Store.EraseOldContacts(t.Context(), 10))
	require.Equal(t, order.Card.Gift, c.Read(b.ID).GiftCard.Gift)

	_, err := c.Store.ShowCardCode(t.Context(), b.ID)
	require.NoError(t, err)
	require.NoError(t, c.Store.EraseOldContacts(t.Context(), 10))

	require.Equal(t, booking.Gift{Amount: 5000}, c.Read(b.ID).GiftCard.Gift)
	require.Equal(t, int64(5000), c.Spendable(b.GiftCard.ID))
}
