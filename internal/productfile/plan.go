package productfile

import (
	"context"
	"fmt"
	"strings"

	"theke/domain/fault"
	"theke/domain/text"
	"theke/ent/category"
	"theke/internal/sheet"
)

// A row with a single cell is a remark only where products have clearly more.
const fewestColumnsForRemarks = 3

// plan is everything that an import would do. Making it writes nothing.
type plan struct {
	file     *file
	lines    []*line
	skipped  []int
	problems []*Problem
	// categories holds every category by its folded name, newCategories those still to be created.
	categories    map[string]*categoryRef
	newCategories []*categoryRef
}

type categoryRef struct {
	id   int
	name string
}

func (s *Service) plan(ctx context.Context, f *file, options Options) (*plan, error) {
	p := &plan{file: f, categories: map[string]*categoryRef{}}
	switch {
	case !f.has(uidField) && !f.has(nameField):
		p.failColumn(nameField)
		return p, nil
	case len(f.rows) == 0:
		return p, nil
	}
	stored, err := s.items(ctx, nil)
	if err != nil {
		return nil, err
	}
	categories, err := s.db.Category.Query().Order(category.ByID()).All(ctx)
	if err != nil {
		return nil, err
	}
	for _, c := range categories {
		if key := text.Fold(c.Name); p.categories[key] == nil {
			p.categories[key] = &categoryRef{id: c.ID, name: c.Name}
		}
	}

	p.collectLines()
	match(f, p.lines, stored)
	p.readLines(options)
	return p, nil
}

func (p *plan) collectLines() {
	headings := len(p.file.header.Cells)
	for _, row := range p.file.rows {
		if p.file.isRemark(row) {
			p.skipped = append(p.skipped, row.Number)
			continue
		}
		l := &line{Row: row}
		if headings > 0 && len(row.Cells) > headings && !p.file.readsColumn(len(row.Cells)-1) {
			l.fail(absent, fault.Invalidf("Die Zeile hat mehr Spalten als die Überschrift („%.40s“). "+
				"Steht ein Trennzeichen in einem Text oder einer Zahl?", row.Cells[len(row.Cells)-1]))
		}
		p.lines = append(p.lines, l)
	}
}

// isRemark tells a subheading or footnote from a product, and from a row with the wrong separator.
func (f *file) isRemark(row sheet.Row) bool {
	last := row.Cells[len(row.Cells)-1]
	separators := strings.Count(last, ";") + strings.Count(last, ",") + strings.Count(last, "\t")
	columns := f.header.Filled()
	return row.Filled() == 1 && columns >= fewestColumnsForRemarks && separators < columns-1
}

func (p *plan) readLines(options Options) {
	hasNewProduct := false
	for _, l := range p.lines {
		if len(l.problems) > 0 {
			continue
		}
		l.read(p.file)
		if l.before == nil {
			hasNewProduct = true
			l.complete(p.file, options.DefaultTax)
		}
		if len(l.problems) == 0 && (l.before == nil || len(l.changed) > 0) {
			l.checkUnits()
			p.resolveCategory(l)
		}
	}

	for _, field := range []int{nameField, priceField, taxField} {
		if hasNewProduct && !p.file.has(field) && (field != taxField || options.DefaultTax == nil) {
			p.failColumn(field)
		}
	}
	for _, l := range p.lines {
		p.problems = append(p.problems, l.problems...)
	}
}

// resolveCategory points the product at a category of that name, whose id may be filled in later.
// A product that stays in its category keeps it, even if another has the same name.
func (p *plan) resolveCategory(l *line) {
	if l.before != nil && l.before.category == l.after.category {
		return
	}
	l.after.CategoryID = nil
	key := text.Fold(l.after.category)
	if key == "" {
		return
	}
	if p.categories[key] == nil {
		p.categories[key] = &categoryRef{name: l.after.category}
		p.newCategories = append(p.newCategories, p.categories[key])
	}
	l.after.category, l.after.CategoryID = p.categories[key].name, &p.categories[key].id
}

func (p *plan) failColumn(field int) {
	heading := fields[field].heading
	p.problems = append(p.problems, &Problem{Field: heading, Message: fmt.Sprintf("Die Spalte „%s“ fehlt.", heading)})
}
