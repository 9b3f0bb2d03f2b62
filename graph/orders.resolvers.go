package graph

import (
	"context"
	"time"

	"entgo.io/contrib/entgql"
	"github.com/99designs/gqlgen/graphql"

	"theke/domain/civil"
	"theke/domain/orders"
	"theke/ent"
	"theke/graph/generated"
	"theke/graph/model"
	"theke/internal/catalog"
	"theke/internal/history"
	"theke/internal/ordering"
)

func (r *mutationResolver) OrderConfirm(ctx context.Context, id int, appointment *time.Time) (*model.OrderPayload, error) {
	order, err := r.Ordering.Confirm(ctx, id, appointment)
	return &model.OrderPayload{Order: order}, err
}

func (r *mutationResolver) OrderReject(ctx context.Context, id int, message *string) (*model.OrderPayload, error) {
	order, err := r.Ordering.Move(ctx, id, orders.Rejected, message)
	return &model.OrderPayload{Order: order}, err
}

func (r *mutationResolver) OrderCancel(ctx context.Context, id int, message *string) (*model.OrderPayload, error) {
	order, err := r.Ordering.Move(ctx, id, orders.Canceled, message)
	return &model.OrderPayload{Order: order}, err
}

func (r *mutationResolver) OrderMarkReady(ctx context.Context, id int) (*model.OrderPayload, error) {
	order, err := r.Ordering.Move(ctx, id, orders.InDelivery, nil)
	return &model.OrderPayload{Order: order}, err
}

func (r *mutationResolver) OrderComplete(ctx context.Context, id int) (*model.OrderPayload, error) {
	order, err := r.Ordering.Move(ctx, id, orders.Completed, nil)
	return &model.OrderPayload{Order: order}, err
}

func (r *mutationResolver) OrderUpdate(ctx context.Context, id int, revision *int, input ordering.Changes) (*model.OrderPayload, error) {
	order, err := r.Ordering.Update(ctx, id, revision, input)
	return &model.OrderPayload{Order: order}, err
}

func (r *mutationResolver) OrderDelete(ctx context.Context, id int) (*model.ActionPayload, error) {
	return &model.ActionPayload{}, r.Ordering.Delete(ctx, id)
}

func (r *orderResolver) Items(ctx context.Context, obj *ent.Order) ([]*ent.OrderItem, error) {
	return r.itemsOf(ctx, obj)
}

func (r *orderResolver) Events(ctx context.Context, obj *ent.Order) ([]*ent.OrderEvent, error) {
	return eventsByOrder.load(ctx, obj.ID)
}

func (r *orderResolver) IsMissed(ctx context.Context, obj *ent.Order) (bool, error) {
	if obj.State != orders.AwaitingConfirmation {
		return false, nil
	}
	branch, err := branchByID.load(ctx, obj.BranchID)
	if err != nil {
		return false, err
	}
	return fromSnapshot(ctx, r.Catalog, func(s *catalog.Snapshot) bool {
		return ordering.IsMissed(obj, branch, s.Settings.MissedOrderMinutes, r.Clock.Now())
	})
}

func (r *queryResolver) Orders(ctx context.Context, first int, after *entgql.Cursor[int], skip int, filter *ent.OrderFilter, sort *ent.OrderOrder) (*ent.OrderConnection, error) {
	page, err := r.History.Page(ctx, history.Request{
		Filter: filter, Sort: sort, After: after, Skip: skip, First: first,
		WithItems: graphql.FieldRequested(ctx, "edges.node.items"),
	})
	if err == nil && graphql.FieldRequested(ctx, "totalCount") {
		page.TotalCount, err = r.History.Count(ctx, filter)
	}
	return page, err
}

func (r *queryResolver) Order(ctx context.Context, id int) (*ent.Order, error) {
	return orNull(r.DB.Order.Get(ctx, id))
}

func (r *queryResolver) CurrentOrders(ctx context.Context, branchID *int) ([]*ent.Order, error) {
	return r.Ordering.Current(ctx, branchID)
}

func (r *queryResolver) MissedOrders(ctx context.Context, branchID *int) ([]*ent.Order, error) {
	return r.Ordering.Missed(ctx, branchID)
}

func (r *queryResolver) OrdersExportURL(ctx context.Context, from *civil.Date, to *civil.Date, branchID *int, state *orders.State, typeArg *orders.Type, paymentMethod *orders.PaymentMethod, search *string) (string, error) {
	return r.address("/orders/export", parameters{
		"from": given(from), "to": given(to), "branch": given(branchID), "state": given(state),
		"type": given(typeArg), "paymentMethod": given(paymentMethod), "q": given(search),
	}), nil
}

func (r *subscriptionResolver) OrderChanged(ctx context.Context, branchID *int) (<-chan *ent.Order, error) {
	return r.followOrders(ctx, branchID), nil
}

func (r *Resolver) OrderPayload() generated.OrderPayloadResolver { return &orderPayloadResolver{r} }

type orderPayloadResolver struct{ *Resolver }
