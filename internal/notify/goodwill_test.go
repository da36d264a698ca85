//go:build full

package notify

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/base/db"
	"github.com/usher/usher/internal/store"
	"github.com/usher/usher/internal/test/cinematest"
)

func TestAGoodwillCardsCodeIsMailedWithItsReceipt(t *testing.T) {
	t.Parallel()
	server := startMailpit(t)
	o := openOffice(t, server.config())
	c := cinematest.New(t, o.pool)
	order := c.Order("A1")
	order.Contact.Email = "buyer@example.com"
	b := c.Pay(c.Place(order))
	require.NoError(t, c.Store.GiveGoodwill(t.Context(), store.GoodwillRequest{ID: db.NewID(), BookingID: b.ID, Amount: 700, Reason: "Noisy", AsCard: true}))
	ids, err := db.Column[string](t.Context(), o.pool, `SELECT id FROM messages WHERE booking_id = $1 AND kind = $2`, b.ID, bookingRefunded)
	require.NoError(t, err)
	require.Len(t, ids, 1)

	require.NoError(t, o.Send(t.Context(), ids[0], Mail))

	text := server.latest().Text
	card, err := c.Store.CardBalance(t.Context(), cardCode.FindString(text))
	require.NoError(t, err)
	assert.Equal(t, int64(700), card.Balance)
	assert.Contains(t, text, "Your tickets stay valid.")
	assert.Contains(t, text, "no ticket is cancelled")
	assert.NotContains(t, text, "Noisy")
}
