package catalog

import (
	"strconv"

	"theke/domain/content"
	"theke/ent"
)

// Navigation is a menu of links as visitors see it.
type Navigation struct {
	*ent.Navigation

	Items []*Link
}

// Link is an enabled navigation item whose target is public.
type Link struct {
	content.NavigationItem

	URL      *string
	Children []*Link
}

func (s *Snapshot) newLinks(items []content.NavigationItem) []*Link {
	var links []*Link
	for _, item := range items {
		url := s.urlOf(item)
		if item.IsEnabled && (url != nil || item.Type == content.LinkLabel) {
			links = append(links, &Link{NavigationItem: item, URL: url, Children: s.newLinks(item.Children)})
		}
	}
	return links
}

func (s *Snapshot) urlOf(item content.NavigationItem) *string {
	id, _ := strconv.Atoi(item.Target)
	switch item.Type {
	case content.LinkHome:
		return new("/")
	case content.LinkExternal:
		return &item.Target
	case content.LinkSite:
		if site := s.SiteByID(id); site != nil {
			return new("/" + site.Path)
		}
	case content.LinkBranch:
		if branch := s.BranchByID(id); branch != nil {
			return new("/store/" + branch.Identifier)
		}
	case content.LinkLabel:
	}
	return nil
}
