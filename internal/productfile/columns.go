package productfile

import (
	"regexp"
	"slices"

	"theke/domain/fault"
	"theke/internal/sheet"
)

const absent = -1

// file is a table whose columns are matched to fields.
type file struct {
	header sheet.Row
	rows   []sheet.Row
	width  int
	// columnOf holds each field's column, or absent.
	columnOf []int
}

func (f *file) has(field int) bool { return f.columnOf[field] != absent }

func (f *file) cell(row sheet.Row, field int) string {
	if !f.has(field) {
		return ""
	}
	return row.Cell(f.columnOf[field])
}

func readFile(data []byte, options Options) (*file, error) {
	table, err := sheet.Read(data, isHeading)
	if err != nil {
		return nil, err
	}
	f := &file{header: table.Header}
	if options.HeaderRow != nil {
		f.header = sheet.Row{Number: *options.HeaderRow}
	}
	for _, row := range table.Rows {
		switch {
		case row.Number == f.header.Number:
			f.header = row
		case row.Number < f.header.Number, slices.Equal(row.Cells, f.header.Cells):
			// A title above the headings, or the headings once more at the top of a page.
			continue
		default:
			f.rows = append(f.rows, row)
		}
		f.width = max(f.width, len(row.Cells))
	}
	if len(f.rows) > sheet.MaxRows {
		return nil, sheet.ErrTooManyRows
	}

	if options.Columns == nil {
		f.columnOf = guessColumns(f.header.Cells)
		return f, nil
	}
	f.columnOf, err = chosenColumns(options.Columns)
	return f, err
}

var unitSuffix = regexp.MustCompile(`(in)?(euro?|chf|prozent)$|in$`)

type spelling struct{ field, rank int }

var spellings = func() map[string]spelling {
	index := map[string]spelling{}
	for i, f := range fields {
		for rank, key := range append([]string{keyOf(f.heading)}, f.synonyms...) {
			index[key] = spelling{i, rank}
		}
	}
	return index
}()

// spellingOf knows a heading with a unit too, as in "Preis in EUR" or "MwSt in %".
func spellingOf(heading string) (spelling, bool) {
	key := keyOf(heading)
	if found, isKnown := spellings[key]; isKnown {
		return found, true
	}
	found, isKnown := spellings[unitSuffix.ReplaceAllString(key, "")]
	return found, isKnown
}

func isHeading(cell string) bool {
	_, isKnown := spellingOf(cell)
	return isKnown
}

// guessColumns gives each field the column with its best heading: "Artikelnummer" before "Nr.".
func guessColumns(headings []string) []int {
	columnOf, ranks := slices.Repeat([]int{absent}, len(fields)), make([]int, len(fields))
	for column, heading := range headings {
		found, isKnown := spellingOf(heading)
		if isKnown && (columnOf[found.field] == absent || found.rank < ranks[found.field]) {
			columnOf[found.field], ranks[found.field] = column, found.rank
		}
	}
	return columnOf
}

func chosenColumns(chosen []string) ([]int, error) {
	columnOf := slices.Repeat([]int{absent}, len(fields))
	for column, heading := range chosen {
		found, isKnown := spellingOf(heading)
		switch {
		case heading == "":
		case !isKnown:
			return nil, fault.Invalidf("Das Feld „%.40s“ gibt es nicht.", heading).At("columns")
		case columnOf[found.field] != absent:
			return nil, fault.Invalidf("„%s“ ist mehreren Spalten zugeordnet.", heading).At("columns")
		default:
			columnOf[found.field] = column
		}
	}
	return columnOf, nil
}

func (f *file) columns() []*Column {
	columns := make([]*Column, f.width)
	for i := range columns {
		columns[i] = &Column{Heading: f.header.Cell(i)}
		if field := slices.Index(f.columnOf, i); field >= 0 {
			columns[i].Field = fields[field].heading
		}
		if row := slices.IndexFunc(f.rows, func(row sheet.Row) bool { return row.Cell(i) != "" }); row >= 0 {
			columns[i].Example = f.rows[row].Cell(i)
		}
	}
	return columns
}

func (f *file) readsColumn(column int) bool { return slices.Contains(f.columnOf, column) }
