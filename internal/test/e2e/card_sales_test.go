package e2e

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/test/stack"
)

func TestAGiftCardIsBoughtDespiteALostWebhookAndBuysAnother(t *testing.T) {
	t.Parallel()
	c := startCinema(t)
	ctx, cinema := t.Context(), "/v1/cinemas/"+c.show.CinemaID
	require.NoError(t, c.Admin.Do(ctx, http.MethodPatch, cinema, stack.JSON{"gift_card_amounts": []int{5000}}, nil))
	buyer := c.guest()
	buy := func(key string, body stack.JSON) (order, error) {
		o := order{customer: buyer}
		err := buyer.Do(ctx, http.MethodPost, cinema+"/gift-card-purchases", body, &o.Booking, "Idempotency-Key", key)
		return o, err
	}

	first, err := buy("one", stack.JSON{"amount": 5000, "greeting": "Enjoy\r\nthe show "})
	require.NoError(t, err)
	first = c.waitUntil(first, "a payment", func(b booking.Booking) bool { return b.Payment != nil })
	c.payWith(first, stack.Paying{Webhook: "drop"})
	c.waitFor(first, booking.Confirmed)
	support := c.desk()
	support.recordAtEnd("gift card bought", workflowOf(first))

	again, err := buy("one", stack.JSON{"amount": 5000, "greeting": "Enjoy the show"})
	require.NoError(t, err)
	require.Equal(t, first.ID, again.ID)
	_, err = buy("one", stack.JSON{"amount": 5000})
	refusal(t, err, http.StatusUnprocessableEntity)

	var card struct{ Code string }
	require.NoError(t, buyer.Do(ctx, http.MethodPost, "/v1/bookings/"+first.ID+"/gift-card-codes", nil, &card))
	second, err := buy("two", stack.JSON{"amount": 5000, "gift_cards": []string{card.Code}})
	require.NoError(t, err)
	require.Equal(t, booking.Confirmed, second.Status)
	support.recordAtEnd("paid by gift card", workflowOf(second))
	_, err = buyer.Refund(ctx, "", first.ID)
	require.Contains(t, refusal(t, err, http.StatusConflict).Body, "gift_card_spent")

	c.refund(second)
	c.refund(first)
	c.waitForRefund(first, 5000)
}
