package programme

import (
	"slices"
	"time"

	"github.com/usher/usher/internal/base/tidy"
	"github.com/usher/usher/internal/rules/levy"
	"github.com/usher/usher/internal/rules/schedule"
)

// ReturnSettings shape a cinema's returns to distributors.
type ReturnSettings struct {
	FilmWeekStarts *string      `json:"film_week_starts,omitempty" maxLength:"20" example:"thu" doc:"The first day of a film week. fri at first."`
	Levies         *[]levy.Levy `json:"levies,omitempty" nullable:"true" maxItems:"10" doc:"Replaces the whole list, for the shows from levies_from on. None at first."`
	LeviesFrom     string       `json:"levies_from,omitempty" maxLength:"32" example:"2027-01-01" doc:"The first business day on which the levies hold, by default today. An earlier day changes the returns since then."`
}

func (c *Cinema) setReturns(s ReturnSettings) (err error) {
	set(&c.FilmWeekStarts, s.FilmWeekStarts)
	weekday, err := schedule.ParseWeekday("film_week_starts", c.FilmWeekStarts)
	if err != nil {
		return err
	}
	c.FilmWeekStarts = schedule.WeekdayName(weekday)

	before := c.Levies
	set(&c.Levies, s.Levies)
	if c.Levies, err = levy.Clean(c.Levies); err != nil {
		return err
	}
	zone, err := schedule.Zone(c.TimeZone)
	if err != nil {
		return err
	}
	from := schedule.BusinessDay(time.Now().In(zone), c.DayStartsHour)
	if tidy.Line(s.LeviesFrom) != "" {
		if from, err = schedule.ParseDate("levies_from", s.LeviesFrom); err != nil {
			return err
		}
	} else if slices.Equal(before, c.Levies) {
		return nil
	}
	c.LevyHistory = c.LevyHistory.From(from, c.Levies)
	return nil
}
