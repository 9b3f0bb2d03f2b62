package graph

import (
	"context"

	"entgo.io/contrib/entgql"

	"theke/domain/content"
	"theke/ent"
	"theke/graph/model"
	"theke/internal/sanitize"
)

func (r *mutationResolver) SiteCreate(ctx context.Context, input ent.SiteInput) (*model.SitePayload, error) {
	site, err := r.DB.Site.CreateFrom(ctx, input)
	return &model.SitePayload{Site: site}, err
}

func (r *mutationResolver) SiteUpdate(ctx context.Context, id int, revision *int, input ent.SiteInput) (*model.SitePayload, error) {
	site, err := r.DB.Site.UpdateFrom(ctx, id, revision, input)
	return &model.SitePayload{Site: site}, err
}

func (r *mutationResolver) SiteDelete(ctx context.Context, id int) (*model.ActionPayload, error) {
	return &model.ActionPayload{}, r.DB.Site.Remove(ctx, id)
}

func (r *mutationResolver) BlockCreate(ctx context.Context, input ent.BlockInput) (*model.BlockPayload, error) {
	block, err := r.DB.Block.CreateFrom(ctx, input)
	return &model.BlockPayload{Block: block}, err
}

func (r *mutationResolver) BlockUpdate(ctx context.Context, id int, revision *int, input ent.BlockInput) (*model.BlockPayload, error) {
	block, err := r.DB.Block.UpdateFrom(ctx, id, revision, input)
	return &model.BlockPayload{Block: block}, err
}

func (r *mutationResolver) BlockDelete(ctx context.Context, id int) (*model.ActionPayload, error) {
	return &model.ActionPayload{}, r.DB.Block.Remove(ctx, id)
}

func (r *mutationResolver) NavigationCreate(ctx context.Context, input ent.NavigationInput) (*model.NavigationPayload, error) {
	navigation, err := r.DB.Navigation.CreateFrom(ctx, input)
	return &model.NavigationPayload{Navigation: navigation}, err
}

func (r *mutationResolver) NavigationUpdate(ctx context.Context, id int, revision *int, input ent.NavigationInput) (*model.NavigationPayload, error) {
	navigation, err := r.DB.Navigation.UpdateFrom(ctx, id, revision, input)
	return &model.NavigationPayload{Navigation: navigation}, err
}

func (r *mutationResolver) NavigationDelete(ctx context.Context, id int) (*model.ActionPayload, error) {
	return &model.ActionPayload{}, r.DB.Navigation.Remove(ctx, id)
}

func (r *queryResolver) Sites(ctx context.Context, first int, after *entgql.Cursor[int], filter *ent.SiteFilter, sort *ent.SiteOrder) (*ent.SiteConnection, error) {
	return r.DB.Site.Query().Matching(filter).Paginate(ctx, after, &first, nil, nil, ent.WithSiteOrder(sort))
}

func (r *queryResolver) Site(ctx context.Context, id int) (*ent.Site, error) {
	return orNull(r.DB.Site.Get(ctx, id))
}

func (r *queryResolver) ContentPreview(ctx context.Context, content content.Content) (*content.Content, error) {
	clean, err := sanitize.Content.CleanDraft(content)
	if err != nil {
		return nil, err
	}
	return r.show(ctx, clean)
}

func (r *queryResolver) Blocks(ctx context.Context, first int, after *entgql.Cursor[int], filter *ent.BlockFilter, sort *ent.BlockOrder) (*ent.BlockConnection, error) {
	return r.DB.Block.Query().Matching(filter).Paginate(ctx, after, &first, nil, nil, ent.WithBlockOrder(sort))
}

func (r *queryResolver) Block(ctx context.Context, id int) (*ent.Block, error) {
	return orNull(r.DB.Block.Get(ctx, id))
}

func (r *queryResolver) Navigations(ctx context.Context, first int, after *entgql.Cursor[int], filter *ent.NavigationFilter, sort *ent.NavigationOrder) (*ent.NavigationConnection, error) {
	return r.DB.Navigation.Query().Matching(filter).Paginate(ctx, after, &first, nil, nil, ent.WithNavigationOrder(sort))
}

func (r *queryResolver) Navigation(ctx context.Context, id int) (*ent.Navigation, error) {
	return orNull(r.DB.Navigation.Get(ctx, id))
}
