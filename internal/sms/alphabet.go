package sms

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// GSM-7 without its control characters. One character outside it would cut a message's room from
// 160 characters to 70, and so double or triple its price.
const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789" +
	" !\"#$%&'()*+,-./:;<=>?@_£¥§¡¿¤ÄÅÆÇÉÑÖØÜßàäåæèéìñòöøùü€[]{}\\^~|"

var lookalikes = strings.NewReplacer(
	"„", `"`, "“", `"`, "”", `"`, "«", `"`, "»", `"`, "‚", "'", "‘", "'", "’", "'", "´", "'", "`", "'",
	"–", "-", "—", "-", "−", "-", "·", "-", "×", "x", "đ", "d", "Đ", "D", "ł", "l", "Ł", "L", "ı", "i",
)

// Plain rewrites a text in the SMS alphabet, on one line. Letters lose the accents that it lacks,
// and what has no likeness in it, such as an emoji, is left out.
func Plain(text string) string {
	var plain strings.Builder
	for _, character := range lookalikes.Replace(norm.NFC.String(text)) {
		switch {
		case strings.ContainsRune(alphabet, character):
			plain.WriteRune(character)
		case unicode.IsSpace(character):
			plain.WriteByte(' ')
		default:
			plain.WriteString(strings.Map(ifInAlphabet, norm.NFKD.String(string(character))))
		}
	}
	return strings.Join(strings.Fields(plain.String()), " ")
}

func ifInAlphabet(character rune) rune {
	if strings.ContainsRune(alphabet, character) {
		return character
	}
	return -1
}

// Shorten is Plain, cut to at most limit characters.
func Shorten(text string, limit int) string {
	characters := []rune(Plain(text))
	if len(characters) <= limit {
		return string(characters)
	}
	return strings.TrimSpace(string(characters[:limit-3])) + "..."
}
