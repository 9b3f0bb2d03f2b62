package graph

import (
	"context"

	"entgo.io/contrib/entgql"

	"theke/ent"
	"theke/graph/model"
)

func (r *mutationResolver) ImageUpdate(ctx context.Context, id int, revision *int, input ent.ImageInput) (*model.ImagePayload, error) {
	image, err := r.DB.Image.UpdateFrom(ctx, id, revision, input)
	return &model.ImagePayload{Image: image}, err
}

func (r *mutationResolver) ImageDelete(ctx context.Context, id int) (*model.ActionPayload, error) {
	return &model.ActionPayload{}, r.DB.Image.Remove(ctx, id)
}

func (r *mutationResolver) FileUpdate(ctx context.Context, id int, revision *int, input ent.UploadInput) (*model.FilePayload, error) {
	file, err := r.DB.Upload.UpdateFrom(ctx, id, revision, input)
	return &model.FilePayload{File: file}, err
}

func (r *mutationResolver) FileDelete(ctx context.Context, id int) (*model.ActionPayload, error) {
	return &model.ActionPayload{}, r.DB.Upload.Remove(ctx, id)
}

func (r *queryResolver) Images(ctx context.Context, first int, after *entgql.Cursor[int], filter *ent.ImageFilter, sort *ent.ImageOrder) (*ent.ImageConnection, error) {
	return r.DB.Image.Query().Matching(filter).Paginate(ctx, after, &first, nil, nil, ent.WithImageOrder(sort))
}

func (r *queryResolver) Image(ctx context.Context, id int) (*ent.Image, error) {
	return orNull(r.DB.Image.Get(ctx, id))
}

func (r *queryResolver) Files(ctx context.Context, first int, after *entgql.Cursor[int], filter *ent.UploadFilter, sort *ent.FileOrder) (*ent.FileConnection, error) {
	return r.DB.Upload.Query().Matching(filter).Paginate(ctx, after, &first, nil, nil, ent.WithFileOrder(sort))
}

func (r *queryResolver) File(ctx context.Context, id int) (*ent.Upload, error) {
	return orNull(r.DB.Upload.Get(ctx, id))
}
