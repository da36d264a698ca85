package api_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/web"
)

// cardShop is a cinema that sells gift cards of 50.00 and 100.00, and from 10.00 to 30.00.
func cardShop(t *testing.T) playhouse {
	h := openPlayhouse(t)
	h.patch("/v1/cinemas/"+h.cinema, obj{"gift_card_amounts": []int{10000, 5000, 5000}, "gift_card_least": 1000, "gift_card_most": 3000}).want(200)
	return h
}

// cardBuyer is a guest who has bought a card of 50.00.
func (h playhouse) cardBuyer() (client, booking.Booking) {
	buyer, order := h.site.guest(), h.OrderCardAt(h.cinema, 5000)
	order.CustomerID, order.Contact.Email = buyer.id, "kim@example.com"
	return buyer, h.buy(order)
}

func TestOnlyTheAmountsOnSaleAreSoldAndNoneIsGivenAway(t *testing.T) {
	t.Parallel()
	h := cardShop(t)
	cashier, path := h.hire(auth.Cashier), "/v1/cinemas/"+h.cinema
	sell := func(amount int, method string) answer {
		return cashier.post(path+"/gift-card-purchases", obj{"amount": amount, "payment": obj{"provider": "counter", "method": method}})
	}
	assert.Equal(t, []int64{5000, 10000}, decode[struct {
		Amounts []int64 `json:"gift_card_amounts"`
	}](h.get(path)).Amounts)

	for _, amount := range []int{999, 3001} {
		assert.Contains(t, sell(amount, "cash").refused(422, "amount_not_offered")["detail"], "10.00 to")
	}
	sell(5000, "complimentary").refused(422, "unknown_payment_method")
	cashier.post(path+"/gift-card-purchases", obj{"amount": 5000, "promo_code": "HALF"}).refused(422, "invalid_request")
	cashier.post(path+"/gift-card-purchases", obj{"amount": 5000, "recipient_email": "mei"}).refused(422, "invalid_email")
	h.patch(path, obj{"gift_card_least": 3001}).refused(422, "invalid_setting")
	h.patch(path, obj{"gift_card_amounts": []int{0}}).refused(422, "invalid_setting")
	h.patch(path, obj{"gift_card_amounts": nil, "gift_card_most": 0}).want(200)
	sell(5000, "cash").refused(409, "gift_cards_not_sold")
}

func TestAPurchaseIsInEveryListOfItsCinemaAndNoOther(t *testing.T) {
	t.Parallel()
	h := cardShop(t)
	buyer, b := h.cardBuyer()
	h.payAndReverse(b, "dispute", 5000)
	support, stranger := h.hire(auth.Support), h.branch("Paris", "Europe/Paris", "EUR").hire(auth.Support)

	assert.Equal(t, "Gift card", decode[booking.Booking](buyer.get("/v1/bookings/"+b.ID).want(200)).Show.Movie)
	assert.Equal(t, []any{b.ID}, buyer.everyPage("/v1/bookings?", "id"))
	assert.Contains(t, buyer.get("/v1/me/export").want(200).Body.String(), `"gift_card":{"amount":5000`)
	for _, list := range []string{"/v1/support/bookings", "/v1/support/bookings?q=kim@example.com", "/v1/attention"} {
		assert.Equal(t, b.Reference, support.get(list).want(200).items()[0]["reference"], list)
		assert.Empty(t, stranger.get(list).want(200).items(), list)
	}
	for _, part := range []string{"/details", "/messages", "/events", "/receipts"} {
		support.get("/v1/bookings/" + b.ID + part).want(200)
	}
	assert.Contains(t, h.hire(auth.Admin).get("/v1/events?limit=500").want(200).Body.String(), `"booking.confirmed"`)
	buyer.get("/v1/bookings/"+b.ID+"/calendar").refused(404, "show_not_found")
	h.patch("/v1/cinemas/"+h.cinema, obj{"currency": "USD"}).refused(409, "currency_in_use")
}

func TestABuyerGetsCodesUntilStaffReplaceTheCard(t *testing.T) {
	t.Parallel()
	h := cardShop(t)
	buyer, b := h.cardBuyer()
	path := "/v1/bookings/" + b.ID
	balance := func(code any) answer { return h.site.anyone().post("/v1/gift-cards/balance", obj{"code": code}) }

	lost, seen := buyer.post(path+"/gift-card-codes", nil).want(201).json()["code"], buyer.post(path+"/gift-card-codes", nil).want(201).json()["code"]
	for _, code := range []any{lost, seen} {
		assert.InDelta(t, 5000, balance(code).want(200).json()["balance"], 0)
	}
	h.hire(auth.Support).post(path+"/gift-card-codes", nil).refused(403, "forbidden")

	replaced, err := h.site.Store.ReplaceCard(t.Context(), b.GiftCard.ID, "Its holder lost it.")
	require.NoError(t, err)

	buyer.post(path+"/gift-card-codes", nil).refused(409, "gift_card_replaced")
	buyer.post(path+"/refunds", nil).refused(409, "gift_card_replaced")
	h.site.admin().post(path+"/resend-tickets", nil).refused(409, "no_tickets")
	h.site.admin().do("PATCH", path+"/contact", obj{"email": "other@example.com"}).want(200)
	balance(replaced.Code).want(200)
}

func TestCorrectingABuyersAddressEndsTheCodesThatWentToTheOldOne(t *testing.T) {
	t.Parallel()
	h := cardShop(t)
	buyer, b := h.cardBuyer()
	path := "/v1/bookings/" + b.ID
	code := buyer.post(path+"/gift-card-codes", nil).want(201).json()["code"]

	h.site.admin().do("PATCH", path+"/contact", obj{"email": "kim@example.org"}).want(200)

	assert.GreaterOrEqual(t, h.site.anyone().post("/v1/gift-cards/balance", obj{"code": code}).Code, 400)
	assert.Equal(t, []any{"booking_confirmed", "tickets_resent"}, h.site.admin().everyPage(path+"/messages?", "kind"))
	for range 19 {
		buyer.post(path+"/gift-card-codes", nil).want(201)
	}
	buyer.post(path+"/gift-card-codes", nil).refused(409, "too_many_codes")
}

func TestOnlyItsSellerSeesACounterCardsCodeAndNotForLong(t *testing.T) {
	t.Parallel()
	h := cardShop(t)
	seller := h.hire(auth.Cashier)
	path := "/v1/bookings/" + h.Place(h.OrderCardAt(h.cinema, 5000).SoldBy(seller.id, "cash")).ID + "/gift-card-codes"

	seller.post(path, nil).want(201)
	h.hire(auth.Cashier).post(path, nil).refused(403, "forbidden")
	h.site.exec(`UPDATE bookings SET paid_at = paid_at - interval '31 minutes'`)
	seller.post(path, nil).refused(409, "code_not_shown")
}

func TestAPurchaseIsExchangedForNoTickets(t *testing.T) {
	t.Parallel()
	h := cardShop(t)
	buyer, b := h.cardBuyer()

	buyer.post("/v1/quotes", obj{"show_id": h.showAt("2100-05-01T19:00"), "seats": []string{"A1"}, "replaces": obj{"booking_id": b.ID}}).refused(404, "booking_not_found")
}

func TestAPurchasesPageInTheBackOfficeSpeaksOfItsCard(t *testing.T) {
	t.Parallel()
	h := cardShop(t)
	_, b := h.cardBuyer()

	page := h.servePages(web.Settings{}).get("/staff/bookings/"+b.ID, "Cookie", "usher_token="+h.hire(auth.Support).token).want(200).Body.String()

	for _, text := range []string{"Refund the card", "The card no longer pays for anything.", "<b>Confirmation</b>"} {
		assert.Contains(t, page, text)
	}
	assert.NotContains(t, page, "their seats are free")
}
