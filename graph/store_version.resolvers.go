package graph

import (
	"context"

	"theke/internal/catalog"
)

func (r *queryResolver) StoreVersion(ctx context.Context) (string, error) {
	return fromSnapshot(ctx, r.Catalog, func(s *catalog.Snapshot) string { return s.VersionAt(r.Clock.Now()) })
}

func (r *subscriptionResolver) StoreChanged(ctx context.Context) (<-chan string, error) {
	return r.Catalog.Watch(ctx, r.Clock)
}
