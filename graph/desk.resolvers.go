package graph

import (
	"context"

	"theke/graph/generated"
	"theke/graph/model"
	"theke/internal/desk"
)

func (r *mutationResolver) ViewKeyCreate(ctx context.Context, input desk.KeyRequest) (*model.ViewKeyPayload, error) {
	key, err := r.Desks.IssueKey(ctx, input)
	return &model.ViewKeyPayload{ViewKey: key}, err
}

func (r *mutationResolver) OrderCancellationAcknowledge(ctx context.Context, id int) (*model.ActionPayload, error) {
	return &model.ActionPayload{}, r.Desks.AcknowledgeCancellation(ctx, id)
}

func (r *orderPayloadResolver) DeskOrder(ctx context.Context, obj *model.OrderPayload) (*desk.Order, error) {
	if obj.Order == nil {
		return nil, nil
	}
	return r.Desks.Show(ctx, obj.Order)
}

func (r *queryResolver) Desk(ctx context.Context, branchID *int) (*desk.Desk, error) {
	return r.Desks.Load(ctx, branchID)
}

func (r *queryResolver) DeskOrder(ctx context.Context, id int) (*desk.Order, error) {
	return r.Desks.Find(ctx, id, nil)
}

func (r *queryResolver) FrontdeskOrders(ctx context.Context, branchID int) ([]*desk.Order, error) {
	return r.Desks.Orders(ctx, branchID)
}

func (r *queryResolver) BackofficeOrders(ctx context.Context, branchID int) ([]*desk.Order, error) {
	return r.Desks.Orders(ctx, branchID)
}

func (r *subscriptionResolver) DeskChanged(ctx context.Context, branchID *int) (<-chan *desk.Change, error) {
	return r.followDesk(ctx, branchID)
}

func (r *Resolver) DeskOrder() generated.DeskOrderResolver { return &deskOrderResolver{r} }

type deskOrderResolver struct{ *Resolver }
