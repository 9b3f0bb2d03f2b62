package ticket

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"
)

// CodePage is a printer's character set.
type CodePage int

// The code pages. Both have the umlauts and the euro sign.
const (
	CP858 CodePage = iota
	Windows1252
)

var charmaps = map[CodePage]*charmap.Charmap{CP858: charmap.CodePage858, Windows1252: charmap.Windows1252}

// lookalikes stand in for characters that are more than a plain letter with an accent.
var lookalikes = map[rune]string{
	'„': `"`, '“': `"`, '”': `"`, '‚': "'", '‘': "'", '’': "'", '–': "-", '—': "-", '−': "-", '•': "*",
	'ł': "l", 'Ł': "L", 'đ': "d", 'Đ': "D", 'ı': "i", 'œ': "oe", 'Œ': "OE", 'ẞ': "SS",
}

// printable replaces what the code page lacks: Šimić becomes Simic, and an emoji a question mark.
func (c CodePage) printable(text string) string {
	var result strings.Builder
	for _, r := range norm.NFC.String(text) {
		if c.has(r) {
			result.WriteRune(r)
		} else if lookalike, exists := lookalikes[r]; exists {
			result.WriteString(lookalike)
		} else {
			result.WriteString(strings.Map(c.baseLetter, norm.NFKD.String(string(r))))
		}
	}
	return result.String()
}

func (c CodePage) baseLetter(r rune) rune {
	switch {
	case unicode.IsMark(r):
		return -1
	case c.has(r):
		return r
	}
	return '?'
}

func (c CodePage) has(r rune) bool {
	_, exists := charmaps[c].EncodeRune(r)
	return exists
}

// encode expects a printable text.
func (c CodePage) encode(text string) string {
	encoded := make([]byte, 0, len(text))
	for _, r := range text {
		b, _ := charmaps[c].EncodeRune(r)
		encoded = append(encoded, b)
	}
	return string(encoded)
}

// Paper is what a printer can fit and spell.
type Paper struct {
	// Width is the characters of normal size in a row.
	Width    int
	CodePage CodePage
}

// row is a printed row. It is aligned with spaces, which every printer understands.
type row struct {
	text  string
	style Style
}

const indentation = "  "

func (p Paper) rows(t Ticket) []row {
	var rows []row
	for _, line := range t.Lines {
		for _, text := range p.set(line) {
			rows = append(rows, row{text: text, style: line.Style})
		}
	}
	return rows
}

func (p Paper) set(line Line) []string {
	width := p.Width
	switch line.Style {
	case Rule:
		return []string{strings.Repeat("-", width)}
	case Large:
		width /= 2
	}
	if line.IsIndented {
		width -= len(indentation)
	}

	rows := beside(p.CodePage.printable(line.Text), p.CodePage.printable(line.Value), width)
	for i, text := range rows {
		switch {
		case line.IsCentered:
			rows[i] = spaces((width-length(text))/2) + text
		case line.IsIndented:
			rows[i] = indentation + text
		}
	}
	return rows
}

// beside wraps a text to the left of its value. A value too wide to leave room goes below it.
func beside(text, value string, width int) []string {
	if value == "" {
		return wrap(text, width)
	}
	if room := width - length(value) - 1; room >= width/2 || room >= length(text) {
		rows := wrap(text, max(room, 1))
		rows[0] += spaces(width-length(rows[0])-length(value)) + value
		return rows
	}
	rows := wrap(text, width)
	for _, part := range wrap(value, width) {
		rows = append(rows, spaces(width-length(part))+part)
	}
	return rows
}

// wrap breaks between words, and inside a word only when that is longer than a row. It returns at
// least one row.
func wrap(text string, width int) []string {
	var rows []string
	current := ""
	for word := range strings.FieldsSeq(text) {
		if current != "" && length(current)+1+length(word) <= width {
			current += " " + word
			continue
		}
		if current != "" {
			rows = append(rows, current)
		}
		rest := []rune(word)
		for ; len(rest) > width; rest = rest[width:] {
			rows = append(rows, string(rest[:width]))
		}
		current = string(rest)
	}
	return append(rows, current)
}

func length(text string) int  { return utf8.RuneCountInString(text) }
func spaces(count int) string { return strings.Repeat(" ", max(count, 0)) }
