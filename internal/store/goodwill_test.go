package store_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/books/report"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/rules/bill"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/store"
)

func goodwill(b booking.Booking, amount int64, asCard bool) store.GoodwillRequest {
	return store.GoodwillRequest{ID: db.NewID(), BookingID: b.ID, Amount: amount, Reason: "The sound failed.", AsCard: asCard}
}

func (c cinema) giveGoodwill(b booking.Booking, amount int64, asCard bool) booking.Booking {
	c.t.Helper()
	require.NoError(c.t, c.Store.GiveGoodwill(c.t.Context(), goodwill(b, amount, asCard)))
	return c.Read(b.ID)
}

func TestGoodwillReturnsItsTaxAndLeavesTheRestForLaterRefunds(t *testing.T) {
	c := newCinema(t)
	c.Set(`{"taxes": [{"name": "Sales tax", "percent": "10"}], "prices_include_tax": false, "booking_fee": 500}`)

	b := c.giveGoodwill(c.Buy("A1", "A2"), 2200, false)

	require.Equal(t, []string{"A1", "A2"}, c.validSeats(b))
	require.Equal(t, []string{"200"}, c.taxRefunded(b))
	require.Equal(t, []int64{5500, 1100}, []int64{b.Items[0].Price, b.Items[0].Goodwill})
	require.Equal(t, int64(4400), c.Refund(b, "A1").Refunds[1].Amount)
	c.Exec(`UPDATE shows SET status = 'cancelled'`)
	require.Equal(t, "already_refunded", problem.Code(c.Store.GiveGoodwill(t.Context(), goodwill(b, 1, false))))
	_, err := c.Store.EndBookings(t.Context(), c.ShowID, 10)
	require.NoError(t, err)

	var stated []string
	for _, r := range c.receipts(b) {
		stated = append(stated, fmt.Sprint(r.Goodwill, r.Total, r.Tax, r.Lines[0].Price))
	}
	require.Equal(t, []string{"false 11000 1000 4500", "true 2200 200 900", "false 4400 400 3600", "false 4400 400 3600"}, stated)
}

func TestGoodwillAndARefundAtOnceNeverExceedWhatWasPaid(t *testing.T) {
	c := newCinema(t)
	b := c.Buy("A1", "A2")
	give := func(i int) error { return c.Store.GiveGoodwill(t.Context(), goodwill(b, 2000, i%2 == 0)) }
	require.Equal(t, map[string]int{"": 4, "goodwill_too_large": 4}, together(t, 8, give))

	b = c.Buy("B1", "B2")
	outcomes := together(t, 5, func(i int) error {
		if i == 2 {
			return c.refundAsCustomer(b, false)
		}
		return give(i)
	})
	require.Equal(t, 5, outcomes[""]+outcomes["already_refunded"])
	b = c.Read(b.ID)
	require.Equal(t, 2*price, b.AmountRefunded+b.AmountOwed)
}

func TestGoodwillWaitsForAnExchangeAndIsNeverPassedOn(t *testing.T) {
	c := newCinema(t)
	old, dearer := c.Buy("A1"), c.showAt(30, price+2000)
	held := c.Place(c.ExchangeFor(old, dearer, "A1"))
	require.Equal(t, "exchange_in_progress", problem.Code(c.Store.GiveGoodwill(t.Context(), goodwill(old, 500, false))))

	c.Lapse(held)
	c.giveGoodwill(old, 500, false)
	requireRefund(t, c.Pay(held), booking.SeatsReleased, 2000)

	next := c.Pay(c.Place(c.ExchangeFor(old, dearer, "A1")))
	require.Equal(t, []int64{price - 500, 2000}, []int64{next.Replaces.Value, next.AmountDue})
	require.Len(t, c.giveGoodwill(next, next.Total, true).Refunds[0].Parts, 2)
	require.Equal(t, "already_refunded", problem.Code(c.Store.GiveGoodwill(t.Context(), goodwill(old, 1, false))))
}

func TestGoodwillInCashIsWholeCoinsAndAGiftCardIsExact(t *testing.T) {
	c := newCinema(t)
	c.Set(`{"smallest_coin": 10, "taxes": [{"name": "Sales tax", "percent": "8.1"}], "prices_include_tax": false}`)
	d := c.openDrawer()
	b := c.Place(d.sale("cash", "A1"))
	handOver := func(amount int64) error {
		request := goodwill(b, amount, false)
		request.HandedOver = true
		return c.Store.GiveGoodwill(d.asCashier(), request)
	}

	require.Equal(t, "less_than_a_coin", problem.Code(handOver(4)))
	require.NoError(t, handOver(503))
	b = c.giveGoodwill(b, 333, true)

	require.Equal(t, int64(500+333), b.AmountRefunded)
	require.NoError(t, d.close())
	d.requireClosedWith(b.Total - 500)
	b = c.Refund(b)
	require.Equal(t, b.Total, b.AmountRefunded+b.AmountOwed)
}

func TestTheReportsHaveBothFormsOfGoodwill(t *testing.T) {
	c := newCinema(t)
	c.Set(`{"taxes": [{"name": "VAT", "percent": "25"}]}`)
	c.AnswerRefunds(c.giveGoodwill(c.Buy("A1"), 500, false), payment.RefundSucceeded)
	paidWith := c.Account(bill.FromGiftCard, 400)
	b := c.giveGoodwill(c.Pay(c.Place(c.orderWith(paidWith, "A2"))), 1000, true)
	ctx, scope := t.Context(), report.Scope{}

	require.Equal(t, []int64{0, 1000}, []int64{c.Spendable(paidWith), c.Spendable(b.GoodwillCards[0].ID)})
	toProvider, err := c.Store.Refunds(ctx, b.ID)
	require.NoError(t, err)
	require.Empty(t, toProvider)

	rows, err := report.Sales(ctx, c.Pool, report.Query{GroupBy: "provider"})
	require.NoError(t, err)
	refunded := map[string]int64{}
	for _, row := range rows {
		refunded[row.Key] = row.Refunded
	}
	require.Equal(t, map[string]int64{b.Payment.Provider: 500, "gift_card": 1000}, refunded)
	sales := report.Totals(rows)[0]
	require.Equal(t, []int64{2, 7500, 1500}, []int64{sales.Tickets, sales.Net, sales.Tax})

	_, takings, err := report.DailyTakings(ctx, c.Pool, scope)
	require.NoError(t, err)
	require.Equal(t, []int64{7500, 7500, 1500}, []int64{takings[0].TendersTotal, takings[0].LinesTotal, takings[0].Tax})

	scope.From, scope.To = time.Now().UTC().Truncate(24*time.Hour).AddDate(0, 0, -1), time.Now().UTC().Truncate(24*time.Hour).AddDate(0, 0, 7)
	_, returns, err := report.Returns(ctx, c.Pool, report.ReturnsQuery{Scope: scope, GroupBy: "show"})
	require.NoError(t, err)
	require.Equal(t, []int64{2, 1500, 7500, 1500}, []int64{returns[0].Admissions, returns[0].Goodwill, returns[0].Gross, returns[0].Tax})

	cards, err := report.GiftCards(ctx, c.Pool, nil, time.Time{})
	require.NoError(t, err)
	require.Equal(t, []int64{1000, 1000, 1}, []int64{cards[0].Refunded, cards[0].Outstanding, cards[0].Cards})
}

func TestPointsThatBecameAGiftCardDoNotComeBackAsPoints(t *testing.T) {
	c := newCinema(t)
	c.Set(`{"point_value": 10}`)
	points := c.Account(bill.FromPoints, 100)

	b := c.giveGoodwill(c.Pay(c.Place(c.orderWith(points, "A1"))), 400, true)
	c.Refund(b)

	require.Equal(t, []int64{400, 60}, []int64{c.Spendable(b.GoodwillCards[0].ID), c.Spendable(points)})
}
