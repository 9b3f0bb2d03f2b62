// Package publishing lets editors work on a draft beside the page that the public sees, and
// remembers what was published and where.
package publishing

import (
	"bytes"
	"context"
	"encoding/json"

	"github.com/99designs/gqlgen/graphql"

	"theke/domain/content"
	"theke/domain/fault"
	"theke/ent"
	"theke/ent/site"
	"theke/ent/siteversion"
	"theke/internal/database"
	"theke/internal/sanitize"
)

// Service changes drafts and publishes them. Given a revision, an action refuses a page that has
// changed since.
type Service struct{ db *database.DB }

// New builds the service. From then on every write of a page leaves its history, whichever API
// it comes through.
func New(db *database.DB) *Service {
	s := &Service{db: db}
	db.Site.Use(s.keepHistory)
	return s
}

// SaveDraft stores an edition as the draft. One that equals the current version leaves no draft.
func (s *Service) SaveDraft(ctx context.Context, id int, revision *int, draft content.Page) (*ent.Site, error) {
	var err error
	if draft.Content, err = sanitize.Content.CleanDraft(draft.Content); err != nil {
		return nil, fault.At("content", err)
	}
	return s.change(ctx, id, nil, func(ctx context.Context, page *ent.Site) (*ent.Site, error) {
		switch {
		// A save whose answer got lost comes again, with a revision that it has itself outdated.
		case isSame(draft, working(page)):
			return page, nil
		case isStale(page, revision):
			return nil, fault.ErrStale
		case isSame(draft, current(page)):
			return s.update(page).ClearDraft().Save(ctx)
		default:
			return s.update(page).SetDraft(&draft).Save(ctx)
		}
	})
}

// DiscardDraft goes back to the current version.
func (s *Service) DiscardDraft(ctx context.Context, id int, revision *int) (*ent.Site, error) {
	return s.change(ctx, id, revision, s.clearDraft)
}

// Publish makes the draft the current version, and the page public. A draft that breaks a rule stays
// as it is.
func (s *Service) Publish(ctx context.Context, id int, revision *int) (*ent.Site, error) {
	return s.change(ctx, id, revision, func(ctx context.Context, page *ent.Site) (*ent.Site, error) {
		edition := working(page)
		published, err := s.db.Site.UpdateFrom(ctx, id, &page.Revision, ent.SiteInput{
			Name:        graphql.OmittableOf(&edition.Name),
			Title:       graphql.OmittableOf(&edition.Title),
			Path:        graphql.OmittableOf(&edition.Path),
			Type:        graphql.OmittableOf(&edition.Type),
			Description: graphql.OmittableOf(&edition.Description),
			Content:     graphql.OmittableOf(&edition.Content),
			IsPublic:    graphql.OmittableOf(new(true)),
		})
		if err != nil {
			return nil, err
		}
		return s.clearDraft(ctx, published)
	})
}

// Unpublish hides a page from the public.
func (s *Service) Unpublish(ctx context.Context, id int, revision *int) (*ent.Site, error) {
	return s.db.Site.UpdateFrom(ctx, id, revision, ent.SiteInput{IsPublic: graphql.OmittableOf(new(false))})
}

// Restore makes one of a page's versions its draft.
func (s *Service) Restore(ctx context.Context, id int, revision *int, versionID int) (*ent.Site, error) {
	version, err := s.versionsOf(id).Where(siteversion.ID(versionID)).Only(ctx)
	if err != nil {
		return nil, err
	}
	return s.SaveDraft(ctx, id, revision, version.Page)
}

type step func(context.Context, *ent.Site) (*ent.Site, error)

func (s *Service) change(ctx context.Context, id int, revision *int, apply step) (changed *ent.Site, err error) {
	err = s.db.Write(ctx, func(ctx context.Context) error {
		page, err := s.db.Site.Get(ctx, id)
		if err != nil {
			return err
		}
		if isStale(page, revision) {
			return fault.ErrStale
		}
		if changed, err = apply(ctx, page); ent.IsNotFound(err) {
			return fault.ErrStale
		}
		return err
	})
	return changed, err
}

// update finds nothing to change if someone else has written the page since it was read.
func (s *Service) update(page *ent.Site) *ent.SiteUpdateOne {
	return s.db.Site.UpdateOneID(page.ID).Where(site.Revision(page.Revision))
}

func (s *Service) clearDraft(ctx context.Context, page *ent.Site) (*ent.Site, error) {
	if page.Draft == nil {
		return page, nil
	}
	return s.update(page).ClearDraft().Save(ctx)
}

func isStale(page *ent.Site, revision *int) bool {
	return revision != nil && *revision != page.Revision
}

func current(page *ent.Site) content.Page {
	return content.Page{
		Name: page.Name, Title: page.Title, Path: page.Path,
		Type: page.Type, Description: page.Description, Content: page.Content,
	}
}

// working is the edition that editors see.
func working(page *ent.Site) content.Page {
	if page.Draft != nil {
		return *page.Draft
	}
	return current(page)
}

// isSame compares editions as JSON, because a number has another Go type once it has been stored.
func isSame(a, b content.Page) bool { return bytes.Equal(encode(a), encode(b)) }

func encode(edition content.Page) []byte {
	if len(edition.Content.Body) == 0 {
		edition.Content.Body = nil
	}
	// Sections hold only what was decoded from JSON, so this cannot fail.
	encoded, _ := json.Marshal(edition)
	return encoded
}
