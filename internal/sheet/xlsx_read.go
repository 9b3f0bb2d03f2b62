package sheet

import (
	"bytes"
	"regexp"
	"strconv"
	"strings"

	"github.com/shopspring/decimal"
	"github.com/xuri/excelize/v2"

	"theke/domain/exact"
)

const (
	maxUnzippedSize = 200 << 20
	// A spreadsheet shows 15 digits. Beyond them lies binary noise such as 4.9000000000000004.
	significantDigits = 15
)

var (
	storedNumber = regexp.MustCompile(`^-?\d{1,20}(\.\d{1,30})?([eE][+-]?\d{1,2})?$`)
	shownPadded  = regexp.MustCompile(`^0\d+$`)
	shownAsDate  = regexp.MustCompile(`\d[-/:] ?\w|\d\.\d+\.|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec`)
)

func readXLSX(data []byte, isHeading func(string) bool) (rows []Row, err error) {
	// The library trusts indexes that a damaged workbook gets wrong.
	defer func() {
		if recover() != nil {
			rows, err = nil, errFormat
		}
	}()
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: maxUnzippedSize})
	if err != nil {
		return nil, errFormat
	}
	defer book.Close()

	best, bestScore := "", -1
	for _, name := range book.GetSheetList() {
		head, _ := storedRows(book, name, headRows)
		isVisible, _ := book.GetSheetVisible(name)
		if _, score := findHeader(head, isHeading); isVisible && score > bestScore {
			best, bestScore = name, score
		}
	}
	if rows, err = storedRows(book, best, excelize.TotalRows); err != nil {
		return nil, err
	}
	for _, row := range rows {
		for i, cell := range row.Cells {
			if !storedNumber.MatchString(cell) {
				continue
			}
			if row.Cells[i], err = numberAsTyped(book, best, i+1, row.Number, cell); err != nil {
				return nil, errFormat
			}
		}
	}
	return rows, nil
}

func storedRows(book *excelize.File, name string, limit int) ([]Row, error) {
	cursor, err := book.Rows(name)
	if err != nil {
		return nil, errFormat
	}
	defer cursor.Close()

	var rows []Row
	for number := 1; len(rows) < limit && number <= excelize.TotalRows && cursor.Next(); number++ {
		cells, err := cursor.Columns(excelize.Options{RawCellValue: true})
		if err != nil {
			return nil, errFormat
		}
		if rows, err = appendRow(rows, number, cells); err != nil {
			return nil, err
		}
	}
	if cursor.Error() != nil {
		return nil, errFormat
	}
	return rows, nil
}

// numberAsTyped writes a number cell in German notation, heeding the formats that change what it
// means: 0.1 shown as 10 %, 101 shown as 0101, and a day count shown as a date.
func numberAsTyped(book *excelize.File, name string, column, row int, stored string) (string, error) {
	address, err := excelize.CoordinatesToCellName(column, row)
	if err != nil {
		return "", err
	}
	kind, err := book.GetCellType(name, address)
	if err != nil || (kind != excelize.CellTypeNumber && kind != excelize.CellTypeUnset) {
		return stored, err
	}
	shown, err := book.GetCellValue(name, address)
	if err != nil {
		return "", err
	}
	binary, err := strconv.ParseFloat(stored, 64)
	if err != nil {
		return "", err
	}
	number, err := decimal.NewFromString(strconv.FormatFloat(binary, 'g', significantDigits, 64))

	switch {
	case strings.HasSuffix(shown, "%") && !showsOwnDigits(shown, number):
		return exact.German(number.Shift(2)) + " %", err
	case shownPadded.MatchString(shown), shownAsDate.MatchString(shown):
		return Tidy(shown), err
	}
	return exact.German(number), err
}

// showsOwnDigits tells 10 with a per cent sign as decoration from 0.1 formatted as a percentage.
func showsOwnDigits(shown string, number decimal.Decimal) bool {
	digits, err := exact.Parse(strings.TrimRight(shown, " %"))
	return err == nil && digits.Equal(number)
}
