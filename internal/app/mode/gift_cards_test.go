package mode

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/app/demo"
	"github.com/usher/usher/internal/store"
	"github.com/usher/usher/internal/test/cinematest"
)

func (h house) issue(cinemaID string, amount int64) store.GiftCard {
	card, err := h.Store.IssueCard(h.t.Context(), cinemaID, amount, "Trying it out", nil)
	require.NoError(h.t, err)
	return card
}

func TestGoingLiveDeletesGiftCardsUnlessAKeptSaleUsedThem(t *testing.T) {
	h := newHouse(t)
	require.NoError(t, forPlay.Open(t.Context(), h.Pool))
	h.addDemo()
	h.Exec(`UPDATE cinemas SET currency = 'CNY', takes_chain_gift_cards = true`)
	unused, used := h.issue(demo.CinemaID, 100), h.issue(demo.CinemaID, 3*cinematest.Price)
	online, counter := h.Order("A1"), h.Order("A2").SoldBy(cinematest.Admin.ID, "cash")
	online.Accounts = map[string]int64{used.ID: 0}
	counter.Accounts = online.Accounts
	bought := h.Place(online)
	h.Place(counter)
	// As if play money had bought the card.
	h.Exec(`ALTER TABLE entries DISABLE TRIGGER frozen`)
	h.Exec(`UPDATE entries SET booking_id = $1 WHERE kind = 'issued' AND account_id = $2`, bought.ID, used.ID)

	require.Contains(t, h.goLive(true).String(), "Gift cards     2, less those")

	_, err := h.Store.CardBalance(t.Context(), unused.Code)
	require.ErrorContains(t, err, "No gift card has that code")
	kept, err := h.Store.CardBalance(t.Context(), used.Code)
	require.NoError(t, err)
	require.Equal(t, h.ID, kept.CinemaID)
	require.Zero(t, kept.Balance, "no play money is left on it")
	require.Equal(t, 1, h.count("accounts"))
	require.Zero(t, h.count("events WHERE type LIKE 'gift_card.%'"))
}
