package demo

import (
	"slices"
	"strings"
	"time"

	"github.com/usher/usher/internal/programme"
	"github.com/usher/usher/internal/rules/bill"
	"github.com/usher/usher/internal/rules/pricing"
	"github.com/usher/usher/internal/rules/seating"
)

const (
	// CinemaID is the id of the sample cinema.
	CinemaID = "demo-cinema"
	// PromoCode takes a fifth off a booking there.
	PromoCode = "WELCOME"

	grandHall = "demo-grand-hall"
	screenTwo = "demo-screen-2"
	studio    = "demo-studio"
	lounge    = "demo-lounge"
	rooftop   = "demo-rooftop"

	giftCardAmount = 10000
)

// Its currency is the one that every payment provider takes.
var cinema = programme.NewCinema{
	ID: CinemaID, Name: "Lantern Picturehouse", City: "Shanghai", TimeZone: "Asia/Shanghai", Currency: "CNY",
	CinemaSettings: programme.CinemaSettings{
		CleaningMinutes: new(15),
		RefundFee:       new(int64(500)),
		// A ticket for the next show can be tried at the door at any hour.
		CheckInMinutes:  new(24 * 60),
		Taxes:           &[]bill.TaxRate{{Name: "VAT", Percent: "6"}},
		SpendPerPoint:   new(int64(100)),
		PointValue:      new(int64(5)),
		GiftCardAmounts: &[]int64{10000, 20000, 50000},
		PriceRules: &[]pricing.Rule{
			{Name: "Premium seat", Conditions: pricing.Conditions{SeatKinds: []seating.Kind{seating.Premium}}, Add: new(int64(1500))},
			{Name: "Couple seat", Conditions: pricing.Conditions{SeatKinds: []seating.Kind{seating.Couple}}, Add: new(int64(2000))},
			{Name: "Massage recliner", Conditions: pricing.Conditions{SeatKinds: []seating.Kind{seating.Massage}}, Add: new(int64(3000))},
			{Name: "Matinee", Conditions: pricing.Conditions{Until: "13:00"}, Add: new(int64(-1000))},
			{Name: "Weekend evening", Conditions: pricing.Conditions{Weekdays: []string{"fri", "sat", "sun"}, From: "18:00"}, Add: new(int64(1000))},
			{Name: "Child", Conditions: pricing.Conditions{TicketTypes: []string{"child"}}, Percent: new(int64(-50))},
			{Name: "Concession", Conditions: pricing.Conditions{TicketTypes: []string{"student", "senior"}}, Percent: new(int64(-20))},
		},
	},
}

var promoCode = programme.NewPromoCode{Code: PromoCode, PromoTerms: programme.PromoTerms{PercentOff: new(20)}}

var campaign = programme.NewCampaign{Name: "Third ticket half price", CampaignTerms: programme.CampaignTerms{
	PromoTerms: programme.PromoTerms{PercentOff: new(50)}, Every: new(3),
}}

var screens = []programme.NewScreen{
	{ID: grandHall, Name: "Grand Hall", Rows: plan(
		times(2, "___SSSS_SSSSSSSSSSSSSSSSSS_SSSS___"),
		times(2, "_SSSSSS_SSSSSSSSSSSSSSSSSS_SSSSSS_"),
		times(4, "SSSSSSS_SSSSSSSSSSSSSSSSSS_SSSSSSS"),
		times(1, "_"),
		times(1, "WSSWSSW_PPPPPPPPPPPPPPPPPP_WSSWSSW"),
		times(5, "SSSSSSS_PPPPPPPPPPPPPPPPPP_SSSSSSS"),
		times(5, "SSSSSSS_SSSSSSSSSSSSSSSSSS_SSSSSSS"),
		times(1, "CC_CC___CC_CC_CC__CC_CC_CC___CC_CC"),
	)},
	{ID: screenTwo, Name: "Screen 2", Rows: plan(
		times(1, "WS_SSSSSSSSSS_SW"),
		times(5, "SS_SSSSSSSSSS_SS"),
		times(3, "SS_PPPPPPPPPP_SS"),
		times(1, "CC_CC_CCCC_CC_CC"),
	)},
	{ID: studio, Name: "Studio", Rows: plan(
		times(1, "_WSSSSSSSSW_"),
		times(5, "SSSSSSSSSSSS"),
		times(2, "PPPPPPPPPPPP"),
	)},
	{ID: lounge, Name: "The Lounge", Rows: plan(
		times(1, "WM_MMMM_MW"),
		times(3, "MM_MMMM_MM"),
		times(1, "CC_CCCC_CC"),
	)},
	{ID: rooftop, Name: "The Rooftop", Capacity: 80},
}

func times(n int, seats string) []string { return slices.Repeat([]string{seats}, n) }

// plan letters the rows, leaving out I and O, which read as digits.
func plan(blocks ...[]string) []seating.Row {
	labels := strings.Split("ABCDEFGHJKLMNPQRSTUVWXYZ", "")
	var rows []seating.Row
	for _, seats := range slices.Concat(blocks...) {
		row := seating.Row{Seats: seats}
		if seats != "_" {
			row.Label, labels = labels[0], labels[1:]
		}
		rows = append(rows, row)
	}
	return rows
}

type movie struct {
	slug, title, rating, language, synopsis string
	minutes, daysOut                        int
}

func (m movie) id() string { return "demo-" + m.slug }

func (m movie) new() programme.NewMovie {
	return programme.NewMovie{ID: m.id(), Title: m.title, RuntimeMinutes: m.minutes, MovieDetails: programme.MovieDetails{
		Synopsis: &m.synopsis, AgeRating: &m.rating, PosterURL: new("/demo/posters/" + m.slug + ".svg"),
		ReleasedOn: new(time.Now().AddDate(0, 0, -m.daysOut).Format(time.DateOnly)),
	}}
}

var (
	salt = movie{
		slug: "salt-meridian", title: "The Salt Meridian", minutes: 148, rating: "PG-13", language: "English", daysOut: 3,
		synopsis: "The sea left forty years ago, but its last pilot still sails the bed of it. When a child turns up with a jar " +
			"of living water, she sets a course for the one line on her charts that nobody has come back from.",
	}
	apogee = movie{
		slug: "apogee-nine", title: "Apogee Nine", minutes: 126, rating: "PG-13", language: "English", daysOut: 10,
		synopsis: "A repair crew of one has nine orbits of air, and a radio that only works at the top of each. " +
			"The voice that answers knows the way home, and rather too much about her.",
	}
	fox = movie{
		slug: "fox-who-borrowed-the-moon", title: "The Fox Who Borrowed the Moon", minutes: 88, rating: "G", language: "Mandarin", daysOut: 17,
		synopsis: "She only needed it for one night, to find her brother in the woods. Now the tides have stopped, " +
			"the owls have called a meeting, and the moon is having far too good a time to go back.",
	}
	tram = movie{
		slug: "last-tram-to-harbour-street", title: "Last Tram to Harbour Street", minutes: 104, rating: "PG", language: "Cantonese", daysOut: 24,
		synopsis: "A night-shift baker and a piano tuner have shared the same eleven stops for six years without a word. " +
			"The line closes on Sunday.",
	}
	lighthouse = movie{
		slug: "what-the-lighthouse-kept", title: "What the Lighthouse Kept", minutes: 112, rating: "R", language: "English", daysOut: 6,
		synopsis: "An archivist is sent to pack up a station that has stood empty since 1961. " +
			"Its log is in perfect order, and the last entry is dated tomorrow.",
	}
	table = movie{
		slug: "table-for-eleven", title: "A Table for Eleven", minutes: 97, rating: "PG", language: "Mandarin", daysOut: 1,
		synopsis: "Grandmother has ten relatives, one restaurant to leave, and a plan: whoever can cook her soup inherits it. " +
			"She has told each of them a different recipe.",
	}

	movies = []movie{salt, apogee, fox, tram, lighthouse, table}
)

// slots are the shows of every day.
var slots = []struct {
	screen, time string
	movie        movie
	format       string
	price        int64
}{
	{grandHall, "10:30", fox, "3D", 5500},
	{grandHall, "13:00", salt, "70mm", 6500},
	{grandHall, "16:15", apogee, "3D", 6000},
	{grandHall, "19:00", salt, "70mm", 6500},
	{grandHall, "22:15", apogee, "3D", 6000},
	{screenTwo, "11:00", table, "2D", 4500},
	{screenTwo, "13:30", fox, "2D", 4500},
	{screenTwo, "15:45", fox, "2D", 4500},
	{screenTwo, "18:15", table, "2D", 4500},
	{screenTwo, "20:30", lighthouse, "2D", 4500},
	{studio, "12:15", tram, "2D", 4000},
	{studio, "14:45", table, "2D", 4000},
	{studio, "17:15", lighthouse, "2D", 4000},
	{studio, "19:45", tram, "2D", 4000},
	{studio, "23:30", lighthouse, "2D", 4000},
	{lounge, "14:00", apogee, "2D", 6000},
	{lounge, "17:30", tram, "2D", 6000},
	{lounge, "20:00", salt, "2D", 6000},
	{rooftop, "21:00", tram, "2D", 3500},
}
