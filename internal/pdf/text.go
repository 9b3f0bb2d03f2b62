package pdf

import (
	"slices"
	"strings"
)

const (
	millimetresPerPoint = 25.4 / 72
	lineSpacing         = 1.22
	// baseline is how far down a line its letters stand.
	baseline = 0.78
	// shrinking is what Fit multiplies a size by at each try.
	shrinking = 0.94
)

// Style is the look of a text.
type Style struct {
	Size           float64
	IsBold         bool
	IsRightAligned bool
	Shade          Shade
}

// LineHeight is the room that one line takes.
func (s Style) LineHeight() float64 { return s.Size * millimetresPerPoint * lineSpacing }

// Paragraph is a text broken into lines.
type Paragraph struct {
	style Style
	lines []string
	// Width is that of the longest line.
	Width float64
}

// Height is the room that all lines take.
func (p Paragraph) Height() float64 { return float64(len(p.lines)) * p.style.LineHeight() }

// Wrap breaks a text into lines. A word that is longer than a line is broken too.
func (d *Document) Wrap(text string, style Style, width float64) Paragraph {
	paragraph, _ := d.wrap(words(text), style, width)
	return paragraph
}

// Fit shrinks a text until it fits a box with its words whole. What is still too much at the
// smallest size ends in an ellipsis.
func (d *Document) Fit(text string, style Style, smallest float64, box Box) Paragraph {
	all := words(text)
	for {
		paragraph, isWhole := d.wrap(all, style, box.Width)
		if isWhole && paragraph.Height() <= box.Height {
			return paragraph
		}
		if style.Size <= smallest {
			return d.cut(paragraph, box)
		}
		style.Size = max(style.Size*shrinking, smallest)
	}
}

// Draw puts a paragraph at the top of a box.
func (d *Document) Draw(paragraph Paragraph, box Box) {
	style := paragraph.style
	d.setFont(style)
	d.file.SetTextColor(int(style.Shade), int(style.Shade), int(style.Shade))
	for i, line := range paragraph.lines {
		x := box.X
		if style.IsRightAligned {
			x += box.Width - d.file.GetStringWidth(line)
		}
		d.file.Text(x, box.Y+(float64(i)+baseline)*style.LineHeight(), line)
	}
}

// Text wraps and draws a text, and returns how much room it took.
func (d *Document) Text(text string, style Style, box Box) (height float64) {
	paragraph := d.Wrap(text, style, box.Width)
	d.Draw(paragraph, box)
	return paragraph.Height()
}

func (d *Document) setFont(style Style) {
	weight := ""
	if style.IsBold {
		weight = "B"
	}
	d.file.SetFont(fontFamily, weight, style.Size)
}

func (d *Document) wrap(words []string, style Style, width float64) (paragraph Paragraph, isWhole bool) {
	d.setFont(style)
	var lines []string
	isWhole = true
	for _, word := range words {
		if last := len(lines) - 1; last >= 0 && d.file.GetStringWidth(lines[last]+" "+word) <= width {
			lines[last] += " " + word
			continue
		}
		for d.file.GetStringWidth(word) > width && len([]rune(word)) > 1 {
			head := d.shorten(word, "-", width)
			// A hyphen that is already there is the better place.
			if hyphen := strings.LastIndex(head, "-"); hyphen > 0 {
				lines, word = append(lines, head[:hyphen+1]), word[hyphen+1:]
				continue
			}
			lines, word, isWhole = append(lines, head+"-"), word[len(head):], false
		}
		lines = append(lines, word)
	}

	paragraph = Paragraph{style: style, lines: lines}
	for _, line := range lines {
		paragraph.Width = max(paragraph.Width, d.file.GetStringWidth(line))
	}
	return paragraph, isWhole
}

func (d *Document) cut(paragraph Paragraph, box Box) Paragraph {
	room := max(int(box.Height/paragraph.style.LineHeight()), 0)
	if len(paragraph.lines) <= room {
		return paragraph
	}
	paragraph.lines = slices.Clone(paragraph.lines[:room])
	if room > 0 {
		paragraph.lines[room-1] = strings.TrimRight(d.shorten(paragraph.lines[room-1], "…", box.Width), " ,.-") + "…"
	}
	return paragraph
}

// shorten is the longest start of a text that fits with an ending, and at least one letter.
func (d *Document) shorten(text, ending string, width float64) string {
	width -= d.file.GetStringWidth(ending)
	for i, letter := range text {
		if width -= d.file.GetStringWidth(string(letter)); width < 0 && i > 0 {
			return text[:i]
		}
	}
	return text
}
