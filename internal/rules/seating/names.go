package seating

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/usher/usher/internal/base/tidy"
)

// A seat's id says all that its sign does: F7, 3-12, or BOX-2:A1 in a hall with
// sections. So a ticket can be named without its plan, which may have changed since.

// address is an id in its parts.
type address struct {
	section, row string
	number       int
}

func (a address) id() string { return idPrefix(a.section, a.row) + strconv.Itoa(a.number) }

// idPrefix is what the ids of a row have before their numbers.
func idPrefix(section, row string) string {
	if endsInDigit(row) {
		row += "-"
	}
	if section == "" {
		return row
	}
	return section + ":" + row
}

func endsInDigit(s string) bool { return s != "" && s[len(s)-1] >= '0' && s[len(s)-1] <= '9' }

// spokenForms have a section, a row and a number. No id matches one.
var spokenForms = []*regexp.Regexp{
	regexp.MustCompile(`^(.*[ ,:])?ROW ([^ ,]+)[ ,]+SEAT ?(\d+)$`),
	regexp.MustCompile(`^(.*?)第?([A-Z0-9]+) ?排[ ,]*第?(\d+) ?[座号號]$`),
}

func readAddress(typed string) (a address, ok bool) {
	id := fold(typed)
	a.row = strings.TrimRight(id, "0123456789")
	digits := id[len(a.row):]
	if section, row, found := strings.Cut(a.row, ":"); found {
		a.section, a.row = section, row
	}
	if strings.Contains(id, "SEAT") || strings.Contains(id, "排") {
		for _, form := range spokenForms {
			if parts := form.FindStringSubmatch(id); parts != nil {
				a.section, a.row, digits = parts[1], parts[2], parts[3]
			}
		}
	}
	number, err := strconv.Atoi(digits)
	a = address{sectionKey(a.section), strings.TrimRight(withoutSpaces(a.row), "-"), number}
	return a, err == nil && a.row != ""
}

// CleanID spells a seat's id as it is stored: "f 07" and "Row F Seat 7" are F7, and 5排3座 is 5-3.
func CleanID(typed string) string {
	if a, ok := readAddress(typed); ok {
		return a.id()
	}
	return fold(typed)
}

// Name is what people call the seat with a stored id: F7, or BOX 2 A1. An id such
// as 3-12 is on no sign, so a row that is a number is put into words by inWords.
func Name(id string, inWords func(row string, number int) string) string {
	a, ok := readAddress(id)
	if !ok {
		return id
	}
	name := address{row: a.row, number: a.number}.id()
	if strings.Trim(a.row, "0123456789") == "" {
		name = inWords(a.row, a.number)
	}
	return strings.TrimSpace(strings.ReplaceAll(a.section, "-", " ") + " " + name)
}

// sectionKey spells a section as ids do: "Box 2 (left)" is BOX-2-LEFT.
func sectionKey(name string) string {
	if name == "" {
		return ""
	}
	return strings.Join(strings.FieldsFunc(fold(name), func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.Nd) }), "-")
}

// Seat finds a seat, however it was typed.
func (l *Layout) Seat(typed string) (Seat, bool) {
	i, found := l.index(typed)
	if !found {
		return Seat{}, false
	}
	return l.Seats[i], true
}

// Partner is the other half of a couple seat, or "".
func (l *Layout) Partner(id string) string {
	seat, _ := l.Seat(id)
	return seat.Partner
}

func (l *Layout) index(typed string) (place int, found bool) {
	a, ok := readAddress(typed)
	if !ok {
		return 0, false
	}
	if row, exists := l.spans[rowKey{a.section, a.row}]; exists {
		return l.numbered(row, a.number)
	}
	said, matches := bare(a.section+a.row), 0
	for key, row := range l.spans {
		if namesRow(said, row.section, key.label) {
			if i, has := l.numbered(row, a.number); has {
				place = i
				matches++
			}
		}
	}
	return place, matches == 1
}

// Among spells typed seats as the ids that they name in a short list, such as a booking's.
// One that names none of them, or several, stays as it is.
func Among(ids, typed []string) []string {
	spelled := slices.Clone(typed)
	for i, seat := range typed {
		said, ok := readAddress(seat)
		named := slices.DeleteFunc(slices.Clone(ids), func(id string) bool {
			a, _ := readAddress(id)
			return !ok || a.number != said.number || !namesRow(bare(said.section+said.row), a.section, a.row)
		})
		if len(slices.Compact(named)) == 1 && !slices.Contains(ids, seat) {
			spelled[i] = named[0]
		}
	}
	return spelled
}

// namesRow takes what was said before a seat's number. "Balcony A7" has lost its
// space by now, and a plain A7 will do where only one section has it.
func namesRow(said, section, row string) bool { return said == bare(section+row) || said == bare(row) }

// bare drops what people add to a row's name, or leave out of it.
func bare(row string) string { return strings.TrimSuffix(strings.ReplaceAll(row, "-", ""), "排") }

func (l *Layout) numbered(row span, number int) (int, bool) {
	for i := row.first; i < row.first+row.count; i++ {
		if l.Seats[i].Number == number {
			return i, true
		}
	}
	return 0, false
}

func fold(typed string) string { return strings.ToUpper(tidy.Key(typed)) }

func withoutSpaces(folded string) string { return strings.ReplaceAll(folded, " ", "") }
