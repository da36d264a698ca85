package api

import (
	"bytes"
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/gin-gonic/gin"

	"github.com/usher/usher/internal/base/problem"
)

// emptyOf is what clears a member of each type.
var emptyOf = map[string]json.RawMessage{
	huma.TypeString: []byte(`""`), huma.TypeInteger: []byte(`0`), huma.TypeArray: []byte(`[]`), huma.TypeObject: []byte(`{}`),
}

// readNulls gives null its meaning in a PATCH, where Go would take it for a member that was left out.
// It becomes the empty value of a member tagged nullable:"true", and is refused for any other.
// When readNulls returns false it has written the refusal.
func (s *server) readNulls(c *gin.Context, operation *huma.Operation) bool {
	if operation.Method != http.MethodPatch {
		return true
	}
	body, _ := io.ReadAll(c.Request.Body) // bodyGuard has put it in memory.
	var members map[string]json.RawMessage
	// A body that is no object is for Huma to refuse.
	if bytes.Contains(body, []byte("null")) && readJSON(body, &members) == nil && members != nil {
		schema := s.huma.OpenAPI().Components.Schemas.SchemaFromRef(operation.RequestBody.Content["application/json"].Schema.Ref)
		if err := emptyNulls(members, schema); err != nil {
			fail(c, err)
			return false
		}
		body, _ = json.Marshal(members) // They were JSON a moment ago.
	}
	putBack(c, body)
	return true
}

func emptyNulls(members map[string]json.RawMessage, schema *huma.Schema) error {
	for _, name := range slices.Sorted(maps.Keys(members)) {
		// Huma and Go take a name in any letter case, and Huma refuses one that is unknown.
		property := schema.Properties[strings.ToLower(name)]
		if property == nil || string(members[name]) != "null" {
			continue
		}
		if !property.Nullable {
			return problem.Invalid("invalid_request", name, "%s: can't be null. Leave it out to keep it as it is.", name)
		}
		members[name] = emptyOf[property.Type]
	}
	return nil
}
