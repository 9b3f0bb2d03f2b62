package apitest

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/stretchr/testify/require"
)

var (
	pdfStream   = regexp.MustCompile(`(?s)stream\n(.*?)\nendstream`)
	pdfText     = regexp.MustCompile(`(?s)BT ([\d.]+) ([\d.]+) Td \((.*?)\) Tj ET`)
	pdfUnescape = strings.NewReplacer(`\\`, `\`, `\(`, `(`, `\)`, `)`, `\r`, "\r")
)

// PDFLine is a line of text, and where its baseline starts in millimetres from the top left.
type PDFLine struct {
	X, Y float64
	Text string
}

// PDFPage is a page's lines, in the order they were drawn.
type PDFPage []PDFLine

// Text joins the lines with "|".
func (p PDFPage) Text() string {
	texts := make([]string, len(p))
	for i, line := range p {
		texts[i] = line.Text
	}
	return strings.Join(texts, "|")
}

// PDF requires an A4 document of the shop's own making, and returns the pages that have text.
func (r *Response) PDF() (pages []PDFPage) {
	t := r.shop.t
	t.Helper()
	require.Equal(t, "application/pdf", r.Header.Get("Content-Type"), r.Body)
	for _, stream := range pdfStream.FindAllSubmatch([]byte(r.Body), -1) {
		unpacker, err := zlib.NewReader(bytes.NewReader(stream[1]))
		if err != nil {
			continue
		}
		content, err := io.ReadAll(unpacker)
		require.NoError(t, err)
		if page := readPDFPage(string(content)); len(page) > 0 {
			pages = append(pages, page)
		}
	}
	return pages
}

func readPDFPage(content string) (page PDFPage) {
	const millimetresPerPoint, pageHeight = 25.4 / 72, 297
	for _, match := range pdfText.FindAllStringSubmatch(content, -1) {
		x, _ := strconv.ParseFloat(match[1], 64)
		y, _ := strconv.ParseFloat(match[2], 64)
		encoded := []byte(pdfUnescape.Replace(match[3]))
		units := make([]uint16, len(encoded)/2)
		for i := range units {
			units[i] = binary.BigEndian.Uint16(encoded[2*i:])
		}
		page = append(page, PDFLine{
			X: x * millimetresPerPoint, Y: pageHeight - y*millimetresPerPoint, Text: string(utf16.Decode(units)),
		})
	}
	return page
}
