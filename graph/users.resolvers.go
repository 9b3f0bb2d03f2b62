package graph

import (
	"context"

	"entgo.io/contrib/entgql"

	"theke/ent"
	"theke/graph/model"
)

func (r *mutationResolver) UserCreate(ctx context.Context, input ent.UserInput, password *string) (*model.UserPayload, error) {
	user, err := r.Auth.CreateUser(ctx, input, password)
	return &model.UserPayload{User: user}, err
}

func (r *mutationResolver) UserUpdate(ctx context.Context, id int, revision *int, input ent.UserInput, password *string) (*model.UserPayload, error) {
	user, err := r.Auth.UpdateUser(ctx, id, revision, input, password)
	return &model.UserPayload{User: user}, err
}

func (r *mutationResolver) UserDelete(ctx context.Context, id int) (*model.ActionPayload, error) {
	return &model.ActionPayload{}, r.DB.User.Remove(ctx, id)
}

func (r *queryResolver) Users(ctx context.Context, first int, after *entgql.Cursor[int], filter *ent.UserFilter, sort *ent.UserOrder) (*ent.UserConnection, error) {
	return r.DB.User.Query().Matching(filter).Paginate(ctx, after, &first, nil, nil, ent.WithUserOrder(sort))
}

func (r *queryResolver) User(ctx context.Context, id int) (*ent.User, error) {
	return orNull(r.DB.User.Get(ctx, id))
}
