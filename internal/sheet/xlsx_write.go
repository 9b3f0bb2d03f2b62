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

// WriteXLSX writes a workbook with one sheet, whose first row holds the headings and stays in view.
// Numbers come in German notation.
func WriteXLSX(w io.Writer, title string, layouts []Layout, rows [][]string) error {
	book := excelize.NewFile()
	defer book.Close()
	if err := book.SetSheetName(book.GetSheetName(0), title); err != nil {
		return err
	}
	stream, err := book.NewStreamWriter(title)
	if err != nil {
		return err
	}

	bold, err := book.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}})
	styles := make([]int, len(layouts))
	for i, layout := range layouts {
		style, styleErr := book.NewStyle(&excelize.Style{NumFmt: int(layout.Format)})
		styles[i] = style
		err = errors.Join(err, styleErr, stream.SetColWidth(i+1, i+1, layout.Width), stream.SetColStyle(i+1, i+1, style))
	}
	frozen := &excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}
	if err := errors.Join(err, stream.SetPanes(frozen)); err != nil {
		return err
	}

	for index, row := range rows {
		cells := make([]any, len(row))
		for i, cell := range row {
			cells[i] = excelize.Cell{StyleID: styles[i], Value: cellValue(cell, layouts[i].Format)}
			if index == 0 {
				cells[i] = excelize.Cell{StyleID: bold, Value: cell}
			}
		}
		if err := stream.SetRow("A"+strconv.Itoa(index+1), cells); err != nil {
			return err
		}
	}
	if err := stream.Flush(); err != nil {
		return err
	}
	return book.Write(w)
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
