package store_test

import (
	"encoding/json"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/store"
)

func (c cinema) refundAsCustomer(b booking.Booking, acceptFee bool, seats ...string) error {
	return c.Store.RefundTickets(c.t.Context(), store.RefundRequest{
		ID: db.NewID(), BookingID: b.ID, Seats: seats, AcceptFee: acceptFee, Reason: booking.ByCustomer,
	})
}

func TestParallelRefundersGetTheMoneyOnce(t *testing.T) {
	c := newCinema(t)
	b := c.Buy("A1", "A2")

	outcomes := together(t, 8, func(int) error { return c.refundAsCustomer(b, false) })

	require.Equal(t, map[string]int{"": 1, "already_refunded": 7}, outcomes)
	requireRefund(t, c.Read(b.ID), booking.ByCustomer, 2*price)
	requireEnded(t, c.Read(b.ID), booking.Cancelled, booking.Refunded)
}

func TestRefundedSeatIsOnSaleAtOnceAndTheRestStay(t *testing.T) {
	c := newCinema(t)
	b := c.Refund(c.Buy("A1", "A2"), "A2")

	next := c.Buy("A2")

	require.Equal(t, booking.Confirmed, b.Status)
	require.Equal(t, []booking.TicketStatus{booking.Valid, booking.Void}, []booking.TicketStatus{b.Tickets[0].Status, b.Tickets[1].Status})
	require.Equal(t, price, b.AmountOwed)
	require.Equal(t, 2*price, c.Refund(b).AmountOwed)
	require.Equal(t, []string{"A2"}, c.seatsOf(next.ID))
}

func TestRefundWithTheSameKeyIsTheSameRefund(t *testing.T) {
	c := newCinema(t)
	b := c.Buy("A1", "A2")
	request := store.RefundRequest{ID: "key", BookingID: b.ID, Seats: []string{"A1"}, Reason: booking.ByCustomer}

	require.Equal(t, map[string]int{"": 4}, together(t, 4, func(int) error { return c.Store.RefundTickets(t.Context(), request) }))

	request.Seats = []string{"A2"}
	require.ErrorIs(t, c.Store.RefundTickets(t.Context(), request), store.ErrKeyReused)
	requireRefund(t, c.Read(b.ID), booking.ByCustomer, price)
}

func TestRefundTermsTightenTowardsTheShow(t *testing.T) {
	c := newCinema(t)
	c.Exec(`UPDATE cinemas SET refund_fee = 500`)
	b := c.Buy("A1", "A2", "A3", "A4")
	quote := func(seat string) booking.RefundQuote {
		quote, err := c.Store.QuoteRefund(t.Context(), store.RefundRequest{BookingID: b.ID, Seats: []string{seat}, Reason: booking.ByCustomer})
		require.NoError(t, err)
		return quote
	}

	c.startShowIn(125 * time.Minute)
	require.NoError(t, c.refundAsCustomer(b, false, "A1"))

	c.startShowIn(119 * time.Minute)
	withFee, err := json.Marshal(quote("A2"))
	require.NoError(t, err)
	require.JSONEq(t, `{"refundable": true, "seats": ["A2"], "amount": 4000, "fee": 500, "must_accept_fee": true,
		"parts": [{"source": "payment", "amount": 4000}]}`, string(withFee))
	require.Equal(t, "fee_not_accepted", problem.Code(c.refundAsCustomer(b, false, "A2")))
	require.NoError(t, c.refundAsCustomer(b, true, "A2"))
	c.Exec(`UPDATE tickets SET status = 'used', used_at = now() WHERE seat = 'A4'`)
	require.Equal(t, "ticket_used", quote("A4").Code)

	c.startShowIn(29 * time.Minute)
	require.Equal(t, "refund_closed", problem.Code(c.refundAsCustomer(b, true, "A3")))
	require.Equal(t, 4*price-500, c.Refund(b).AmountOwed, "support refunds in full, used tickets too")
}

func TestRefundRefusesWhatItCannotVoid(t *testing.T) {
	c := newCinema(t)
	b := c.Buy("G1", "G2", "A1")

	require.Equal(t, "half_couple_seat", problem.Code(c.refundAsCustomer(b, false, "G1")))
	require.Equal(t, "unknown_seat", problem.Code(c.refundAsCustomer(b, false, "A2")))
	require.Equal(t, "duplicate_seat", problem.Code(c.refundAsCustomer(b, false, "A1", "A1")))
	require.Equal(t, "not_paid", problem.Code(c.refundAsCustomer(c.Hold("B1"), false)))
	require.Empty(t, c.Read(b.ID).Refunds)
}

func TestRefundThatSucceedsThenFailsIsOwedAgainUnderANewKey(t *testing.T) {
	c := newCinema(t)
	b := c.AnswerRefunds(c.Refund(c.Buy("A1")), payment.RefundSucceeded)
	require.Equal(t, price, c.AnswerRefunds(b, payment.RefundPending).AmountRefunded, "old news changes nothing")
	before, err := c.Store.Refunds(t.Context(), b.ID)
	require.NoError(t, err)

	b = c.AnswerRefunds(b, payment.RefundFailed)
	require.Equal(t, [2]int64{0, price}, [2]int64{b.AmountRefunded, b.AmountOwed})
	require.Contains(t, c.progress(b).Attention, "The card is closed.")

	require.NoError(t, c.Store.RetryRefund(t.Context(), b.ID, b.Refunds[0].ID))
	require.NoError(t, c.Store.RecordRefund(t.Context(), b.ID, before[0], payment.RefundState{Status: payment.RefundSucceeded}))
	require.Equal(t, payment.RefundPending, c.Read(b.ID).Refunds[0].Status, "the old key's news is not about the retry")
	require.Empty(t, c.progress(b).Attention)
	require.Equal(t, price, c.AnswerRefunds(b, payment.RefundSucceeded).AmountRefunded)
}

func TestOnlyARefundThatNoProviderWillPayIsSettledByHand(t *testing.T) {
	c := newCinema(t)
	online, counter := c.Refund(c.Buy("A1")), c.Refund(c.Place(atCounter(c.Order("A2"), "cash")))
	settle := func(b booking.Booking) error {
		return c.Store.SettleRefund(t.Context(), b.ID, b.Refunds[0].ID, "Paid in cash.", false)
	}

	require.Equal(t, "refund_in_progress", problem.Code(settle(online)))
	require.Contains(t, c.progress(counter).Attention, "pay it back by hand")
	require.False(t, c.progress(counter).RefundToPay)

	c.AnswerRefunds(online, payment.RefundFailed)
	for _, b := range []booking.Booking{online, counter, counter} {
		require.NoError(t, settle(b))
		require.Equal(t, price, c.Read(b.ID).AmountRefunded)
		require.Empty(t, c.progress(b).Attention)
	}
}

func TestStuckRefundIsSettledOnlyOnAPersonsWord(t *testing.T) {
	c := newCinema(t)
	b := c.Refund(c.Buy("A1"))
	settle := func(vouched bool) error { return c.Store.SettleRefund(t.Context(), b.ID, b.Refunds[0].ID, "", vouched) }
	require.Equal(t, "refund_in_progress", problem.Code(settle(true)), "it is not stuck")

	c.AnswerRefunds(b, payment.RefundStuck)

	require.Equal(t, "refund_in_progress", problem.Code(settle(false)))
	require.NoError(t, settle(true))
	require.False(t, c.progress(b).RefundToPay)
}

func TestWeekOfWaitingStartsWhenTheProviderAccepts(t *testing.T) {
	c := newCinema(t)
	b := c.Refund(c.Buy("A1"))
	c.Exec(`UPDATE refunds SET created_at = now() - interval '30 days'`)

	require.Empty(t, c.progress(c.AnswerRefunds(b, payment.RefundPending)).Attention)

	c.Exec(`UPDATE refunds SET accepted_at = accepted_at - interval '7 days'`)
	require.NoError(t, c.Store.RefundTrouble(t.Context(), b.Refunds[0].ID, &payment.Error{Cause: "A call failed meanwhile."}))
	require.Contains(t, c.progress(c.AnswerRefunds(b, payment.RefundPending)).Attention, "not yet paid")
}

func TestWorkThatNoWorkerTouchesComesToAttention(t *testing.T) {
	c := newCinema(t)
	owed, kept := c.Refund(c.Buy("A1")), c.Buy("A2")
	require.NoError(t, c.CancelShow(c.ShowID, ""))
	require.Empty(t, c.column(`SELECT booking_id FROM attention`))

	c.Exec(`UPDATE refunds SET created_at = now() - interval '21 min'; UPDATE shows SET cancelled_at = now() - interval '21 min'`)

	require.ElementsMatch(t, []string{owed.ID, kept.ID}, c.column(`SELECT booking_id FROM attention`))
	require.Empty(t, c.progress(owed).Attention, "a workflow that reads this has a worker")
	_, err := c.Store.EndBookings(t.Context(), c.ShowID, 10)
	require.NoError(t, err)
}

func TestRetriedRefundThatNoWorkerSendsComesBackToAttention(t *testing.T) {
	c := newCinema(t)
	b := c.AnswerRefunds(c.Refund(c.Buy("A1")), payment.RefundFailed)
	c.Exec(`UPDATE refunds SET created_at = now() - interval '3 days'`)
	require.NoError(t, c.Store.RetryRefund(t.Context(), b.ID, b.Refunds[0].ID))
	require.Empty(t, c.column(`SELECT cause FROM attention`))

	c.Exec(`UPDATE refunds SET attention_at = attention_at - interval '21 min'`)

	require.Contains(t, c.progress(b).Attention, "no worker")
	c.AnswerRefunds(b, payment.RefundPending)
	require.Empty(t, c.column(`SELECT cause FROM attention`))
}

func TestShowCancellationSeesAHoldThatWasInFlight(t *testing.T) {
	c := newCinema(t)
	order := c.Order("A1")
	seats := c.blockOn(`SELECT FROM show_seats FOR UPDATE`)
	held := c.inBackground(1, func() error { return c.Try(order) })
	cancelled := c.inBackground(2, func() error { return c.CancelShow(c.ShowID, "Flood") })

	require.NoError(t, seats.Commit(t.Context()))
	require.NoError(t, <-cancelled)
	ended, err := c.Store.EndBookings(t.Context(), c.ShowID, 10)

	require.NoError(t, err)
	require.NoError(t, <-held)
	require.Equal(t, []string{order.ID}, ended)
	require.Equal(t, "show_cancelled", problem.Code(c.Try(c.Order("B1"))))
}

func TestCancelledShowRefundsEveryLiveTicketAndEveryLaterPayment(t *testing.T) {
	c := newCinema(t)
	partly, used, paying := c.Refund(c.Buy("A1", "A2"), "A1"), c.Buy("B1"), c.Hold("C1")
	c.Hold("D1")
	c.Exec(`UPDATE tickets SET status = 'used', used_at = now() WHERE seat = 'B1'`)
	c.startShowIn(-time.Hour)
	status := func() store.Cancellation {
		status, err := c.Store.Cancellation(t.Context(), c.ShowID)
		require.NoError(t, err)
		return status
	}
	require.Equal(t, store.Cancellation{
		ShowID: c.ShowID, CinemaID: c.ID, Currency: "CNY", Bookings: 2, Amount: 2 * price, Holds: 2, BookingsLeft: 4,
	}, status())

	require.NoError(t, c.CancelShow(c.ShowID, "Power cut"))
	requireRefund(t, c.Pay(paying), booking.ShowCancelled, price)
	for _, want := range []int{2, 1, 0} {
		ended, err := c.Store.EndBookings(t.Context(), c.ShowID, 2)
		require.NoError(t, err)
		require.Len(t, ended, want)
	}

	require.Equal(t, 3, status().RefundsPending)
	require.False(t, status().Done)
	for _, b := range []booking.Booking{partly, used, paying} {
		b = c.AnswerRefunds(b, payment.RefundSucceeded)
		requireEnded(t, b, booking.Cancelled, booking.ShowCancelled)
		require.Equal(t, "Power cut", b.Show.CancelReason)
		require.Equal(t, b.AmountPaid, b.AmountRefunded)
	}
	require.True(t, status().Done)
	c.AddShow(time.Now())
}

func TestReconcilerFindsEachKindOfOverdueWorkOnce(t *testing.T) {
	c := newCinema(t)
	c.Hold("A1")
	c.Buy("A2")
	c.AnswerRefunds(c.Refund(c.Buy("A3")), payment.RefundSucceeded)
	lapsed, unclosed, owed, noticed, unopened := c.Hold("B1"), c.Hold("B2"), c.Refund(c.Buy("B3")), c.Hold("B4"), c.Order("B5")
	c.Lapse(lapsed)
	require.NoError(t, c.Store.Cancel(t.Context(), unclosed.ID, booking.ByCustomer))
	require.NoError(t, c.Try(unopened))
	_, err := c.Store.SaveWebhook(t.Context(), "sandbox", payment.Notice{EventID: "1", PaymentID: noticed.Payment.ID})
	require.NoError(t, err)
	overdue := func() []string {
		ids, err := c.Store.OverdueBookings(t.Context(), 50*time.Second, 100)
		require.NoError(t, err)
		return ids
	}
	require.Equal(t, []string{lapsed.ID}, overdue(), "fresh work is left to its own workflow")

	c.Exec(`UPDATE payments SET created_at = created_at - interval '1 min'; UPDATE refunds SET created_at = created_at - interval '1 min';
		UPDATE notices SET received_at = received_at - interval '1 min'`)

	require.ElementsMatch(t, []string{unclosed.ID, owed.ID, noticed.ID, unopened.ID}, overdue())
	require.Empty(t, overdue())
}

func TestRechecksComeLessAndLessOftenAndEnd(t *testing.T) {
	c := newCinema(t)
	c.Record(c.Hold("A1"), payment.State{Status: payment.Closed})
	nextAfter := func(age string, outcome store.RecheckOutcome) string {
		c.Exec(`UPDATE payments SET finished_at = now() - $1::text::interval, recheck_at = now()`, age)
		due, err := c.Store.DueRechecks(t.Context(), 10)
		require.NoError(t, err)
		require.Len(t, due, 1)
		require.NoError(t, c.Store.RecordRecheck(t.Context(), due[0], outcome))
		return c.column(`SELECT coalesce(round(extract(epoch FROM recheck_at - now()) / 60) || ' min', 'never') FROM payments`)[0]
	}

	require.Equal(t, "2 min", nextAfter("10 s", store.Unchanged))
	require.Equal(t, "300 min", nextAfter("5 hours", store.Unchanged))
	require.Equal(t, "2 min", nextAfter("5 hours", store.Unanswered))
	require.Equal(t, "never", nextAfter("31 days", store.Unchanged))
}

func TestCashierTakesBackASlipInFullEvenDuringTheShow(t *testing.T) {
	c := newCinema(t)
	c.Exec(`UPDATE cinemas SET refund_fee = 500`)
	slip, old, used := c.Place(atCounter(c.Order("A1"), "cash")), c.Place(atCounter(c.Order("A2"), "cash")), c.Place(atCounter(c.Order("A3"), "cash"))
	online := c.Buy("A4")
	c.Exec(`UPDATE bookings SET paid_at = paid_at - interval '10 minutes' WHERE id = $1`, old.ID)
	c.Exec(`UPDATE tickets SET status = 'used', used_at = now() WHERE booking_id = $1`, used.ID)
	c.startShowIn(-5 * time.Minute)

	require.NoError(t, c.refundAsCustomer(slip, false))

	require.Equal(t, price, c.Read(slip.ID).AmountOwed)
	require.Equal(t, "refund_closed", problem.Code(c.refundAsCustomer(old, true)))
	require.Equal(t, "refund_closed", problem.Code(c.refundAsCustomer(online, true)))
	require.Equal(t, "ticket_used", problem.Code(c.refundAsCustomer(used, true)))
}
