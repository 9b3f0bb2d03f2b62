package graph

import (
	"context"

	"entgo.io/contrib/entgql"

	"theke/domain/content"
	"theke/ent"
	"theke/ent/upload"
	"theke/graph/model"
	"theke/internal/signage"
)

func (r *mutationResolver) SignageSegmentCreate(ctx context.Context, input ent.SignageSegmentInput) (*model.SignageSegmentPayload, error) {
	segment, err := r.DB.SignageSegment.CreateFrom(ctx, input)
	return &model.SignageSegmentPayload{SignageSegment: segment}, err
}

func (r *mutationResolver) SignageSegmentUpdate(ctx context.Context, id int, revision *int, input ent.SignageSegmentInput) (*model.SignageSegmentPayload, error) {
	segment, err := r.DB.SignageSegment.UpdateFrom(ctx, id, revision, input)
	return &model.SignageSegmentPayload{SignageSegment: segment}, err
}

func (r *mutationResolver) SignageSegmentDelete(ctx context.Context, id int) (*model.ActionPayload, error) {
	return &model.ActionPayload{}, r.DB.SignageSegment.Remove(ctx, id)
}

func (r *mutationResolver) SignageStreamCreate(ctx context.Context, input ent.SignageStreamInput) (*model.SignageStreamPayload, error) {
	stream, err := r.DB.SignageStream.CreateFrom(ctx, input)
	return &model.SignageStreamPayload{SignageStream: stream}, err
}

func (r *mutationResolver) SignageStreamUpdate(ctx context.Context, id int, revision *int, input ent.SignageStreamInput) (*model.SignageStreamPayload, error) {
	stream, err := r.DB.SignageStream.UpdateFrom(ctx, id, revision, input)
	return &model.SignageStreamPayload{SignageStream: stream}, err
}

func (r *mutationResolver) SignageStreamDelete(ctx context.Context, id int) (*model.ActionPayload, error) {
	return &model.ActionPayload{}, r.DB.SignageStream.Remove(ctx, id)
}

func (r *mutationResolver) SignageDeviceCreate(ctx context.Context, input ent.SignageDeviceInput, pairingCode *string) (*model.SignageDevicePayload, error) {
	device, err := r.Signage.Create(ctx, input, pairingCode)
	return &model.SignageDevicePayload{SignageDevice: device}, err
}

func (r *mutationResolver) SignageDeviceUpdate(ctx context.Context, id int, revision *int, input ent.SignageDeviceInput) (*model.SignageDevicePayload, error) {
	device, err := r.DB.SignageDevice.UpdateFrom(ctx, id, revision, input)
	return &model.SignageDevicePayload{SignageDevice: device}, err
}

func (r *mutationResolver) SignageDeviceDelete(ctx context.Context, id int) (*model.ActionPayload, error) {
	return &model.ActionPayload{}, r.DB.SignageDevice.Remove(ctx, id)
}

func (r *mutationResolver) SignageDevicePair(ctx context.Context, id int, pairingCode string) (*model.SignageDevicePayload, error) {
	device, err := r.Signage.Pair(ctx, id, pairingCode)
	return &model.SignageDevicePayload{SignageDevice: device}, err
}

func (r *mutationResolver) SignageDeviceUnpair(ctx context.Context, id int) (*model.SignageDevicePayload, error) {
	device, err := r.Signage.Unpair(ctx, id)
	return &model.SignageDevicePayload{SignageDevice: device}, err
}

func (r *queryResolver) SignageSegments(ctx context.Context, first int, after *entgql.Cursor[int], filter *ent.SignageSegmentFilter, sort *ent.SignageSegmentOrder) (*ent.SignageSegmentConnection, error) {
	return r.DB.SignageSegment.Query().Matching(filter).Paginate(ctx, after, &first, nil, nil, ent.WithSignageSegmentOrder(sort))
}

func (r *queryResolver) SignageSegment(ctx context.Context, id int) (*ent.SignageSegment, error) {
	return orNull(r.DB.SignageSegment.Get(ctx, id))
}

func (r *queryResolver) SignageStreams(ctx context.Context, first int, after *entgql.Cursor[int], filter *ent.SignageStreamFilter, sort *ent.SignageStreamOrder) (*ent.SignageStreamConnection, error) {
	return r.DB.SignageStream.Query().Matching(filter).Paginate(ctx, after, &first, nil, nil, ent.WithSignageStreamOrder(sort))
}

func (r *queryResolver) SignageStream(ctx context.Context, id int) (*ent.SignageStream, error) {
	return orNull(r.DB.SignageStream.Get(ctx, id))
}

func (r *queryResolver) SignageDevices(ctx context.Context, first int, after *entgql.Cursor[int], filter *ent.SignageDeviceFilter, sort *ent.SignageDeviceOrder) (*ent.SignageDeviceConnection, error) {
	return r.DB.SignageDevice.Query().Matching(filter).Paginate(ctx, after, &first, nil, nil, ent.WithSignageDeviceOrder(sort))
}

func (r *queryResolver) SignageDevice(ctx context.Context, id int) (*ent.SignageDevice, error) {
	return orNull(r.DB.SignageDevice.Get(ctx, id))
}

func (r *queryResolver) Videos(ctx context.Context, first int, after *entgql.Cursor[int], filter *ent.UploadFilter, sort *ent.FileOrder) (*ent.FileConnection, error) {
	videos := r.DB.Upload.Query().Where(upload.OriginEQ(upload.OriginLibrary), upload.MimeTypeIn(ent.VideoTypes...))
	return videos.Matching(filter).Paginate(ctx, after, &first, nil, nil, ent.WithFileOrder(sort))
}

func (r *queryResolver) SignageSegmentPreview(ctx context.Context, branchID *int, input ent.SignageSegmentInput) (*signage.Preview, error) {
	return r.Signage.PreviewSegment(ctx, branchID, input)
}

func (r *queryResolver) SignageStreamPreview(ctx context.Context, branchID *int, entries []*content.PlaylistEntry) (*signage.Preview, error) {
	playlist := make([]content.PlaylistEntry, len(entries))
	for i, entry := range entries {
		playlist[i] = *entry
	}
	return r.Signage.PreviewStream(ctx, branchID, playlist)
}

func (r *queryResolver) VideoUploadURL(ctx context.Context, name *string) (string, error) {
	return r.address("/videos", parameters{"name": given(name)}), nil
}
