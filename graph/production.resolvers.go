package graph

import (
	"context"

	"theke/domain/civil"
	"theke/internal/production"
)

func (r *queryResolver) ProductionList(ctx context.Context, day civil.Date, branchID *int) (*production.List, error) {
	return r.Production.List(ctx, day, branchID)
}
