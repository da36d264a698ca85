package pricing

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/base/tidy"
	"github.com/usher/usher/internal/rules/schedule"
	"github.com/usher/usher/internal/rules/seating"
)

// Conditions say which tickets a price rule or a campaign is for. A ticket must meet them all.
type Conditions struct {
	SeatKinds   []seating.Kind `json:"seat_kinds,omitempty" maxItems:"20" doc:"Any of standard, premium, massage, wheelchair and couple. None means all."`
	Categories  []string       `json:"categories,omitempty" maxItems:"50" doc:"Seat categories, as the screens' plans name them. None means all."`
	TicketTypes []string       `json:"ticket_types,omitempty" maxItems:"20" doc:"From the cinema's list. None means all."`
	Formats     []string       `json:"formats,omitempty" maxItems:"20" doc:"Found among the words of the show's format, so 3D covers IMAX 3D. None means all."`
	MovieIDs    []string       `json:"movie_ids,omitempty" maxItems:"200" doc:"None means all."`
	ScreenIDs   []string       `json:"screen_ids,omitempty" maxItems:"200" doc:"Screens of the cinema. None means all."`
	Channels    []string       `json:"channels,omitempty" maxItems:"10" doc:"online or counter. None means both."`
	Dates       []string       `json:"dates,omitempty" maxItems:"400" doc:"Business days such as 2027-12-25, or periods such as 2027-07-01..2027-08-31. None means all."`
	Weekdays    []string       `json:"weekdays,omitempty" maxItems:"20" doc:"Any of mon, tue, wed, thu, fri, sat and sun, by business day. None means all."`
	From        string         `json:"from,omitempty" example:"17:00" doc:"Shows that start at this local time or later. By default the start of the business day."`
	Until       string         `json:"until,omitempty" example:"23:00" doc:"Shows that start before this local time. By default the end of the business day."`
}

// Clean spells conditions as they are stored. A refusal names their owner, and its field begins with the prefix.
func (c Conditions) Clean(owner, prefix string, ticketTypes []string) (Conditions, error) {
	clean := Conditions{MovieIDs: cleanList(c.MovieIDs), ScreenIDs: cleanList(c.ScreenIDs)}
	for _, typed := range c.SeatKinds {
		kind := seating.Kind(CleanType(string(typed)))
		if !slices.Contains(seating.Kinds, kind) {
			return c, problem.Invalid("invalid_price_rule", prefix+"seat_kinds", "%.30q is not one of the kinds of seat: %v.", typed, seating.Kinds)
		}
		clean.SeatKinds = append(clean.SeatKinds, kind)
	}
	for _, typed := range c.Categories {
		if tidy.Line(typed) == "" {
			return c, problem.Invalid("invalid_price_rule", prefix+"categories", "A seat category needs a name.")
		}
		clean.Categories = append(clean.Categories, tidy.Line(typed))
	}
	for _, typed := range c.TicketTypes {
		if !slices.Contains(ticketTypes, CleanType(typed)) {
			return c, problem.Invalid("unknown_ticket_type", prefix+"ticket_types",
				"%s is for %.40q, which is not among the ticket types: %s. Change that first, or keep the type.", owner, typed, strings.Join(ticketTypes, ", "))
		}
		clean.TicketTypes = append(clean.TicketTypes, CleanType(typed))
	}
	for _, typed := range c.Weekdays {
		day, err := schedule.ParseWeekday(prefix+"weekdays", typed)
		if err != nil {
			return c, err
		}
		clean.Weekdays = append(clean.Weekdays, schedule.WeekdayName(day))
	}
	if clean.Formats = cleanList(c.Formats); slices.ContainsFunc(clean.Formats, func(format string) bool { return gist(format) == "" }) {
		return c, problem.Invalid("invalid_price_rule", prefix+"formats", "A format needs a letter or a digit.")
	}
	var err error
	if clean.Channels, err = cleanChannels("invalid_price_rule", prefix+"channels", c.Channels); err != nil {
		return c, err
	}
	if clean.Dates, err = cleanDates(prefix+"dates", c.Dates); err != nil {
		return c, err
	}
	if clean.From, err = cleanClock(prefix+"from", c.From); err != nil {
		return c, err
	}
	if clean.Until, err = cleanClock(prefix+"until", c.Until); err != nil {
		return c, err
	}
	if clean.From != "" && clean.From == clean.Until {
		return c, problem.Invalid("invalid_price_rule", prefix+"until", "From and until are the same. Leave both out for the whole day.")
	}
	return clean, nil
}

func cleanClock(field, typed string) (string, error) {
	switch tidy.Key(typed) {
	case "":
		return "", nil
	case "24:00":
		return "00:00", nil
	}
	clock, err := schedule.ParseClock(field, typed)
	return clock.String(), err
}

func (c Conditions) coversSale(t Tariff) bool {
	return among(c.Channels, t.Channel) && among(c.MovieIDs, t.MovieID) && among(c.ScreenIDs, t.ScreenID) &&
		c.coversDay(schedule.BusinessDay(t.StartsAt, t.DayStartsHour)) && c.coversStart(t) && c.coversFormat(t.Format)
}

func (c Conditions) coversTicket(line Line) bool {
	return among(c.TicketTypes, line.Type) && among(c.SeatKinds, line.Kind) &&
		anyOf(c.Categories, func(category string) bool { return seating.SameCategory(category, line.Category) })
}

func among[T comparable](allowed []T, value T) bool {
	return len(allowed) == 0 || slices.Contains(allowed, value)
}

// coversStart compares stored times as text, which sorts like the clock.
func (c Conditions) coversStart(t Tariff) bool {
	from, until := c.From, c.Until
	dayStart := schedule.Clock(t.DayStartsHour * 60).String()
	if from == "" {
		from = dayStart
	}
	if until == "" {
		until = dayStart
	}
	start := schedule.ClockOf(t.StartsAt).String()
	if from < until {
		return from <= start && start < until
	}
	return from <= start || start < until
}

// Channels are where tickets are sold.
var Channels = []string{"online", "counter"}

func cleanChannels(code, field string, typed []string) (clean []string, err error) {
	for _, name := range cleanList(typed) {
		if !slices.Contains(Channels, CleanType(name)) {
			return nil, problem.Invalid(code, field, "%.30q is not a channel. Use online or counter.", name)
		}
		clean = append(clean, CleanType(name))
	}
	return clean, nil
}

// cleanList drops blanks and repeats.
func cleanList(typed []string) (clean []string) {
	for _, text := range typed {
		if text = tidy.Line(text); text != "" && !slices.Contains(clean, text) {
			clean = append(clean, text)
		}
	}
	return clean
}

// periodMark stands between the first and the last day of a period.
const periodMark = ".."

func cleanDates(field string, typed []string) (clean []string, err error) {
	for _, period := range cleanList(typed) {
		var days []string
		for _, end := range strings.SplitN(tidy.Key(period), periodMark, 2) {
			day, err := schedule.ParseDate(field, end)
			if err != nil {
				return nil, err
			}
			days = append(days, day.Format(time.DateOnly))
		}
		if !slices.IsSorted(days) {
			return nil, problem.Invalid("invalid_date", field, "In %.60q, the last day is before the first.", period)
		}
		clean = append(clean, strings.Join(slices.Compact(days), periodMark))
	}
	return clean, nil
}

// coversDay compares stored dates as text, which sorts like the calendar.
func (c Conditions) coversDay(day time.Time) bool {
	return among(c.Weekdays, schedule.WeekdayName(day.Weekday())) && anyOf(c.Dates, func(period string) bool {
		first, last, date := period[:len(time.DateOnly)], period[len(period)-len(time.DateOnly):], day.Format(time.DateOnly)
		return first <= date && date <= last
	})
}

// word parts IMAX3D and 国语3D as their readers do, and leaves 4DX whole.
var word = regexp.MustCompile(`\p{Han}|\d*[^\PL\p{Han}]+|\d+`)

func wordsOf(text string) []string { return word.FindAllString(CleanType(text), -1) }

// gist is a format or an age rating without its case, spaces and signs.
func gist(text string) string { return strings.Join(wordsOf(text), "") }

// coversFormat looks among the words of a show's format, so that IMAX 3D pays for both IMAX and 3D.
func (c Conditions) coversFormat(format string) bool {
	return anyOf(c.Formats, func(wanted string) bool {
		words, wanted := wordsOf(format), gist(wanted)
		for first := range words {
			for last := first; last < len(words); last++ {
				if strings.Join(words[first:last+1], "") == wanted {
					return true
				}
			}
		}
		return false
	})
}

// anyOf holds for a condition that is left out, or that has a value which fits.
func anyOf(values []string, fits func(string) bool) bool {
	return len(values) == 0 || slices.ContainsFunc(values, fits)
}
