//go:build full

package notify

import (
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/base/page"
	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/store"
	"github.com/usher/usher/internal/test/cinematest"
)

var cardCode = regexp.MustCompile(`\b[0-9A-Z]{4}(-[0-9A-Z]{4}){4}\b`)

func TestABoughtCardsCodeIsMailedToItsRecipientOrElseToItsBuyer(t *testing.T) {
	t.Parallel()
	server := startMailpit(t)
	o := openOffice(t, server.config())
	c := cinematest.New(t, o.pool)
	c.Set(`{"gift_card_months": 12}`)
	buy := func(language string, gift booking.Gift) booking.Booking {
		order := c.OrderCard(gift.Amount)
		order.Card.Gift, order.Contact.Email, order.Language = gift, "buyer@example.com", language
		return c.Pay(c.Place(order))
	}
	send := func(b booking.Booking, kind, channel string) error {
		ids, err := db.Column[string](t.Context(), o.pool, `SELECT id FROM messages WHERE booking_id = $1 AND kind = $2`, b.ID, kind)
		require.NoError(t, err)
		require.Len(t, ids, 1)
		return o.Send(t.Context(), ids[0], channel)
	}
	balanceIn := func(mail received) int64 {
		card, err := c.Store.CardBalance(t.Context(), cardCode.FindString(mail.Text))
		require.NoError(t, err)
		return card.Balance
	}

	own := buy("zh", booking.Gift{Amount: 3000})
	require.NoError(t, send(own, bookingConfirmed, Mail))
	assert.Equal(t, "Lantern礼品卡购买成功", server.latest().Subject)
	assert.Equal(t, int64(3000), balanceIn(server.latest()))

	given := buy("en", booking.Gift{Amount: 5000, RecipientName: "Mei", RecipientEmail: "mei@example.com", Greeting: "<b>{{.Total}}</b>"})
	require.NoError(t, send(given, bookingConfirmed, Mail))
	assert.NotRegexp(t, cardCode, server.latest().Text)
	require.NoError(t, send(given, store.GiftMessage, Mail))
	mail := server.latest()
	assert.Equal(t, []struct{ Address string }{{"mei@example.com"}}, mail.To)
	assert.Equal(t, int64(5000), balanceIn(mail))
	assert.Contains(t, mail.HTML, "&lt;b&gt;{{.Total}}&lt;/b&gt;")
	assert.Contains(t, mail.Text, "Its last day is")
	assert.NotContains(t, mail.Text+mail.HTML, given.ID, "the recipient can't open the purchase")
	require.ErrorIs(t, send(given, store.GiftMessage, Webhook), ErrNoRecipient)
	assert.Len(t, o.inbox(given.CustomerID, "en", false, page.Request{Limit: 10}).Items, 1)

	_, err := c.Store.ReplaceCard(t.Context(), given.GiftCard.ID, "Lost.")
	require.NoError(t, err)
	require.ErrorIs(t, send(given, store.GiftMessage, Mail), ErrNoRecipient)
	c.Refund(own)
	require.NoError(t, send(own, bookingConfirmed, Mail))
	assert.NotRegexp(t, cardCode, server.latest().Text)
}
