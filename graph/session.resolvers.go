package graph

import (
	"cmp"
	"context"

	"theke/ent"
	"theke/graph/generated"
	"theke/graph/model"
	"theke/internal/auth"
	"theke/internal/ratelimit"
)

func (r *meResolver) BranchIds(ctx context.Context, obj *ent.User) ([]int, error) {
	return auth.ViewerOf(obj).BranchIDs, nil
}

func (r *mutationResolver) SessionCreate(ctx context.Context, input auth.Credentials) (*model.SessionPayload, error) {
	if err := r.Limiter.Allow(ctx, ratelimit.Logins); err != nil {
		return nil, err
	}
	session, err := r.Auth.Login(ctx, input)
	return signIn(ctx, session, err)
}

func (r *mutationResolver) LoginLinkRedeem(ctx context.Context, token string, newPassword *string) (*model.SessionPayload, error) {
	if err := r.Limiter.Allow(ctx, ratelimit.Logins); err != nil {
		return nil, err
	}
	session, err := r.Auth.LoginWithLink(ctx, token, *cmp.Or(newPassword, new("")))
	return signIn(ctx, session, err)
}

func (r *mutationResolver) SessionDelete(ctx context.Context) (*model.ActionPayload, error) {
	setSessionCookie(ctx, "")
	return &model.ActionPayload{}, r.Auth.Logout(ctx)
}

func (r *mutationResolver) SetupComplete(ctx context.Context, input auth.Setup) (*model.SessionPayload, error) {
	if err := r.Limiter.Allow(ctx, ratelimit.Logins); err != nil {
		return nil, err
	}
	session, err := r.Auth.CompleteSetup(ctx, input)
	return signIn(ctx, session, err)
}

func (r *queryResolver) Me(ctx context.Context) (*ent.User, error) {
	return r.Auth.Me(ctx)
}

func (r *queryResolver) LoginLink(ctx context.Context, token string) (*auth.Link, error) {
	return r.Auth.DescribeLink(ctx, token)
}

func (r *Resolver) Me() generated.MeResolver { return &meResolver{r} }

type meResolver struct{ *Resolver }
