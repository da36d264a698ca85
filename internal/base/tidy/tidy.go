// Package tidy removes the differences that keyboards, word processors and
// spreadsheets put into text, and that its writer can't see or doesn't mean.
package tidy

import (
	"cmp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// Line is for text that people read, such as a title. It has single spaces
// between its words, composed accents and no invisible marks.
func Line(typed string) string {
	return strings.Join(strings.Fields(norm.NFC.String(strings.Map(visible, typed))), " ")
}

// visible keeps the zero-width joiners, which shape Persian words and emoji.
func visible(r rune) rune {
	const softHyphen, zeroWidthSpace, wordJoiner, byteOrderMark = '\u00ad', '\u200b', '\u2060', '\ufeff'
	if r == softHyphen || r == zeroWidthSpace || r == wordJoiner || r == byteOrderMark || unicode.Is(unicode.Bidi_Control, r) {
		return -1
	}
	return r
}

// Key is Line for text that is matched or parsed, such as a code or a date.
// Full-width characters become ordinary ones, and every dash a hyphen.
func Key(typed string) string {
	// A seat's id or a code is nearly always one word of ASCII, which has nothing to tidy.
	if !strings.ContainsFunc(typed, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return typed
	}
	return Line(strings.Map(hyphen, width.Fold.String(typed)))
}

func hyphen(r rune) rune {
	if unicode.Is(unicode.Dash, r) {
		return '-'
	}
	return r
}

// Loose is Key for finding a title, where letter case, accents, spaces and punctuation
// don't count. Text that has nothing else keeps its punctuation, so only a blank gives "".
func Loose(typed string) string {
	lower := strings.ToLower(Key(typed))
	plain := plainLetters.Replace(norm.NFC.String(strings.Map(unaccented, norm.NFD.String(lower))))
	return cmp.Or(strings.Map(unpunctuated, plain), lower)
}

// plainLetters spells the letters that Unicode doesn't take apart as a keyboard without them would.
var plainLetters = strings.NewReplacer(
	"ł", "l", "ø", "o", "đ", "d", "ð", "d", "ħ", "h", "ı", "i", "ß", "ss", "æ", "ae", "œ", "oe", "þ", "th", "ς", "σ")

// unpunctuated keeps the signs that are read aloud, such as & and %.
func unpunctuated(r rune) rune {
	if unicode.In(r, unicode.Terminal_Punctuation, unicode.Quotation_Mark, unicode.Ps, unicode.Pe) || strings.ContainsRune(" -`´ʼ·・…¡¿", r) {
		return -1
	}
	return r
}

// unaccented drops the marks that Latin, Greek and Cyrillic share. It leaves those of
// other scripts, such as kana, where they make another letter.
func unaccented(r rune) rune {
	if r >= '\u0300' && r <= '\u036f' {
		return -1
	}
	return r
}

// Printable is Line for text that is never refused: a control character becomes a space.
func Printable(typed string) string {
	return Line(strings.Join(strings.FieldsFunc(typed, unicode.IsControl), " "))
}
