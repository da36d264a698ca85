package booking

import (
	"regexp"
	"strings"
)

// A scanner presses the keys of a US keyboard, and the computer reads them by its own layout.
// Each of these turns what arrives, in lower case, back into what was scanned.
var keyboards = []*strings.Replacer{
	keyboard("yzß?", "zy--"),                                             // German
	keyboard(`&é"'(-è_çà)°aqzw?,`, "1234567890--qawzmm"),                 // French
	keyboard("йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm"), // Russian
}

var printedCode = regexp.MustCompile(`^[0-9a-z]{4}(-[0-9a-z]{4}){3,4}$`)

func keyboard(arrives, scanned string) *strings.Replacer {
	var pairs []string
	for i, r := range []rune(arrives) {
		pairs = append(pairs, string(r), scanned[i:i+1])
	}
	return strings.NewReplacer(pairs...)
}

// asScanned undoes a keyboard's layout, but only where that yields a whole code with its hyphens.
func asScanned(typed string) string {
	lower := strings.ToLower(strings.TrimSpace(typed))
	if printedCode.MatchString(lower) {
		return typed
	}
	for _, layout := range keyboards {
		if code := layout.Replace(lower); printedCode.MatchString(code) {
			return code
		}
	}
	return typed
}
