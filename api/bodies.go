package api

import (
	"encoding/json"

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

// readJSON follows the byte order mark that Windows puts on a file. Without one
// it refuses what is not UTF-8, where encoding/json would spoil the accents.
func readJSON(body []byte, into any) error {
	body, _, err := transform.Bytes(unicode.BOMOverride(encoding.UTF8Validator), body)
	if err != nil {
		return err
	}
	return json.Unmarshal(body, into)
}
