// Package money divides amounts without losing a unit, and writes them for people to read.
package money

import (
	"strconv"

	"github.com/bojanz/currency"
)

// Format writes an amount of a currency's minor unit as speakers of a language
// do: 4500 CNY is "CN¥45.00" in "en" and "¥45.00" in "zh".
func Format(amount int64, currencyCode, language string) string {
	sum, err := currency.NewAmountFromInt64(amount, currencyCode)
	if err != nil {
		// A withdrawn currency's minor unit is unknown, but old bookings must still show.
		return strconv.FormatInt(amount, 10) + " " + currencyCode
	}
	return currency.NewFormatter(currency.NewLocale(language)).Format(sum)
}
