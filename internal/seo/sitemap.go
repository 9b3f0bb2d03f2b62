package seo

import (
	"context"
	"encoding/xml"
	"time"
)

type sitemap struct {
	XMLName xml.Name       `xml:"http://www.sitemaps.org/schemas/sitemap/0.9 urlset"`
	Entries []sitemapEntry `xml:"url"`
}

type sitemapEntry struct {
	Location string `xml:"loc"`
	Modified string `xml:"lastmod,omitempty"`
}

// Sitemap lists every public page.
func (s *Service) Sitemap(ctx context.Context) ([]byte, error) {
	snapshot, err := s.catalog.Snapshot(ctx)
	if err != nil {
		return nil, err
	}
	var listed sitemap
	add := func(path, modified string) {
		listed.Entries = append(listed.Entries, sitemapEntry{address(s.baseURL, "/"+path), modified})
	}

	add("", "")
	for _, branch := range snapshot.Branches {
		add("store/"+branch.Identifier, "")
	}
	for _, site := range snapshot.Sites {
		if site.Path != "" {
			add(site.Path, site.UpdatedAt.UTC().Format(time.DateOnly))
		}
	}
	for _, fixed := range fixedPages(snapshot.Settings) {
		add(fixed.path, "")
	}
	encoded, err := xml.MarshalIndent(listed, "", "  ")
	return append([]byte(xml.Header), encoded...), err
}

// Robots is robots.txt. /graphql and /image stay open, because crawlers need them to draw a page.
func (s *Service) Robots() string {
	return `User-agent: *
Disallow: /api/
Disallow: /backend
Disallow: /self-service
Disallow: /status/
Disallow: /store/*/checkout

Sitemap: ` + s.baseURL + "/sitemap.xml\n"
}
