package graph

import (
	"context"

	"theke/graph/model"
	"theke/internal/jobs"
)

func (r *mutationResolver) FailedJobRetry(ctx context.Context, id int) (*model.ActionPayload, error) {
	return &model.ActionPayload{}, r.Jobs.Retry(ctx, id)
}

func (r *mutationResolver) FailedJobDelete(ctx context.Context, id int) (*model.ActionPayload, error) {
	return &model.ActionPayload{}, r.Jobs.Discard(ctx, id)
}

func (r *queryResolver) FailedJobs(ctx context.Context) ([]*jobs.Failed, error) {
	return r.Jobs.Failed(ctx, 200)
}
