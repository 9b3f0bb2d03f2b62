package graph

import (
	"context"

	"theke/domain/money"
	"theke/internal/labels"
)

func (r *queryResolver) Labels(ctx context.Context, productIds []int, branchID *int) ([]*labels.Label, error) {
	return r.App.Labels.Labels(ctx, productIds, branchID)
}

func (r *queryResolver) LabelGrids(ctx context.Context) ([]*labels.Grid, error) {
	return r.App.Labels.Grids(ctx)
}

func (r *queryResolver) LabelsURL(ctx context.Context, productIds []int, branchID *int, layout labels.Layout, copies []int, start int, marginX *money.Cents, marginY *money.Cents, outlines bool, legend bool) (string, error) {
	return r.address("/labels", parameters{
		"products": commaList(productIds), "layout": string(layout), "copies": commaList(copies), "start": given(&start),
		"marginX": given(marginX), "marginY": given(marginY), "outlines": given(&outlines), "legend": given(&legend),
		"branch": given(branchID),
	}), nil
}
