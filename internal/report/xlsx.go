package report

import (
	"io"
	"slices"

	"theke/domain/money"
	"theke/internal/sheet"
)

// WriteXLSX writes a workbook with a sheet for each table.
func (r *Report) WriteXLSX(w io.Writer) error {
	sheets := []sheet.Sheet{{
		Title:   "Übersicht",
		Layouts: []sheet.Layout{{Format: sheet.Text, Width: 32}, {Format: sheet.Text, Width: 60}},
		Rows:    slices.Concat([][]string{{r.title()}}, r.facts(), [][]string{{}, {basis}}),
	}}
	figures := []figure{
		salesGross, salesNet, salesTax, refundsGross, refundsNet, refundsTax, revenueGross, revenueNet, revenueTax,
	}
	for _, t := range r.tables(figures...) {
		sheets = append(sheets, t.sheet())
	}
	if len(r.Tips) > 0 {
		sheets = append(sheets, r.tipTable().sheet())
	}
	if len(r.Discounts) > 0 {
		sheets = append(sheets, r.discountTable().countingSheet())
	}
	return sheet.WriteWorkbook(w, append(sheets, r.donationTable().countingSheet())...)
}

// countingSheet is the sheet of a table whose second column counts orders.
func (t table) countingSheet() sheet.Sheet {
	s := t.sheet()
	s.Layouts[1] = sheet.Layout{Format: sheet.Number, Width: 14}
	return s
}

func (t table) sheet() sheet.Sheet {
	s := sheet.Sheet{Title: t.title, Rows: [][]string{t.headings}, HasTotal: true}
	s.Layouts = slices.Concat(
		slices.Repeat([]sheet.Layout{{Format: sheet.Text, Width: 26}}, len(t.rows[0].labels)),
		slices.Repeat([]sheet.Layout{{Format: sheet.Money, Width: 19}}, len(t.rows[0].amounts)),
	)
	for _, row := range t.rows {
		s.Rows = append(s.Rows, row.cells(money.Cents.String))
	}
	return s
}
