package graph

import (
	"context"

	"entgo.io/contrib/entgql"

	"theke/ent"
	"theke/ent/upload"
	"theke/graph/model"
	"theke/internal/media"
	"theke/internal/ratelimit"
)

func (r *mutationResolver) ImageCreate(ctx context.Context, input media.Submission) (*model.ImagePayload, error) {
	file, err := input.Decode()
	if err != nil {
		return nil, err
	}
	image, err := r.Media.AddImage(ctx, file)
	return &model.ImagePayload{Image: image}, err
}

func (r *mutationResolver) ImageUpdate(ctx context.Context, id int, revision *int, input ent.ImageInput, data *string) (*model.ImagePayload, error) {
	if data == nil {
		image, err := r.DB.Image.UpdateFrom(ctx, id, revision, input)
		return &model.ImagePayload{Image: image}, err
	}
	file, err := media.Submission{Data: *data}.Decode()
	if err != nil {
		return nil, err
	}
	image, err := r.Media.ReplaceImage(ctx, id, revision, input, file)
	return &model.ImagePayload{Image: image}, err
}

func (r *mutationResolver) ImageDelete(ctx context.Context, id int) (*model.ActionPayload, error) {
	return &model.ActionPayload{}, r.DB.Image.Remove(ctx, id)
}

func (r *mutationResolver) FileCreate(ctx context.Context, input media.Submission) (*model.FilePayload, error) {
	file, err := input.Decode()
	if err != nil {
		return nil, err
	}
	stored, err := r.Media.AddUpload(ctx, file, upload.OriginLibrary)
	return &model.FilePayload{File: stored}, err
}

func (r *mutationResolver) FileUpdate(ctx context.Context, id int, revision *int, input ent.UploadInput, data *string) (*model.FilePayload, error) {
	if data == nil {
		stored, err := r.DB.Upload.UpdateFrom(ctx, id, revision, input)
		return &model.FilePayload{File: stored}, err
	}
	file, err := media.Submission{Data: *data}.Decode()
	if err != nil {
		return nil, err
	}
	stored, err := r.Media.ReplaceUpload(ctx, id, revision, input, file)
	return &model.FilePayload{File: stored}, err
}

func (r *mutationResolver) FileDelete(ctx context.Context, id int) (*model.ActionPayload, error) {
	return &model.ActionPayload{}, r.DB.Upload.Remove(ctx, id)
}

func (r *mutationResolver) OrderFileCreate(ctx context.Context, input media.Submission) (*model.StoreUploadPayload, error) {
	if err := r.Limiter.Allow(ctx, ratelimit.Uploads); err != nil {
		return nil, err
	}
	file, err := input.Decode()
	if err != nil {
		return nil, err
	}
	stored, err := r.Media.AddUpload(ctx, file, upload.OriginOrder)
	return &model.StoreUploadPayload{Upload: stored}, err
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
