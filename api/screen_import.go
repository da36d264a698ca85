package api

import (
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"github.com/usher/usher/internal/base/sheet"
	"github.com/usher/usher/internal/programme"
)

type planUpload struct {
	ID string `path:"id" maxLength:"64"`
	programme.ScreenImport
	RawBody []byte `contentType:"text/csv"`
}

func (s *server) screenImportRoute(p programme.Programme) {
	const path = "/v1/cinemas/{id}/screens/import"
	rawRoute(s, op{route: "POST " + path, id: "import-screen", summary: "Add a screen from a pretix plan or a spreadsheet (a dry run answers 200)",
		access: operators, status: http.StatusCreated, noSecrets: true, maxBody: sheet.MaxBytes,
		refuses: refusals{409: "cinema_retired", 422: "invalid_plan plan_too_large file_too_large unreadable_file"}},
		func(ctx context.Context, in *planUpload) (*withStatus[programme.ImportedScreen], error) {
			screen, err := p.ImportScreen(ctx, callerOf(ctx), in.ID, in.ScreenImport, in.RawBody)
			return createdUnless(in.DryRun, screen), err
		})

	// Huma can tell neither the kinds of file nor the second status from a Go type.
	operation, file := s.huma.OpenAPI().Paths[path].Post, &huma.MediaType{Schema: &huma.Schema{Type: huma.TypeString, Format: "binary"}}
	operation.RequestBody.Content = map[string]*huma.MediaType{"application/json": file, sheet.CSVType: file, sheet.XLSXType: file}
	operation.Responses["200"] = &huma.Response{Description: "A dry run", Content: operation.Responses["201"].Content}
}
