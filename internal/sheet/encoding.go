package sheet

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// What Excel calls CSV, CSV (Macintosh) and CSV (MS-DOS). The first wins a tie.
var codePages = []*charmap.Charmap{charmap.Windows1252, charmap.Macintosh, charmap.CodePage850}

const (
	byteOrderMark = "\ufeff"
	germanSigns   = "äöüÄÖÜßéè€„“–"
)

// decode turns a file into text, and refuses one that is none.
func decode(data []byte) (string, error) {
	decoded, err := encodingOf(data).NewDecoder().Bytes(data)
	if err != nil || isBinary(decoded) {
		return "", errFormat
	}
	return strings.TrimRight(strings.TrimLeft(string(decoded), byteOrderMark), "\x1a\x00"), nil
}

func encodingOf(data []byte) encoding.Encoding {
	switch {
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}), len(data) > 1 && data[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}), len(data) > 1 && data[0] == 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case utf8.Valid(data):
		return unicode.UTF8
	}
	return likeliestCodePage(data)
}

func likeliestCodePage(data []byte) *charmap.Charmap {
	var frequency [256]int
	for _, b := range data {
		frequency[b]++
	}
	best, bestScore := codePages[0], 0
	for _, codePage := range codePages {
		score := 0
		for _, sign := range germanSigns {
			if b, exists := codePage.EncodeRune(sign); exists {
				score += frequency[b]
			}
		}
		if score > bestScore {
			best, bestScore = codePage, score
		}
	}
	return best
}

// isBinary lets a stray NUL pass, which is dropped from its cell.
func isBinary(content []byte) bool {
	start := bytes.TrimRight(content[:min(len(content), 1024)], "\x00")
	return bytes.Count(start, []byte{0}) > 1 || bytes.HasPrefix(start, []byte("%PDF"))
}
