package report

import (
	"fmt"
	"io"
	"slices"

	"theke/domain/money"
	"theke/internal/pdf"
)

const (
	margin      = 16.0
	textWidth   = pdf.PageWidth - 2*margin
	lastY       = pdf.PageHeight - margin - 6
	amountWidth = 22.5
	cellGap     = 2.0
	cellPadding = 1.3
)

var (
	titleStyle   = pdf.Style{Size: 18, IsBold: true}
	sectionStyle = pdf.Style{Size: 11, IsBold: true}
	headingStyle = pdf.Style{Size: 7.5, Shade: pdf.Muted}
	bodyStyle    = pdf.Style{Size: 8.5}
	totalStyle   = pdf.Style{Size: 8.5, IsBold: true}
	mutedStyle   = pdf.Style{Size: 8.5, Shade: pdf.Muted}
)

// writer fills pages from the top down.
type writer struct {
	*pdf.Document

	y float64
}

// WritePDF writes the report for print.
func (r *Report) WritePDF(w io.Writer) error {
	page := &writer{Document: pdf.New(r.title(), r.created)}
	page.newPage()
	page.paragraph(r.title(), titleStyle, 4)
	page.facts(r.facts())
	page.y += 2
	page.paragraph(basis, headingStyle, 0)

	for _, t := range r.tables(salesGross, refundsGross, revenueGross, revenueNet, revenueTax) {
		page.table(t, len(t.rows[0].labels))
	}
	if len(r.Tips) > 0 {
		page.table(r.tipTable(), 2)
	}
	if len(r.Discounts) > 0 {
		page.table(r.discountTable(), 1)
	}
	if len(r.Donations) > 0 {
		page.table(r.donationTable(), 1)
	}

	page.EachPage(func(number, pages int) {
		footer, style := pdf.Box{X: margin, Y: pdf.PageHeight - margin, Width: textWidth}, headingStyle
		page.Text(fmt.Sprintf("%s · %s bis %s", r.title(), r.From.German(), r.To.German()), style, footer)
		style.IsRightAligned = true
		page.Text(fmt.Sprintf("Seite %d von %d", number, pages), style, footer)
	})
	return page.Write(w)
}

func (w *writer) newPage() {
	w.AddPage()
	w.y = margin
}

func (w *writer) paragraph(text string, style pdf.Style, spaceAfter float64) {
	w.y += w.Text(text, style, pdf.Box{X: margin, Y: w.y, Width: textWidth}) + spaceAfter
}

func (w *writer) facts(facts [][]string) {
	const nameWidth = 50
	for _, fact := range facts {
		name := w.Text(fact[0], mutedStyle, pdf.Box{X: margin, Y: w.y, Width: nameWidth})
		value := w.Text(fact[1], bodyStyle, pdf.Box{X: margin + nameWidth, Y: w.y, Width: textWidth - nameWidth})
		w.y += max(name, value) + 0.6
	}
}

// table draws so many columns of text and the rest as numbers. A new page repeats the headings.
func (w *writer) table(t table, textColumns int) {
	const spaceBefore, roomToStart = 8, 34
	if w.y += spaceBefore; w.y+roomToStart > lastY {
		w.newPage()
	}
	w.paragraph(t.title, sectionStyle, 0.5)

	widths := columnWidths(textColumns, len(t.headings)-textColumns)
	headings := w.layOut(t.headings, headingStyle, widths, textColumns)
	w.row(headings, widths, pdf.Black)
	for i, row := range t.rows {
		style, rule := bodyStyle, pdf.Faint
		if i == len(t.rows)-1 {
			style = totalStyle
		}
		if i >= len(t.rows)-2 {
			rule = pdf.Black
		}
		cells := w.layOut(row.cells(money.Cents.German), style, widths, textColumns)
		if w.y+rowHeight(cells) > lastY {
			w.newPage()
			w.row(headings, widths, pdf.Black)
		}
		w.row(cells, widths, rule)
	}
}

// columnWidths gives the text what the numbers leave. Of three text columns, the last is a tax rate.
func columnWidths(textColumns, numberColumns int) []float64 {
	rest := textWidth - float64(numberColumns)*amountWidth
	text := slices.Repeat([]float64{rest / float64(textColumns)}, textColumns)
	if textColumns == 3 {
		text = []float64{0.43 * rest, 0.43 * rest, 0.14 * rest}
	}
	return append(text, slices.Repeat([]float64{amountWidth}, numberColumns)...)
}

func (w *writer) layOut(texts []string, style pdf.Style, widths []float64, textColumns int) []pdf.Paragraph {
	cells := make([]pdf.Paragraph, len(texts))
	for i, text := range texts {
		// A long amount gets smaller rather than being broken.
		style.IsRightAligned = i >= textColumns
		cells[i] = w.Fit(text, style, 6, pdf.Box{Width: widths[i] - cellGap, Height: 40})
	}
	return cells
}

func rowHeight(cells []pdf.Paragraph) (height float64) {
	for _, cell := range cells {
		height = max(height, cell.Height())
	}
	return height + 2*cellPadding
}

func (w *writer) row(cells []pdf.Paragraph, widths []float64, rule pdf.Shade) {
	x := margin
	for i, cell := range cells {
		w.Draw(cell, pdf.Box{X: x, Y: w.y + cellPadding, Width: widths[i]})
		x += widths[i]
	}
	w.y += rowHeight(cells)
	w.Rule(margin, w.y, textWidth, rule)
}
