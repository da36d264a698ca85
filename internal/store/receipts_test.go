package store_test

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/page"
	"github.com/usher/usher/internal/books/receipt"
	"github.com/usher/usher/internal/rules/bill"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/store"
	"github.com/usher/usher/internal/test/cinematest"
)

func (c cinema) receipts(b booking.Booking) []receipt.Receipt {
	c.t.Helper()
	found, err := receipt.OfBookings(c.t.Context(), c.Pool, b.ID)
	require.NoError(c.t, err)
	return found
}

func (c cinema) receiptNumbers() (numbers []int64) {
	c.t.Helper()
	list, err := receipt.List(c.t.Context(), c.Pool, receipt.Filter{CinemaID: c.ID}, page.Request{Limit: 500})
	require.NoError(c.t, err)
	for _, r := range list.Items {
		numbers = append(numbers, r.Number)
	}
	return numbers
}

func TestFiftySalesAtOnceAreNumberedWithNoGapAndNoTwinThoughSomeFail(t *testing.T) {
	c := newCinema(t)
	// Each failure comes at the commit, when the transaction has had its number.
	c.Exec(`
		CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
			CASE NEW.content#>>'{company,name}'
			WHEN 'rolled back' THEN RAISE 'rolled back';
			WHEN 'killed' THEN PERFORM pg_terminate_backend(pg_backend_pid()), pg_sleep(60);
			ELSE END CASE;
			RETURN NULL;
		END $$;
		CREATE CONSTRAINT TRIGGER fail AFTER INSERT ON receipts INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION fail()`)
	sales, failed := make([]func() error, 50), make([]bool, 50)
	for i := range sales {
		order := c.Order(fmt.Sprintf("%c%d", 'A'+i/10, i%10+1))
		order.Company.Name = []string{"rolled back", "killed", "", "", ""}[i%5]
		if i%2 == 0 {
			sales[i] = func() error { return c.Try(order.SoldBy(order.CustomerID, "cash")) }
			continue
		}
		b := c.Place(order)
		sales[i] = func() error {
			return c.Store.RecordPayment(t.Context(), b.ID, b.Payment.ID, cinematest.Receipt(b, b.CreatedAt))
		}
	}
	var want []int64
	for n := range int64(50) {
		want = append(want, n+1)
	}

	together(t, 50, func(i int) error {
		failed[i] = sales[i]() != nil
		return nil
	})
	for i := range failed {
		require.Equal(t, i%5 < 2, failed[i], "sale %d", i)
	}
	require.Equal(t, want[:30], c.receiptNumbers())

	c.Exec(`DROP TRIGGER fail ON receipts`)
	require.Equal(t, map[string]int{"": 50}, together(t, 50, func(i int) error { return sales[i]() }))
	require.Equal(t, want, c.receiptNumbers())
	require.Equal(t, c.column(`SELECT booking_id FROM receipts ORDER BY number`), c.column(`SELECT booking_id FROM receipts ORDER BY issued_at`))
}

func TestASaleThatWaitsForAnotherLockHoldsUpNoReceipt(t *testing.T) {
	c := newCinema(t)
	b := c.Buy("A1")
	// Voiding the tickets and ending the booking come after the refund is granted.
	c.Exec(`
		CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN PERFORM pg_advisory_xact_lock(17); RETURN NULL; END $$;
		CREATE TRIGGER stall AFTER UPDATE ON bookings FOR EACH ROW WHEN (NEW.status = 'cancelled') EXECUTE FUNCTION stall()`)
	blocker := c.blockOn(`SELECT pg_advisory_xact_lock(17)`)
	refunded := c.inBackground(1, func() error {
		return c.Store.RefundTickets(t.Context(), store.RefundRequest{ID: db.NewID(), BookingID: b.ID, Reason: booking.ByStaff})
	})

	require.Equal(t, int64(2), c.receipts(c.Buy("A2"))[0].Number)

	require.NoError(t, blocker.Commit(t.Context()))
	require.NoError(t, <-refunded)
	require.Equal(t, int64(3), c.receipts(b)[1].Number)
}

func TestARefundsReceiptHasItsLinesTheFeesKeptAndWhereTheMoneyGoes(t *testing.T) {
	c := newCinema(t)
	c.Set(`{"taxes": [{"name": "VAT", "percent": "10"}], "prices_include_tax": false, "booking_fee": 50, "booking_fee_refundable": false, "refund_fee": 200}`)
	c.startShowIn(time.Hour)
	order := c.Order("A1", "A2")
	order.Accounts = map[string]int64{c.Account(bill.FromGiftCard, 1000): 0}
	b := c.Pay(c.Place(order))
	c.Set(`{"taxes": [{"name": "VAT", "percent": "20"}]}`)

	refund := c.ownRefund(b, "A2")

	receipts := c.receipts(b)
	require.Len(t, receipts, 2)
	sale, back := receipts[0], receipts[1]
	require.Equal(t, b.Lines, sale.Lines)
	require.Equal(t, []receipt.ReceiptTender{{Tender: "gift_card", Amount: 1000}, {Tender: "online", Amount: 9010}}, sale.Tenders)
	require.Equal(t, b.Lines[1:2], back.Lines)
	require.Equal(t, []int64{refund.Amount, 450, 200, 55, sale.Number}, []int64{back.Total, back.Tax, back.RefundFee, back.BookingFeeKept, back.SaleNumber})
	require.Equal(t, []bill.RateSum{{TaxShare: bill.TaxShare{Name: "VAT", Percent: "10", Amount: 450}, Net: 4500}}, back.Taxes)
	require.Equal(t, []receipt.ReceiptTender{{Tender: "gift_card", Amount: 1000}, {Tender: "online", Amount: 3750}}, back.Tenders)
}

func TestOnlyWhatWasSoldHasAReceiptAndEachCinemaCountsItsOwn(t *testing.T) {
	c := newCinema(t)
	late, released := c.Hold("A1"), c.Buy("A2")
	c.Exec(`DELETE FROM receipts; DELETE FROM receipt_counters; UPDATE bookings SET before_receipts = true WHERE paid_at IS NOT NULL`)

	late = c.Record(late, cinematest.Receipt(late, time.Now().Add(time.Hour)))
	require.Len(t, late.Refunds, 1)
	require.Empty(t, c.receipts(late))

	receipts := c.receipts(c.Refund(released))
	require.Len(t, receipts, 1)
	require.Equal(t, []any{"refund", int64(1), int64(0)}, []any{receipts[0].Kind, receipts[0].Number, receipts[0].SaleNumber})
	require.Equal(t, int64(1), c.receipts(cinematest.New(t, c.Pool).Buy("A1"))[0].Number)
}

func TestARestoredDatabaseHasASeriesOfItsOwn(t *testing.T) {
	c := newCinema(t)
	b := c.Buy("A1")
	c.Exec(`UPDATE installation SET restored_at = now(), resumed_at = now(), database_id = 'restored-c0de'`)

	receipts := c.receipts(c.Refund(b))

	require.Equal(t, "1 2-C0DE", strings.Join([]string{receipts[0].Name(), receipts[1].Name()}, " "))
}

func TestGoingLiveStartsTheNumbersAgainThoughSalesAreKept(t *testing.T) {
	c := newCinema(t)
	c.Exec(`UPDATE installation SET mode = 'play'`)
	atCounter := c.Order("B1", "B2")
	deleted, kept := c.Refund(c.Buy("A1")), c.Refund(c.Place(atCounter.SoldBy(atCounter.CustomerID, "cash")), "B1")
	require.True(t, c.receipts(kept)[0].PlayMoney)

	require.NoError(t, db.Tx(context.Background(), c.Pool, func(tx pgx.Tx) error {
		require.NoError(t, store.DeleteBookings(t.Context(), tx, []string{deleted.ID}))
		return store.DeleteLeftovers(t.Context(), tx)
	}))
	c.Exec(`UPDATE installation SET mode = 'real'`)

	require.False(t, c.receipts(c.Buy("A1"))[0].PlayMoney)
	require.Equal(t, []int64{1}, c.receiptNumbers())
}
