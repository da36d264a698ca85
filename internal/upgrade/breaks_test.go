package upgrade

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const document = `{
	"paths": {"/holds": {"post": {
		"operationId": "hold", "x-access": ["cashier"],
		"parameters": [{"in": "query", "name": "limit", "schema": {"type": "integer", "maximum": 100}}],
		"requestBody": {"content": {"application/json": {"schema": {"$ref": "#/components/schemas/Order"}}}},
		"responses": {"201": {"headers": {"ETag": {}}, "content": {"text/json": {"schema": {"$ref": "#/components/schemas/Hold"}}}}}
	}}},
	"components": {"schemas": {
		"Order": {"type": "object", "required": ["show"], "properties": {
			"show": {"type": "string"}, "code": {"type": "string", "minLength": 1}, "kind": {"enum": ["adult", "child"]}}},
		"Hold": {"type": "object", "required": ["total"], "properties": {
			"total": {"type": "integer", "format": "int64"}, "next": {"$ref": "#/components/schemas/Hold"},
			"seats": {"type": "array", "items": {"enum": ["held", "sold"]}}, "paid": {"anyOf": [{"type": "boolean"}]}}}
	}}
}`

func TestTheComparisonNoticesEachKindOfBreakAndNothingElse(t *testing.T) {
	for _, c := range []struct{ from, to, found string }{
		{`"/holds"`, `"/orders"`, "POST /holds: gone"},
		{`"post"`, `"put"`, "POST /holds: gone"},
		{`"hold"`, `"make-hold"`, "POST /holds: its id has changed"},
		{`["cashier"]`, `["admin"]`, "POST /holds: closed to cashier"},
		{`"limit"`, `"count"`, "POST /holds query limit: gone"},
		{`"name": "limit"`, `"name": "limit", "required": true`, "POST /holds query limit: newly required"},
		{`"parameters": [`, `"parameters": [{"in": "header", "name": "Key", "required": true}, `, "POST /holds header Key: newly required"},
		{`"integer", "maximum"`, `"boolean", "maximum"`, "POST /holds query limit: its type has changed"},
		{`100`, `50`, "POST /holds query limit: its maximum is stricter"},
		{`"requestBody": {`, `"requestBody": {"required": true, `, "POST /holds request: newly required"},
		{`"application/json"`, `"text/csv"`, "POST /holds request application/json: gone"},
		{`"201"`, `"200"`, "POST /holds 201: gone"},
		{`"ETag"`, `"Age"`, "POST /holds 201 header ETag: gone"},
		{`"code"`, `"promo"`, "Order.code: gone"},
		{`["show"]`, `["show", "code"]`, "Order.code: newly required"},
		{`"minLength": 1`, `"minLength": 2`, "Order.code: its minLength is stricter"},
		{`"minLength": 1`, `"enum": ["TEN"]`, "Order.code: it now takes only listed values"},
		{`["adult", "child"]`, `["adult"]`, "Order.kind: the value child is gone"},
		{`"seats"`, `"places"`, "Hold.seats: gone"},
		{`["held", "sold"]`, `["held"]`, "Hold.seats[]: the value sold is gone"},
		{`["total"]`, `[]`, "Hold.total: no longer always there"},
		{`"integer", "format"`, `["integer", "null"], "format"`, "Hold.total: its type has changed"},
		{`"int64"`, `"int32"`, "Hold.total: its type has changed"},
		{`"boolean"`, `"string"`, "Hold.paid: its type has changed"},

		{`"paths": {`, `"paths": {"/new": {"get": {}}, `, ""},
		{`["cashier"]`, `["customer"]`, ""},
		{`100`, `200`, ""},
		{`Order"`, `NewHold"`, ""},
		{`["show"]`, `[]`, ""},
		{`"show": {"type": "string"}`, `"show": {"type": ["string", "null"]}, "note": {}`, ""},
		{`["total"]`, `["total", "seats"]`, ""},
		{`["held", "sold"]`, `["held", "sold", "blocked"]`, ""},
	} {
		require.Contains(t, document, c.from)
		var old, today object
		require.NoError(t, json.Unmarshal([]byte(document), &old))
		require.NoError(t, json.Unmarshal([]byte(strings.ReplaceAll(document, c.from, c.to)), &today))

		assert.Equal(t, c.found, strings.Join(breaks(old, today), "\n"), "%s becomes %s", c.from, c.to)
	}
}
