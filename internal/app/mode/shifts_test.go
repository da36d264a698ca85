package mode

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/app/demo"
	"github.com/usher/usher/internal/test/cinematest"
	"github.com/usher/usher/internal/till"
)

// newHouseInShifts has a shift with a movement and a sale, and one with a movement at the demo's cinema.
func newHouseInShifts(t *testing.T) house {
	h := newHouse(t)
	h.addDemo()
	tills, cashier := till.Tills{Pool: h.Pool}, cinematest.Admin
	for _, cinemaID := range []string{h.ID, demo.CinemaID} {
		shift, err := tills.Open(t.Context(), cashier, cinemaID, till.Opening{})
		require.NoError(t, err)
		_, err = tills.Move(t.Context(), cashier, shift.ID, till.Movement{Amount: 100, Reason: "Change"})
		require.NoError(t, err)
	}
	h.Place(h.Order("A1").SoldBy(cashier.ID, "cash"))
	return h
}

func TestGoLiveKeepsOwnShiftsWithTheCountersSales(t *testing.T) {
	h := newHouseInShifts(t)
	require.Contains(t, h.goLive(true).String(), "Shifts         2, less your own")
	require.Equal(t, [2]int{1, 2}, [2]int{h.count("shifts"), h.count("shift_entries")})
}

func TestGoLiveDeletesTheRehearsalsShifts(t *testing.T) {
	h := newHouseInShifts(t)
	require.Contains(t, h.goLive(false).String(), "Shifts         2, with their closing reports")
	require.Equal(t, [3]int{0, 0, 0}, [3]int{h.count("shifts"), h.count("movements"), h.count("events WHERE type LIKE 'shift.%'")})
}
