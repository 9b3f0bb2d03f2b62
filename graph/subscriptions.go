package graph

import (
	"context"
	"log/slog"

	"theke/domain/orders"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/order"
	"theke/internal/live"
	"theke/internal/ordering"
)

// stream turns the hub's ids into a subscription's results. Load returns nil for an id that is not
// the subscriber's business; an error ends the subscription, and clients then start over.
func stream[T any](ctx context.Context, first *T, ids <-chan int, load func(id int) (*T, error)) <-chan *T {
	results := make(chan *T, 1)
	if first != nil {
		results <- first
	}
	go func() {
		defer close(results)
		for id := range ids {
			result, err := load(id)
			if err != nil {
				if _, isExpected := expected(err); !isExpected && ctx.Err() == nil {
					slog.ErrorContext(ctx, "subscription failed", "error", err)
				}
				return
			}
			if result == nil {
				continue
			}
			select {
			case results <- result:
			case <-ctx.Done():
				return
			}
		}
	}()
	return results
}

// watchOrder sends a customer their order now and after every change.
func (r *Resolver) watchOrder(ctx context.Context, link ordering.Link) (<-chan *ent.Order, error) {
	found, err := r.Ordering.Open(ctx, link)
	if err != nil {
		return nil, err
	}
	load := func(int) (*ent.Order, error) {
		return ordering.WithItems(r.DB.Order.Query()).Where(order.ID(found.ID)).Only(viewer.Unrestricted(ctx))
	}

	// Loading after subscribing leaves no moment in which a change could be missed.
	changes := r.Hub.Watch(ctx, live.Orders.One(found.ID))
	current, err := load(found.ID)
	if err != nil {
		return nil, err
	}
	return stream(ctx, current, changes, load), nil
}

// followOrders sends staff each changed order that they may still see.
func (r *Resolver) followOrders(ctx context.Context, branchID *int) <-chan *ent.Order {
	return stream(ctx, nil, r.Hub.Follow(ctx, live.Orders), func(id int) (*ent.Order, error) {
		current, err := r.Auth.Refresh(ctx)
		if err != nil {
			return nil, err
		}
		return orNull(ordering.WithItems(r.DB.Order.Query()).
			Matching(&ent.OrderFilter{IDs: []int{id}, BranchID: branchID}).
			Where(order.StateNEQ(orders.AwaitingPayment)).
			Only(viewer.With(ctx, current)))
	})
}
