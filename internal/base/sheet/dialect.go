package sheet

import (
	"cmp"
	"regexp"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/usher/usher/internal/base/problem"
)

// dialect is how a CSV file is spelled. Excel reads one by its computer's regional settings.
type dialect struct {
	separator rune
	decimal   string
}

// dialectOf is the spelling for a locale such as de or fr-CA, and for a blank the English one.
func dialectOf(locale string) (dialect, error) {
	tag, err := language.Parse(cmp.Or(strings.TrimSpace(locale), "en"))
	if err != nil {
		return dialect{}, problem.Invalid("invalid_request", "locale", "locale: expected a language such as de or fr-CA.")
	}
	switch region, _ := tag.Region(); {
	case strings.Contains(message.NewPrinter(tag).Sprint(0.5), ","):
		return dialect{';', ","}, nil
	case region.String() == "CH" || region.String() == "LI":
		// They have a decimal point, and semicolons all the same.
		return dialect{';', "."}, nil
	}
	return dialect{',', "."}, nil
}

func (d dialect) number(plain string) string { return strings.Replace(plain, ".", d.decimal, 1) }

// afterComma matches what becomes a formula when an English Excel splits a file of semicolons on its commas.
var afterComma = regexp.MustCompile(`(,[\s\pZ"]*)([=+\-@＝＋－＠])`)

func (d dialect) text(s string) string {
	if d.separator != ',' {
		s = afterComma.ReplaceAllString(s, "$1'$2")
	}
	return Guard(s)
}
