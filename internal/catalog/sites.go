package catalog

import (
	"context"

	"theke/domain/content"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/site"
)

// Site finds the published page at a path, or nil. Editors also find a page that is not public,
// as they last left it.
func (s *Store) Site(ctx context.Context, path string) (*ent.Site, error) {
	path = content.TrimPath(path)
	snapshot, err := s.Snapshot(ctx)
	if err != nil {
		return nil, err
	}
	v := viewer.From(ctx)
	seesDrafts := v.Has(viewer.Editor) && v.Limits.Allows(viewer.Content.Read())
	if published := snapshot.Site(path); published != nil || !seesDrafts {
		return published, nil
	}

	page, err := s.db.Site.Query().Where(site.Path(path), site.IsPublic(false)).Only(ctx)
	if err != nil {
		return nil, ent.MaskNotFound(err)
	}
	if draft := page.Draft; draft != nil {
		page.Name, page.Title, page.Description = draft.Name, draft.Title, draft.Description
		page.Type, page.Content = draft.Type, draft.Content
	}
	return page, nil
}

// SiteByID finds a published page, or returns nil.
func (s *Snapshot) SiteByID(id int) *ent.Site {
	return find(s.Sites, func(site *ent.Site) bool { return site.ID == id })
}

// MovedSite finds the published page that once had a path, or returns nil.
func (s *Snapshot) MovedSite(path string) *ent.Site {
	path = content.TrimPath(path)
	redirect := find(s.redirects, func(redirect *ent.Redirect) bool { return redirect.Path == path })
	if redirect == nil || s.Site(path) != nil {
		return nil
	}
	return s.SiteByID(redirect.SiteID)
}
