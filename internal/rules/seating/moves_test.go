package seating

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func hallOf(t *testing.T, seats ...string) *Layout {
	t.Helper()
	rows := make([]Row, len(seats))
	for i := range seats {
		rows[i] = Row{Label: string(rune('A' + i)), Seats: seats[i]}
	}
	layout, err := Parse(rows)
	require.NoError(t, err)
	return layout
}

func TestASuggestionKeepsAPartyTogetherAndThenItsKindOfSeat(t *testing.T) {
	t.Parallel()
	before := hallOf(t, "SSCCWSPP")
	for name, c := range map[string]struct{ party, hall, want []string }{
		"a couple":                     {[]string{"A3", "A4"}, []string{"CC", "SS", "SS"}, []string{"A1", "A2"}},
		"a couple with no such seat":   {[]string{"A3", "A4"}, []string{"S_SS"}, []string{"A2", "A3"}},
		"friends":                      {[]string{"A1", "A2"}, []string{"PP", "CC", "CC"}, []string{"A1", "A2"}},
		"premium":                      {[]string{"A7", "A8"}, []string{"PP", "SS", "SS"}, []string{"A1", "A2"}},
		"premium seats that are apart": {[]string{"A7", "A8"}, []string{"P_P", "SS"}, []string{"B1", "B2"}},
		"a wheelchair":                 {[]string{"A5", "A6"}, []string{"SW", "SS"}, []string{"A1", "A2"}},
		"no wheelchair space":          {[]string{"A5", "A6"}, []string{"SSSS"}, nil},
	} {
		assert.Equal(t, c.want, hallOf(t, c.hall...).Suggest(before, c.party, nil).Seats, name)
	}
}

func TestAWholeHallIsSuggestedRowByRow(t *testing.T) {
	t.Parallel()
	before := hallOf(t, slices.Repeat([]string{"WW" + strings.Repeat("S", 78)}, 25)...)
	var group []string
	for _, seat := range before.Seats {
		group = append(group, seat.ID)
	}
	hall := hallOf(t, slices.Repeat([]string{"W" + strings.Repeat("S", 79)}, 26)...)

	seats := hall.Suggest(before, group, map[string]bool{"A2": true}).Seats

	assert.Equal(t, map[Kind]int{Wheelchair: 26, Standard: 1974}, hall.CountKinds(seats))
	assert.NotContains(t, seats, "A2")
	assert.Empty(t, hallOf(t, "SSSS").Suggest(before, group, nil).Seats)

	withCouples := hallOf(t, strings.Repeat("S", 28), "CCCC", "S").Suggest(before, group[2:33], nil)
	assert.Equal(t, []string{"B1", "B2", "C1"}, withCouples.Seats[28:], "a couple seat is never halved")
}

func TestAWheelchairUserGetsTheWheelchairSpace(t *testing.T) {
	t.Parallel()
	moves := hallOf(t, "SWS").Pair(hallOf(t, "WSS"), []string{"A1", "A2", "A3"}, []string{"A1", "A2", "A3"})
	assert.Equal(t, Moves{"A1": "A2", "A2": "A1"}, moves)
}

func TestASeatThatABookingHasTwiceIsFoundWithoutItsSection(t *testing.T) {
	t.Parallel()
	assert.Equal(t, []string{"STALLS:A1"}, Among([]string{"STALLS:A1", "STALLS:A2", "STALLS:A1"}, []string{"A1"}))
}
