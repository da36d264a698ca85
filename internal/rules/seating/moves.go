package seating

import (
	"maps"
	"slices"

	"github.com/usher/usher/internal/base/problem"
)

// Moves gives some of a party's seats their new ones.
type Moves map[string]string

// Of is where the holders of some seats sit afterwards.
func (m Moves) Of(seats []string) []string {
	after := slices.Clone(seats)
	for i, seat := range seats {
		if to, moved := m[seat]; moved {
			after[i] = to
		}
	}
	return after
}

// Leaving are those of the seats whose holders move.
func (m Moves) Leaving(seats []string) []string {
	return slices.DeleteFunc(slices.Clone(seats), func(seat string) bool { return m[seat] == "" })
}

// ReadMoves spells typed moves as ids, and drops those that go nowhere. It refuses
// moves after which the party would have a seat twice, or half a couple seat.
func (l *Layout) ReadMoves(party []string, typed map[string]string) (Moves, error) {
	moves := Moves{}
	for _, key := range slices.Sorted(maps.Keys(typed)) {
		from := Among(party, []string{CleanID(key)})[0]
		to, found := l.Seat(typed[key])
		switch {
		case !slices.Contains(party, from):
			return nil, refuseSeats("seat_not_in_booking", "moves", "The booking doesn't have this seat, or no longer", []string{from})
		case moves[from] != "":
			return nil, refuseSeats("duplicate_seat", "moves", "A seat is named twice", []string{from})
		case !found:
			return nil, refuseSeats("unknown_seat", "moves", "This screen has no such seat", []string{CleanID(typed[key])})
		}
		moves[from] = to.ID
	}
	maps.DeleteFunc(moves, func(from, to string) bool { return from == to })
	if len(moves) == 0 {
		return nil, problem.Invalid("no_seats", "moves", "Move at least one seat to another.")
	}
	_, err := l.Choose(moves.Of(party))
	return moves, problem.At(err, "moves")
}

// Suggest finds seats for a party that comes from another plan, with as many wheelchair spaces as it
// had. To sit together counts most, and then to keep the kind of seat. It finds none if the party doesn't fit.
func (l *Layout) Suggest(before *Layout, party []string, taken map[string]bool) (best Recommendation) {
	had := before.CountKinds(party)
	for _, suits := range []func(Kind) bool{
		func(kind Kind) bool { return had[kind] > 0 },
		func(kind Kind) bool { return had[kind] > 0 || kind != Couple },
		func(Kind) bool { return true },
	} {
		out := make(map[string]bool, len(l.Seats))
		for _, seat := range l.Seats {
			out[seat.ID] = taken[seat.ID] || !suits(seat.Kind)
		}
		found := l.seatsFor(len(party), had[Wheelchair], out)
		if found.Seats != nil && (best.Seats == nil || len(found.Groups) < len(best.Groups)) {
			best = found
		}
		if best.Together {
			break
		}
	}
	return best
}

// largestSearched is the largest party that Best is asked for. Its time and memory grow with the party, and a group can be a whole hall.
const largestSearched = 30

// seatsFor finds none if the party doesn't fit.
func (l *Layout) seatsFor(count, wheelchairs int, taken map[string]bool) Recommendation {
	if count > largestSearched {
		return l.fill(count, wheelchairs, taken)
	}
	found, _ := l.Best(count, taken, BestOptions{Wheelchair: wheelchairs})
	return found
}

// fill seats a group row by row. It makes do with fewer wheelchair spaces, since a hired hall includes them whoever comes.
func (l *Layout) fill(count, wheelchairs int, taken map[string]bool) Recommendation {
	free := l.freeSeats(taken)
	var left, got party
	for _, seat := range free {
		left = left.with(seat)
	}
	wheelchairs = min(wheelchairs, left.wheelchairs)
	want := party{count - wheelchairs, wheelchairs}
	var places []int
	var take bool
	for _, seat := range free {
		// The left half of a couple seat decides for both.
		if !seat.follows {
			after := got.with(seat)
			if seat.Partner != "" {
				after.seats++
			}
			take = after.seats <= want.seats && after.wheelchairs <= want.wheelchairs
		}
		if take {
			got, places = got.with(seat), append(places, seat.place)
		}
	}
	if got != want {
		return Recommendation{}
	}
	return floor{l, l.Pitch()}.describe(places, want)
}

// CountKinds counts some seats by their kind.
func (l *Layout) CountKinds(ids []string) map[Kind]int {
	counts := map[Kind]int{}
	for _, id := range ids {
		counts[l.kindAt(id)]++
	}
	return counts
}

func (l *Layout) kindAt(id string) Kind {
	seat, _ := l.Seat(id)
	return seat.Kind
}

// Pair says who of a party from another plan gets which of as many seats.
// Each keeps their seat if they can, or else its kind.
func (l *Layout) Pair(before *Layout, party, seats []string) Moves {
	moves, left := Moves{}, slices.Clone(seats)
	sameKind := func(from, to string) bool { return before.kindAt(from) == l.kindAt(to) }
	for _, suits := range []func(from, to string) bool{
		func(from, to string) bool { return from == to && sameKind(from, to) },
		sameKind,
		func(_, _ string) bool { return true },
	} {
		for _, from := range party {
			if moves[from] != "" {
				continue
			}
			if i := slices.IndexFunc(left, func(to string) bool { return suits(from, to) }); i >= 0 {
				moves[from] = left[i]
				left = slices.Delete(left, i, i+1)
			}
		}
	}
	maps.DeleteFunc(moves, func(from, to string) bool { return from == to })
	return moves
}
