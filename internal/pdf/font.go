package pdf

import (
	_ "embed" // the font
	"strings"
	"sync"
	"unicode"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/text/unicode/norm"
)

// Open Sans has Latin, Greek and Cyrillic letters, and digits of one width. Its licence lies beside it.
const fontFamily = "Open Sans"

var (
	//go:embed font/OpenSans-Regular.ttf
	regularFont []byte
	//go:embed font/OpenSans-Bold.ttf
	boldFont []byte

	glyphs = sync.OnceValues(func() (*sfnt.Font, error) { return sfnt.Parse(regularFont) })
)

// words splits a text into what the font can show. A letter that it lacks becomes a question mark,
// and anything else that it lacks, such as an emoji, is left out.
func words(text string) []string {
	return strings.Fields(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsGraphic(r) && hasGlyph(r):
			return r
		case unicode.IsLetter(r):
			return '?'
		}
		return -1
	}, norm.NFC.String(text)))
}

func hasGlyph(r rune) bool {
	font, err := glyphs()
	if err != nil {
		return false
	}
	index, err := font.GlyphIndex(nil, r)
	return err == nil && index != 0
}
