// Package sanitize removes whatever could run in a visitor's browser from what editors write.
package sanitize

import (
	"html"
	"regexp"

	"github.com/microcosm-cc/bluemonday"

	"theke/domain/content"
	"theke/domain/text"
)

var richText = func() *bluemonday.Policy {
	policy := bluemonday.UGCPolicy()
	policy.AllowURLSchemes(content.LinkSchemes...)
	policy.RequireNoFollowOnLinks(false)
	policy.AllowAttrs("target").Matching(regexp.MustCompile(`^_blank$`)).OnElements("a")
	policy.AllowStyles("text-align").MatchingEnum("left", "center", "right", "justify").Globally()
	return policy
}()

// HTML keeps formatting, links and pictures, and drops scripts, handlers and unknown link schemes.
func HTML(fragment string) string { return richText.Sanitize(fragment) }

// Content cleans the sections of pages and blocks.
var Content = content.Cleaner{HTML: HTML, Markdown: Markdown}

var endOfLine = regexp.MustCompile(`<(/p|/li|/h\d|br)\b`)

// PlainText is the words of an HTML fragment.
func PlainText(fragment string) string {
	words := wordsOnly.Sanitize(endOfLine.ReplaceAllString(fragment, " $0"))
	return text.OneLine(html.UnescapeString(words))
}
