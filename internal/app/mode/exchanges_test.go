package mode

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/test/cinematest"
)

func TestGoLiveKeepsOrDeletesExchangedBookingsTogether(t *testing.T) {
	h := newHouse(t)
	for seat, old := range map[string]booking.Booking{"B1": h.Buy("A1"), "B2": h.sellAtCounter("A2")} {
		h.Place(h.ExchangeFor(old, h.ShowID, seat).SoldBy(cinematest.Admin.ID, "card").Replacing(old, booking.ExchangedByCashier))
	}

	h.goLive(true)

	require.Equal(t, []int{2, 1}, []int{h.count("bookings"), h.count("exchanges")})
}
