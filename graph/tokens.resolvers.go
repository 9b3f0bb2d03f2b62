package graph

import (
	"context"

	"theke/graph/model"
	"theke/internal/auth"
)

func (r *mutationResolver) TokenCreate(ctx context.Context, input auth.TokenRequest) (*model.IssuedTokenPayload, error) {
	issued, err := r.Auth.IssueAPIToken(ctx, input)
	return &model.IssuedTokenPayload{Token: issued}, err
}
