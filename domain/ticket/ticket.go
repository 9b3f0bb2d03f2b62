// Package ticket words the slips that a branch prints, and encodes them for each kind of printer.
// A Ticket knows no paper width, so a browser can show the same one that a printer gets.
package ticket

import (
	"io"
	"strings"
	"unicode"

	"theke/domain/enum"
)

// Ticket is one slip, from top to bottom.
type Ticket struct {
	Lines []Line
}

// Line is a text that wraps where the paper ends. It holds no control character.
type Line struct {
	Text string
	// Value stands at the right edge, such as a price.
	Value      string
	Style      Style
	IsCentered bool
	IsIndented bool
}

// Style is how a line is set.
type Style string

// The styles.
const (
	Normal Style = "normal"
	Bold   Style = "bold"
	// Tall is bold at twice the height.
	Tall Style = "tall"
	// Large is bold at twice the height and width.
	Large Style = "large"
	// Rule is a line across the paper, without text.
	Rule Style = "rule"
)

// Values lists the stored spellings.
func (Style) Values() []string { return enum.Strings(Normal, Bold, Tall, Large, Rule) }

// MarshalGQL writes the GraphQL enum value.
func (s Style) MarshalGQL(w io.Writer) { enum.Write(w, s) }

// UnmarshalGQL reads the GraphQL enum value.
func (s *Style) UnmarshalGQL(input any) error { return enum.Read(s, input) }

func (s Style) isBold() bool { return s == Bold || s.isHigh() }
func (s Style) isHigh() bool { return s == Tall || s == Large }

// add is the only way onto a ticket, so that nobody's text can command a printer. A line break in
// the text begins a new line, and blank lines are left out.
func (t *Ticket) add(line Line) {
	line.Value = withoutControls(line.Value)
	for text := range strings.Lines(line.Text) {
		if line.Text = withoutControls(text); line.Text != "" {
			t.Lines = append(t.Lines, line)
			line.Value = ""
		}
	}
}

func (t *Ticket) text(style Style, text string) { t.add(Line{Style: style, Text: text}) }

func (t *Ticket) center(style Style, text string) {
	t.add(Line{Style: style, Text: text, IsCentered: true})
}

// rule ends a section, unless that is empty.
func (t *Ticket) rule() {
	if len(t.Lines) > 0 && t.Lines[len(t.Lines)-1].Style != Rule {
		t.Lines = append(t.Lines, Line{Style: Rule})
	}
}

func withoutControls(text string) string {
	visible := strings.Map(func(r rune) rune {
		if !unicode.IsSpace(r) && unicode.In(r, unicode.Cc, unicode.Cf) {
			return -1
		}
		return r
	}, text)
	return strings.Join(strings.Fields(visible), " ")
}
