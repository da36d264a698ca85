package web

import (
	"encoding/json"
	"fmt"
	"html/template"
	"net/url"
	"path"
	"slices"
	"time"

	"github.com/usher/usher/internal/base/etag"
	"github.com/usher/usher/internal/base/wording"
	"github.com/usher/usher/internal/door"
	"github.com/usher/usher/internal/rules/money"
	"github.com/usher/usher/internal/rules/schedule"
	"github.com/usher/usher/internal/rules/seating"
)

// templates parses a page for each language, with the layout, the parts of all pages and those beside it.
func (s *site) templates(name string) map[string]*template.Template {
	file := "templates/" + name + ".html"
	sources := slices.Compact([]string{"templates/layout.html", "templates/parts/*.html", path.Dir(file) + "/parts/*.html", file})
	pages := map[string]*template.Template{}
	// A function reaches the parts too, whose dot is not the page's.
	settings := template.FuncMap{"playMoney": func() bool { return s.PlayMoney }, "counterOnly": func() bool { return s.CounterOnly }}
	settings["hasMail"] = func() bool { return s.Mail }
	for _, lang := range s.Texts.Languages() {
		settings["languageTag"] = func() string { return nameLanguage(lang).Tag }
		settings["otherLanguages"] = func() []pageLanguage { return s.otherLanguages(lang) }
		pages[lang] = must(template.New("layout.html").Funcs(speaker{lang, s.Texts}.funcs()).Funcs(settings).ParseFS(files, sources...))
	}
	return pages
}

// speaker words things in one language.
type speaker struct {
	language string
	texts    *wording.Catalog
}

func (s speaker) funcs() template.FuncMap {
	return template.FuncMap{
		"t":         s.say,
		"seat":      s.seat,
		"arePlaces": seating.ArePlaces,
		"name":      s.name,
		"money":     func(amount int64, currency string) string { return money.Format(amount, currency, s.language) },
		"local":     local,
		"clock":     func(t time.Time) string { return t.Format("15:04") },
		"day":       s.day,
		"when": func(t time.Time) (string, error) {
			day, err := s.day(t)
			return day + t.Format(" 15:04"), err
		},
		"paper":      s.paper,
		"onThisSite": onThisSite,
		"inlineQR":   inlineQR,
		"dict":       dict,
		"json":       forScripts,
	}
}

// forScripts is a value as JSON. A thing that has an ETag gains it as the member etag, so that no form can forget If-Match.
func forScripts(value any) (string, error) {
	text, err := json.Marshal(value)
	if thing, ok := value.(etag.Tagged); ok && err == nil {
		return fmt.Sprintf(`{"etag":%q,%s`, thing.ETag(), text[1:]), nil
	}
	return string(text), err
}

// say fills a text with values, given as name and value in turn. The one named
// count picks the plural, where the text has one.
func (s speaker) say(key string, pairs ...any) (string, error) {
	return s.texts.Say(s.language, key, dict(pairs...))
}

// name translates a value of an open set, such as a cinema's own ticket type,
// and leaves an unknown one as it is.
func (s speaker) name(set string, value any) (string, error) {
	if key := fmt.Sprintf("%s.%v", set, value); s.texts.Has(key) {
		return s.say(key)
	}
	return fmt.Sprint(value), nil
}

// seat names a seat as its sign does. A place has no sign.
func (s speaker) seat(id string) (name string, err error) {
	if seating.IsPlace(id) {
		return s.say("places.name")
	}
	name = seating.Name(id, func(row string, number int) (words string) {
		words, err = s.say("seats.sign", "row", row, "number", number)
		return words
	})
	return name, err
}

func (s speaker) day(t time.Time) (string, error) {
	weekday, err := s.name("weekday", int(t.Weekday()))
	if err != nil {
		return "", err
	}
	return s.say("format.day", "weekday", weekday, "day", t.Day(), "month", t.Format("Jan"), "monthNumber", int(t.Month()))
}

// onThisSite drops the host of one of usher's own addresses, as staff may reach it under another.
func onThisSite(address string) (string, error) {
	parsed, err := url.Parse(address)
	if err != nil {
		return "", err
	}
	return parsed.RequestURI(), nil
}

func local(zone string, t time.Time) (time.Time, error) {
	location, err := schedule.Zone(zone)
	if err != nil {
		return t, err
	}
	return t.In(location), nil
}

func dict(pairs ...any) map[string]any {
	values := map[string]any{}
	for i := 0; i+1 < len(pairs); i += 2 {
		values[fmt.Sprint(pairs[i])] = pairs[i+1]
	}
	return values
}

// inlineQR draws a code as an image's address. A group's tickets would otherwise take hundreds of requests.
func inlineQR(text string) (template.URL, error) {
	address, err := door.QRDataURL(text)
	return template.URL(address), err //nolint:gosec // It is base64 of our own image.
}
