package graph

import (
	"context"

	"github.com/99designs/gqlgen/graphql"

	"theke/graph/model"
	"theke/internal/analytics"
	"theke/internal/ratelimit"
)

func (r *mutationResolver) AnalyticsEventCreate(ctx context.Context, input analytics.Event) (*model.ActionPayload, error) {
	if err := r.Limiter.Allow(ctx, ratelimit.Analytics); err != nil {
		return nil, err
	}
	client := ratelimit.Address(ctx) + graphql.GetOperationContext(ctx).Headers.Get("User-Agent")
	return &model.ActionPayload{}, r.Analytics.Add(ctx, input, client)
}
