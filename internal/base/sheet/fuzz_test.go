package sheet

import (
	"archive/zip"
	"bytes"
	"io"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/base/tidy"
)

// FuzzRead checks that any file is refused with a cause, or gives the rows that Row describes.
func FuzzRead(f *testing.F) {
	f.Add([]byte("date,time,movie\r\n2027-03-28,19:30,\"Paris, Texas\"\r\n"))
	f.Add([]byte("sep=;\n\n Film ;Preis\n\"two\nlines\";12,50\n;;\n\"\"\"M\"\"\";\n"))
	f.Add([]byte("\xff\xfea\x00\t\x00b\x00\r\x00c\x00"))
	book, err := XLSX([][]any{{"movie", "price"}, {"Amélie", Money{1250, "EUR"}}})
	require.NoError(f, err)
	f.Add(book)
	f.Fuzz(requireReadOrRefused)
}

// FuzzReadWorksheet changes the XML inside a workbook, where the archive's checksums keep FuzzRead from getting.
func FuzzReadWorksheet(f *testing.F) {
	f.Add(`<row r="1"><c r="A1" t="s"><v>0</v></c><c r="C1"><v>46461.5</v></c></row><row r="4"><c t="b"><v>1</v></c></row>`, `<si><t>Film</t></si>`)
	f.Add(`<row><c t="inlineStr" s="1"><is><t> a_x000D_b </t></is></c><c t="str"><f>A1</f><v>x</v></c><c t="s"><v>1</v></c></row>`,
		`<si><t/></si><si><r><t>电</t></r><r><t>影</t></r></si>`)
	f.Add(`<row r="9"><c r="B9" t="s"><v>-1</v></c></row><row r="2"><c r="XFD2" t="d"><v>2027-03-28</v></c></row>`, `<si><t>x</t></si>`)
	book, err := XLSX([][]any{{"x"}})
	require.NoError(f, err)
	frame, err := zip.NewReader(bytes.NewReader(book), int64(len(book)))
	require.NoError(f, err)

	f.Fuzz(func(t *testing.T, rows, texts string) {
		parts := map[string]string{
			"xl/worksheets/sheet1.xml": "<worksheet><sheetData>" + rows + "</sheetData></worksheet>",
			"xl/sharedStrings.xml":     "<sst>" + texts + "</sst>",
		}
		var file bytes.Buffer
		archive := zip.NewWriter(&file)
		for _, part := range frame.File {
			if _, replaced := parts[part.Name]; !replaced {
				require.NoError(t, archive.Copy(part))
			}
		}
		for name, content := range parts {
			part, err := archive.CreateHeader(&zip.FileHeader{Name: name})
			require.NoError(t, err)
			_, err = io.WriteString(part, content)
			require.NoError(t, err)
		}
		require.NoError(t, archive.Close())
		requireReadOrRefused(t, file.Bytes())
	})
}

func requireReadOrRefused(t *testing.T, file []byte) {
	s, err := Read(file)
	if err != nil {
		require.Contains(t, []string{"file_too_large", "unreadable_file"}, problem.Code(err), err)
		return
	}
	last := 0
	for _, row := range s.Rows {
		require.Greater(t, row.Number, last)
		require.LessOrEqual(t, row.Number, MaxRows)
		require.LessOrEqual(t, len(row.Cells), MaxColumns)
		require.NotEmpty(t, row.Cell(len(row.Cells)-1))
		for _, cell := range row.Cells {
			require.True(t, utf8.ValidString(cell))
			require.Equal(t, tidy.Line(cell), cell)
		}
		last = row.Number
	}
}
