// Package levy holds what a cinema passes on out of its ticket sales, such as a film fund's share. It does no I/O.
package levy

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/base/tidy"
	"github.com/usher/usher/internal/rules/money"
)

// The bases of a levy.
const (
	OnGross = "gross"
	OnNet   = "net"
)

// Levy is a share of each show's ticket sales. Buyers never see it.
type Levy struct {
	Name    string        `json:"name" maxLength:"60" example:"Film fund"`
	Percent money.Percent `json:"percent" maxLength:"20" example:"10.72" doc:"A decimal string, so that it is exact."`
	Base    string        `json:"base" required:"false" maxLength:"20" doc:"gross, as by default, or net, which is gross less tax."`
}

// BaseOf is the sum that the rate applies to.
func (l Levy) BaseOf(gross, tax int64) int64 {
	if l.Base == OnNet {
		return gross - tax
	}
	return gross
}

// Shares rounds the levy on the sum of some bases once, half up, and shares it among them.
func (l Levy) Shares(bases []int64) []int64 {
	var sum int64
	for _, base := range bases {
		sum += base
	}
	return money.Share(money.Fraction(sum, l.Percent.Parts(), money.Whole), bases)
}

// Clean spells levies as they are stored.
func Clean(typed []Levy) (_ []Levy, err error) {
	levies := make([]Levy, len(typed))
	for i, l := range typed {
		field := fmt.Sprintf("levies[%d]", i)
		l.Name = tidy.Line(l.Name)
		if l.Name == "" || strings.ContainsRune(l.Name, 0) || slices.ContainsFunc(levies, func(other Levy) bool { return strings.EqualFold(other.Name, l.Name) }) {
			return nil, problem.Invalid("invalid_levy", field+".name", "Each levy needs a name of its own, such as Film fund.")
		}
		if l.Percent, err = l.Percent.Clean(field + ".percent"); err != nil {
			return nil, err
		}
		switch l.Base = strings.ToLower(tidy.Key(l.Base)); l.Base {
		case "":
			l.Base = OnGross
		case OnGross, OnNet:
		default:
			return nil, problem.Invalid("invalid_setting", field+".base", "A levy's base is gross or net, and not %.20q.", l.Base)
		}
		levies[i] = l
	}
	return levies, nil
}

// Period is the levies on the shows from one business day until the next period.
type Period struct {
	From   string `json:"from" format:"date"`
	Levies []Levy `json:"levies"`
}

// History is a cinema's periods, oldest first. It keeps a change of rate from rewriting returns that have been sent.
type History []Period

// On is the levies of a business day.
func (h History) On(day time.Time) []Levy {
	date := day.Format(time.DateOnly)
	for _, period := range slices.Backward(h) {
		if period.From <= date {
			return period.Levies
		}
	}
	return nil
}

// From is the history in which some levies hold from a day on.
func (h History) From(day time.Time, levies []Levy) History {
	date := day.Format(time.DateOnly)
	earlier := slices.DeleteFunc(append(History{}, h...), func(period Period) bool { return period.From >= date })
	if slices.Equal(earlier.On(day), levies) {
		return earlier
	}
	return append(earlier, Period{date, levies})
}
