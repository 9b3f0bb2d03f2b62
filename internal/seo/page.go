// Package seo tells search engines and link previews what the storefront's pages are, since neither
// waits for the app to load. Once it runs, the app keeps the same tags up to date (usePageMeta).
package seo

import (
	"cmp"
	"context"
	"net/http"
	"strings"
	"time"

	"theke/domain/content"
	"theke/ent"
	"theke/internal/catalog"
	"theke/internal/clock"
	"theke/internal/sanitize"
)

const kioskPrefix = "/self-service"

// Service describes the pages of one shop.
type Service struct {
	catalog *catalog.Store
	clock   clock.Clock
	baseURL string
}

// New makes the service. Addresses start with baseURL.
func New(catalog *catalog.Store, clock clock.Clock, baseURL string) *Service {
	return &Service{catalog: catalog, clock: clock, baseURL: baseURL}
}

// Page is what the server says about one address.
type Page struct {
	Status int
	// MovedTo is the page's present path, with the status 301.
	MovedTo string
	// IsUnlisted keeps the page out of search engines.
	IsUnlisted bool
	// IsSecret marks an address that is itself a secret, and must not be passed on.
	IsSecret bool

	// The first three fall back to the shop's.
	title       string
	description string
	image       *ent.Image
	branches    []*catalog.Branch

	settings *catalog.Settings
	baseURL  string
	path     string
	now      time.Time
}

var missing = Page{Status: http.StatusNotFound, IsUnlisted: true, title: "404 Not Found"}

// Describe follows the storefront's routes.
func (s *Service) Describe(ctx context.Context, urlPath string) (Page, error) {
	snapshot, err := s.catalog.Snapshot(ctx)
	if err != nil {
		return Page{}, err
	}
	rest, isKiosk := strings.CutPrefix(urlPath+"/", kioskPrefix+"/")
	path := content.TrimPath(rest)

	page, isBuiltIn := builtInPage(snapshot, path)
	if !isBuiltIn {
		if page, err = s.contentPage(ctx, snapshot, path); err != nil {
			return Page{}, err
		}
	}
	if isKiosk && page.MovedTo != "" {
		page.MovedTo = kioskPrefix + page.MovedTo
	}
	page.Status = cmp.Or(page.Status, http.StatusOK)
	page.IsUnlisted = page.IsUnlisted || isKiosk
	page.settings, page.baseURL, page.path, page.now = snapshot.Settings, s.baseURL, "/"+path, s.clock.Now()
	return page, nil
}

func builtInPage(snapshot *catalog.Snapshot, path string) (Page, bool) {
	folder, rest, _ := strings.Cut(path, "/")
	switch strings.ToLower(folder) {
	case "":
		return startPage(snapshot), true
	case "_preview":
		return Page{title: "Vorschau", IsUnlisted: true}, rest == ""
	case "store":
		return branchPage(snapshot, rest), true
	case "status":
		page := Page{title: "Bestellstatus", IsUnlisted: true}
		if strings.Count(rest, "/") != 1 {
			page = missing
		}
		page.IsSecret = true
		return page, true
	}
	for _, fixed := range fixedPages(snapshot.Settings) {
		if strings.EqualFold(fixed.path, path) {
			return Page{title: fixed.title}, true
		}
	}
	return Page{}, false
}

type fixedPage struct{ path, title string }

// fixedPages lists the contact pages, and the legal pages that have a text or a link.
func fixedPages(s *catalog.Settings) []fixedPage {
	pages := []fixedPage{{"kontakt", "Kontakt"}, {"festeinrichtung", "Festeinrichtung"}}
	addLegal := func(name, title string, hasText bool, link string) {
		if hasText || link != "" {
			pages = append(pages, fixedPage{"site/" + name, title})
		}
	}
	addLegal("terms-and-conditions", "AGB", s.HasTermsAndConditionsText, s.TermsAndConditions)
	addLegal("privacy", "Datenschutz", s.HasPrivacyPolicyText, s.PrivacyPolicy)
	addLegal("imprint", "Impressum", s.HasImprintText, s.Imprint)
	addLegal("allergens", "Allergene", s.HasAllergensText, s.Allergens)
	return pages
}

func startPage(snapshot *catalog.Snapshot) (page Page) {
	if site := snapshot.Site(""); site != nil && snapshot.Settings.EnablePluginHomePage {
		page = sitePage(snapshot, site)
	} else if len(snapshot.Divisions) > 0 {
		division := snapshot.Divisions[0]
		page = Page{title: division.Title, description: sanitize.PlainText(division.Description)}
	}
	page.branches = snapshot.Branches
	return page
}

func branchPage(snapshot *catalog.Snapshot, path string) Page {
	identifier, below, _ := strings.Cut(path, "/")
	branch := snapshot.Branch(identifier)
	switch {
	case branch == nil:
		return missing
	case below == "checkout" || below == "checkout/error":
		return Page{title: "Bestellvorgang", IsUnlisted: true}
	case below != "":
		return missing
	}
	return Page{
		title:       branch.Name,
		description: branch.Description,
		image:       pictureOf(branch),
		branches:    []*catalog.Branch{branch},
	}
}

func pictureOf(branch *catalog.Branch) *ent.Image {
	if len(branch.Images) == 0 {
		return nil
	}
	return branch.Images[0]
}

func (s *Service) contentPage(ctx context.Context, snapshot *catalog.Snapshot, path string) (Page, error) {
	site, err := s.catalog.Site(ctx, path)
	if err != nil {
		return Page{}, err
	}
	if site != nil {
		return sitePage(snapshot, site), nil
	}
	if moved := snapshot.MovedSite(path); moved != nil {
		return Page{Status: http.StatusMovedPermanently, MovedTo: "/" + moved.Path}, nil
	}
	return missing, nil
}

func sitePage(snapshot *catalog.Snapshot, site *ent.Site) Page {
	// Narrower pictures are icons or logos, which make a poor preview.
	const minPreviewWidth = 600
	page := Page{title: cmp.Or(site.Title, site.Name), description: site.Description, IsUnlisted: !site.IsPublic}
	for _, id := range site.Content.IDs(content.ImageKind) {
		if image := snapshot.Image(id); image != nil && image.Width >= minPreviewWidth {
			page.image = image
			break
		}
	}
	return page
}
