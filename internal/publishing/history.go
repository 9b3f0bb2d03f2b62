package publishing

import (
	"context"

	"entgo.io/ent/dialect/sql"

	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/redirect"
	"theke/ent/site"
	"theke/ent/siteversion"
)

// MaxVersions is how many published versions of one page are kept.
const MaxVersions = 50

// Versions lists how a page was published, newest first.
func (s *Service) Versions(ctx context.Context, id int) ([]*ent.SiteVersion, error) {
	return s.versionsOf(id).All(ctx)
}

// EarlierPaths lists the paths that redirect to a page.
func (s *Service) EarlierPaths(ctx context.Context, id int) ([]string, error) {
	return s.db.Redirect.Query().Where(redirect.SiteID(id)).Order(redirect.ByID()).
		Select(redirect.FieldPath).Strings(ctx)
}

func (s *Service) versionsOf(id int) *ent.SiteVersionQuery {
	return s.db.SiteVersion.Query().Where(siteversion.SiteID(id)).Order(siteversion.ByID(sql.OrderDesc()))
}

// keepHistory follows every write that leaves a page public.
func (s *Service) keepHistory(next ent.Mutator) ent.Mutator {
	return ent.MutateFunc(func(ctx context.Context, m ent.Mutation) (ent.Value, error) {
		saved, err := next.Mutate(ctx, m)
		if page, ok := saved.(*ent.Site); ok && err == nil && page.IsPublic {
			err = s.recordPublished(viewer.Unrestricted(ctx), page, viewer.From(ctx).Name)
		}
		return saved, err
	})
}

func (s *Service) recordPublished(ctx context.Context, page *ent.Site, author string) error {
	// The page now answers at its path, whoever had it before.
	if err := s.dropRedirect(ctx, page.Path); err != nil {
		return err
	}
	last, err := s.versionsOf(page.ID).First(ctx)
	switch {
	case ent.IsNotFound(err):
	case err != nil:
		return err
	case isSame(last.Page, current(page)):
		return nil
	default:
		if err := s.leaveRedirect(ctx, last.Page.Path, page.ID); err != nil {
			return err
		}
	}
	return s.addVersion(ctx, page, author)
}

// leaveRedirect leads a path to a page, unless a published page is there. It names the page and not
// its new path, so no chain or loop can form. The empty path always has a start page of its own.
func (s *Service) leaveRedirect(ctx context.Context, path string, id int) error {
	isTaken, err := s.db.Site.Query().Where(site.Path(path), site.IsPublic(true)).Exist(ctx)
	if err != nil || isTaken || path == "" {
		return err
	}
	if err := s.dropRedirect(ctx, path); err != nil {
		return err
	}
	return s.db.Redirect.Create().SetPath(path).SetSiteID(id).Exec(ctx)
}

// dropRedirect looks first, since even deleting nothing would rebuild the catalogue.
func (s *Service) dropRedirect(ctx context.Context, path string) error {
	exists, err := s.db.Redirect.Query().Where(redirect.Path(path)).Exist(ctx)
	if exists {
		_, err = s.db.Redirect.Delete().Where(redirect.Path(path)).Exec(ctx)
	}
	return err
}

func (s *Service) addVersion(ctx context.Context, page *ent.Site, author string) error {
	err := s.db.SiteVersion.Create().SetSiteID(page.ID).SetPage(current(page)).SetAuthor(author).Exec(ctx)
	if err != nil {
		return err
	}
	ids, err := s.versionsOf(page.ID).IDs(ctx)
	if err != nil || len(ids) <= MaxVersions {
		return err
	}
	_, err = s.db.SiteVersion.Delete().Where(siteversion.IDIn(ids[MaxVersions:]...)).Exec(ctx)
	return err
}
