package audit_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/books/audit"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/store"
	"github.com/usher/usher/internal/test/cinematest"
	"github.com/usher/usher/internal/test/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

// evening is a cinema that has kept its promises, with a booking in each state.
type evening struct {
	*cinematest.Cinema
	t *testing.T
	// sold has A1 and A2; held B1 and B2; partly C1, with C2 refunded; late had D1; lapsed had E1.
	sold, held, partly, late, lapsed booking.Booking
}

func newEvening(t *testing.T) evening {
	c := cinematest.New(t, pgtest.New(t))
	e := evening{Cinema: c, t: t, sold: c.Buy("A1", "A2"), held: c.Hold("B1", "B2"), late: c.Hold("D1"), lapsed: c.Hold("E1")}
	e.partly = c.AnswerRefunds(c.Refund(c.Buy("C1", "C2"), "C2"), payment.RefundSucceeded)
	e.late = c.Record(e.late, cinematest.Receipt(e.late, time.Now().Add(time.Hour)))
	c.Lapse(e.lapsed)
	c.Buy("E1")
	return e
}

// plant runs SQL in which :sold and the like stand for the bookings' ids.
func (e evening) plant(sql string) {
	e.t.Helper()
	var names []string
	for name, b := range e.bookings() {
		names = append(names, ":"+name, "'"+b.ID+"'")
	}
	e.Exec(strings.NewReplacer(names...).Replace(sql))
}

func (e evening) bookings() map[string]booking.Booking {
	return map[string]booking.Booking{"sold": e.sold, "held": e.held, "partly": e.partly, "late": e.late, "lapsed": e.lapsed}
}

// audit words each breach as "promise check booking seat".
func (e evening) audit(providers map[string]payment.Provider, options ...audit.Option) (found []string, _ audit.Report) {
	e.t.Helper()
	report, err := audit.Run(e.t.Context(), e.Pool, providers, options...)
	require.NoError(e.t, err)
	for _, breach := range report.Breaches {
		require.Equal(e.t, e.ShowID, breach.ShowID)
		who := "other"
		for name, b := range e.bookings() {
			if b.ID == breach.BookingID {
				who = name
			}
		}
		if breach.Check == "seat_has_two_owners" {
			who = "both"
		}
		found = append(found, strings.TrimSpace(fmt.Sprintf("%d %s %s %s", breach.Promise, breach.Check, who, breach.Seat)))
	}
	return found, report
}

const anHourPasses = `
	UPDATE events SET at = at - interval '1 hour';
	UPDATE refunds SET created_at = created_at - interval '1 hour';`

func TestEveryKindOfBreachIsFoundAndNothingElse(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		plant   string
		want    []string
		figures string
	}{
		"none": {plant: `SELECT`},
		"two tickets for a seat": {
			plant: `DROP INDEX one_live_ticket_a_seat;
				UPDATE tickets SET seat = 'A1' WHERE seat = 'C1'; UPDATE bookings SET seats = '{A1,C2}' WHERE id = :partly;
				UPDATE show_seats SET state = 'available', booking_id = NULL WHERE seat = 'C1'`,
			want: []string{"1 seat_has_two_owners both A1", "1 ticket_without_seat partly A1"}},
		"a hold on a sold seat": {
			plant: `UPDATE bookings SET seats = '{A1,B1,B2}' WHERE id = :held`,
			want:  []string{"1 seat_has_two_owners both A1", "2 hold_lacks_seat held A1"}, figures: "the hold of booking"},
		"a sold seat back on sale": {
			plant: `UPDATE show_seats SET state = 'available', booking_id = NULL WHERE seat = 'A2'`,
			want:  []string{"1 ticket_without_seat sold A2"}, figures: "the seat is available"},
		"half a hold": {
			plant: `UPDATE show_seats SET state = 'blocked', booking_id = NULL, held_until = NULL WHERE seat = 'B2'`,
			want:  []string{"2 hold_lacks_seat held B2"}},
		"a seat that lapses before its hold": {
			plant: `UPDATE show_seats SET held_until = now() + interval '1 minute' WHERE seat = 'B1'`,
			want:  []string{"2 hold_lacks_seat held B1"}},
		"a seat without a ticket": {
			plant: `UPDATE bookings SET seats = '{A1,A2,A3}' WHERE id = :sold`,
			want:  []string{"2 tickets_differ_from_seats sold"}, figures: "{A1,A2,A3}"},
		"tickets that have changed places": {
			plant: `UPDATE bookings SET seats = '{A2,A1}' WHERE id = :sold`,
			want:  []string{"2 tickets_differ_from_seats sold"}},
		"tickets of an ended booking": {
			plant: `UPDATE bookings SET status = 'expired', ended_reason = 'timeout', paid_at = NULL WHERE id = :partly`,
			want:  []string{"2 tickets_differ_from_seats partly", "2 ticket_outlives_booking partly C1"}},
		"tickets without money": {
			plant: `DELETE FROM tenders WHERE booking_id = :sold; DELETE FROM payments WHERE booking_id = :sold`,
			want:  []string{"3 money_does_not_add_up sold", "3 tenders_differ_from_lines sold"}, figures: "paid 0, but lines 9000 + fees 0 + refunded 0 + owed 0 + passed on 0 = 9000"},
		"a line that was changed": {
			plant: `DROP TRIGGER frozen ON lines; UPDATE lines SET price = 4000, amount = 4000 WHERE booking_id = :sold AND position = 1`,
			want:  []string{"3 money_does_not_add_up sold", "3 lines_do_not_add_up sold", "3 ticket_differs_from_line sold A1"}, figures: "8500"},
		"tax at no rate": {
			plant: `DROP TRIGGER frozen ON lines; UPDATE lines SET tax = 7 WHERE booking_id = :held`,
			want:  []string{"3 lines_do_not_add_up held"}, figures: "14 of tax that is 0 by rate"},
		"tax refunded that was never charged": {
			plant: `DROP TRIGGER frozen ON refund_lines; UPDATE refund_lines SET tax = 7, taxes = '[{"amount": 7}]'`,
			want:  []string{"3 line_refunded_wrongly partly", "3 receipt_differs_from_money partly"}},
		"a tender refunded beyond itself": {
			plant: `UPDATE refunds SET points = 1 WHERE booking_id = :partly`,
			want:  []string{"3 tender_refunded_wrongly partly"}},
		"money in another currency": {
			plant: `UPDATE payments SET paid_currency = 'JPY' WHERE booking_id = :sold`,
			want:  []string{"3 tickets_bought_with_wrong_amount sold"}, figures: "9000 JPY"},
		"a late payment kept": {
			plant: `DELETE FROM refunds WHERE booking_id = :late`,
			want:  []string{"3 money_does_not_add_up late", "3 payment_refunded_wrongly late"}},
		"a refund made twice": {
			plant: `INSERT INTO refunds (id, provider_key, booking_id, payment_id, amount, reason, status)
				SELECT 'again', 'again', booking_id, payment_id, amount, reason, status FROM refunds WHERE booking_id = :late`,
			want: []string{"3 money_does_not_add_up late", "3 payment_refunded_wrongly late"}, figures: "come to 9000"},
		"a fee on money that bought nothing": {
			plant: `UPDATE refunds SET amount = 4000, fee = 500 WHERE booking_id = :late`,
			want:  []string{"3 refund_differs_from_tickets late"}},
		"a refund short of the ticket": {
			plant: `UPDATE refunds SET amount = 4499 WHERE booking_id = :partly`,
			want:  []string{"3 money_does_not_add_up partly", "3 refund_differs_from_tickets partly", "3 receipt_differs_from_money partly"}},
		"a show cancelled just now": {plant: `UPDATE shows SET status = 'cancelled', cancelled_at = now()`},
		"a cancelled show forgotten": {
			plant: `UPDATE shows SET status = 'cancelled', cancelled_at = now() - interval '1 hour'`,
			want:  []string{"3 cancelled_show_not_refunded sold", "3 cancelled_show_not_refunded partly", "3 cancelled_show_not_refunded other"}},
		"a seat held past the deadline": {
			plant: `UPDATE show_seats SET held_until = held_until + interval '1 day' WHERE seat = 'B1'`,
			want:  []string{"4 seat_held_without_hold held B1"}},
		"a seat held for an ended booking": {
			plant: `UPDATE show_seats SET state = 'held', booking_id = :late, held_until = now() + interval '1 minute' WHERE seat = 'D1'`,
			want:  []string{"4 seat_held_without_hold late D1"}},
		"a refunded seat still sold": {
			plant: `UPDATE show_seats SET state = 'sold', booking_id = :partly WHERE seat = 'C2'`,
			want:  []string{"4 seat_sold_without_ticket partly C2"}},
		"a refund forgotten":                {plant: anHourPasses, want: []string{"5 unsettled late"}, figures: "of 4500 is pending"},
		"a refund that waits for a person":  {plant: anHourPasses + `UPDATE refunds SET trouble = 'Short balance.', attention_at = now()`},
		"a refund that waits for the bank":  {plant: anHourPasses + `UPDATE refunds SET trouble = 'Accepted.', attention_at = now() + interval '7 days'`},
		"an old refund retried just now":    {plant: anHourPasses + `UPDATE refunds SET status = 'pending' WHERE booking_id = :late`},
		"a refund listed without its cause": {plant: anHourPasses + `UPDATE refunds SET attention_at = now()`, want: []string{"5 unsettled late"}},
		"a payment left open": {
			plant: `UPDATE events SET at = at - interval '1 hour';
				UPDATE bookings SET status = 'expired', ended_reason = 'timeout', expires_at = now() - interval '1 hour' WHERE id = :lapsed`,
			want: []string{"5 unsettled lapsed"}, figures: "is open"},
		"a webhook never read": {
			plant: `INSERT INTO notices (source, event_id, booking_id, payment_id, received_at)
				SELECT 'webhook', 'evt', id, payment_id, now() - interval '1 hour' FROM bookings WHERE id = :sold`,
			want: []string{"5 unsettled sold"}},
		"an overdue hold in plain sight": {plant: `UPDATE bookings SET expires_at = now() - interval '1 hour' WHERE id = :lapsed`},
		"a list of attention that misses things": {
			plant: `UPDATE bookings SET expires_at = now() - interval '1 hour' WHERE id = :lapsed;
				INSERT INTO reversals (id, booking_id, payment_id, ref, kind, amount, created_at)
				SELECT 'v', id, payment_id, 'dp_1', 'dispute', 100, now() - interval '1 hour' FROM bookings WHERE id = :sold;
				ALTER VIEW attention RENAME TO whole; CREATE VIEW attention AS SELECT * FROM whole WHERE kind = 'refund'`,
			want: []string{"5 unsettled lapsed", "5 unsettled sold"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			e := newEvening(t)
			e.plant(c.plant)
			found, report := e.audit(nil)
			require.ElementsMatch(t, c.want, found, report.String())
			require.Contains(t, report.String(), c.figures)
		})
	}
}

func TestWithoutGraceEverythingMustHaveSettled(t *testing.T) {
	t.Parallel()
	e := newEvening(t)
	e.AnswerRefunds(e.late, payment.RefundFailed)

	found, report := e.audit(nil, audit.Grace(0))
	require.ElementsMatch(t, []string{"5 unsettled held", "5 unsettled lapsed", "5 unsettled late"}, found)
	require.Contains(t, report.String(), "Bookings: 6. Tickets: 5. Payments: 6. Refunds: 2. Needing attention: 1.")

	e.Pay(e.held)
	e.Record(e.lapsed, payment.State{Status: payment.Closed})
	require.NoError(t, e.Store.SettleRefund(t.Context(), e.late.ID, e.late.Refunds[0].ID, "Bank transfer", false))
	found, _ = e.audit(nil, audit.Grace(0))
	require.Empty(t, found)
}

func TestBusyCinemaRaisesNoFalseAlarm(t *testing.T) {
	t.Parallel()
	e, ctx := newEvening(t), t.Context()
	done := make(chan struct{})
	var selling sync.WaitGroup
	defer selling.Wait()
	defer close(done)
	for seller := range 3 {
		order := e.Order("F1", fmt.Sprint("F", seller+2))
		order.Hold = 5 * time.Millisecond
		if seller == 0 {
			order = order.SoldBy(cinematest.Admin.ID, "cash")
		}
		selling.Go(func() {
			for {
				select {
				case <-done:
					return
				default:
				}
				order.ID = db.NewID()
				if e.Try(order) == nil && seller == 0 {
					assert.NoError(t, e.Store.RefundTickets(ctx, store.RefundRequest{ID: db.NewID(), BookingID: order.ID, Reason: booking.ByStaff}))
				}
			}
		})
	}
	for bookings, deadline := 0, time.Now().Add(2*time.Minute); bookings < 60; {
		found, report := e.audit(nil)
		require.Empty(t, found, report.String())
		require.True(t, time.Now().Before(deadline), "nothing is selling")
		bookings = report.Bookings
	}
}
