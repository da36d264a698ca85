package api

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"

	"github.com/danielgtaylor/huma/v2"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Every body is JSON, but curl -d and Python's urllib call it a form unless told
// otherwise. Another site's form gains nothing: allowOrigins refuses it.
var bodyFormats = map[string]huma.Format{
	"application/json":                  jsonFormat,
	"json":                              jsonFormat,
	"application/x-www-form-urlencoded": jsonFormat,
}

var jsonFormat = huma.Format{Marshal: huma.DefaultJSONFormat.Marshal, Unmarshal: readJSON}

// readJSON follows the byte order mark that Windows puts on a file. Otherwise
// it refuses what is not UTF-8, where encoding/json would spoil the accents.
func readJSON(body []byte, into any) error {
	body, _, err := transform.Bytes(transform.Chain(unicode.BOMOverride(transform.Nop), encoding.UTF8Validator), body)
	if err != nil {
		return err
	}
	err = json.Unmarshal(body, into)
	// The schema has passed by now, but it takes 10.00 and 1e3 for integers, and Go does not.
	if e, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && e.Field != "" {
		return fmt.Errorf(notWhole, embeddedType.ReplaceAllString(e.Field, ""))
	}
	return err
}

const notWhole = "expected %s to be a whole number of at most 18 digits, with no point"

// embeddedType matches the Go names in a path such as "ShowTerms.base_price".
var embeddedType = regexp.MustCompile(`[A-Z]\w*\.`)
