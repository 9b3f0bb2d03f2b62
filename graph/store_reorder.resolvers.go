package graph

import (
	"context"
	"time"

	"theke/internal/ordering"
)

func (r *queryResolver) StoreReorder(ctx context.Context, uid string, hash string, at *time.Time) (*ordering.Reorder, error) {
	return orNull(r.Ordering.Reorder(ctx, ordering.Link{UID: uid, Hash: hash}, at))
}
