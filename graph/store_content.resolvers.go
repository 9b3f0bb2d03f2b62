package graph

import (
	"context"

	"theke/domain/content"
	"theke/ent"
	"theke/graph/generated"
	"theke/internal/catalog"
)

func (r *queryResolver) StoreSites(ctx context.Context) ([]*ent.Site, error) {
	return fromSnapshot(ctx, r.Catalog, func(s *catalog.Snapshot) []*ent.Site {
		return s.Sites
	})
}

func (r *queryResolver) StoreSite(ctx context.Context, path string) (*ent.Site, error) {
	return r.Catalog.Site(ctx, path)
}

func (r *queryResolver) StoreMovedSite(ctx context.Context, path string) (*ent.Site, error) {
	return fromSnapshot(ctx, r.Catalog, func(s *catalog.Snapshot) *ent.Site {
		return s.MovedSite(path)
	})
}

func (r *queryResolver) StoreBlocks(ctx context.Context) ([]*ent.Block, error) {
	return fromSnapshot(ctx, r.Catalog, func(s *catalog.Snapshot) []*ent.Block {
		return s.Blocks
	})
}

func (r *queryResolver) StoreBlock(ctx context.Context, identifier string) (*ent.Block, error) {
	return fromSnapshot(ctx, r.Catalog, func(s *catalog.Snapshot) *ent.Block {
		return s.Block(identifier)
	})
}

func (r *queryResolver) StoreNavigations(ctx context.Context) ([]*catalog.Navigation, error) {
	return fromSnapshot(ctx, r.Catalog, func(s *catalog.Snapshot) []*catalog.Navigation {
		return s.Navigations
	})
}

func (r *queryResolver) StoreNavigation(ctx context.Context, identifier string) (*catalog.Navigation, error) {
	return fromSnapshot(ctx, r.Catalog, func(s *catalog.Snapshot) *catalog.Navigation {
		return s.Navigation(identifier)
	})
}

func (r *storeBlockResolver) Content(ctx context.Context, obj *ent.Block) (*content.Content, error) {
	return r.show(ctx, obj.Content)
}

func (r *storeSiteResolver) Content(ctx context.Context, obj *ent.Site) (*content.Content, error) {
	return r.show(ctx, obj.Content)
}

func (r *Resolver) StoreBlock() generated.StoreBlockResolver { return &storeBlockResolver{r} }

func (r *Resolver) StoreSite() generated.StoreSiteResolver { return &storeSiteResolver{r} }

type (
	storeBlockResolver struct{ *Resolver }
	storeSiteResolver  struct{ *Resolver }
)
