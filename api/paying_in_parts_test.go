package api_test

import (
	"fmt"
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/observe/metrics"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/payment/stripe"
	"github.com/usher/usher/internal/rules/bill"
	"github.com/usher/usher/internal/rules/booking"
)

func (f foyer) bookWithCards(seats string, codes ...string) booking.Booking {
	return decode[booking.Booking](f.guest().post("/v1/bookings", f.orderWithCards(seats, codes...)).want(201))
}

func (f foyer) reprice(price int64) {
	f.admin().do("PATCH", "/v1/shows/"+f.ShowID, obj{"base_price": price}).want(200)
}

func (f foyer) lastMessage(customer client, language string) string {
	return customer.get("/v1/messages", "Accept-Language", language).items()[0]["text"].(string)
}

func TestTwentyBookingsAtOnceSpendOneCardOnce(t *testing.T) {
	f := openCardFoyer(t)
	card := f.issue(4500)
	buyers, orders, replies := make([]client, 20), make([]obj, 20), make([]answer, 20)
	for i := range orders {
		buyers[i], orders[i] = f.guest(), f.orderWithCards("A1", card.Code)
		orders[i]["show_id"] = f.AddShow(time.Now().Add(time.Duration(60+3*i) * time.Hour))
	}

	var buying sync.WaitGroup
	for i := range orders {
		buying.Go(func() { replies[i] = buyers[i].post("/v1/bookings", orders[i]) })
	}
	buying.Wait()

	won := 0
	for _, reply := range replies {
		if reply.Code == http.StatusCreated {
			won++
		} else if reply.Code != http.StatusServiceUnavailable { // A busy machine sheds some.
			reply.refused(409, "insufficient_balance")
		}
	}
	assert.Equal(t, 1, won)
	assert.Equal(t, []string{"-4500"}, f.column(`SELECT units::text FROM entries WHERE kind = 'spent'`))
}

func TestACardChangesNoTax(t *testing.T) {
	f := openCardFoyer(t)
	f.Set(`{"taxes": [{"name": "VAT", "percent": "25", "applies_to": ["ticket"]}]}`)
	f.reprice(33800)

	b := f.Pay(f.bookWithCards("A1", f.issue(2500).Code))

	assert.Equal(t, []int64{33800, 6760, 31300}, []int64{b.Total, b.Tax, b.AmountDue})
}

func TestAQuoteHasTheRowsOfItsBill(t *testing.T) {
	f := openCardFoyer(t)

	quote := decode[struct{ Sums []bill.Sum }](f.anyone().post("/v1/quotes", f.orderWithCards("A1", f.issue(1000).Code)).want(200))

	assert.Equal(t, []bill.Sum{{Of: "total", Amount: 4500}, {Of: "by_gift_card", Amount: -1000}, {Of: "due", Amount: 3500}}, quote.Sums)
}

func TestRefundsInThreePartsReturnEachTenderAndSaySo(t *testing.T) {
	f := openCardFoyer(t)
	f.reprice(1000)
	card, buyer := f.issue(2000), f.guest()
	b := f.Pay(decode[booking.Booking](buyer.post("/v1/bookings", f.orderWithCards("A1 A2 A3", card.Code)).want(201)))
	require.EqualValues(t, 1000, b.AmountDue)

	var texts []string
	for _, seat := range b.Seats {
		buyer.post("/v1/bookings/"+b.ID+"/refunds", obj{"seats": []string{seat}}).want(202)
		f.AnswerRefunds(b, payment.RefundSucceeded)
		texts = append(texts, f.lastMessage(buyer, "en"))
	}

	assert.EqualValues(t, 2000, f.balanceOf(card))
	assert.Equal(t, []string{"1000"}, f.column(`SELECT sum(amount)::text FROM refunds WHERE payment_id IS NOT NULL`))
	assert.Regexp(t, `A1\. \S+10\.00 is back on your gift card\.$`, texts[0])
	assert.Regexp(t, `A3\. The money may take a few days to reach you\.$`, texts[2])
}

func TestACancelledShowsMessagesNameTheCardAndTheRest(t *testing.T) {
	f := openCardFoyer(t)
	buyer := f.guest()
	b := f.Pay(decode[booking.Booking](buyer.post("/v1/bookings", f.orderWithCards("A1", f.issue(2000).Code)).want(201)))
	require.NoError(t, f.CancelShow(f.ShowID, "Flood"))
	_, err := f.site.Store.EndBookings(t.Context(), f.ShowID, 10)
	require.NoError(t, err)
	assert.Regexp(t, `20\.00 is back on your gift card\. For booking \S+ \S+25\.00 will be refunded`, f.lastMessage(buyer, "en"))

	f.AnswerRefunds(b, payment.RefundSucceeded)

	assert.Regexp(t, `20\.00 is back on your gift card\. The rest may take`, f.lastMessage(buyer, "en"))
	assert.Contains(t, f.lastMessage(buyer, "zh"), "20.00 已退回您的礼品卡。其余款项")
}

func TestABuyerIsAskedForNoOtherRestThanTheyWereShown(t *testing.T) {
	f := openCardFoyer(t)
	first, second, buyer := f.issue(1000), f.issue(2000), f.guest()
	order := f.orderWithCards("A1", first.Code, "", second.Code, first.Code)
	order["expected_amount_due"] = f.anyone().post("/v1/quotes", order).want(200).json()["amount_due"]
	require.EqualValues(t, 1500, order["expected_amount_due"])
	f.admin().post("/v1/gift-cards/"+second.ID+"/withdraw", obj{"amount": 1, "reason": "A slip"}).want(201)

	order["expected_amount_due"] = buyer.post("/v1/bookings", order, "Idempotency-Key", "key").refused(409, "insufficient_balance")["amount_due"]
	b := decode[booking.Booking](buyer.post("/v1/bookings", order, "Idempotency-Key", "key").want(201))

	assert.EqualValues(t, 1501, b.AmountDue)
	refusal := f.anyone().post("/v1/quotes", f.orderWithCards("A2", f.issue(1).Code, second.Code)).refused(409, "insufficient_balance")
	assert.Equal(t, "1 reserved", fmt.Sprint(refusal["index"], " ", refusal["cause"]))
	f.Pay(b)
	f.changeCard(first, "replace")
	assert.Equal(t, b.ID, buyer.post("/v1/bookings", order, "Idempotency-Key", "key").id(), "a repeat needs neither the balance nor the code")
}

func TestTheRestIsNeverBelowAProvidersMinimum(t *testing.T) {
	f := openCardFoyer(t)
	f.Office.Providers["stripe"] = metrics.Provider("stripe", &stripe.Provider{})
	card := f.issue(4490)
	order := f.orderWithCards("A1", card.Code)

	assert.EqualValues(t, 10, f.kiosk.post("/v1/quotes", order).want(200).json()["amount_due"], "a seller takes any amount")
	assert.EqualValues(t, 50, f.anyone().post("/v1/quotes", order).want(200).json()["amount_due"])
	assert.EqualValues(t, 50, f.bookWithCards("A1", card.Code).AmountDue)
	assert.EqualValues(t, 40, f.balanceOf(card))
}

func TestABookingWithNothingDueNeedsNoProvider(t *testing.T) {
	f := openCardFoyer(t)
	f.Office.Providers, f.Office.DefaultProvider = nil, ""
	card := f.issue(5000)

	f.guest().post("/v1/bookings", f.orderWithCards("A1 A2", card.Code)).refused(422, "unknown_provider")
	b := f.bookWithCards("A1", card.Code)

	assert.Equal(t, booking.Confirmed, b.Status)
	assert.Nil(t, b.Payment)
	assert.EqualValues(t, 500, f.balanceOf(card))
}

func TestACinemaChoosesToTakeTheChainsCardsOfItsCurrency(t *testing.T) {
	f := openCardFoyer(t)
	issueIn := func(currency string) (cinemaID, code string) {
		cinemaID = f.admin().post("/v1/cinemas", obj{"name": "Rex", "city": currency, "time_zone": "UTC", "currency": currency}).id()
		return cinemaID, f.issueAt(cinemaID, 5000).Code
	}
	sister, yuan := issueIn("CNY")
	_, euros := issueIn("EUR")
	causeFor := func(code string) any {
		return f.guest().post("/v1/bookings", f.orderWithCards("A1", code)).refused(409, "insufficient_balance")["cause"]
	}
	require.Equal(t, "other_cinema", causeFor(yuan))

	f.Set(`{"takes_chain_gift_cards": true}`)

	assert.Equal(t, "other_cinema", causeFor(euros))
	assert.Equal(t, booking.Confirmed, f.bookWithCards("A1", yuan).Status)
	assert.EqualValues(t, 4500, f.cardReport(sister)[0].SpentElsewhere)
}

func TestFreezingStopsAHoldThatHasReservedTheCardAndReplacingDoesNot(t *testing.T) {
	f := openCardFoyer(t)
	frozen, replaced := f.issue(1000), f.issue(1000)
	stopped, finished := f.bookWithCards("A1", frozen.Code), f.bookWithCards("A2", replaced.Code)
	f.changeCard(frozen, "freeze")
	f.changeCard(replaced, "replace")

	stopped, finished = f.Pay(stopped), f.Pay(finished)

	assert.Equal(t, booking.Confirmed, finished.Status)
	assert.Empty(t, stopped.Tickets)
	assert.Equal(t, stopped.AmountDue, stopped.AmountOwed)
	f.changeCard(frozen, "unfreeze")
	assert.EqualValues(t, 1000, f.balanceOf(frozen))
}
