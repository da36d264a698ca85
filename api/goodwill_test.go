package api_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/payment"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/support"
)

func (h playhouse) ticketBuyer() (client, booking.Booking) {
	buyer, order := h.site.guest(), h.OrderFor(h.showIn(48*time.Hour), "A1")
	order.CustomerID, order.Contact.Email = buyer.id, "kim@example.com"
	return buyer, h.buy(order)
}

func TestGoodwillIsGivenOnceAndItsReasonStaysWithStaff(t *testing.T) {
	t.Parallel()
	h := openPlayhouse(t)
	buyer, b := h.ticketBuyer()
	agent, path := h.hire(auth.Support), "/v1/bookings/"+b.ID
	give := func(amount int64, reason, key string) answer {
		return agent.post(path+"/goodwill", obj{"amount": amount, "reason": reason}, "Idempotency-Key", key)
	}

	give(0, "Noisy", "a").refused(422, "invalid_request")
	give(500, " ", "a").refused(422, "reason_required")
	id := give(500, "Noisy", "a").want(202).json()["id"]
	assert.Equal(t, id, give(500, " Noisy ", "a").want(202).json()["id"])
	give(600, "Noisy", "a").refused(422, "idempotency_key_reused")
	assert.EqualValues(t, b.Total-500, give(b.Total, "Noisy", "b").refused(409, "goodwill_too_large")["left"])

	given := decode[support.BookingDetails](agent.get(path + "/details").want(200)).Goodwill
	require.Len(t, given, 1)
	assert.Equal(t, "Noisy", given[0].Reason)
	assert.NotEmpty(t, given[0].GivenBy)
	h.AnswerRefunds(h.Read(b.ID), payment.RefundSucceeded)
	for _, own := range []string{path, path + "/events", path + "/receipts", "/v1/messages"} {
		assert.NotContains(t, buyer.get(own).want(200).Body.String(), "Noisy", own)
	}
	for language, valid := range map[string]string{"en": "Your tickets stay valid.", "zh": "您的电影票仍然有效。"} {
		assert.Contains(t, buyer.get("/v1/messages", "Accept-Language", language).items()[0]["text"], valid)
	}
}

func TestGoodwillNeedsTicketsWhoseMoneyIsThere(t *testing.T) {
	t.Parallel()
	h := cardShop(t)
	show := h.showIn(48 * time.Hour)
	give := func(b booking.Booking) answer {
		return h.site.admin().post("/v1/bookings/"+b.ID+"/goodwill", obj{"amount": 100, "reason": "Noisy", "as": "gift_card"})
	}
	_, purchase := h.cardBuyer()
	sold := h.sell(show, "A3")

	give(purchase).refused(409, "no_tickets")
	give(h.hold(show, "A1")).refused(409, "not_paid")
	give(h.payAndReverse(h.sell(show, "A2"), "dispute", 100)).refused(409, "payment_reversed")
	h.site.admin().post("/v1/bookings/"+sold.ID+"/goodwill", obj{"amount": 100, "reason": "Noisy", "handed_over": true}).refused(409, "nothing_to_hand_over")
	h.restore()
	give(sold).refused(409, "database_restored")
	assert.Empty(t, h.Read(sold.ID).Refunds)
}

func TestAGoodwillCardsCodesAreItsBuyersUntilStaffReplaceIt(t *testing.T) {
	t.Parallel()
	h := openPlayhouse(t)
	buyer, b := h.ticketBuyer()
	agent, path := h.hire(auth.Support), "/v1/bookings/"+b.ID
	refund := decode[booking.Refund](agent.post(path+"/goodwill", obj{"amount": 700, "reason": "Noisy", "as": "gift_card"}).want(202))
	codes := path + "/refunds/" + refund.ID + "/gift-card-codes"
	balance := func(code any) answer { return h.site.anyone().post("/v1/gift-cards/balance", obj{"code": code}) }

	code := buyer.post(codes, nil).want(201).json()["code"]
	assert.EqualValues(t, 700, balance(code).want(200).json()["balance"])
	agent.post(codes, nil).refused(403, "forbidden")
	for language, card := range map[string]string{"en": "a new gift card", "zh": "新的礼品卡"} {
		assert.Contains(t, buyer.get("/v1/messages", "Accept-Language", language).items()[0]["text"], card)
	}

	agent.do("PATCH", path+"/contact", obj{"email": "kim@example.org"}).want(200)
	assert.Equal(t, "unknown_gift_card", balance(code).json()["code"])

	_, err := h.site.Store.ReplaceCard(t.Context(), h.Read(b.ID).GoodwillCards[0].ID, "Lost.")
	require.NoError(t, err)
	buyer.post(codes, nil).refused(409, "gift_card_replaced")
}

func TestACancellationDoesNotCallTicketsFreeWhoseMoneyWentBackAsGoodwill(t *testing.T) {
	t.Parallel()
	h := openPlayhouse(t)
	buyer, b := h.ticketBuyer()
	h.site.admin().post("/v1/bookings/"+b.ID+"/goodwill", obj{"amount": b.Total, "reason": "Noisy"}).want(202)

	h.Exec(`UPDATE shows SET status = 'cancelled' WHERE id = $1`, b.ShowID)
	_, err := h.site.Store.EndBookings(t.Context(), b.ShowID, 1)

	require.NoError(t, err)
	assert.Contains(t, buyer.get("/v1/messages").want(200).Body.String(), "No more money is owed")
	assert.Equal(t, b.Total, h.Read(b.ID).AmountOwed)
}
