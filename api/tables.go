package api

import (
	"context"
	"mime"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/usher/usher/internal/base/sheet"
)

// tableQuery is the input of a route that embeds sheet.Download.
type tableQuery interface {
	WantsFile() bool
	File(sheet.Table) (sheet.File, error)
}

// tableReply holds a report's JSON, or the bytes of its file.
type tableReply struct {
	ContentType string `header:"Content-Type"`
	Disposition string `header:"Content-Disposition"`
	Body        any
}

// tableRoute registers the GET of a report, whose handler returns it as a JSON body and as a table.
// The query's format says which of the two is sent, so the handler may leave the other empty.
func tableRoute[I tableQuery, O any](s *server, o op, handle func(context.Context, *I) (O, sheet.Table, error)) {
	rawRoute(s, o, func(ctx context.Context, in *I) (*tableReply, error) {
		body, table, err := handle(ctx, in)
		if err != nil || !(*in).WantsFile() {
			return &tableReply{Body: body}, err
		}
		file, err := (*in).File(table)
		return &tableReply{file.MediaType, mime.FormatMediaType("attachment", map[string]string{"filename": file.Name}), file.Bytes}, err
	})

	// Huma can't tell the reply's forms from its Go type.
	document := s.huma.OpenAPI()
	content := contentOf[O](document.Components.Schemas, "application/json")
	content[sheet.CSVType] = &huma.MediaType{Schema: &huma.Schema{Type: huma.TypeString}}
	content[sheet.XLSXType] = &huma.MediaType{Schema: &huma.Schema{Type: huma.TypeString, Format: "binary"}}
	document.Paths[strings.TrimPrefix(o.route, "GET ")].Get.Responses["200"].Content = content
}
