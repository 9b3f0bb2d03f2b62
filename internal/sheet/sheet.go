// Package sheet reads tables as spreadsheet programs save them, in CSV or XLSX, and writes tables
// that those programs open correctly. It knows nothing of what the columns mean.
package sheet

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"theke/domain/fault"
	"theke/domain/text"
)

const (
	// MaxSize is the most bytes that a file may have.
	MaxSize = 20 << 20
	// MaxRows is the most rows below the headings.
	MaxRows = 20_000

	maxColumns = 200
	// headRows is how far down a title can push the headings.
	headRows = 50
)

var (
	// ErrTooLarge refuses a file of more than MaxSize.
	ErrTooLarge = fault.New(fault.TooLarge, "Die Datei ist zu groß. Erlaubt sind höchstens %d MB.", MaxSize>>20)
	// ErrTooManyRows refuses a table of more than MaxRows.
	ErrTooManyRows = fault.New(fault.TooLarge, "Die Datei hat zu viele Zeilen. Erlaubt sind höchstens 20.000.")

	errTooManyColumns = fault.New(fault.TooLarge, "Die Datei hat zu viele Spalten. Erlaubt sind höchstens %d.", maxColumns)
	errEmpty          = fault.Invalidf("Die Datei ist leer.")
	errFormat         = fault.Invalidf("Die Datei lässt sich nicht als Tabelle lesen. " +
		"Bitte speichern Sie sie ohne Kennwort als CSV oder Excel-Arbeitsmappe (.xlsx).")
)

// Row is a row that is not empty. It ends at its last filled cell.
type Row struct {
	// Number is what a spreadsheet program shows beside it.
	Number int
	Cells  []string
}

// Cell is empty past the row's end.
func (r Row) Cell(column int) string {
	if column < len(r.Cells) {
		return r.Cells[column]
	}
	return ""
}

// Filled counts the cells that hold something.
func (r Row) Filled() int {
	return len(slices.DeleteFunc(slices.Clone(r.Cells), func(cell string) bool { return cell == "" }))
}

// Table is the rows of a file.
type Table struct {
	Rows []Row
	// Header is the row that looks most like headings.
	Header Row
}

// Read reads a file, whose content tells its format. Known headings decide which separator, which
// worksheet and which row of it is meant.
func Read(data []byte, isHeading func(cell string) bool) (Table, error) {
	read := readCSV
	switch {
	case len(data) > MaxSize:
		return Table{}, ErrTooLarge
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		read = readXLSX
	}
	rows, err := read(data, isHeading)
	if err != nil {
		return Table{}, err
	}
	if len(rows) == 0 {
		return Table{}, errEmpty
	}
	header, _ := findHeader(rows, isHeading)
	return Table{Rows: rows, Header: header}, nil
}

// findHeader goes by known headings, and among equals by the number of filled cells.
func findHeader(rows []Row, isHeading func(string) bool) (header Row, bestScore int) {
	for _, row := range rows[:min(len(rows), headRows)] {
		score := row.Filled()
		if score > 1 {
			for _, cell := range row.Cells {
				if isHeading(cell) {
					score += maxColumns
				}
			}
		}
		if score > bestScore {
			header, bestScore = row, score
		}
	}
	return header, bestScore
}

// appendRow tidies a row's cells and keeps the row unless it is empty.
func appendRow(rows []Row, number int, cells []string) ([]Row, error) {
	width := 0
	for i, cell := range cells {
		if cells[i] = Tidy(unguard(cell)); cells[i] != "" {
			width = i + 1
		}
	}
	switch {
	case width == 0:
		return rows, nil
	case width > maxColumns:
		return rows, errTooManyColumns
	case len(rows) >= MaxRows+headRows:
		return rows, ErrTooManyRows
	}
	return append(rows, Row{Number: number, Cells: slices.Clone(cells[:width])}), nil
}

var invisible = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u200b", "", "\ufeff", "")

// Tidy is what becomes of a text on its way through a file.
func Tidy(cell string) string {
	return strings.TrimSpace(norm.NFC.String(invisible.Replace(text.Storable(cell))))
}

// An apostrophe keeps spreadsheet programs from running a text as a formula. A text that already
// looks guarded gets another, so that reading always takes off exactly what writing put on.
var formulaStart = regexp.MustCompile(`^'*[=+\-@\t\r]`)

func guard(cell string) string {
	if formulaStart.MatchString(cell) {
		return "'" + cell
	}
	return cell
}

func unguard(cell string) string {
	if rest, isGuarded := strings.CutPrefix(cell, "'"); isGuarded && formulaStart.MatchString(rest) {
		return rest
	}
	return cell
}
