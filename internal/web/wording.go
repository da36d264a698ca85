package web

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"net/http"
	"slices"

	"github.com/bojanz/currency"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"

	"github.com/usher/usher/internal/notify"
)

const languageCookie = "usher_language"

var languages = []string{"en", "zh"}

// wording is every text of the pages, from locales/*.<language>.toml.
type wording struct {
	bundle *i18n.Bundle
	// messages are by language, then by key.
	messages map[string]map[string]*i18n.Message
}

func loadWording() (*wording, error) {
	w := &wording{bundle: i18n.NewBundle(language.English), messages: map[string]map[string]*i18n.Message{}}
	w.bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	for _, lang := range languages {
		w.messages[lang] = map[string]*i18n.Message{}
		for _, path := range must(fs.Glob(files, "locales/*."+lang+".toml")) {
			file, err := w.bundle.LoadMessageFileFS(files, path)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", path, err)
			}
			for _, message := range file.Messages {
				if w.messages[lang][message.ID] != nil {
					return nil, fmt.Errorf("%s: another file has %s too", path, message.ID)
				}
				w.messages[lang][message.ID] = message
			}
		}
	}
	return w, nil
}

// script gives scripts the texts of one language, and the currencies whose
// minor unit is not a hundredth: a browser's own list may differ from ours.
func (w *wording) script(lang string) []byte {
	texts := map[string]map[string]string{}
	for key, message := range w.messages[lang] {
		texts[key] = map[string]string{"other": message.Other}
		if message.One != "" {
			texts[key]["one"] = message.One
		}
	}
	digits := map[string]uint8{}
	for _, code := range currency.GetCurrencyCodes() {
		if n, _ := currency.GetDigits(code); n != 2 {
			digits[code] = n
		}
	}
	return fmt.Appendf(nil, "globalThis.wording = %s;\n", must(json.Marshal(map[string]any{"texts": texts, "digits": digits})))
}

// languageOf is the visitor's choice, or else their browser's.
func languageOf(r *http.Request) string {
	if chosen, err := r.Cookie(languageCookie); err == nil && slices.Contains(languages, chosen.Value) {
		return chosen.Value
	}
	return notify.Language(r.Header.Get("Accept-Language"))
}

// switchLanguage remembers ?lang= and goes to the same page without it.
func switchLanguage(w http.ResponseWriter, r *http.Request) bool {
	chosen := r.URL.Query().Get("lang")
	if !slices.Contains(languages, chosen) {
		return false
	}
	http.SetCookie(w, &http.Cookie{ //nolint:gosec // It is no secret, and must work on plain http.
		Name: languageCookie, Value: chosen, Path: "/", MaxAge: 365 * 24 * 60 * 60, HttpOnly: true, SameSite: http.SameSiteLaxMode,
	})
	http.Redirect(w, r, (&visit{Request: r}).With("lang", ""), http.StatusSeeOther)
	return true
}
