package graph

import (
	"context"

	"theke/domain/content"
	"theke/ent"
	"theke/graph/model"
)

func (r *mutationResolver) SiteDraftSave(ctx context.Context, id int, revision *int, input content.Page) (*model.SitePayload, error) {
	site, err := r.Pages.SaveDraft(ctx, id, revision, input)
	return &model.SitePayload{Site: site}, err
}

func (r *mutationResolver) SiteDraftDiscard(ctx context.Context, id int, revision *int) (*model.SitePayload, error) {
	site, err := r.Pages.DiscardDraft(ctx, id, revision)
	return &model.SitePayload{Site: site}, err
}

func (r *mutationResolver) SitePublish(ctx context.Context, id int, revision *int) (*model.SitePayload, error) {
	site, err := r.Pages.Publish(ctx, id, revision)
	return &model.SitePayload{Site: site}, err
}

func (r *mutationResolver) SiteUnpublish(ctx context.Context, id int, revision *int) (*model.SitePayload, error) {
	site, err := r.Pages.Unpublish(ctx, id, revision)
	return &model.SitePayload{Site: site}, err
}

func (r *mutationResolver) SiteVersionRestore(ctx context.Context, id int, revision *int, versionID int) (*model.SitePayload, error) {
	site, err := r.Pages.Restore(ctx, id, revision, versionID)
	return &model.SitePayload{Site: site}, err
}

func (r *queryResolver) SiteVersions(ctx context.Context, siteID int) ([]*ent.SiteVersion, error) {
	return r.Pages.Versions(ctx, siteID)
}

func (r *queryResolver) SiteRedirects(ctx context.Context, siteID int) ([]string, error) {
	return r.Pages.EarlierPaths(ctx, siteID)
}
