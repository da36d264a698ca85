//go:build full

package browser

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/rules/booking"
	"github.com/usher/usher/internal/test/stack"
)

func TestStaffReseatAPartyAndThenMoveItsShow(t *testing.T) {
	t.Parallel()
	show := newShow(t, usher)
	small, err := usher.Admin.Create(t.Context(), "/v1/cinemas/"+show.CinemaID+"/screens",
		stack.JSON{"name": "Studio", "rows": []stack.JSON{{"label": "A", "seats": "SSSSSS"}}})
	require.NoError(t, err)
	pair, crowd := soldForCash(t, show, "F1", "F2"), soldOnline(t, show, "E1", "E2", "E3", "E4", "E5", "E6", "E7")
	v := onDuty(t, show.CinemaID, "operator", "support").onPhone()

	v.open("/staff/bookings/" + pair)
	v.click(`#open-reseat`)
	v.click(`#reseat [data-seat=F2]`)
	v.click(`#reseat [data-seat=F3]`)
	v.sees(`#reseat-moves`, "F1 → F3")
	v.accessible()
	v.loseReplies("POST", 1)
	v.click(`#reseat .primary`)
	v.sees(`.events`, "Reseated F1 → F3")
	assert.Equal(t, 1, v.mendNetwork())

	v.open("/staff/shows/" + show.ID)
	v.click(`#open-hall-move`)
	v.set(`#hall-move select`, small)
	v.sees(`[data-booking="`+crowd.ID+`"]`, "0 of 7")
	v.click(`[data-booking="` + crowd.ID + `"] input`)
	v.click(`[data-booking="` + pair + `"] button`)
	v.click(`#move-map [data-seat=A3]`)
	v.click(`#move-map [data-seat=A5]`)
	v.sees(`[data-booking="`+pair+`"]`, "→ A4 and A5")
	v.accessible()
	soldForCash(t, show, "A1")
	v.click(`#hall-move .primary`)
	v.click(`dialog [value=yes]`)
	v.sees(`#hall-move [data-problem]`, "changed meanwhile")
	v.until(`!document.querySelector("[aria-busy]")`)
	v.click(`#hall-move .primary`)
	v.click(`dialog [value=yes]`)
	v.sees(`#consequences-after`, "A4 and A5")

	_, err = usher.Admin.Await(t.Context(), crowd.ID, func(b booking.Booking) bool { return b.AmountRefunded == b.Total })
	require.NoError(t, err)
}
