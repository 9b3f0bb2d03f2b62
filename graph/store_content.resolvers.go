package graph

import (
	"context"
	"strings"
	"theke/ent"
	"theke/internal/catalog"
)

func (r *queryResolver) StoreSites(ctx context.Context) ([]*ent.Site, error) {
	return fromSnapshot(ctx, r.Catalog, func(s *catalog.Snapshot) []*ent.Site {
		return s.Sites
	})
}

func (r *queryResolver) StoreSite(ctx context.Context, path string) (*ent.Site, error) {
	return fromSnapshot(ctx, r.Catalog, func(s *catalog.Snapshot) *ent.Site {
		return s.Site(strings.Trim(path, "/"))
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
