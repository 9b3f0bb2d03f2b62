package labels

import (
	"strings"

	"theke/domain/goods"
	"theke/internal/pdf"
)

// face is a label while it is drawn. Lines are taken off its free box from the top and the bottom.
// Sizes are given for the default grid, and scale with the label.
type face struct {
	document *pdf.Document
	free     pdf.Box
	scale    float64
}

func newFace(document *pdf.Document, box pdf.Box, usualWidth, usualHeight, padding float64) *face {
	scale := min(box.Width/usualWidth, box.Height/usualHeight)
	return &face{document: document, free: box.Inset(padding*scale, padding*scale*0.8), scale: scale}
}

// fit sets a text in so many lines of its style, or in more lines of a smaller one.
func (f *face) fit(text string, style pdf.Style, smallest, lines float64) pdf.Paragraph {
	style.Size *= f.scale
	room := f.free
	room.Height = min(room.Height, (lines+0.01)*style.LineHeight())
	return f.document.Fit(text, style, smallest*f.scale, room)
}

func (f *face) top(paragraph pdf.Paragraph, gap float64) {
	f.document.Draw(paragraph, f.free)
	taken := paragraph.Height() + gap*f.scale
	f.free.Y, f.free.Height = f.free.Y+taken, f.free.Height-taken
}

func (f *face) bottom(paragraph pdf.Paragraph, gap float64) {
	f.free.Height -= paragraph.Height()
	f.document.Draw(paragraph, pdf.Box{X: f.free.X, Y: f.free.Y + f.free.Height, Width: f.free.Width})
	f.free.Height -= gap * f.scale
}

// footer is a note on the left and the base price on the right. It takes its line even when empty,
// so that the prices of neighbours stand level.
func (f *face) footer(note string, basePrice *string, size float64) {
	left, right := *f, *f
	if basePrice != nil {
		base := right.fit(*basePrice, pdf.Style{Size: size, IsRightAligned: true}, size/2, 1)
		right.bottom(base, 0)
		left.free.Width -= base.Width + f.scale
	}
	left.bottom(left.fit(note, pdf.Style{Size: size}, size/3, 1), 0)
	f.free.Height -= pdf.Style{Size: size * f.scale}.LineHeight()
}

func (f *face) price(label *Label, size float64) pdf.Paragraph {
	if label.Price == hiddenPrice {
		size *= 0.62
	}
	return f.fit(label.Price, pdf.Style{Size: size, IsBold: true, IsRightAligned: true}, size/4, 1)
}

func drawCompact(document *pdf.Document, label *Label, box pdf.Box) {
	f := newFace(document, box, 50, 23.9, 2.5)
	letters := listAllergens(label, " ", func(allergen goods.Allergen) string { return string(allergen) })
	f.footer(letters, label.BasePrice, 6.5)
	f.bottom(f.price(label, 16), 0.3)
	f.top(f.fit(label.Name, pdf.Style{Size: 10, IsBold: true}, 6, 3), 0)
}

func drawDetail(document *pdf.Document, label *Label, box pdf.Box) {
	f := newFace(document, box, 100, 57.4, 5)
	number := ""
	if label.ArticleNumber != nil {
		number = "Art.-Nr. " + *label.ArticleNumber
	}
	f.footer(number, label.BasePrice, 8.5)
	f.bottom(f.price(label, 26), 1)

	named := listAllergens(label, ", ", func(allergen goods.Allergen) string {
		return allergen.Label() + " (" + string(allergen) + ")"
	})
	f.bottom(f.fit(named, pdf.Style{Size: 8.5}, 4, 2), 1)
	f.top(f.fit(label.Name, pdf.Style{Size: 17, IsBold: true}, 8, 2), 1)
	f.top(f.fit(label.Description, pdf.Style{Size: 9.5, Shade: pdf.Muted}, 7.5, 10), 0)
}

// listAllergens is empty when there are none to list.
func listAllergens(label *Label, separator string, word func(goods.Allergen) string) string {
	if len(label.Allergens) == 0 {
		return ""
	}
	words := make([]string, len(label.Allergens))
	for i, allergen := range label.Allergens {
		words[i] = word(allergen)
	}
	return "Allergene: " + strings.Join(words, separator)
}
