package sheet

import (
	"bytes"
	"encoding/csv"
	"strconv"

	"github.com/xuri/excelize/v2"
)

// The media types of the two kinds of file.
const (
	CSVType  = "text/csv"
	XLSXType = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
)

// Without a byte order mark Excel reads UTF-8 in the machine's own code page.
const byteOrderMark = "\ufeff"

// CSV writes rows of cells with commas and decimal points.
func CSV(rows [][]any) ([]byte, error) { return dialect{',', "."}.write(rows, false) }

func (d dialect) write(rows [][]any, crlf bool) ([]byte, error) {
	records := make([][]string, len(rows))
	for i, row := range rows {
		for _, value := range row {
			c := cellOf(value)
			if c.stored == nil {
				records[i] = append(records[i], d.text(c.text))
			} else {
				records[i] = append(records[i], d.number(c.text))
			}
		}
	}
	file := bytes.NewBufferString(byteOrderMark)
	w := csv.NewWriter(file)
	w.Comma, w.UseCRLF = d.separator, crlf
	err := w.WriteAll(records)
	return file.Bytes(), err
}

// XLSX writes the same rows as a workbook, whose numbers can be summed and whose first row stays in view.
func XLSX(rows [][]any) ([]byte, error) {
	book := excelize.NewFile()
	defer book.Close()
	out, err := book.NewStreamWriter(book.GetSheetName(0))
	if err != nil {
		return nil, err
	}
	if err := out.SetColWidth(1, len(rows[0]), 18); err != nil {
		return nil, err
	}
	if err := out.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}); err != nil {
		return nil, err
	}
	styles := map[string]int{"": 0}
	for i, row := range rows {
		cells := make([]any, len(row))
		for j, value := range row {
			c := cellOf(value)
			if _, known := styles[c.format]; !known {
				if styles[c.format], err = book.NewStyle(&excelize.Style{CustomNumFmt: &c.format}); err != nil {
					return nil, err
				}
			}
			if c.stored == nil {
				c.stored = c.text
			}
			if c.text != "" {
				cells[j] = excelize.Cell{Value: c.stored, StyleID: styles[c.format]}
			}
		}
		if err := out.SetRow("A"+strconv.Itoa(i+1), cells); err != nil {
			return nil, err
		}
	}
	if err := out.Flush(); err != nil {
		return nil, err
	}
	var file bytes.Buffer
	err = book.Write(&file)
	return file.Bytes(), err
}
