package api_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/books/report"
	"github.com/usher/usher/internal/rules/bill"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/store"
	"github.com/usher/usher/internal/test/cinematest"
)

const takingsPath = "/v1/reports/takings?"

type takingsPage struct {
	Items  []report.DayTakings
	Totals []report.TakingsSides
}

func (c client) takings(query string) takingsPage {
	return decode[takingsPage](c.get(takingsPath + query).want(200))
}

func (h playhouse) sellGiftCard(show string, amount int64) booking.Booking {
	order := h.OrderFor(show)
	order.Selection, order.Card = booking.Selection{}, &booking.CardOrder{CinemaID: h.cinema, Gift: booking.Gift{Amount: amount}}
	return h.buy(order)
}

func (h playhouse) refundAsCustomer(b booking.Booking, seats ...string) error {
	return h.Store.RefundTickets(h.site.t.Context(), store.RefundRequest{ID: db.NewID(), BookingID: b.ID, Seats: seats, AcceptFee: true, Reason: booking.ByCustomer})
}

func TestTakingsAndSalesPutEveryKindOfMoneyInItsPlace(t *testing.T) {
	t.Parallel()
	h := openPlayhouse(t)
	h.configure(obj{
		"taxes":       []obj{{"name": "VAT", "percent": "7", "applies_to": []string{"ticket"}}, {"name": "VAT", "percent": "19", "applies_to": []string{"fee"}}},
		"booking_fee": 100, "booking_fee_refundable": false, "refund_fee": 150, "smallest_coin": 5, "gift_card_amounts": []int{5000},
		"price_rules": []obj{{"ticket_types": []string{"child"}, "set": 598}},
	}).want(200)
	show := h.showIn(time.Hour)
	h.sellGiftCard(show, 5000)
	require.NoError(t, h.refundAsCustomer(h.buy(h.orderFromBalance(bill.FromGiftCard, 500, show, "A1", "A2")), "A2"))
	child := h.OrderFor(show, "A3").SoldBy(h.hire(auth.Cashier).id, "cash")
	child.TicketTypes = map[string]string{"A3": "child"}
	h.Place(child)
	late := h.hold(show, "A4")
	h.Record(late, cinematest.Receipt(late, late.ExpiresAt.Add(time.Hour)))
	h.payAndReverse(h.hold(show, "A5"), "dispute", 400)
	h.hold(show, "B1")

	require.Equal(t, []report.TakingsSides{{
		Currency: "EUR", TendersTotal: 7650, LinesTotal: 7650, Tax: 217,
		Tenders: []report.TenderTakings{
			{Tender: "counter/cash", Taken: 600, Amount: 600},
			{Tender: "gift_card", Taken: 500, Refunded: 500},
			{Tender: "sandbox/card", Taken: 8900, Refunded: 1450, Reversed: 400, Amount: 7050},
		},
		Lines: []report.LineTakings{
			{Kind: "ticket", Rates: "VAT 7%", Sold: 3598, Refunded: 1000, Amount: 2598, Tax: 169},
			{Kind: "fee", Rates: "VAT 19%", Sold: 300, Amount: 300, Tax: 48},
			{Kind: "gift_card", Sold: 5000, Amount: 5000},
			{Kind: "rounding", Sold: 2, Amount: 2},
			{Kind: "refund_fee", Sold: 150, Amount: 150},
			{Kind: "bought_nothing", Sold: 1100, Refunded: 1100},
			{Kind: "reversal", Reversed: 400, Amount: -400},
		},
		Taxes: []report.TaxTakings{{Name: "VAT", Percent: "7", Taxable: 2429, Tax: 169}, {Name: "VAT", Percent: "19", Taxable: 252, Tax: 48}},
	}}, h.takings("").Totals)

	providers := h.sales("group_by=provider").Items
	require.Equal(t, report.Takings{Currency: "EUR", Gross: 500, Refunded: 500}, providers[1].Takings, providers[1].Key)
	require.Equal(t, report.Takings{
		Currency: "EUR", Tickets: 2, TicketsSold: 3, TicketsRefunded: 1, Gross: 8900, Refunded: 1450, Fees: 150, Reversed: 400,
		Net: 2050, Returned: 1100, Owed: 1450, Tax: 178, BookingFees: 300, GiftCards: 5000,
	}, providers[2].Takings, providers[2].Key)
	require.Equal(t, map[string]int64{show: 2650, "gift_cards": 0}, h.nets("group_by=show"))
	require.Equal(t, map[string]int64{h.movie: 2650}, h.nets("group_by=movie&basis=show"))
	require.Contains(t, h.get(salesPath+"format=csv").want(200).Body.String(), "gift_cards,Gift cards,,,,EUR,0,0,0,50.00,")
	require.Contains(t, h.get(takingsPath+"format=csv").want(200).Body.String(), ",Lux,EUR,tax,VAT,VAT 19%,,,,,,,2.52,0.48\r\n")
}

func TestARefundInAugustTakesBackJulysTaxAtJulysRate(t *testing.T) {
	t.Parallel()
	h := openPlayhouse(t)
	h.configure(obj{"taxes": []obj{{"name": "VAT", "percent": "25"}}}).want(200)
	b := h.sell(h.showIn(48*time.Hour), "A1")
	h.Exec(`UPDATE bookings SET paid_at = '2026-08-01T05:59+02:00'`)
	july := h.takings("from=2026-07-01&to=2026-07-31")

	h.configure(obj{"taxes": []obj{{"name": "VAT", "percent": "10"}}}).want(200)
	h.Refund(b)
	h.Exec(`UPDATE refunds SET created_at = '2026-08-01T06:00+02:00'`)

	require.Equal(t, []report.TaxTakings{{Name: "VAT", Percent: "25", Taxable: 800, Tax: 200}}, july.Totals[0].Taxes)
	require.Equal(t, july, h.takings("from=2026-07-01&to=2026-07-31"))
	require.Equal(t, []report.TaxTakings{{Name: "VAT", Percent: "25", Taxable: -800, Tax: -200}}, h.takings("date=2026-08-01").Totals[0].Taxes)
	require.Equal(t, []string{"2026-07-31", "2026-08-01"}, h.every("day", takingsPath))
	require.Equal(t, []any{200.0, -200.0}, h.everyPage(salesPath+"group_by=day", "tax"))

	h.Exec(`UPDATE payments SET paid_amount = 999`)
	damaged := h.takings("date=2026-07-31").Totals[0]
	require.Equal(t, []int64{999, 1000}, []int64{damaged.TendersTotal, damaged.LinesTotal}, "the sides are added up apart")
}

func TestACounterRefundCountsForWhoeverPaidItOut(t *testing.T) {
	t.Parallel()
	h := openPlayhouse(t)
	seller, payer := h.hire(auth.Cashier), h.hire(auth.Cashier)
	b := h.sellAtCounter(seller, "cash", h.showIn(48*time.Hour), "A1", "A2", "A3")

	payer.post("/v1/bookings/"+b.ID+"/refunds", obj{"seats": []string{"A1"}, "handed_over": true}).want(202)

	require.Equal(t, map[string]int64{seller.id: 3000, payer.id: -1000}, h.nets("group_by=cashier"))
	require.Equal(t, map[string]int64{"counter/cash": -1000}, h.nets("group_by=method&cashier_id="+payer.id))
}
