package seating

import (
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

func TestAWheelchairUserGetsTheWheelchairSpace(t *testing.T) {
	t.Parallel()
	moves := hallOf(t, "SWS").Pair(hallOf(t, "WSS"), []string{"A1", "A2", "A3"}, []string{"A1", "A2", "A3"})
	assert.Equal(t, Moves{"A1": "A2", "A2": "A1"}, moves)
}

func TestASeatThatABookingHasTwiceIsFoundWithoutItsSection(t *testing.T) {
	t.Parallel()
	assert.Equal(t, []string{"STALLS:A1"}, Among([]string{"STALLS:A1", "STALLS:A2", "STALLS:A1"}, []string{"A1"}))
}
