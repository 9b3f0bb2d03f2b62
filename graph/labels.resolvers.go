package graph

import (
	"context"

	"theke/internal/labels"
)

func (r *queryResolver) Labels(ctx context.Context, productIds []int) ([]*labels.Label, error) {
	return r.App.Labels.Labels(ctx, productIds)
}

func (r *queryResolver) LabelGrids(ctx context.Context) ([]*labels.Grid, error) {
	return r.App.Labels.Grids(ctx)
}
