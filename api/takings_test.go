package api_test

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/problem"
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

func TestExchangedValueIsCountedOnceAndForItsLastShow(t *testing.T) {
	t.Parallel()
	h := openPlayhouse(t)
	first, dear, cheap := h.showIn(48*time.Hour), h.showIn(72*time.Hour), h.showIn(96*time.Hour)
	h.Exec(`UPDATE shows SET base_price = CASE id WHEN $1 THEN 1500 ELSE 300 END WHERE id IN ($1, $2)`, dear, cheap)

	second := h.buy(h.ExchangeFor(h.sell(first, "A1"), dear, "A1"))
	h.Place(h.ExchangeFor(second, cheap, "A1"))

	byShow := h.sales("group_by=show")
	require.Equal(t, report.Takings{Currency: "EUR", Tickets: 1, TicketsSold: 3, TicketsRefunded: 2, Gross: 1500, Refunded: 1200, Net: 300, Owed: 1200, Exchanged: 1300}, byShow.Totals[0])
	require.Equal(t, []any{0.0, 1200.0, 0.0}, h.everyPage(salesPath, "refunded"), "though a part went to the first booking's payment")
	require.Equal(t, map[string]int64{first: 0, dear: 0, cheap: 300}, h.nets("basis=show"))
	require.Equal(t, []report.TenderTakings{{Tender: "exchange", Taken: 1300, Refunded: 1300}, {Tender: "sandbox/card", Taken: 1500, Refunded: 1200, Amount: 300}},
		h.takings("").Totals[0].Tenders)
	require.Equal(t, []any{0.0, 0.0, 300.0}, h.everyPage(returnsPath, "gross"))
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

// busyDay sells, discounts and refunds at awkward rates.
type busyDay struct {
	playhouse
	random  *rand.Rand
	cashier client
	shows   []string
	sold    []booking.Booking
}

func TestTheSidesOfTheTakingsAreEqualWhateverIsSoldAndRefunded(t *testing.T) {
	t.Parallel()
	for seed := range uint64(2) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			h := openPlayhouse(t)
			h.post("/v1/cinemas/"+h.cinema+"/promo-codes", obj{"code": "THIRD", "percent_off": 33}).want(201)
			h.Exec(`UPDATE cinemas SET point_value = 7`)
			d := &busyDay{playhouse: h, random: rand.New(rand.NewPCG(seed, 17)), cashier: h.hire(auth.Cashier)}
			d.shows = []string{h.showIn(time.Hour), h.showIn(90 * time.Minute), h.showIn(48 * time.Hour), h.showIn(72 * time.Hour)}
			d.reprice()
			steps := []func(){d.reprice, d.sellSome, d.sellSome, d.sellSome, d.sellSome, d.refundSome, d.refundSome, d.refundSome, d.exchangeSome, d.exchangeSome, d.sellCard}
			for range 70 {
				steps[d.random.IntN(len(steps))]()
			}
			d.compareReports(t)
		})
	}
}

func (d *busyDay) reprice() {
	rate := func() string { return []string{"8.875", "5.5", "21", "0.375", "7.7"}[d.random.IntN(5)] }
	d.configure(obj{
		"taxes":              []obj{{"name": "State", "percent": rate()}, {"name": "City", "percent": rate(), "applies_to": []string{"ticket"}}},
		"prices_include_tax": d.random.IntN(2) == 0, "price_rules": []obj{{"set": 301 + d.random.IntN(1500)}},
		"booking_fee": d.random.IntN(99), "booking_fee_refundable": d.random.IntN(2) == 0, "refund_fee": 1 + d.random.IntN(200),
		"smallest_coin": 5, "gift_card_least": 1, "gift_card_most": 10000, "levies": []obj{{"name": "Fund", "percent": rate(), "base": "net"}},
	}).want(200)
}

func (d *busyDay) freeSeats() (show string, seats []string) {
	show = d.shows[d.random.IntN(len(d.shows))]
	return show, d.site.column(`SELECT seat FROM show_seats WHERE show_id = $1 AND state = 'available' ORDER BY seat LIMIT $2`, show, 1+d.random.IntN(3))
}

func (d *busyDay) sellSome() {
	show, seats := d.freeSeats()
	if len(seats) == 0 {
		return
	}
	order := d.OrderFor(show, seats...)
	switch d.random.IntN(4) {
	case 0:
		order = d.orderFromBalance(bill.FromGiftCard, 1+d.random.Int64N(3000), show, seats...)
	case 1:
		order = d.orderFromBalance(bill.FromPoints, 1+d.random.Int64N(200), show, seats...)
	}
	if d.random.IntN(2) == 0 {
		order.PromoCode = "THIRD"
	}
	if d.random.IntN(3) == 0 {
		order = order.SoldBy(d.cashier.id, "cash")
	}
	d.keep(d.Place(order))
}

func (d *busyDay) keep(b booking.Booking) {
	if b.Status == booking.Held {
		b = d.Pay(b)
	}
	d.sold = append(d.sold, b)
}

func (d *busyDay) sellCard() { d.keep(d.sellGiftCard(d.shows[0], 1+d.random.Int64N(9999))) }

func (d *busyDay) refundSome() {
	if len(d.sold) == 0 {
		return
	}
	b := d.sold[d.random.IntN(len(d.sold))]
	if err := d.refundAsCustomer(b, b.Seats[:min(len(b.Seats), d.random.IntN(3))]...); problem.Code(err) == "" {
		require.NoError(d.site.t, err)
	}
}

func (d *busyDay) exchangeSome() {
	show, seats := d.freeSeats()
	if len(d.sold) == 0 || len(seats) == 0 {
		return
	}
	old := d.Read(d.sold[d.random.IntN(len(d.sold))].ID)
	if len(old.Seats) == 0 || old.Status != booking.Confirmed {
		return
	}
	order := d.ExchangeFor(old, show, seats...)
	order.ExchangerID, order.Replaces.AcceptFee = d.cashier.id, true
	d.keep(d.Place(order.SoldBy(d.cashier.id, "cash").Replacing(old, booking.ExchangedByCashier)))
}

func (d *busyDay) compareReports(t *testing.T) {
	takings := d.takings("")
	for _, day := range takings.Items {
		require.Equal(t, day.TendersTotal, day.LinesTotal, day.Day)
	}
	total, kinds, tenders := takings.Totals[0], map[string]report.LineTakings{}, map[string]int64{}
	for _, line := range total.Lines {
		sum := kinds[line.Kind]
		kinds[line.Kind] = report.LineTakings{Amount: sum.Amount + line.Amount, Tax: sum.Tax + line.Tax}
	}
	for _, tender := range total.Tenders {
		tenders[tender.Tender] = tender.Amount
	}
	var byRate int64
	for _, rate := range total.Taxes {
		byRate += rate.Tax
	}
	require.Equal(t, total.Tax, byRate)
	require.Equal(t, []string{"fee", "gift_card", "rounding", "ticket"}, d.site.column(`SELECT DISTINCT kind FROM lines ORDER BY 1`))
	require.Positive(t, kinds["refund_fee"].Amount)
	require.Subset(t, d.every("key", salesPath+"group_by=provider"), []string{"counter", "exchange", "gift_card", "points", "sandbox"})

	for _, row := range d.sales("group_by=method").Items {
		require.Equal(t, tenders[row.Key], row.Gross-row.Refunded, row.Key)
	}
	for _, group := range []string{"show", "movie", "cinema", "provider", "cashier", "day"} {
		sales := d.sales("group_by=" + group).Totals[0]
		require.Equal(t, []int64{total.LinesTotal - kinds["gift_card"].Amount, total.Tax, kinds["fee"].Amount}, []int64{sales.Net, sales.Tax, sales.BookingFees}, group)
	}
	returns := d.returns("").Totals[0]
	require.Equal(t, report.LineTakings{Amount: returns.Gross, Tax: returns.Tax}, kinds["ticket"])
	require.Equal(t, returns.Levies, d.returns("group_by=distributor").Items[0].Levies)
}
