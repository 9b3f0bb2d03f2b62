// Package pdf draws text and rules on A4 pages, in an embedded font. Lengths are millimetres from
// the top left corner, and font sizes are points.
package pdf

import (
	"bytes"
	"io"
	"time"

	"codeberg.org/go-pdf/fpdf"
)

// The size of a page.
const (
	PageWidth  = 210.0
	PageHeight = 297.0
)

// Shade is a grey, from 0 for black to 255 for white.
type Shade int

// The shades.
const (
	Black Shade = 0
	Muted Shade = 85
	Faint Shade = 200
)

// Box is a rectangle on a page.
type Box struct{ X, Y, Width, Height float64 }

// Inset is the box with less on every side.
func (b Box) Inset(x, y float64) Box {
	return Box{X: b.X + x, Y: b.Y + y, Width: b.Width - 2*x, Height: b.Height - 2*y}
}

// Document is a PDF being drawn. A failure waits until Write.
type Document struct{ file *fpdf.Fpdf }

// New starts a document without pages.
func New(title string, created time.Time) *Document {
	file := fpdf.New("P", "mm", "A4", "")
	file.SetTitle(title, true)
	file.SetLang("de")
	file.SetCreationDate(created)
	file.SetModificationDate(created)
	file.SetAutoPageBreak(false, 0)
	// Subsetting appends to slices of the font, so each document gets a copy.
	file.AddUTF8FontFromBytes(fontFamily, "", bytes.Clone(regularFont))
	file.AddUTF8FontFromBytes(fontFamily, "B", bytes.Clone(boldFont))
	return &Document{file: file}
}

// AddPage goes on to a new page.
func (d *Document) AddPage() { d.file.AddPage() }

// EachPage calls draw on every page so far, as for a footer that knows their number.
func (d *Document) EachPage(draw func(page, pages int)) {
	pages := d.file.PageCount()
	for page := 1; page <= pages; page++ {
		d.file.SetPage(page)
		draw(page, pages)
	}
}

// Rule draws a horizontal line.
func (d *Document) Rule(x, y, width float64, shade Shade) {
	d.setPen(shade)
	d.file.Line(x, y, x+width, y)
}

// Outline draws the edges of a box.
func (d *Document) Outline(box Box, shade Shade) {
	d.setPen(shade)
	d.file.Rect(box.X, box.Y, box.Width, box.Height, "D")
}

func (d *Document) setPen(shade Shade) {
	d.file.SetLineWidth(0.15)
	d.file.SetDrawColor(int(shade), int(shade), int(shade))
}

// Write finishes the document.
func (d *Document) Write(w io.Writer) error { return d.file.Output(w) }
