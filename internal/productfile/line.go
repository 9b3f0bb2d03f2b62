package productfile

import (
	"slices"

	"github.com/shopspring/decimal"

	"theke/domain/fault"
	"theke/domain/goods"
	"theke/domain/text"
	"theke/domain/units"
	"theke/internal/records"
	"theke/internal/sheet"
)

// line is a row of the file, and what it does to a product.
type line struct {
	sheet.Row

	// before is nil for a new product.
	before, after *item
	// changed lists the fields in which the two differ.
	changed  []int
	problems []*Problem
}

func (l *line) fail(field int, err error) {
	problem := &Problem{Row: l.Number, Message: err.Error()}
	if field != absent {
		problem.Field = fields[field].heading
	}
	l.problems = append(l.problems, problem)
}

// read lays the row's cells over the stored product.
func (l *line) read(f *file) {
	l.after = &item{}
	l.after.Unit, l.after.IsEnabled, l.after.CalculationModel = units.Piece, true, goods.Fixed
	if l.before != nil {
		*l.after = *l.before
	}
	for i, field := range fields {
		cell := f.cell(l.Row, i)
		if !f.has(i) || (cell == "" && field.keepsValue) || (l.before != nil && l.alreadyHolds(i, cell)) {
			continue
		}
		if err := field.parse(l.after, cell); err != nil {
			l.fail(i, err)
		} else if l.before != nil && field.format(l.before) != field.format(l.after) {
			l.changed = append(l.changed, i)
		}
	}
}

func (l *line) alreadyHolds(field int, cell string) bool {
	stored := sheet.Tidy(fields[field].format(l.before))
	switch field {
	case uidField:
		// A product that was found by its name keeps its article number.
		return stored != "" || cell == ""
	case categoryField:
		return text.Fold(stored) == text.Fold(cell)
	}
	return stored == cell
}

// complete makes sure that a new product has what it needs.
func (l *line) complete(f *file, defaultTax *decimal.Decimal) {
	for _, field := range []int{nameField, priceField, taxField} {
		switch {
		case f.cell(l.Row, field) != "":
		case field == taxField && defaultTax != nil:
			l.after.Tax = *defaultTax
		case f.has(field):
			l.fail(field, fault.New(fault.Required, "Ein neues Produkt braucht diese Angabe."))
		}
	}
}

// checkUnits applies the rules that tie the file's fields to each other and to stored ones.
func (l *line) checkUnits() {
	failures, _ := fault.From(records.CheckUnits(&l.after.Product))
	if len(failures) == 0 {
		return
	}
	message := failures[0].Message
	inFile := []string{"minimumQuantity", "maximumQuantity", "quantityStepSize", "netContent", "netContentUnit"}
	if !slices.Contains(inFile, failures[0].Field) {
		message = "Die Einheit passt nicht zu den weiteren Einheiten des Produkts. " + message
	}
	l.fail(absent, fault.Invalidf("%s", message))
}
