package tidy_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/usher/usher/internal/base/tidy"
)

func TestLineKeepsWhatAReaderSees(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string]string{
		"\ufeff Low\u00a0\tTide\r\n":      "Low Tide",
		"\u202aMu\u0308n\u00adchen\u202c": "München",
		"\u200b":                          "",
		"流浪地球：再见 — ２":                     "流浪地球：再见 — ２",
		"می\u200cروم":                     "می\u200cروم",
	} {
		assert.Equal(t, want, tidy.Line(typed))
	}
}

func TestKeyAlsoFoldsWidthsAndDashes(t *testing.T) {
	t.Parallel()
	assert.Equal(t, "F7 a-b-c-d-e", tidy.Key("\u200eＦ７\u3000a\u2011b–c−d－e"))
	for _, typed := range []string{"f-7", " f-7", "f-7\t", "f–7"} {
		assert.Equal(t, "f-7", tidy.Key(typed))
	}
}

func TestLooseDropsAccentsButNoOtherMarks(t *testing.T) {
	t.Parallel()
	assert.Equal(t, "amelie2ゴジラ기생충", tidy.Loose("AMÉLIE ２ ゴジラ 기생충"))
}

func TestLooseMatchesATitleAsAnyKeyboardTypesIt(t *testing.T) {
	t.Parallel()
	for typed, title := range map[string]string{
		"lodz": "Łódź", "bjorn": "Bjørn", "ocean's": "Ocean’s", "oceans": "Ocean´s", "spider man": "Spider-Man", "spiderman": "Spider–Man",
		"die strasse": "Die Straße", "wall-e": "WALL·E", "mission impossible": "Mission: Impossible", "istanbul": "İstanbul", "你好李焕英": "《你好，李焕英》",
	} {
		assert.Equal(t, tidy.Loose(title), tidy.Loose(typed), title)
	}
	assert.NotEqual(t, tidy.Loose("100"), tidy.Loose("100%"))
	assert.Equal(t, "?", tidy.Loose(" ? "))
	assert.Empty(t, tidy.Loose(" \u200b"))
}
