package productfile

import (
	"context"
	"io"

	"theke/ent"
	"theke/ent/product"
	"theke/internal/sheet"
)

// Export is products as cells, below a row of headings.
type Export [][]string

// Export lists the matching products, oldest first.
func (s *Service) Export(ctx context.Context, filter *ent.ProductFilter) (Export, error) {
	if err := Authorize(ctx); err != nil {
		return nil, err
	}
	items, err := s.items(ctx, filter)
	rows := Export{headings()}
	for _, it := range items {
		rows = append(rows, it.cells())
	}
	return rows, err
}

func (s *Service) items(ctx context.Context, filter *ent.ProductFilter) ([]*item, error) {
	products, err := s.db.Product.Query().Matching(filter).WithCategory().Order(product.ByID()).All(ctx)
	items := make([]*item, len(products))
	for i, p := range products {
		items[i] = itemOf(p)
	}
	return items, err
}

// WriteCSV writes the export for programs.
func (e Export) WriteCSV(w io.Writer) error { return sheet.WriteCSV(w, e) }

// WriteExcelCSV writes the export for a double click.
func (e Export) WriteExcelCSV(w io.Writer) error { return sheet.WriteExcelCSV(w, e) }

// WriteXLSX writes the export as a workbook.
func (e Export) WriteXLSX(w io.Writer) error {
	layouts := make([]sheet.Layout, len(fields))
	for i, f := range fields {
		layouts[i] = f.layout
	}
	return sheet.WriteXLSX(w, "Produkte", layouts, e)
}
