package text

import "strings"

// OneLine trims a text and makes one space of each run of white space, line breaks included.
func OneLine(s string) string { return strings.Join(strings.Fields(s), " ") }

// Truncate keeps the first characters of a text, up to the limit.
func Truncate(s string, limit int) string {
	characters := []rune(s)
	return string(characters[:min(len(characters), limit)])
}

// Storable drops what PostgreSQL cannot keep in a text: NUL and broken UTF-8.
func Storable(s string) string {
	return strings.ReplaceAll(strings.ToValidUTF8(s, "\uFFFD"), "\x00", "")
}
