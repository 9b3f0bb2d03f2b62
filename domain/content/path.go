package content

import (
	"regexp"
	"slices"
	"strings"

	"theke/domain/fault"
)

var (
	pathForm = regexp.MustCompile(`^[\pL\d][\pL\d_-]*(/[\pL\d][\pL\d_-]*)*$`)

	// reservedFolders belong to the app with everything below them.
	reservedFolders = []string{
		"api", "assets", "backend", "fonts", "graphql", "icon", "image", "screen", "self-service",
		"signage", "status", "store", "upload",
	}
	reservedPaths = []string{
		"festeinrichtung", "healthz", "kontakt", "metrics", "readyz",
		"site/allergens", "site/imprint", "site/privacy", "site/terms-and-conditions",
	}
)

// TrimPath removes the space and slashes around a page's path.
func TrimPath(path string) string { return strings.Trim(strings.TrimSpace(path), "/") }

// CheckPath refuses a trimmed path that is malformed or that the app uses itself.
func CheckPath(path string) error {
	// The storefront's router ignores case.
	folded := strings.ToLower(path)
	folder, _, _ := strings.Cut(folded, "/")
	switch {
	case path != "" && !pathForm.MatchString(path):
		return fault.Invalidf("Ein Pfad darf nur Buchstaben, Ziffern, - und _ enthalten, etwa ueber-uns/team.")
	case slices.Contains(reservedFolders, folder) || slices.Contains(reservedPaths, folded):
		return fault.Invalidf("Diesen Pfad verwendet der Shop selbst. Bitte wählen Sie einen anderen.")
	}
	return nil
}
