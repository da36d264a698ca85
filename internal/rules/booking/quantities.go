package booking

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/rules/pricing"
	"github.com/usher/usher/internal/rules/seating"
)

// Quantities are numbers of tickets by their type.
type Quantities map[string]int

// Sum is the number of tickets.
func (q Quantities) Sum() (sum int) {
	for _, count := range q {
		sum += count
	}
	return sum
}

// Clean drops the types with no tickets, and adds up two spellings of one.
func (q Quantities) Clean() (Quantities, error) {
	refusal := problem.Invalid("invalid_request", "quantities", "A booking has at least one ticket and at most a hall's, and no quantity is negative.")
	clean := Quantities{}
	for typed, count := range q {
		if count < 0 || count > seating.MaxSeats {
			return nil, refusal
		} else if count > 0 {
			clean[pricing.CleanType(typed)] += count
		}
	}
	if len(clean) == 0 || clean.Sum() > seating.MaxSeats {
		return nil, refusal
	}
	return clean, nil
}

// Types has the type of each ticket, in the order of the cinema's types.
func (q Quantities) Types(offered []string) []string {
	var types []string
	for _, name := range slices.SortedFunc(maps.Keys(q), func(a, b string) int {
		return cmp.Or(slices.Index(offered, a)-slices.Index(offered, b), strings.Compare(a, b))
	}) {
		types = append(types, slices.Repeat([]string{name}, q[name])...)
	}
	return types
}

// SoldOut refuses a party that is larger than the number of free places.
func SoldOut(free int) *problem.Error {
	return problem.Conflict("sold_out", "There aren't that many places left. Free now: %d.", free).With("available", free)
}

// PlaceType is the ticket type of a place, which is all that tells it from the booking's others. A seat has none.
func (b Booking) PlaceType(id string) string {
	for _, item := range b.Items {
		if item.Seat == id && seating.IsPlace(id) {
			return item.Type
		}
	}
	return ""
}
