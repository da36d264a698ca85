package money

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/base/tidy"
)

// Percent is an exact rate from 0 to 100, written as a decimal: "8.875".
type Percent string

// Whole is 100%, in the unit of Percent.Parts.
const Whole = 100_000_000

var decimal = regexp.MustCompile(`^0*(\d{0,3})(?:[.,](\d{0,6}?)0*)? ?%?$`)

// Clean spells a rate in one way. It takes a decimal comma, and a percent sign.
func (p Percent) Clean(field string) (Percent, error) {
	typed := tidy.Key(string(p))
	digits := decimal.FindStringSubmatch(typed)
	if digits != nil && strings.ContainsAny(typed, "0123456789") {
		units, _ := strconv.Atoi(digits[1])
		if clean := Percent(strings.TrimSuffix(strconv.Itoa(units)+"."+digits[2], ".")); clean.Parts() <= Whole {
			return clean, nil
		}
	}
	return p, problem.Invalid("invalid_setting", field, "%.20q is not a rate from 0 to 100 with at most 6 decimals, such as 8.875.", string(p))
}

// Parts is a clean rate in parts of Whole.
func (p Percent) Parts() int64 {
	units, decimals, _ := strings.Cut(string(p), ".")
	parts, _ := strconv.ParseInt(units+(decimals + "000000")[:6], 10, 64)
	return parts
}
