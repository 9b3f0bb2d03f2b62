package graph

import (
	"context"

	"entgo.io/contrib/entgql"

	"theke/domain/contact"
	"theke/ent"
	"theke/graph/model"
	"theke/internal/ratelimit"
)

func (r *formRequestResolver) Files(ctx context.Context, obj *ent.FormRequest) ([]*ent.Upload, error) {
	return filesByFormRequest.load(ctx, obj.ID)
}

func (r *mutationResolver) FormRequestCreate(ctx context.Context, input contact.Form) (*model.ActionPayload, error) {
	if err := r.Limiter.Allow(ctx, ratelimit.Forms); err != nil {
		return nil, err
	}
	return &model.ActionPayload{}, r.Inbox.Submit(ctx, input)
}

func (r *mutationResolver) FormRequestMarkDone(ctx context.Context, id int, isDone bool) (*model.FormRequestPayload, error) {
	request, err := r.Inbox.SetDone(ctx, id, isDone)
	return &model.FormRequestPayload{FormRequest: request}, err
}

func (r *mutationResolver) FormRequestDelete(ctx context.Context, id int) (*model.ActionPayload, error) {
	return &model.ActionPayload{}, r.Inbox.Delete(ctx, id)
}

func (r *queryResolver) FormRequests(ctx context.Context, first int, after *entgql.Cursor[int], filter *ent.FormRequestFilter, sort *ent.FormRequestOrder) (*ent.FormRequestConnection, error) {
	return r.DB.FormRequest.Query().Matching(filter).Paginate(ctx, after, &first, nil, nil, ent.WithFormRequestOrder(sort))
}

func (r *queryResolver) FormRequest(ctx context.Context, id int) (*ent.FormRequest, error) {
	return orNull(r.DB.FormRequest.Get(ctx, id))
}
