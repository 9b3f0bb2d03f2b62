package sheet

import (
	"errors"
	"io"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// Format is how a column's cells are stored and shown. Its values are Excel's built-in formats.
type Format int

// The formats.
const (
	Number Format = 0
	Money  Format = 4
	Text   Format = 49
)

// Layout is the look of one column.
type Layout struct {
	Format Format
	// Width is in characters.
	Width float64
}

// Sheet is one table of a workbook. Its first row holds the headings and stays in view. Numbers come
// with a decimal comma or point, and without separators between thousands.
type Sheet struct {
	Title   string
	Layouts []Layout
	Rows    [][]string
	// HasTotal sets the last row in bold.
	HasTotal bool
}

// WriteXLSX writes a workbook with one sheet.
func WriteXLSX(w io.Writer, title string, layouts []Layout, rows [][]string) error {
	return WriteWorkbook(w, Sheet{Title: title, Layouts: layouts, Rows: rows})
}

// WriteWorkbook writes a workbook with one or more sheets.
func WriteWorkbook(w io.Writer, sheets ...Sheet) error {
	book := excelize.NewFile()
	defer book.Close()
	if err := book.SetSheetName(book.GetSheetName(0), sheets[0].Title); err != nil {
		return err
	}
	for _, sheet := range sheets {
		if err := sheet.addTo(book); err != nil {
			return err
		}
	}
	return book.Write(w)
}

func (s Sheet) addTo(book *excelize.File) error {
	if _, err := book.NewSheet(s.Title); err != nil {
		return err
	}
	stream, err := book.NewStreamWriter(s.Title)
	if err != nil {
		return err
	}

	plain, bold := make([]int, len(s.Layouts)), make([]int, len(s.Layouts))
	for i, layout := range s.Layouts {
		var plainErr, boldErr error
		plain[i], plainErr = book.NewStyle(&excelize.Style{NumFmt: int(layout.Format)})
		bold[i], boldErr = book.NewStyle(&excelize.Style{NumFmt: int(layout.Format), Font: &excelize.Font{Bold: true}})
		err = errors.Join(err, plainErr, boldErr)
		err = errors.Join(err, stream.SetColWidth(i+1, i+1, layout.Width), stream.SetColStyle(i+1, i+1, plain[i]))
	}
	frozen := &excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}
	if err := errors.Join(err, stream.SetPanes(frozen)); err != nil {
		return err
	}

	for index, row := range s.Rows {
		styles := plain
		if index == 0 || s.HasTotal && index == len(s.Rows)-1 {
			styles = bold
		}
		cells := make([]any, len(row))
		for i, cell := range row {
			cells[i] = excelize.Cell{StyleID: styles[i], Value: cell}
			if index > 0 {
				cells[i] = excelize.Cell{StyleID: styles[i], Value: cellValue(cell, s.Layouts[i].Format)}
			}
		}
		if err := stream.SetRow("A"+strconv.Itoa(index+1), cells); err != nil {
			return err
		}
	}
	return stream.Flush()
}

func cellValue(cell string, format Format) any {
	// The format has only binary numbers. They keep 15 digits, which reading rounds back to.
	number, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
	switch {
	case cell == "":
		return nil
	case format != Text && err == nil && len(cell) <= significantDigits:
		return number
	case strings.HasPrefix(cell, "'"):
		// A text cell never runs as a formula, but reading would take its own apostrophe for a guard.
		return guard(cell)
	}
	return cell
}
