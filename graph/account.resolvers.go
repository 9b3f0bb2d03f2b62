package graph

import (
	"context"

	"entgo.io/contrib/entgql"

	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/token"
	"theke/graph/model"
	"theke/internal/ratelimit"
)

func (r *mutationResolver) TokenDelete(ctx context.Context, id int) (*model.ActionPayload, error) {
	return &model.ActionPayload{}, r.Auth.Revoke(ctx, id)
}

func (r *mutationResolver) PasswordChange(ctx context.Context, currentPassword string, newPassword string) (*model.ActionPayload, error) {
	return &model.ActionPayload{}, r.Auth.ChangePassword(ctx, currentPassword, newPassword)
}

func (r *mutationResolver) PasswordResetRequest(ctx context.Context, login string) (*model.ActionPayload, error) {
	if err := r.Limiter.Allow(ctx, ratelimit.Resets); err != nil {
		return nil, err
	}
	return &model.ActionPayload{}, r.Invites.RequestReset(ctx, login)
}

func (r *mutationResolver) UserLinkCreate(ctx context.Context, id int, show bool) (*model.UserLinkPayload, error) {
	link, err := r.Invites.Issue(ctx, id, show)
	return &model.UserLinkPayload{Link: link}, err
}

func (r *mutationResolver) UserUnlock(ctx context.Context, id int) (*model.UserPayload, error) {
	user, err := r.Auth.Unlock(ctx, id)
	return &model.UserPayload{User: user}, err
}

func (r *queryResolver) Tokens(ctx context.Context, first int, after *entgql.Cursor[int], filter *ent.TokenFilter) (*ent.TokenConnection, error) {
	newestFirst := ent.WithTokenOrder(&ent.TokenOrder{Direction: entgql.OrderDirectionDesc})
	return r.Auth.Tokens().Matching(filter).Paginate(ctx, after, &first, nil, nil, newestFirst)
}

func (r *queryResolver) Token(ctx context.Context, id int) (*ent.Token, error) {
	return orNull(r.Auth.Tokens().Where(token.ID(id)).Only(ctx))
}

func (r *tokenResolver) IsCurrent(ctx context.Context, obj *ent.Token) (bool, error) {
	return obj.ID == viewer.From(ctx).TokenID, nil
}
