package sheet

import "regexp"

// Table is a report as a spreadsheet shows it.
type Table struct {
	// Name says in words what the file holds.
	Name   string
	Header []string
	Rows   [][]any
}

// Add appends a row of strings, integers, times, and cells such as Money and Day.
func (t *Table) Add(cells ...any) { t.Rows = append(t.Rows, cells) }

// Download is the part of a report's query string that asks for a file.
type Download struct {
	Format string `query:"format" enum:"json,csv,xlsx" default:"json"`
	Locale string `query:"locale" maxLength:"35" example:"de" doc:"For CSV: the regional settings of the Excel that opens it. de or fr gives semicolons and decimal commas."`
}

// WantsFile is false when the report is asked for as JSON.
func (d Download) WantsFile() bool { return d.Format == "csv" || d.Format == "xlsx" }

// File is a table's bytes, ready to be sent.
type File struct {
	Name, MediaType string
	Bytes           []byte
}

var notInFileName = regexp.MustCompile(`[^\pL\pM\pN]+`)

// File writes a table in the format that was asked for.
func (d Download) File(t Table) (File, error) {
	spelling, err := dialectOf(d.Locale)
	if err != nil {
		return File{}, err
	}
	header := make([]any, len(t.Header))
	for i, name := range t.Header {
		header[i] = name
	}
	rows := append([][]any{header}, t.Rows...)
	file := File{Name: notInFileName.ReplaceAllString(t.Name, "-") + "." + d.Format}
	if d.Format == "xlsx" {
		file.MediaType = XLSXType
		file.Bytes, err = XLSX(rows)
	} else {
		file.MediaType = CSVType + "; charset=utf-8"
		file.Bytes, err = spelling.write(rows, true)
	}
	return file, err
}
