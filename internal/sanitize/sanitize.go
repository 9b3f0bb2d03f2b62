// Package sanitize removes whatever could run in a visitor's browser from what editors write.
package sanitize

import (
	"regexp"

	"github.com/microcosm-cc/bluemonday"

	"theke/domain/content"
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
func HTML(html string) string { return richText.Sanitize(html) }

// Content cleans the sections of pages and blocks.
var Content = content.Cleaner{HTML: HTML, Markdown: Markdown}
