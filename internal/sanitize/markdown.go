package sanitize

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"github.com/microcosm-cc/bluemonday"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"theke/domain/content"
)

// Removing markup can join what stood around it into new markup, so cleaning is repeated.
const maxMarkdownPasses = 4

var (
	wordsOnly = bluemonday.StrictPolicy()
	scheme    = regexp.MustCompile(`^([^/?#]*):`)
	disarm    = strings.NewReplacer("<", "&lt;", "[", "&#91;")
)

// Markdown drops raw HTML, keeping its words, and links with unknown schemes. All else stays as typed.
func Markdown(markdown string) string {
	for range maxMarkdownPasses {
		clean := cleanMarkdown([]byte(markdown))
		if clean == markdown {
			return clean
		}
		markdown = clean
	}
	return disarm.Replace(markdown)
}

func cleanMarkdown(source []byte) string {
	found := findings{source: source}
	_ = ast.Walk(goldmark.DefaultParser().Parse(text.NewReader(source)), found.visit)

	var clean strings.Builder
	position := 0
	for _, html := range found.html {
		clean.Write(source[position:html.Start])
		clean.Write(wordsOnly.SanitizeBytes(source[html.Start:html.Stop]))
		position = html.Stop
	}
	clean.Write(source[position:])
	return strings.NewReplacer(found.linkReplacements...).Replace(clean.String())
}

type findings struct {
	source           []byte
	html             []text.Segment
	linkReplacements []string
}

func (f *findings) visit(node ast.Node, isEntering bool) (ast.WalkStatus, error) {
	if !isEntering {
		return ast.WalkContinue, nil
	}
	switch node := node.(type) {
	case *ast.RawHTML:
		f.addHTML(node.Segments)
	case *ast.HTMLBlock:
		if node.HasClosure() {
			node.Lines().Append(node.ClosureLine)
		}
		f.addHTML(node.Lines())
	case *ast.Link:
		f.checkLink(node.Destination)
	case *ast.Image:
		f.checkLink(node.Destination)
	case *ast.AutoLink:
		f.checkLink(node.URL(f.source))
	}
	return ast.WalkContinue, nil
}

func (f *findings) addHTML(lines *text.Segments) {
	if lines.Len() > 0 {
		f.html = append(f.html, text.NewSegment(lines.At(0).Start, lines.At(lines.Len()-1).Stop))
	}
}

func (f *findings) checkLink(written []byte) {
	address := util.ResolveEntityNames(util.ResolveNumericReferences(util.UnescapePunctuations(written)))
	if match := scheme.FindSubmatch(bytes.ToLower(address)); match != nil && !slices.Contains(content.LinkSchemes, string(match[1])) {
		f.linkReplacements = append(f.linkReplacements, string(written), "#")
	}
}
