package pricing

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/rules/seating"
)

// lateShow starts half an hour into the 26th, so it belongs to Christmas Day.
func lateShow() Tariff {
	return Tariff{
		BasePrice: 1000, TicketTypes: []string{"staff", "club", "adult", "child", "baby"}, Channel: "online",
		MovieID: "ferry", ScreenID: "one", Format: "国语IMAX3D, 4DX", AgeRating: "FSK 18",
		StartsAt: time.Date(2027, 12, 26, 0, 30, 0, 0, time.UTC), DayStartsHour: 6,
	}
}

func TestRuleAppliesOnlyToTheShowsAndChannelsThatItNames(t *testing.T) {
	for price, rules := range map[int64][]Rule{
		1001: {
			{Conditions: Conditions{Formats: []string{"2D", " 3-d "}}}, {Conditions: Conditions{Formats: []string{"imax 3d"}}}, {Conditions: Conditions{Formats: []string{"ＩＭＡＸ"}}}, {Conditions: Conditions{Formats: []string{"国语"}}},
			{Conditions: Conditions{MovieIDs: []string{"tide", " ferry"}, ScreenIDs: []string{"one"}, Channels: []string{" Online"}}},
			{Conditions: Conditions{Dates: []string{"", "25.12.2027"}}}, {Conditions: Conditions{Dates: []string{"2027/12/1 .. 25 Dec 2027"}}}, {Conditions: Conditions{Dates: []string{"2027-12-25..2028-01-06"}}},
		},
		1000: {
			{Conditions: Conditions{Formats: []string{"2D", "4D", "MAX"}}}, {Conditions: Conditions{MovieIDs: []string{"tide"}}}, {Conditions: Conditions{MovieIDs: []string{"ferry"}, ScreenIDs: []string{"two"}}},
			{Conditions: Conditions{Channels: []string{"counter"}}}, {Conditions: Conditions{Dates: []string{"2027-12-26", "2027-12-01..2027-12-24"}}},
			{Conditions: Conditions{Dates: []string{"2027-12-25"}, Weekdays: []string{"sun"}}},
		},
	} {
		for _, rule := range rules {
			show := lateShow()
			rule.Add = new(int64(1))
			var err error
			show.Rules, err = CleanRules([]Rule{rule}, show.TicketTypes)
			require.NoError(t, err)
			quote, err := show.Quote([]Line{{Seat: "A1"}}, Promo{})
			require.NoError(t, err)
			assert.Equal(t, price, quote.Total, "%+v", rule)
		}
	}
}

func TestTicketTypeIsSoldOnlyWithinItsLimits(t *testing.T) {
	show := lateShow()
	var err error
	show.TypeRules, err = CleanTypeRules([]TicketTypeRule{
		{Type: " Staff", Channels: []string{"COUNTER"}}, {Type: "club", MembersOnly: true},
		{Type: "child", NotForRatings: []string{"R", "fsk18"}}, {Type: "baby", NamedShowsOnly: true},
	}, show.TicketTypes)
	require.NoError(t, err)
	sold := func(ticketType string) string {
		quote, err := show.Quote([]Line{{Seat: "A1", Type: ticketType}}, Promo{})
		if err == nil {
			return quote.Items[0].Type
		}
		require.Equal(t, "ticket_type_not_allowed", problem.Code(err))
		return ""
	}
	eachAndTheDefault := func() []string {
		return []string{sold("staff"), sold("club"), sold("adult"), sold("child"), sold("baby"), sold("")}
	}

	require.Equal(t, []string{"", "", "adult", "", "", "adult"}, eachAndTheDefault())
	require.Equal(t, []ListPrice{{Type: "adult", Price: 1000}, {Type: "club", Price: 1000, MembersOnly: true}}, show.List([]seating.Class{{}}))
	show.Member, show.AgeRating = true, "FSK 12"
	require.Equal(t, []string{"", "club", "adult", "child", "", "adult"}, eachAndTheDefault())
	show.Channel = "counter"
	require.Equal(t, []string{"staff", "club", "adult", "child", "", "staff"}, eachAndTheDefault())
	show.Own.TicketTypes = []string{"adult", "baby"}
	require.Equal(t, []string{"", "", "adult", "", "baby", "adult"}, eachAndTheDefault())
	show.Own.TicketTypes, show.Channel = []string{"staff"}, "online"
	require.Equal(t, make([]string, 6), eachAndTheDefault())
}
