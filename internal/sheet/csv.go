package sheet

import (
	"encoding/csv"
	"errors"
	"io"
	"strings"

	"theke/domain/fault"
)

const separators = ";,\t|"

func readCSV(data []byte, isHeading func(string) bool) ([]Row, error) {
	content, err := decode(data)
	if err != nil {
		return nil, err
	}
	content = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(content)

	best, bestScore := ';', 0
	for _, separator := range separators {
		// A wrong separator may well fail; the rows up to there are enough to judge it by.
		head, _ := split(content, separator, headRows)
		if _, score := findHeader(head, isHeading); score > bestScore {
			best, bestScore = separator, score
		}
	}
	return split(content, best, len(content))
}

// split reads up to limit rows. With an error it returns those before the faulty one.
func split(content string, separator rune, limit int) ([]Row, error) {
	reader := newReader(content, separator)
	var rows []Row
	// A cell with line breaks is still one row to a spreadsheet.
	breaksInCells := 0
	for len(rows) < limit {
		start := reader.InputOffset()
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		}

		var line int
		if failure, isFaulty := errors.AsType[*csv.ParseError](err); isFaulty {
			line = failure.StartLine
			if cells, err = readLeniently(content[start:reader.InputOffset()], separator, failure); err != nil {
				return rows, fault.Invalidf("Zeile %d: Ein Anführungszeichen wird nicht richtig geschlossen.", line-breaksInCells)
			}
		} else {
			line, _ = reader.FieldPos(0)
		}

		number := line - breaksInCells
		for _, cell := range cells {
			breaksInCells += strings.Count(cell, "\n")
		}
		if rows, err = appendRow(rows, number, cells); err != nil {
			return rows, err
		}
	}
	return rows, nil
}

// readLeniently accepts a quotation mark inside a cell, as in 12" Pizza. One that opens a cell and
// never closes stays an error, because it would swallow the cells and rows after it.
func readLeniently(record string, separator rune, failure *csv.ParseError) ([]string, error) {
	if !errors.Is(failure, csv.ErrBareQuote) {
		return nil, failure
	}
	// A cell that is still open at the record's end runs on into this row.
	const nextRow = "\n-"
	reader := newReader(record+nextRow, separator)
	reader.LazyQuotes = true
	cells, err := reader.Read()
	if reader.InputOffset() == int64(len(record+nextRow)) {
		return nil, failure
	}
	return cells, err
}

func newReader(content string, separator rune) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(content))
	reader.Comma, reader.FieldsPerRecord = separator, -1
	reader.TrimLeadingSpace = separator != '\t'
	return reader
}

// WriteCSV writes UTF-8 with semicolons.
func WriteCSV(w io.Writer, rows [][]string) error {
	writer := csv.NewWriter(w)
	writer.Comma = ';'
	for _, row := range rows {
		guarded := make([]string, len(row))
		for i, cell := range row {
			guarded[i] = guard(cell)
		}
		if err := writer.Write(guarded); err != nil {
			return err
		}
	}
	writer.Flush()
	return writer.Error()
}

// WriteExcelCSV begins with the mark without which Excel garbles umlauts.
func WriteExcelCSV(w io.Writer, rows [][]string) error {
	if _, err := io.WriteString(w, byteOrderMark); err != nil {
		return err
	}
	return WriteCSV(w, rows)
}
