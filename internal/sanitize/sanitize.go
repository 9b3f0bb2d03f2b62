// Package sanitize removes whatever could run in a visitor's browser from what editors write.
package sanitize

import (
	"regexp"

	"github.com/microcosm-cc/bluemonday"
)

var richText = func() *bluemonday.Policy {
	policy := bluemonday.UGCPolicy()
	policy.AllowURLSchemes("http", "https", "mailto", "tel")
	policy.RequireNoFollowOnLinks(false)
	policy.AllowAttrs("target").Matching(regexp.MustCompile(`^_blank$`)).OnElements("a")
	policy.AllowStyles("text-align").MatchingEnum("left", "center", "right", "justify").Globally()
	return policy
}()

// HTML keeps formatting, links and pictures, and drops scripts, handlers and unknown link schemes.
func HTML(html string) string { return richText.Sanitize(html) }
