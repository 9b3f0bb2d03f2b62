package graph

import (
	"context"

	"theke/graph/model"
	"theke/internal/soldout"
)

func (r *mutationResolver) SoldOutMarkSet(ctx context.Context, input soldout.Request) (*model.SoldOutMarkPayload, error) {
	mark, err := r.SoldOut.Set(ctx, input)
	return &model.SoldOutMarkPayload{SoldOutMark: mark}, err
}

func (r *mutationResolver) SoldOutMarkDelete(ctx context.Context, id int) (*model.ActionPayload, error) {
	return &model.ActionPayload{}, r.SoldOut.Delete(ctx, id)
}

func (r *queryResolver) SoldOutMarks(ctx context.Context, branchID *int) ([]*soldout.Mark, error) {
	return r.SoldOut.Marks(ctx, branchID)
}

func (r *queryResolver) SoldOutMenu(ctx context.Context, branchID int) (*soldout.Menu, error) {
	return r.SoldOut.Menu(ctx, branchID)
}
