package api

import "github.com/danielgtaylor/huma/v2"

// Every body is JSON, but curl -d and Python's urllib call it a form unless told
// otherwise. Another site's form gains nothing: allowOrigins refuses it.
func init() {
	huma.DefaultFormats["application/x-www-form-urlencoded"] = huma.DefaultJSONFormat
}
