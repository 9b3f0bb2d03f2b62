package graph

import (
	"context"

	"entgo.io/contrib/entgql"

	"theke/ent"
	"theke/graph/model"
)

func (r *deviceResolver) HasPollingURL(ctx context.Context, obj *ent.Device) (bool, error) {
	return obj.SecretHash != nil, nil
}

func (r *mutationResolver) DeviceCreate(ctx context.Context, input ent.DeviceInput) (*model.DevicePayload, error) {
	device, err := r.Devices.Create(ctx, input)
	return &model.DevicePayload{Device: device}, err
}

func (r *mutationResolver) DeviceUpdate(ctx context.Context, id int, revision *int, input ent.DeviceInput) (*model.DevicePayload, error) {
	device, err := r.Devices.Update(ctx, id, revision, input)
	return &model.DevicePayload{Device: device}, err
}

func (r *mutationResolver) DeviceDelete(ctx context.Context, id int) (*model.ActionPayload, error) {
	return &model.ActionPayload{}, r.Devices.Delete(ctx, id)
}

func (r *mutationResolver) DevicePollingURLCreate(ctx context.Context, id int) (*model.PollingAddressPayload, error) {
	url, err := r.Devices.NewPollingURL(ctx, id)
	return &model.PollingAddressPayload{PollingAddress: &model.PollingAddress{URL: url}}, err
}

func (r *queryResolver) Devices(ctx context.Context, first int, after *entgql.Cursor[int], filter *ent.DeviceFilter, sort *ent.DeviceOrder) (*ent.DeviceConnection, error) {
	return r.DB.Device.Query().Matching(filter).Paginate(ctx, after, &first, nil, nil, ent.WithDeviceOrder(sort))
}

func (r *queryResolver) Device(ctx context.Context, id int) (*ent.Device, error) {
	return orNull(r.DB.Device.Get(ctx, id))
}

func (r *queryResolver) DeviceLog(ctx context.Context, id int) ([]*ent.DeviceDelivery, error) {
	return r.App.Devices.Log(ctx, id)
}

func (r *queryResolver) DeviceDeliveries(ctx context.Context, first int, after *entgql.Cursor[int], filter *ent.DeviceDeliveryFilter, sort *ent.DeviceDeliveryOrder) (*ent.DeviceDeliveryConnection, error) {
	return r.DB.DeviceDelivery.Query().Matching(filter).Paginate(ctx, after, &first, nil, nil, ent.WithDeviceDeliveryOrder(sort))
}
