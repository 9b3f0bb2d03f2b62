package graph

import (
	"context"

	"entgo.io/contrib/entgql"

	"theke/ent"
	"theke/graph/model"
)

func (r *mutationResolver) DonateeCreate(ctx context.Context, input ent.DonateeInput) (*model.DonateePayload, error) {
	donatee, err := r.DB.Donatee.CreateFrom(ctx, input)
	return &model.DonateePayload{Donatee: donatee}, err
}

func (r *mutationResolver) DonateeUpdate(ctx context.Context, id int, revision *int, input ent.DonateeInput) (*model.DonateePayload, error) {
	donatee, err := r.DB.Donatee.UpdateFrom(ctx, id, revision, input)
	return &model.DonateePayload{Donatee: donatee}, err
}

func (r *mutationResolver) DonateeDelete(ctx context.Context, id int) (*model.ActionPayload, error) {
	return &model.ActionPayload{}, r.DB.Donatee.Remove(ctx, id)
}

func (r *queryResolver) Donatees(ctx context.Context, first int, after *entgql.Cursor[int], filter *ent.DonateeFilter, sort *ent.DonateeOrder) (*ent.DonateeConnection, error) {
	return r.DB.Donatee.Query().Matching(filter).Paginate(ctx, after, &first, nil, nil, ent.WithDonateeOrder(sort))
}

func (r *queryResolver) Donatee(ctx context.Context, id int) (*ent.Donatee, error) {
	return orNull(r.DB.Donatee.Get(ctx, id))
}
