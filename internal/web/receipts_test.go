package web

import (
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/usher/usher/internal/notify"
)

func TestAMailHasThePagesWordsForAReceipt(t *testing.T) {
	t.Parallel()
	printed, belowTotal := regexp.MustCompile(`^(receipt|sum|ticket_type)\.|^group\.lot$`), regexp.MustCompile(`^sum\.(total|included_tax|due|by_\w+)$`)
	for _, language := range []string{"en", "zh"} {
		for key, text := range BuiltInTexts().Own(language) {
			if printed.MatchString(key) && !belowTotal.MatchString(key) {
				assert.Equal(t, text, notify.BuiltInTexts().Own(language)[key], "%s in internal/notify/wording/receipt.%s.toml", key, language)
			}
		}
	}
}
