package mode

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/test/cinematest"
)

func TestGoingLiveKeepsOnlyThePointsOfKeptCounterSales(t *testing.T) {
	h := newHouse(t)
	require.NoError(t, forPlay.Open(t.Context(), h.Pool))
	h.Set(`{"spend_per_point": 100}`)
	online, counter := h.Order("A1"), h.Order("A2").SoldBy(cinematest.Admin.ID, "cash")
	h.Exec(`UPDATE users SET email = 'mei@example.com' WHERE id = $1`, online.CustomerID)
	counter.MemberID = online.CustomerID
	h.Pay(h.Place(online))
	h.Place(counter)
	h.Exec(`UPDATE shows SET starts_at = starts_at - interval '1 year', ends_at = ends_at - interval '1 year', busy_until = busy_until - interval '1 year'`)
	require.NoError(t, h.Store.SettlePoints(t.Context(), 10))
	require.Equal(t, 1, h.count("accounts WHERE balance = 90"))

	h.goLive(true)

	require.Equal(t, 1, h.count("accounts WHERE balance = 45"))
	require.Zero(t, h.count("events WHERE type LIKE 'points.%'"))
}
