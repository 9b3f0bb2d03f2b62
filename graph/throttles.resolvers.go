package graph

import (
	"context"

	"theke/domain/orders"
	"theke/ent"
	"theke/graph/model"
	"theke/internal/catalog"
	"theke/internal/desk"
	"theke/internal/ordering"
)

func (r *deskOrderResolver) BusyMinutes(ctx context.Context, obj *desk.Order) (int, error) {
	return r.Ordering.BusyMinutes(ctx, obj.Order)
}

func (r *mutationResolver) ThrottleSet(ctx context.Context, branchID int, input ordering.ThrottleRequest) (*model.ThrottlesPayload, error) {
	running, err := r.Ordering.SetThrottles(ctx, branchID, input)
	return &model.ThrottlesPayload{Throttles: pointers(running)}, err
}

func (r *mutationResolver) ThrottleClear(ctx context.Context, branchID int, orderType *orders.Type) (*model.ThrottlesPayload, error) {
	running, err := r.Ordering.ClearThrottles(ctx, branchID, orderType)
	return &model.ThrottlesPayload{Throttles: pointers(running)}, err
}

func (r *orderResolver) BusyMinutes(ctx context.Context, obj *ent.Order) (int, error) {
	return r.Ordering.BusyMinutes(ctx, obj)
}

func (r *queryResolver) Throttles(ctx context.Context, branchID int) ([]*orders.Throttle, error) {
	running, err := r.Ordering.Throttles(ctx, branchID)
	return pointers(running), err
}

func (r *storeBranchResolver) Throttles(ctx context.Context, obj *catalog.Branch) ([]*orders.Throttle, error) {
	return pointers(obj.StoredThrottles.At(r.Clock.Now())), nil
}

func (r *storeOrderResolver) BusyMinutes(ctx context.Context, obj *ent.Order) (int, error) {
	return r.Ordering.BusyMinutes(ctx, obj)
}
