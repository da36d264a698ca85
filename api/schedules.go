package api

import (
	"context"

	"github.com/danielgtaylor/huma/v2"

	"github.com/usher/usher/internal/base/sheet"
	"github.com/usher/usher/internal/programme"
)

type scheduleUpload struct {
	ID string `path:"id" maxLength:"64"`
	programme.ImportOptions
	RawBody []byte `contentType:"text/csv"`
}

type scheduleQuery struct {
	ID string `path:"id" maxLength:"64"`
	programme.Period
	Format string `query:"format" enum:"csv,xlsx" default:"csv"`
}

func (s *server) scheduleRoutes(p programme.Programme) {
	const path = "/v1/cinemas/{id}/schedule"
	route(s, op{route: "POST " + path + "/import", id: "import-schedule", summary: "Add the shows of a CSV file or a workbook, all or nothing",
		access: operators, noSecrets: true, timeout: bulkEditTimeout, maxBody: sheet.MaxBytes,
		refuses: refusals{409: "cinema_retired show_overlaps", 422: "invalid_schedule too_many_shows file_too_large unreadable_file"}},
		func(ctx context.Context, in *scheduleUpload) (programme.Lineup, error) {
			return p.ImportSchedule(ctx, callerOf(ctx), in.ID, in.RawBody, in.ImportOptions)
		})
	route(s, op{route: "POST " + path + "/copy", id: "copy-week", summary: "Repeat a week's shows, all or nothing",
		access: operators, noSecrets: true, timeout: bulkEditTimeout,
		refuses: refusals{409: "cinema_retired show_overlaps", 422: "invalid_schedule too_many_shows invalid_date"}}, editing(p.CopyWeek))
	rawRoute(s, op{route: "GET " + path + "/export", id: "export-schedule", summary: "Download the schedule as a file that imports",
		access: operators, refuses: refusals{422: "invalid_date invalid_period too_many_shows"}},
		func(ctx context.Context, in *scheduleQuery) (*attachment, error) {
			rows, err := p.ExportSchedule(ctx, callerOf(ctx), in.ID, in.Period)
			if err != nil {
				return nil, err
			}
			write, mediaType := sheet.CSV, sheet.CSVType+"; charset=utf-8"
			if in.Format == "xlsx" {
				write, mediaType = sheet.XLSX, sheet.XLSXType
			}
			file, err := write(rows)
			return &attachment{mediaType, "attachment; filename=schedule." + in.Format, file}, err
		})

	// Huma can't tell the two kinds of file from a Go type.
	paths, file := s.huma.OpenAPI().Paths, &huma.MediaType{Schema: &huma.Schema{Type: huma.TypeString, Format: "binary"}}
	files := map[string]*huma.MediaType{sheet.CSVType: file, sheet.XLSXType: file}
	paths[path+"/import"].Post.RequestBody.Content = files
	paths[path+"/export"].Get.Responses["200"].Content = files
}
