package graph

import (
	"context"

	"theke/graph/model"
	"theke/internal/tables"
)

func (r *mutationResolver) TableRangeCreate(ctx context.Context, input tables.Range) (*model.TableRangePayload, error) {
	created, err := tables.CreateRange(ctx, r.DB, input)
	return &model.TableRangePayload{Tables: created}, err
}
