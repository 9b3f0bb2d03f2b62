package graph

import (
	"context"

	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/orderevent"
	"theke/ent/orderitem"
	"theke/internal/app"
)

// Whoever has reached an order may read its lines, customers included.
var itemsByOrder = manyBy(
	func(i *ent.OrderItem) int { return i.OrderID },
	func(ctx context.Context, a *app.App, ids []int) ([]*ent.OrderItem, error) {
		return a.DB.OrderItem.Query().Where(orderitem.OrderIDIn(ids...)).Order(orderitem.ByPosition()).
			All(viewer.Unrestricted(ctx))
	},
)

var eventsByOrder = manyBy(
	func(e *ent.OrderEvent) int { return e.OrderID },
	func(ctx context.Context, a *app.App, ids []int) ([]*ent.OrderEvent, error) {
		return a.DB.OrderEvent.Query().Where(orderevent.OrderIDIn(ids...)).Order(orderevent.ByID()).All(ctx)
	},
)

func (r *Resolver) itemsOf(ctx context.Context, order *ent.Order) ([]*ent.OrderItem, error) {
	if items, err := order.Edges.ItemsOrErr(); err == nil {
		return items, nil
	}
	return itemsByOrder.load(ctx, order.ID)
}
