// Package text checks and normalises what people type.
package text

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Fold lowers a text and drops its accents, so that "äpfel" finds "Äpfel" and sorts beside "Apfel"
// whatever the database's locale.
func Fold(s string) string {
	var folded strings.Builder
	for _, r := range norm.NFD.String(strings.ToLower(s)) {
		switch {
		case r == 'ß':
			folded.WriteString("ss")
		case !unicode.Is(unicode.Mn, r):
			folded.WriteRune(r)
		}
	}
	return OneLine(folded.String())
}

// NaturalCompare orders texts so that "Tisch 2" comes before "Tisch 10".
func NaturalCompare(a, b string) int { return strings.Compare(padNumbers(a), padNumbers(b)) }

func padNumbers(s string) string {
	const width = 12
	return digits.ReplaceAllStringFunc(Fold(s), func(number string) string {
		return strings.Repeat("0", max(0, width-len(number))) + number
	})
}
