package graph

import (
	"context"

	"theke/internal/usage"
)

func (r *queryResolver) Usages(ctx context.Context, typeArg string, ids []int) ([]*usage.Usage, error) {
	found, err := usage.Find(ctx, r.DB.Client, typeArg, ids)
	return pointers(found), err
}
