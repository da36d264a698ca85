package api_test

import (
	"bytes"
	"encoding/csv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/sheet"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/store"
)

// openShift returns the path of a cashier's new shift.
func (h playhouse) openShift(cashier client, float int) string {
	return "/v1/shifts/" + cashier.post("/v1/cinemas/"+h.cinema+"/shifts", obj{"float": float}).id()
}

func (c client) closeShift(shift string, counted int) obj {
	return c.post(shift+"/close", obj{"counted": counted}).want(200).json()
}

func TestAShiftExpectsItsFloatSalesAndMovementsByTender(t *testing.T) {
	t.Parallel()
	h := openPlayhouse(t)
	kim, show := h.hire(auth.Cashier), h.showIn(48*time.Hour)
	kim.closeShift(h.openShift(kim, 10000), 10000)
	h.sellAtCounter(kim, "cash", show, "A9")
	shift := h.openShift(kim, 5000)
	sale := h.sellAtCounter(kim, "cash", show, "A1")
	h.sellAtCounter(kim, "card", show, "A2", "A3")
	h.sellAtCounter(kim, "complimentary", show, "A4")
	h.sellAtCounter(h.hire(auth.Cashier), "cash", show, "A5")
	elsewhere := h.branch("Bonn", "Europe/Berlin", "EUR")
	elsewhere.sellAtCounter(kim, "cash", elsewhere.showIn(48*time.Hour), "A1")
	for range 2 {
		kim.post(shift+"/movements", obj{"amount": 300, "reason": " Change  "}, "Idempotency-Key", "once").want(201)
	}
	h.post(shift+"/movements", obj{"amount": -2000, "reason": "To the safe"}).want(201)

	report := kim.post(shift+"/close", obj{"counted": 4250, "counted_card": 2100, "note": "A coin rolled away"}).want(200).json()

	require.Subset(t, report, obj{"status": "closed", "expected": 4300.0, "counted": 4250.0, "difference": -50.0, "note": "A coin rolled away"})
	require.Equal(t, []any{
		obj{"tender": "cash", "sales": 1000.0, "pay_outs": 0.0, "moved_in": 300.0, "moved_out": 2000.0, "expected": 4300.0, "counted": 4250.0, "difference": -50.0},
		obj{"tender": "card", "sales": 2000.0, "pay_outs": 0.0, "moved_in": 0.0, "moved_out": 0.0, "expected": 2000.0, "counted": 2100.0, "difference": 100.0},
	}, report["tenders"])
	require.Equal(t, report, h.get(shift).want(200).json())
	require.Equal(t, []any{-2000.0, 300.0, 0.0, 2000.0, 1000.0}, kim.everyPage(shift+"/entries?", "amount"))
	entries := kim.get(shift + "/entries").items()
	require.Equal(t, []any{"Change", sale.Reference}, []any{entries[1]["reason"], entries[4]["reference"]})
}

func TestNobodyLearnsWhatTheirOwnOpenShiftExpects(t *testing.T) {
	t.Parallel()
	h := openPlayhouse(t)
	show := h.showIn(48 * time.Hour)
	for seat, cashier := range map[string]client{"A1": h.hire(auth.Cashier), "A2": h.hire(auth.Admin)} {
		shift := h.openShift(cashier, 7654321)
		h.sellAtCounter(cashier, "cash", show, seat)
		cashier.post(shift+"/movements", obj{"amount": -9000000, "reason": "More than there is"}).want(201)

		for _, path := range []string{shift, shift + "/entries", "/v1/shifts?cashier_id=" + cashier.id, "/v1/shifts?format=csv&cashier_id=" + cashier.id} {
			require.NotRegexp(t, `13,?446\.?79|"tenders"`, cashier.get(path).want(200).Body.String())
		}
		require.Equal(t, -1344679.0, h.get(shift).want(200).json()["expected"], "an operator sees another's")
	}
}

func TestARefundIsChargedToTheDrawerThatPaysIt(t *testing.T) {
	t.Parallel()
	h := openPlayhouse(t)
	seller, payer, show := h.hire(auth.Cashier), h.hire(auth.Cashier), h.showIn(48*time.Hour)
	selling, paying := h.openShift(seller, 0), h.openShift(payer, 5000)
	refundsOf := func(tender string, seats ...string) string {
		return "/v1/bookings/" + h.sellAtCounter(seller, tender, show, seats...).ID + "/refunds"
	}
	cash, card, later, free := refundsOf("cash", "A1", "A2"), refundsOf("card", "A3"), refundsOf("cash", "A4"), refundsOf("complimentary", "A5")
	sold := seller.closeShift(selling, 3000)

	require.Equal(t, obj{"cash": 2000.0}, payer.get(cash[:len(cash)-1] + "-quote").want(200).json()["in_person"])
	for _, refunds := range []string{cash, cash, card, free} {
		require.Equal(t, "succeeded", payer.post(refunds, obj{"handed_over": true}, "Idempotency-Key", "once").want(202).json()["status"])
	}
	payer.post(cash, obj{}, "Idempotency-Key", "once").refused(422, "idempotency_key_reused")
	require.Empty(t, h.site.admin().get("/v1/attention").items())
	owed := seller.post(later, obj{}).want(202).json()
	payer.post(later+"/"+owed["id"].(string)+"/settle", obj{}).want(200)

	require.Equal(t, sold, seller.get(selling).want(200).json())
	paid := payer.closeShift(paying, 2000)
	require.Subset(t, paid, obj{"expected": 2000.0, "difference": 0.0})
	require.Equal(t, obj{"tender": "card", "sales": 0.0, "pay_outs": 1000.0, "moved_in": 0.0, "moved_out": 0.0, "expected": -1000.0}, paid["tenders"].([]any)[1])
}

func TestHandingOverNeedsMoneyPaidInPersonAndStaff(t *testing.T) {
	t.Parallel()
	h := openPlayhouse(t)
	support, customer, show := h.hire(auth.Support), h.site.guest(), h.showIn(48*time.Hour)
	order := h.OrderFor(show, "A1")
	order.CustomerID = customer.id
	online := h.buy(order)

	customer.post("/v1/bookings/"+online.ID+"/refunds", obj{"handed_over": true}).refused(403, "forbidden")
	support.post("/v1/bookings/"+online.ID+"/refunds", obj{"handed_over": true}).refused(409, "nothing_to_hand_over")
	require.Empty(t, h.Read(online.ID).Refunds)

	sale := h.sellAtCounter(h.hire(auth.Cashier), "cash", show, "A2")
	require.Equal(t, "succeeded", support.post("/v1/bookings/"+sale.ID+"/refunds", obj{"handed_over": true}).want(202).json()["status"])
	require.Equal(t, []string{support.id}, h.site.column(`SELECT paid_by FROM refunds WHERE shift_id IS NULL`))
}

func TestCashIsRoundedAndACardIsExact(t *testing.T) {
	t.Parallel()
	h := openPlayhouse(t)
	kim, show := h.hire(auth.Cashier), h.showIn(48*time.Hour)
	h.patch("/v1/shows/"+show, obj{"base_price": 1492}).want(200)
	h.patch("/v1/cinemas/"+h.cinema, obj{"smallest_coin": 5, "taxes": []obj{{"name": "VAT", "percent": "8.1"}}}).want(200)
	for tender, due := range map[string]int64{"cash": 1490, "card": 1492} {
		quote := kim.post("/v1/quotes", obj{"show_id": show, "seats": []string{"A1"}, "tender": tender}).want(200).json()
		require.Subset(t, quote, obj{"total": float64(due), "amount_due": float64(due), "tax": 112.0})
		order := h.OrderFor(show, "A1").SoldBy(kim.id, tender)
		order.ExpectedTotal = &due
		sale := h.Place(order)
		require.Equal(t, [3]int64{due, due, 112}, [3]int64{sale.AmountPaid, sale.Lines.Amount(), sale.Tax})
		require.EqualValues(t, due, kim.post("/v1/bookings/"+sale.ID+"/refunds", obj{"handed_over": true}).want(202).json()["amount"])
	}

	unrounded := obj{"show_id": show, "seats": []string{"A1"}, "expected_total": 1492, "payment": obj{"provider": "counter", "method": "cash"}}
	require.Equal(t, 1490.0, kim.post("/v1/bookings", unrounded).refused(409, "price_changed")["total"])
	kim.post("/v1/quotes", obj{"show_id": show, "seats": []string{"A1"}, "tender": "cash", "channel": "online"}).refused(422, "invalid_request")
}

func TestAShiftIsOpenedAndClosedOnce(t *testing.T) {
	t.Parallel()
	h := openPlayhouse(t)
	kim := h.hire(auth.Cashier)
	kim.post("/v1/cinemas/"+h.cinema+"/shifts", obj{"float": -1}).refused(422, "invalid_request")
	shift := h.openShift(kim, 100)
	kim.post("/v1/cinemas/"+h.cinema+"/shifts", obj{"float": 100}).refused(409, "shift_open")
	require.Equal(t, "amount", kim.post(shift+"/movements", obj{"amount": 0, "reason": "None"}).refused(422, "invalid_request")["field"])
	require.Equal(t, "reason", kim.post(shift+"/movements", obj{"amount": 1, "reason": " "}).refused(422, "invalid_request")["field"])
	kim.post(shift+"/close", obj{}).refused(422, "invalid_request")

	closed := h.post(shift+"/close", obj{"counted": 90}, "Idempotency-Key", "once").want(200).json()

	require.Equal(t, h.id+"@usher.test", closed["closed_by"])
	require.Equal(t, closed, h.post(shift+"/close", obj{"counted": 90}, "Idempotency-Key", "once").want(200).json())
	kim.post(shift+"/close", obj{"counted": 100}).refused(409, "shift_closed")
	kim.post(shift+"/movements", obj{"amount": -10, "reason": "Too late"}).refused(409, "shift_closed")
	_, err := h.site.Pool.Exec(t.Context(), `UPDATE shifts SET counted_cash = 100`)
	require.ErrorContains(t, err, "never changes")
}

func TestShiftsAreListedForTheirCashierAndTheOperator(t *testing.T) {
	t.Parallel()
	h := openPlayhouse(t)
	kim, sam := h.hire(auth.Cashier), h.hire(auth.Cashier)
	old := h.openShift(kim, 5000)
	h.site.exec(`UPDATE shifts SET opened_at = '2020-03-02 01:00 Europe/Berlin'`)
	kim.post(old+"/close", obj{"counted": 4950, "note": "=1+1"}).want(200)
	h.openShift(sam, 1)
	h.openShift(kim, 2)
	elsewhere := h.branch("Bonn", "Europe/Berlin", "EUR")
	elsewhere.openShift(elsewhere.hire(auth.Cashier), 3)

	require.Equal(t, []any{2.0, 1.0, 5000.0}, h.everyPage("/v1/shifts?", "float"))
	require.Equal(t, []any{2.0, 5000.0}, kim.everyPage("/v1/shifts?", "float"))
	require.Equal(t, []any{2.0}, h.everyPage("/v1/shifts?status=open&cashier_id="+kim.id, "float"))
	require.Equal(t, []any{5000.0}, h.everyPage("/v1/shifts?from=2020-03-01&to=2020-03-01", "float"))

	file := csv.NewReader(bytes.NewReader(h.get("/v1/shifts?format=csv&locale=de&limit=1").want(200).Body.Bytes()))
	file.Comma, file.LazyQuotes = ';', true
	rows, err := file.ReadAll()
	require.NoError(t, err)
	require.Len(t, rows, 4)
	row := obj{}
	for i, name := range rows[0] {
		row[name] = rows[3][i]
	}
	require.Subset(t, row, obj{"opened_at": "2020-03-02 01:00", "note": "'=1+1", "cash_expected": "50,00", "cash_difference": "-0,50", "card_expected": "0,00", "card_counted": ""})
	require.Equal(t, sheet.XLSXType, h.get("/v1/shifts?format=xlsx").want(200).Header().Get("Content-Type"))
}

func TestFeedTellsOfShiftsWithoutTheirNotes(t *testing.T) {
	t.Parallel()
	h := openPlayhouse(t)
	kim := h.hire(auth.Cashier)
	f := h.site.follower("now", h.cinema)

	h.configure(obj{"smallest_coin": 5}).want(200)
	shift := h.openShift(kim, 5000)
	kim.post(shift+"/movements", obj{"amount": -2000, "reason": "To Sam"}).want(201)
	id := kim.post(shift+"/close", obj{"counted": 2950, "note": "Ask Sam"}).want(200).json()["id"]

	events := f.news()
	require.Equal(t, []string{"cinema.updated", "shift.opened", "shift.cash_moved", "shift.closed"}, typesOf(events))
	require.Subset(t, events[0].Data, obj{"smallest_coin": 5.0})
	require.Equal(t, obj{"id": id, "cashier_id": kim.id, "currency": "EUR", "amount": -2000.0}, events[2].Data)
	require.Equal(t, obj{"id": id, "cashier_id": kim.id, "currency": "EUR", "float": 5000.0, "expected": 3000.0, "counted": 2950.0, "expected_card": 0.0}, events[3].Data)
}

func TestAGiftCardOrAReservationPaidInCashIsRounded(t *testing.T) {
	t.Parallel()
	h := openPlayhouse(t)
	kim, show := h.hire(auth.Cashier), h.showIn(48*time.Hour)
	h.patch("/v1/shows/"+show, obj{"base_price": 1492}).want(200)
	h.configure(obj{"smallest_coin": 5, "gift_card_amounts": []int{2503}}).want(200)
	card := h.OrderFor(show).SoldBy(kim.id, "cash")
	card.Selection, card.Card = booking.Selection{}, &booking.CardOrder{CinemaID: h.cinema, Gift: booking.Gift{Amount: 2503}}
	reserved := h.Place(h.Reserving(h.OrderFor(show, "A1"), time.Now().Add(time.Hour)))

	require.NoError(t, h.Store.PayReservation(t.Context(), reserved.ID, store.TakenPayment{ID: "cash", Tender: "cash"}))

	require.Equal(t, []int64{2505, 1490}, []int64{h.Place(card).AmountPaid, h.Read(reserved.ID).AmountPaid})
}
