package store_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/rules/bill"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/store"
)

// showAt adds a show, some days from now, whose seats have that price.
func (c cinema) showAt(days int, basePrice int64) string {
	id := c.AddShow(time.Now().AddDate(0, 0, days))
	c.Exec(`UPDATE shows SET base_price = $2 WHERE id = $1`, id, basePrice)
	return id
}

func (c cinema) validSeats(bookings ...booking.Booking) (seats []string) {
	for _, b := range bookings {
		seats = append(seats, c.column(`SELECT seat FROM tickets WHERE booking_id = $1 AND status <> 'void' ORDER BY seat`, b.ID)...)
	}
	return seats
}

func (c cinema) customersRefund(b booking.Booking) booking.RefundQuote {
	c.t.Helper()
	quote, err := c.Store.QuoteRefund(c.t.Context(), store.RefundRequest{BookingID: b.ID, Reason: booking.ByCustomer})
	require.NoError(c.t, err)
	return quote
}

func byStaff(order booking.Order, old booking.Booking, who booking.Exchanger, staffID, tender string) booking.Order {
	order.ExchangerID, order.Replaces.HandedOver = staffID, true
	return order.SoldBy(staffID, tender).Replacing(old, who)
}

func TestMovingAlongOneSeatKeepsTheDiscountAndTheCodesOneUse(t *testing.T) {
	c := newCinema(t)
	c.Set(`{"booking_fee": 150, "taxes": [{"name": "VAT", "percent": "8.875"}], "prices_include_tax": false}`)
	c.addPromo("ONCE", 20, 1)
	order := c.Order("A1", "A2")
	order.PromoCode = "ONCE"
	old := c.Pay(c.Place(order))
	c.Set(`{"booking_fee": 400}`)

	next := c.Place(c.ExchangeFor(old, c.ShowID, "A2", "A3"))

	require.Equal(t, booking.Confirmed, next.Status)
	require.Equal(t, []int64{old.Total, old.Tax, 0}, []int64{next.Total, next.Tax, next.AmountDue})
	old = c.Read(old.ID)
	requireEnded(t, old, booking.Cancelled, booking.Exchanged)
	requireRefund(t, old, booking.Exchanged, 0)
	require.Equal(t, []booking.Exchange{{BookingID: next.ID, Reference: next.Reference, Tickets: []int{1, 2}, Seats: old.Seats, Value: old.Total}}, old.ReplacedBy)
	require.Equal(t, old.ID, next.Replaces.BookingID)
	require.Equal(t, []string{"A2", "A3"}, c.column(`SELECT seat FROM show_seats WHERE state <> 'available' ORDER BY seat`))
	require.Equal(t, []string{"booking_confirmed", "booking_confirmed"}, c.column(`SELECT kind FROM messages`))
	require.Equal(t, []string{"sale", "refund", "sale"}, c.column(`SELECT CASE WHEN refund_id IS NULL THEN 'sale' ELSE 'refund' END FROM receipts ORDER BY number`))
	require.Empty(t, c.column(`SELECT type FROM events WHERE type = 'seat.lapsed'`))
	again := c.Order("B1")
	again.PromoCode = "ONCE"
	require.Equal(t, "promo_code_used_up", problem.Code(c.Try(again)))
}

func TestOldTicketsStayUntilTheDifferenceIsPaid(t *testing.T) {
	c := newCinema(t)
	c.Set(`{"no_orphan_seats": true}`)
	old := c.Buy("A1", "A2")
	order := c.ExchangeFor(old, c.ShowID, "A1", "A2", "A3")
	order.MaxUnpaidSeats = 1

	abandoned := c.Place(order)
	require.Equal(t, price, abandoned.AmountDue)
	require.Equal(t, []string{"A3"}, c.seatsOf(abandoned.ID))
	c.Lapse(abandoned)
	requireRefund(t, c.Record(abandoned, lateReceipt(abandoned)), booking.LatePayment, price)
	require.Equal(t, old, c.Read(old.ID))

	next := c.Pay(c.Place(c.ExchangeFor(old, c.ShowID, "A1", "A2", "A3")))
	require.Equal(t, []string{"A1", "A2", "A3"}, c.validSeats(old, next))
	require.Equal(t, next.Seats, c.seatsOf(next.ID))
	c.Place(c.ExchangeFor(next, c.ShowID, "A1", "A2", "A3", "A4")) // For the audit, which must allow for its seats.
}

func lateReceipt(b booking.Booking) payment.State {
	return payment.State{Status: payment.Paid, Amount: b.AmountDue, Currency: b.Currency, PaidAt: time.Now().Add(time.Hour)}
}

func TestAFullUnreservedShowStillExchangesItsOwnPlaces(t *testing.T) {
	c := newCinema(t)
	c.Exec(`UPDATE shows SET capacity = 3; DELETE FROM show_seats; INSERT INTO show_seats (show_id, seat) SELECT id, '~' || generate_series(1, 3) FROM shows`)
	places := func(order booking.Order, count int) booking.Order {
		order.Quantities = booking.Quantities{"adult": count}
		return order
	}
	old := c.Pay(c.Place(places(c.Order(), 2)))

	require.Equal(t, "sold_out", problem.Code(c.Try(places(c.ExchangeFor(old, c.ShowID), 4))))
	three := c.Pay(c.Place(places(c.ExchangeFor(old, c.ShowID), 3)))
	one := c.Place(places(c.ExchangeFor(three, c.ShowID), 1))

	require.Equal(t, []string{"~1"}, c.validSeats(old, three, one))
	require.Equal(t, 2*price, one.Replaces.Refund.Amount)
	c.AnswerRefunds(old, payment.RefundSucceeded)
	require.Greater(t, c.Read(one.ID).Version, one.Version)
}

func TestAnExchangeIsNoWayAroundTheRefundTerms(t *testing.T) {
	c := newCinema(t)
	c.Set(`{"refund_fee": 500, "booking_fee": 100, "booking_fee_refundable": false, "last_exchange_minutes": 10}`)
	far, cheap := c.showAt(30, price), c.showAt(31, 1500)
	first, second, third, fourth := c.Buy("A1"), c.Buy("B1", "B2"), c.Buy("C1"), c.Buy("D1")
	c.startShowIn(time.Hour)

	putOff := c.Place(c.ExchangeFor(c.Place(c.ExchangeFor(first, far, "A1")), far, "A2"))
	require.Equal(t, int64(500+100), c.customersRefund(putOff).Fee)

	order := c.ExchangeFor(second, cheap, "A1")
	require.Equal(t, "fee_not_accepted", problem.Code(c.Try(order)))
	order = c.ExchangeFor(second, cheap, "A1")
	order.Replaces.AcceptFee = true
	refund := c.Place(order).Replaces.Refund
	require.Equal(t, []int64{2*price - 1500 - 2*500, 2*500 + 100}, []int64{refund.Amount, refund.Fee})

	c.startShowIn(20 * time.Minute)
	order = c.ExchangeFor(third, cheap, "C1")
	order.Replaces.AcceptFee = true
	late := c.Place(order)
	require.Equal(t, []int64{0, price - 1500}, []int64{late.Replaces.Refund.Amount, late.Replaces.Refund.Fee})
	require.Equal(t, "refund_closed", c.customersRefund(late).Code)

	c.startShowIn(5 * time.Minute)
	require.Equal(t, "exchange_closed", problem.Code(c.Try(c.ExchangeFor(fourth, cheap, "D1"))))
	require.Equal(t, price-1500, c.Place(c.ExchangeFor(fourth, cheap, "D1").Replacing(fourth, booking.ExchangedBySupport)).Replaces.Refund.Amount)

	moved := c.Buy("E1")
	c.Exec(`UPDATE bookings SET changed_by_cinema = true WHERE id = $1`, moved.ID)
	require.Equal(t, 120, c.Place(c.ExchangeFor(moved, far, "E1")).RefundTerms.FreeMinutes, "the cinema's change frees a booking from both limits")
}

func TestARefundOfAChainGoesBackToEachSource(t *testing.T) {
	c := newCinema(t)
	card := c.Account(bill.FromGiftCard, 1000)
	first := c.Pay(c.Place(c.orderWith(card, "A1")))
	second := c.Pay(c.Place(c.ExchangeFor(first, c.showAt(3, price+700), "A1")))
	third := c.Refund(c.Place(c.ExchangeFor(second, second.ShowID, "A2")))

	require.Equal(t, int64(1000), c.Spendable(card))
	require.Equal(t, bill.Tenders{{Source: bill.FromPayment, Amount: price - 300}, {Source: bill.FromGiftCard, Amount: 1000}}, third.CoveredBy)
	require.Len(t, c.progress(third).Payers, 2)
	require.True(t, c.progress(first).RefundToPay)
	rows, err := c.Store.RefundRows(t.Context(), third.ID, third.Refunds[0].ID)
	require.NoError(t, err)
	require.Len(t, rows, 2)

	c.AnswerRefunds(first, payment.RefundSucceeded)
	require.Equal(t, int64(700), c.Read(third.ID).AmountOwed)
	require.Equal(t, []string{"true"}, c.column(`SELECT booking_in_use(b)::text FROM bookings b WHERE id = $1`, third.ID))
	c.AnswerRefunds(second, payment.RefundSucceeded)
	require.Equal(t, price+700, c.Read(third.ID).AmountRefunded)
	told := c.column(`SELECT id FROM messages WHERE kind = 'booking_refunded' AND booking_id = $1`, third.ID)
	require.Len(t, told, 3)
	require.Subset(t, c.progress(second).Messages, told)
	require.Empty(t, c.progress(third).Payers)
}

func TestTwoExchangesOfDifferentTicketsShareTheTenders(t *testing.T) {
	c := newCinema(t)
	old, dearer := c.Pay(c.Place(c.orderWith(c.Account(bill.FromGiftCard, price), "A1", "A2"))), c.showAt(3, price+100)
	var holds []booking.Booking
	for _, seat := range old.Seats {
		order := c.ExchangeFor(old, dearer, seat)
		order.Replaces.Seats = []string{seat}
		holds = append(holds, c.Place(order))
	}

	require.Equal(t, booking.Confirmed, c.Pay(holds[0]).Status)
	require.Equal(t, []string{"A2"}, c.validSeats(old))
	require.Equal(t, booking.Confirmed, c.Pay(holds[1]).Status)
}

func TestADisputeStopsAnExchangeAndFollowsItsValue(t *testing.T) {
	c := newCinema(t)
	dispute := payment.Reversal{Ref: "dp_1", Kind: "dispute", Amount: price, Outcome: payment.Contested}
	old := c.Buy("A1")
	next := c.Place(c.ExchangeFor(old, c.ShowID, "A2"))
	held := c.Place(c.ExchangeFor(next, c.ShowID, "B1", "B2"))

	c.Reverse(old, dispute)

	requireRefund(t, c.Pay(held), booking.SeatsReleased, price)
	require.Equal(t, "payment_reversed", problem.Code(c.Try(c.ExchangeFor(next, c.ShowID, "A3"))))
	require.Equal(t, "payment_reversed", c.customersRefund(next).Code)
	require.Equal(t, []string{next.ID}, c.column(`SELECT booking_id FROM events WHERE type = 'exchange.payment_reversed'`))
	require.Equal(t, payment.RefundFailed, c.Refund(next).Refunds[0].Status)
}

func TestTheCounterSettlesADifferenceWithTheRightTender(t *testing.T) {
	c := newCinema(t)
	c.Set(`{"smallest_coin": 5}`)
	cashier, dear, cheap, odd := c.Order().CustomerID, c.showAt(3, 2500), c.showAt(4, 1500), c.showAt(5, 997)
	c.Exec(`INSERT INTO shifts (id, cinema_id, cashier_id, currency, opening_float) VALUES ('shift', $1, $2, 'CNY', 0)`, c.ID, cashier)
	exchange := func(old booking.Booking, show, seat string) booking.Booking {
		return c.Place(byStaff(c.ExchangeFor(old, show, seat), old, booking.ExchangedByCashier, cashier, booking.Cash))
	}

	byCard := exchange(c.Place(c.OrderFor(dear, "A1").SoldBy(cashier, "card")), cheap, "A1")
	require.Equal(t, payment.RefundSucceeded, byCard.Replaces.Refund.Status)

	roundedDown := exchange(c.Place(c.OrderFor(odd, "A1").SoldBy(cashier, booking.Cash)), odd, "A2")
	require.Equal(t, []int64{995, 0}, []int64{roundedDown.Total, roundedDown.AmountDue})

	online := c.Pay(c.Place(c.OrderFor(cheap, "B1")))
	upgraded := exchange(online, dear, "B1")
	require.Equal(t, []string{online.CustomerID, cashier}, []string{upgraded.CustomerID, upgraded.SellerID})

	require.Equal(t, []string{"card 1500", "cash 1995"}, c.column(`SELECT tender || ' ' || sum(amount) FROM shift_entries GROUP BY tender ORDER BY 1`))
	require.Equal(t, []string{cashier}, c.column(`SELECT DISTINCT actor_id FROM events WHERE type = 'exchange.received'`))
	c.Exec(`UPDATE bookings SET deadlines_from = now() WHERE id = $1`, byCard.ID)
	require.Equal(t, "refund_closed", c.customersRefund(byCard).Code, "an exchange can't be taken back as a new sale can")
}

func TestWhatCantBeExchangedIsRefused(t *testing.T) {
	c := newCinema(t)
	c.addPromo("NEW", 50, 9)
	couple, used := c.Buy("G1", "G2"), c.Buy("A1")
	c.Exec(`UPDATE tickets SET status = 'used', used_at = now() WHERE booking_id = $1`, used.ID)
	refusal := func(old booking.Booking, change func(*booking.Order), seats ...string) string {
		order := c.ExchangeFor(old, c.ShowID, seats...)
		change(&order)
		return problem.Code(c.Try(order))
	}
	asIs := func(*booking.Order) {}

	require.Equal(t, "ticket_used", refusal(used, asIs, "B1"))
	require.Equal(t, "not_paid", refusal(c.Hold("A2"), asIs, "B1"))
	require.Equal(t, "already_refunded", refusal(c.Refund(c.Buy("A3")), asIs, "B1"))
	require.Equal(t, "seats_taken", refusal(couple, asIs, "A1"))
	require.Equal(t, "half_couple_seat", refusal(couple, func(o *booking.Order) { o.Replaces.Seats = []string{"G1"} }, "B1"))
	require.Equal(t, "unknown_seat", refusal(couple, func(o *booking.Order) { o.Replaces.Seats = []string{"A1"} }, "B1"))
	require.Equal(t, "promo_code_in_exchange", refusal(couple, func(o *booking.Order) { o.PromoCode = "NEW" }, "B1"))
	c.Exec(`INSERT INTO cinemas (id, name, city, time_zone, currency) VALUES ('other', 'Other', 'Suzhou', 'UTC', 'CNY')`)
	c.Exec(`UPDATE bookings SET cinema_id = 'other' WHERE id = $1`, couple.ID)
	require.Equal(t, "wrong_cinema", refusal(couple, asIs, "B1"))
	c.Exec(`UPDATE bookings SET cinema_id = $2 WHERE id = $1`, couple.ID, c.ID)
}
