package api_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/books/receipt"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/rules/bill"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/rules/pricing"
	"github.com/usher/usher/internal/test/cinematest"
)

func (h playhouse) configure(settings obj) answer { return h.patch("/v1/cinemas/"+h.cinema, settings) }

func (h playhouse) receiptsOf(b booking.Booking) []receipt.Receipt {
	return decode[struct{ Items []receipt.Receipt }](h.site.admin().get("/v1/bookings/" + b.ID + "/receipts").want(200)).Items
}

func TestListingQuoteBookingAndReceiptAgreeOnTaxAndFee(t *testing.T) {
	t.Parallel()
	h := openPlayhouse(t)
	for name, c := range map[string]struct {
		percent          string
		included         bool
		price, fee       int64
		seats            string
		promo            int
		each, total, tax int64
	}{
		"included tax changes no price": {percent: "21", included: true, price: 2500, seats: "A1 A2", each: 2500, total: 5000, tax: 868},
		"ten cost ten times one":        {percent: "5,5 %", price: 360, seats: "A1 A2 A3 A4 A5 A6 A7 A8 A9 A10", each: 380, total: 3800, tax: 200},
		"one of those ten":              {percent: "5.5", price: 360, seats: "A1", each: 380, total: 380, tax: 20},
		"added tax and a fee":           {percent: "10", price: 1000, fee: 50, seats: "A1", each: 1155, total: 1155, tax: 105},
		"a code for all has no fee":     {percent: "10", price: 1000, fee: 30, seats: "A1", promo: 100, each: 1133},
	} {
		h.configure(obj{"taxes": []obj{{"name": "VAT", "percent": c.percent}}, "prices_include_tax": c.included, "booking_fee": c.fee}).want(200)
		show := h.showIn(5 * time.Hour)
		h.patch("/v1/shows/"+show, obj{"base_price": c.price}).want(200)
		order := h.OrderFor(show, strings.Fields(c.seats)...)
		if c.promo > 0 {
			order.PromoCode = "ALL"
			h.post("/v1/cinemas/"+h.cinema+"/promo-codes", obj{"code": "ALL", "percent_off": c.promo}).want(201)
		}

		listed := decode[struct{ Prices []pricing.ListPrice }](h.get("/v1/shows/" + show).want(200)).Prices[0]
		quote := decode[pricing.Quote](h.site.anyone().post("/v1/quotes", order.Selection).want(200))
		b := h.Place(order)
		if require.Equal(t, c.total == 0, b.Payment == nil, name); c.total > 0 {
			h.Pay(b)
		}
		b = decode[booking.Booking](h.site.admin().get("/v1/bookings/" + b.ID).want(200))
		receipts := h.receiptsOf(b)

		require.Equal(t, []int64{c.each, c.fee}, []int64{listed.Price, listed.BookingFee}, name)
		require.Len(t, receipts, 1, name)
		for _, sums := range [][2]int64{{quote.Total, quote.Tax}, {b.Total, b.Tax}, {receipts[0].Total, receipts[0].Tax}, {b.Lines.Amount(), b.Lines.Tax()}} {
			require.Equal(t, [2]int64{c.total, c.tax}, sums, name)
		}
		require.Equal(t, quote.Lines, b.Lines, name)
		require.Equal(t, quote.Lines, receipts[0].Lines, name)
	}
}

func TestEachRefundsReceiptHasWhatItsTicketCostAtTheRateOfItsSale(t *testing.T) {
	t.Parallel()
	h := openPlayhouse(t)
	h.configure(obj{"taxes": []obj{{"name": "VAT", "percent": "20"}}, "price_rules": []obj{{"set": 600}, {"ticket_types": []string{"child"}, "set": 400}}}).want(200)
	h.post("/v1/cinemas/"+h.cinema+"/promo-codes", obj{"code": "TEN", "percent_off": 10}).want(201)
	order := h.OrderFor(h.showIn(5*time.Hour), "A1", "A2")
	order.PromoCode, order.TicketTypes = "TEN", map[string]string{"A2": "child"}
	b := h.buy(order)
	h.configure(obj{"taxes": []obj{{"name": "VAT", "percent": "7"}}}).want(200)

	h.Refund(h.Refund(b, "A1"), "A2")

	var said [][]any
	for _, r := range h.receiptsOf(b) {
		said = append(said, []any{int(r.Number), r.Kind, int(r.Total), int(r.Tax), string(r.Taxes[0].Percent)})
	}
	require.Equal(t, [][]any{{1, "sale", 900, 150, "20"}, {2, "refund", 540, 90, "20"}, {3, "refund", 360, 60, "20"}}, said)
	require.Equal(t, []any{1.0, 2.0, 3.0}, h.site.admin().everyPage("/v1/bookings/"+b.ID+"/receipts?", "number"))
}

func TestTaxAndSellerSettingsAreSpelledOneWayOrRefusedAtTheirField(t *testing.T) {
	t.Parallel()
	h := openPlayhouse(t)

	saved := h.configure(obj{
		"taxes":       []obj{{"name": " Sales  tax", "percent": "08,8750 %"}},
		"seller_name": " Lux  GmbH", "seller_address": "Kai 1,\r\n\r\n10115 Berlin\n", "tax_id": "ＤＥ１２３ ",
	}).want(200).json()

	require.Equal(t, []any{obj{"name": "Sales tax", "percent": "8.875", "applies_to": []any{"ticket", "fee"}}}, saved["taxes"])
	require.Equal(t, []any{"Lux GmbH", "Kai 1, 10115 Berlin", "DE123"}, []any{saved["seller_name"], saved["seller_address"], saved["tax_id"]})
	require.Equal(t, "taxes[0].percent", h.configure(obj{"taxes": []obj{{"name": "VAT", "percent": "190"}}}).refused(422, "invalid_setting")["field"])
	require.Equal(t, "tax_id", h.configure(obj{"tax_id": "DE\a"}).refused(422, "invalid_text")["field"])
	nameless := obj{"show_id": h.showIn(time.Hour), "seats": []string{"A1"}, "company": obj{"name": " ", "tax_id": "DE9"}}
	require.Equal(t, "company.name", h.site.guest().post("/v1/bookings", nameless).refused(422, "invalid_company")["field"])
}

func TestANewCurrencyIsWeighedAgainstTheBookingFee(t *testing.T) {
	t.Parallel()
	h := openPlayhouse(t)
	h.configure(obj{"booking_fee": 50}).want(200)

	refusal := h.do("PATCH", "/v1/cinemas/"+h.cinema, obj{"currency": "JPY"}, "Accept-Consequences", "none").refused(409, "has_consequences")

	require.Equal(t, []any{obj{"of": "booking_fee", "amount": 50.0}}, refusal["consequences"].([]any)[0].(obj)["amounts"])
	h.do("PATCH", "/v1/cinemas/"+h.cinema, obj{"currency": "JPY", "booking_fee": 100}, "Accept-Consequences", "none").want(200)
}

func TestAReceiptOutlivesEditsAndErasureAsItWasIssued(t *testing.T) {
	t.Parallel()
	h := openPlayhouse(t)
	h.configure(obj{"seller_name": "Lux GmbH", "seller_address": "Kai 1", "tax_id": "DE123"}).want(200)
	buyer, show, company := h.site.guest(), h.showIn(5*time.Hour), bill.Party{Name: "Acme", TaxID: "DE9"}
	order := h.OrderFor(show, "A1")
	order.CustomerID, order.Company = buyer.id, company
	b := h.buy(order)
	require.Equal(t, &company, b.Company)
	sale := h.receiptsOf(b)[0]
	require.Equal(t, bill.Party{Name: "Lux GmbH", Address: "Kai 1", TaxID: "DE123"}, sale.Seller)
	require.Equal(t, []any{&company, "Low Tide", "A1"}, []any{sale.Company, sale.Show.Movie, sale.Lines[0].Seat})
	require.WithinDuration(t, b.Show.StartsAt, sale.Show.StartsAt, 0)

	h.configure(obj{"name": "Rex", "seller_name": "", "tax_id": "DE456", "time_zone": "Asia/Tokyo"}).want(200)
	h.site.exec(`UPDATE movies SET title = 'High Tide'`)
	h.backdate(show, time.Now().Add(-5*time.Hour))
	require.Equal(t, []receipt.Receipt{sale}, decode[struct{ Receipts []receipt.Receipt }](buyer.get("/v1/me/export").want(200)).Receipts)
	buyer.do("DELETE", "/v1/me", nil).want(204)
	require.Nil(t, h.Read(b.ID).Company)
	h.AnswerRefunds(h.Refund(b), payment.RefundSucceeded)

	receipts := h.receiptsOf(b)
	require.Equal(t, sale, receipts[0])
	require.Equal(t, []any{bill.Party{Name: "Rex", Address: "Kai 1", TaxID: "DE456"}, &company}, []any{receipts[1].Seller, receipts[1].Company})
}

func TestStaffListACinemasReceiptsByBusinessDayOrNumber(t *testing.T) {
	t.Parallel()
	h := openPlayhouse(t)
	show, other := h.showIn(5*time.Hour), h.branch("Paris", "Europe/Paris", "EUR")
	other.sell(other.showIn(5*time.Hour), "A1")
	for _, seat := range []string{"A1", "A2", "A3", "A4"} {
		h.sell(show, seat)
	}
	// The clocks go forward in the night of this day, which has 23 hours.
	h.site.exec(`DROP TRIGGER frozen ON receipts;
		UPDATE receipts SET dated_at = ('{2026-03-28 05:59+01, 2026-03-28 06:00+01, 2026-03-29 05:59+02, 2026-03-29 06:00+02}'::timestamptz[])[number]`)
	list, support := "/v1/receipts?cinema_id="+h.cinema, h.hire(auth.Support)

	require.Equal(t, []any{1.0, 2.0, 3.0, 4.0}, h.everyPage(list, "number"))
	require.Equal(t, []any{2.0, 3.0}, support.everyPage(list+"&date=2026-03-28", "number"))
	require.Equal(t, []any{4.0}, support.everyPage(list+"&number=4", "number"))
	h.get(list+"&date=soon").refused(422, "invalid_date")
	h.site.admin().get("/v1/receipts?cinema_id=nowhere").refused(404, "cinema_not_found")
}

func TestADaysReceiptsAreItsTakingsThoughWordOfAPaymentComesLate(t *testing.T) {
	t.Parallel()
	h := openPlayhouse(t)
	b := h.hold(h.showIn(5*time.Hour), "A1")
	h.Refund(h.Record(b, cinematest.Receipt(b, time.Date(2026, 7, 31, 20, 0, 0, 0, time.UTC))))

	days := h.every("day", takingsPath)
	require.Len(t, days, 2)
	require.Equal(t, "2026-07-31", days[0])
	for i, kind := range []string{"sale", "refund"} {
		require.Equal(t, []any{kind}, h.everyPage("/v1/receipts?cinema_id="+h.cinema+"&date="+days[i], "kind"))
	}
}
