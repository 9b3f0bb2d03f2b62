package ticket

import (
	"bytes"
	"encoding/xml"
	"fmt"
)

// commands is a printer language whose texts and commands share one stream of bytes.
type commands struct {
	begin  string
	styles map[Style]string
	cut    string
}

// Each style sets weight and size both, so that none depends on the one before.
var (
	escposStyles = map[Style]string{
		Normal: "\x1bE\x00\x1d!\x00",
		Bold:   "\x1bE\x01\x1d!\x00",
		Tall:   "\x1bE\x01\x1d!\x01",
		Large:  "\x1bE\x01\x1d!\x11",
	}
	starStyles = map[Style]string{
		Normal: "\x1bF\x1bi\x00\x00",
		Bold:   "\x1bE\x1bi\x00\x00",
		Tall:   "\x1bE\x1bi\x01\x00",
		Large:  "\x1bE\x1bi\x01\x01",
	}

	escposCodePages = map[CodePage]string{CP858: "\x1bt\x13", Windows1252: "\x1bt\x10"}
	starCodePages   = map[CodePage]string{CP858: "\x1b\x1dt\x04", Windows1252: "\x1b\x1dt\x20"}
)

const (
	reset     = "\x1b@"
	escposCut = "\x1dVB\x00"
	starCut   = "\x1bd\x03"
	starUTF8  = "\x1b\x1d)U\x02\x000\x01"
)

// ESCPOS encodes a ticket for Epson's printers and the many that imitate them.
func (p Paper) ESCPOS(t Ticket) []byte {
	language := commands{begin: reset + escposCodePages[p.CodePage], styles: escposStyles, cut: escposCut}
	return language.write(p.rows(t), p.CodePage.encode)
}

// StarPRNT encodes a ticket for Star's current printers, which read UTF-8.
func (p Paper) StarPRNT(t Ticket) []byte {
	language := commands{begin: reset + starUTF8, styles: starStyles, cut: starCut}
	return language.write(p.rows(t), asUTF8)
}

// StarLine encodes a ticket for Star's older printers.
func (p Paper) StarLine(t Ticket) []byte {
	language := commands{begin: reset + starCodePages[p.CodePage], styles: starStyles, cut: starCut}
	return language.write(p.rows(t), p.CodePage.encode)
}

// PlainText encodes a ticket as UTF-8 in one size.
func (p Paper) PlainText(t Ticket) []byte {
	var small Ticket
	for _, line := range t.Lines {
		if line.Style == Large {
			line.Style = Normal
		}
		small.Lines = append(small.Lines, line)
	}
	return commands{}.write(p.rows(small), asUTF8)
}

// EPOSPrint encodes a ticket as the epos-print element of Epson's XML.
func (p Paper) EPOSPrint(t Ticket) []byte {
	var out bytes.Buffer
	out.WriteString(`<epos-print xmlns="http://www.epson-pos.com/schemas/2011/03/epos-print">`)
	for _, row := range p.rows(t) {
		fmt.Fprintf(&out, `<text em="%t" dh="%t" dw="%t">`, row.style.isBold(), row.style.isHigh(), row.style == Large)
		_ = xml.EscapeText(&out, []byte(row.text)) // A buffer takes everything.
		out.WriteString("&#10;</text>")
	}
	out.WriteString(`<cut type="feed"/></epos-print>`)
	return out.Bytes()
}

func (c commands) write(rows []row, encode func(string) string) []byte {
	out := bytes.NewBufferString(c.begin)
	current := Normal
	for _, row := range rows {
		if row.style == Rule {
			row.style = Normal
		}
		if row.style != current {
			current = row.style
			out.WriteString(c.styles[current])
		}
		out.WriteString(encode(row.text) + "\n")
	}
	out.WriteString(c.cut)
	return out.Bytes()
}

func asUTF8(text string) string { return text }
