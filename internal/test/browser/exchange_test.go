//go:build full

package browser

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/test/stack"
)

// dayAfter adds a show like another, at its own price.
func dayAfter(t *testing.T, show stack.Show, price int64) string {
	t.Helper()
	id, err := usher.Admin.Create(t.Context(), "/v1/shows", stack.JSON{
		"movie_id": show.MovieID, "screen_id": show.ScreenID, "base_price": price, "starts_at": time.Now().Add(72 * time.Hour).Truncate(time.Minute),
	})
	require.NoError(t, err)
	return id
}

func TestABuyerMovesAlongOneSeatOnAPhone(t *testing.T) {
	t.Parallel()
	show, v := newShow(t, usher), newVisitor(t, usher).onPhone()
	old := v.buy(show, "A1", "A2", "A3")

	v.click("#open-exchange")
	v.click("#exchange [value=A3]")
	v.accessible()
	v.click("#show-" + show.ID)
	v.sees("#map[data-live]", "")
	v.click("[data-drop=A1]")
	v.click(seat("A4"))
	v.sees("#chosen", "A4")
	v.sees("#running", "Difference to pay")
	next := bookingAt(t, usher, v.hold())

	v.sees("#replaces", "A1, A2")
	require.Equal(t, []string{"A2", "A4"}, next.Seats)
	v.click("#replaces a")
	v.sees(".replaced-by", next.Reference)
	v.sees("[data-outcome=confirmed]", "A3")
	require.Equal(t, "/bookings/"+old, v.path())
}

func TestACashierExchangesForACheaperShowAndPaysTheDifferenceBack(t *testing.T) {
	t.Parallel()
	show := newShow(t, usher)
	old, cheaper := soldForCash(t, show, "A1"), dayAfter(t, show, stack.SeatPrice-1000)
	v := onDuty(t, show.CinemaID, "cashier")

	v.open("/staff/bookings/" + old)
	v.click("#open-exchange")
	v.click("#show-" + cheaper)
	v.click(seat("B2"))
	v.sees("#pay-out", "10.00")
	v.click("#sell")

	v.sees("#changes", "10.00")
	require.Empty(t, eval[string](v, `location.search`), "the next customer exchanges nothing")
	require.Equal(t, old, v.lastSale().Replaces.BookingID)
	require.Equal(t, int64(1000), bookingAt(t, usher, old).AmountRefunded)
}
