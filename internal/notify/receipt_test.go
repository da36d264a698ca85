package notify

import (
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/books/receipt"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/rules/bill"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/store"
	"github.com/usher/usher/internal/test/cinematest"
)

// mailAbout is the last mail of a kind about a booking, as text and as HTML.
func (o office) mailAbout(bookingID, kind string) (string, string) {
	o.t.Helper()
	m, err := db.One[message](o.t.Context(), o.pool, "message", selectMessages+` WHERE b.id = $1 AND m.kind = $2 ORDER BY m.created_at DESC`, bookingID, kind)
	require.NoError(o.t, err)
	l, err := o.write(o.t.Context(), m)
	require.NoError(o.t, err)
	var text, html strings.Builder
	require.NoError(o.t, textLetter.Execute(&text, l))
	require.NoError(o.t, htmlLetter.Execute(&html, l))
	return text.String(), html.String()
}

func TestAReceiptGoesOutWithTheConfirmationAndWithTheRefund(t *testing.T) {
	t.Parallel()
	o := openOffice(t, Config{})
	c := cinematest.New(t, o.pool)
	c.Set(`{"taxes": [{"name": "VAT", "percent": "10"}], "prices_include_tax": false, "booking_fee": 50, "seller_name": "Lantern Ltd", "tax_id": "91310000"}`)
	order := c.Order("A1", "A2")
	order.Company = bill.Party{Name: "<b>Acme</b>"}
	b := c.Pay(c.Place(order))

	text, html := o.mailAbout(b.ID, bookingConfirmed)
	for _, part := range []string{
		"Total CN¥100.10.", "Receipt 1\n\nLantern Ltd\nTax ID 91310000\n", "For <b>Acme</b>\n",
		"A1 · Adult: CN¥45.00\nA2 · Adult: CN¥45.00\nBooking fee: CN¥1.00\nVAT 10%: CN¥9.10\n\nTotal: CN¥100.10\nOnline payment: CN¥100.10\n",
		"VAT 10% of CN¥91.00: CN¥9.10\n",
	} {
		require.Contains(t, text, part)
	}
	require.NotContains(t, text, "Play money")
	require.Contains(t, html, "For &lt;b&gt;Acme&lt;/b&gt;")

	o.exec(`UPDATE bookings SET language = 'zh'; UPDATE installation SET mode = 'play'`)
	c.AnswerRefunds(c.Refund(b, "A2"), payment.RefundSucceeded)
	text, html = o.mailAbout(b.ID, bookingRefunded)
	for _, part := range []string{"退款收据 2\n\n模拟货币", "原收据：1\n", "A2 · 成人：¥45.00\n", "退款合计：¥50.05\n"} {
		require.Contains(t, text, part)
	}
	require.Contains(t, html, "退款收据 2")

	late := c.Hold("B1")
	c.AnswerRefunds(c.Record(late, cinematest.Receipt(late, time.Now().Add(time.Hour))), payment.RefundSucceeded)
	text, _ = o.mailAbout(late.ID, bookingRefunded)
	require.NotContains(t, text, "Refund receipt")
}

func TestAnExchangesMailHasBothReceiptsWithTheirOffers(t *testing.T) {
	t.Parallel()
	o := openOffice(t, Config{})
	c := cinematest.New(t, o.pool)
	old := c.Buy("A1")
	o.exec(`DROP TRIGGER frozen ON lines; UPDATE lines SET price = 5000, discount = 500, offer = '{"campaign_id": "c", "name": "Tuesdays", "amount": 500}'`)
	order := c.Order("B1")
	order.CustomerID, order.Replaces = old.CustomerID, &booking.Replaces{BookingID: old.ID}

	text, _ := o.mailAbout(c.Place(order).ID, bookingConfirmed)

	require.Regexp(t, `(?s)Refund receipt 2\n.*A1 · Adult: CN¥50.00\nTuesdays: -CN¥5.00\n.*Receipt 3\n.*B1 · Adult.*Exchanged tickets: CN¥45.00`, text)
}

func TestAGroupsReceiptAddsUpItsTickets(t *testing.T) {
	t.Parallel()
	o := openOffice(t, Config{})
	c := cinematest.New(t, o.pool)
	order := c.Order(strings.Fields("A1 A2 A3 A4 A5 A6 A7 A8 A9 A10 A11")...)
	order.ByStaff = true

	text, _ := o.mailAbout(c.Place(order.SoldBy(order.CustomerID, "cash")).ID, bookingConfirmed)

	require.Contains(t, text, "A10 · A11\n11 × Adult at CN¥45.00: CN¥495.00\n")
}

func TestAReservationPaidByTransferGetsItsTicketsAndReceipt(t *testing.T) {
	t.Parallel()
	o := openOffice(t, Config{})
	c := cinematest.New(t, o.pool)
	b := c.Place(c.Reserving(c.Order("A1"), time.Now().Add(time.Hour)))
	require.NoError(t, c.Store.PayReservation(t.Context(), b.ID, store.TakenPayment{ID: "bank", Tender: booking.Transfer, Reference: "TX 1"}))

	text, _ := o.mailAbout(b.ID, bookingConfirmed)

	require.Contains(t, text, "Bank transfer: CN¥45.00\n")
}

func TestEveryTenderOfAReceiptHasItsWords(t *testing.T) {
	t.Parallel()
	field, _ := reflect.TypeFor[receipt.ReceiptTender]().FieldByName("Tender")
	tenders := strings.Split(field.Tag.Get("enum"), ",")

	require.Subset(t, tenders, append([]string{booking.Transfer}, booking.PaidTenders...))
	for _, tender := range tenders {
		require.True(t, BuiltInTexts().Has("receipt.tender."+tender), tender)
	}
}

func TestAReceiptThatIsIssuedAfterTheDayOfItsPaymentHasBothDates(t *testing.T) {
	t.Parallel()
	o := openOffice(t, Config{})
	c := cinematest.New(t, o.pool)
	b := c.Hold("A1")
	c.Record(b, cinematest.Receipt(b, time.Date(2026, 7, 31, 15, 59, 0, 0, time.UTC)))

	text, _ := o.mailAbout(b.ID, bookingConfirmed)

	require.Contains(t, text, "Paid: 2026-07-31 23:59\n")
}
