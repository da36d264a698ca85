package sheet

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/bojanz/currency"
)

// Figure is a cell that is written as it is, and not guarded as text: a number such as "12.50", a date or a time.
type Figure string

// Day is a cell with a date and no time.
type Day time.Time

// Money is a cell with an amount in a currency's minor unit. It is written in the major unit.
type Money struct {
	Amount   int64
	Currency string
}

// Amounts are several cells of money in one currency.
func Amounts(currency string, amounts ...int64) []any {
	cells := make([]any, len(amounts))
	for i, amount := range amounts {
		cells[i] = Money{amount, currency}
	}
	return cells
}

// cell is a value as both kinds of file hold it.
type cell struct {
	text string
	// stored is what a workbook holds, and format how it shows that. A text has neither.
	stored any
	format string
}

// cellOf takes an integer, a Figure, Day or Money, or a time, which is written by its own zone's clock.
// Nil is a blank, and anything else is text.
func cellOf(value any) cell {
	switch v := value.(type) {
	case nil:
		return cell{}
	case *int64:
		return cellAt(v)
	case *string:
		return cellAt(v)
	case *time.Time:
		return cellAt(v)
	case int, int64:
		return cell{text: fmt.Sprint(v), stored: v}
	case Figure:
		if number, err := strconv.ParseFloat(string(v), 64); err == nil {
			return cell{text: string(v), stored: number}
		}
		return cell{text: string(v), stored: string(v)}
	case Money:
		digits, _ := currency.GetDigits(v.Currency) // A withdrawn currency stays in its minor unit.
		major := float64(v.Amount) / math.Pow10(int(digits))
		format := strings.TrimSuffix("#,##0."+strings.Repeat("0", int(digits)), ".")
		return cell{strconv.FormatFloat(major, 'f', int(digits), 64), major, format}
	case Day:
		return cell{time.Time(v).Format(time.DateOnly), wallClock(time.Time(v)).Truncate(24 * time.Hour), "yyyy-mm-dd"}
	case time.Time:
		return cell{v.Format("2006-01-02 15:04"), wallClock(v), "yyyy-mm-dd hh:mm"}
	}
	return cell{text: fmt.Sprint(value)}
}

func cellAt[T any](pointer *T) cell {
	if pointer == nil {
		return cell{}
	}
	return cellOf(*pointer)
}

// wallClock drops the zone, since a workbook has none.
func wallClock(t time.Time) time.Time {
	return time.Date(t.Year(), t.Month(), t.Day(), t.Hour(), t.Minute(), t.Second(), 0, time.UTC)
}
