package graph

import (
	"context"

	"theke/internal/checklist"
)

func (r *queryResolver) SetupChecklist(ctx context.Context) ([]*checklist.Step, error) {
	return checklist.Steps(ctx, r.DB, r.Catalog, r.Clock.Now())
}
