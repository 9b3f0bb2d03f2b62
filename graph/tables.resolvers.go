package graph

import (
	"context"

	"theke/ent"
	"theke/graph/model"
	"theke/internal/catalog"
	"theke/internal/tables"
)

func (r *mutationResolver) TableRangeCreate(ctx context.Context, input tables.Range) (*model.TableRangePayload, error) {
	created, err := tables.CreateRange(ctx, r.DB, input)
	return &model.TableRangePayload{Tables: created}, err
}

func (r *storeTableResolver) URL(ctx context.Context, obj *ent.DiningTable) (string, error) {
	return fromSnapshot(ctx, r.Catalog, func(s *catalog.Snapshot) string {
		branch := s.BranchByID(obj.BranchID)
		if branch == nil {
			return ""
		}
		return tables.Link(r.Config.BaseURL, branch.Identifier, obj.Identifier)
	})
}

func (r *tableResolver) URL(ctx context.Context, obj *ent.DiningTable) (string, error) {
	branch, err := branchByID.load(ctx, obj.BranchID)
	if branch == nil {
		return "", err
	}
	return tables.Link(r.Config.BaseURL, branch.Identifier, obj.Identifier), nil
}
