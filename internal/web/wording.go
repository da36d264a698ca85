package web

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"sync"

	"github.com/bojanz/currency"
	"golang.org/x/text/language"
	"golang.org/x/text/language/display"

	"github.com/usher/usher/internal/base/wording"
)

const languageCookie = "usher_language"

// BuiltInTexts are every text of the pages, from locales/*.<language>.toml.
var BuiltInTexts = sync.OnceValue(func() *wording.Catalog { return wording.BuiltIn(files, "locales/*.toml") })

// wordingScript gives scripts the texts of one language, and the currencies whose
// minor unit is not a hundredth: a browser's own list may differ from ours.
func wordingScript(catalog *wording.Catalog, lang string) []byte {
	texts := map[string]map[string]string{}
	for key, text := range catalog.Texts(lang) {
		texts[key] = wording.Forms(text)
	}
	digits := map[string]uint8{}
	for _, code := range currency.GetCurrencyCodes() {
		if n, _ := currency.GetDigits(code); n != 2 {
			digits[code] = n
		}
	}
	return fmt.Appendf(nil, "globalThis.wording = %s;\n", must(json.Marshal(map[string]any{"texts": texts, "digits": digits})))
}

// pageLanguage is a language as the pages name it.
type pageLanguage struct {
	// ID is the value of ?lang=, Tag that of the attribute lang, and Name the language's own word for itself.
	ID, Tag, Name string
}

func nameLanguage(id string) pageLanguage {
	switch id {
	case "en":
		return pageLanguage{id, id, "EN"}
	case "zh":
		return pageLanguage{id, "zh-Hans", "中文"}
	}
	return pageLanguage{id, id, cmp.Or(display.Self.Name(language.Make(id)), id)}
}

// otherLanguages are those that a page in one language offers.
func (s *site) otherLanguages(than string) (others []pageLanguage) {
	for _, id := range s.Texts.Languages() {
		if id != than {
			others = append(others, nameLanguage(id))
		}
	}
	return others
}

// languageOf is the visitor's choice, or else their browser's.
func (s *site) languageOf(r *http.Request) string {
	if chosen := cookieOf(r, languageCookie); slices.Contains(s.Texts.Languages(), chosen) {
		return chosen
	}
	return s.Texts.Choose(r.Header.Get("Accept-Language"))
}

// switchLanguage remembers ?lang= and goes to the same page without it.
func (s *site) switchLanguage(w http.ResponseWriter, r *http.Request) bool {
	chosen := r.URL.Query().Get("lang")
	if !slices.Contains(s.Texts.Languages(), chosen) {
		return false
	}
	http.SetCookie(w, &http.Cookie{ //nolint:gosec // It is no secret, and must work on plain http.
		Name: languageCookie, Value: chosen, Path: "/", MaxAge: 365 * 24 * 60 * 60, HttpOnly: true, SameSite: http.SameSiteLaxMode,
	})
	http.Redirect(w, r, (&visit{Request: r}).With("lang", ""), http.StatusSeeOther)
	return true
}
