package graph

import (
	"context"
	"time"

	"theke/domain/orders"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/order"
	"theke/internal/desk"
	"theke/internal/live"
	"theke/internal/ordering"
)

// Orders become missed or due by time alone, which no message announces.
const deskInterval = 30 * time.Second

// watchOrder sends a customer their order now and after every change.
func (r *Resolver) watchOrder(ctx context.Context, link ordering.Link) (<-chan *ent.Order, error) {
	found, err := r.Ordering.Open(ctx, link)
	if err != nil {
		return nil, err
	}
	id := found.ID
	load := func() (*ent.Order, error) {
		return ordering.WithItems(r.DB.Order.Query()).Where(order.ID(id)).Only(viewer.Unrestricted(ctx))
	}

	// Loading after subscribing leaves no moment in which a change could be missed.
	changes := r.Hub.Watch(ctx, live.Orders.One(id))
	current, err := load()
	if err != nil {
		return nil, err
	}
	reload := func(int) (*ent.Order, bool, error) { return unlessNil(load()) }
	return startingWith(current, stream(ctx, changes, reload)), nil
}

// followOrders sends staff each changed order that they may still see.
func (r *Resolver) followOrders(ctx context.Context, branchID *int) <-chan *ent.Order {
	return stream(ctx, r.Hub.Follow(ctx, live.Orders), func(id int) (*ent.Order, bool, error) {
		current, err := r.Auth.Refresh(ctx)
		if err != nil {
			return nil, false, err
		}
		return unlessNil(orNull(ordering.WithItems(r.DB.Order.Query()).
			Matching(&ent.OrderFilter{IDs: []int{id}, BranchID: branchID}).
			Where(order.StateNEQ(orders.AwaitingPayment)).
			Only(viewer.With(ctx, current))))
	})
}

// followDesk sends a screen its whole desk, then each change, and the whole again at intervals.
func (r *Resolver) followDesk(ctx context.Context, branchID *int) (<-chan *desk.Change, error) {
	screen, ids := r.Desks.NewFeed(branchID), r.Hub.Follow(ctx, live.Orders)
	first, err := screen.Everything(ctx)
	if err != nil {
		return nil, err
	}
	load := func(id int) (*desk.Change, bool, error) {
		current, err := r.Auth.Refresh(ctx)
		switch {
		case err != nil:
			return nil, false, err
		case id == live.WholeDesk:
			return unlessNil(screen.Everything(viewer.With(ctx, current)))
		}
		return unlessNil(screen.About(viewer.With(ctx, current), id))
	}
	return startingWith(first, stream(ctx, withTicks(ctx, ids, deskInterval), load)), nil
}

// withTicks adds live.WholeDesk to the ids at each interval, and closes when they do.
func withTicks(ctx context.Context, ids <-chan int, interval time.Duration) <-chan int {
	merged := make(chan int)
	go func() {
		defer close(merged)
		ticks := time.Tick(interval)
		for {
			id, isOpen := live.WholeDesk, true
			select {
			case id, isOpen = <-ids:
			case <-ticks:
			}
			if !isOpen {
				return
			}
			select {
			case merged <- id:
			case <-ctx.Done():
				return
			}
		}
	}()
	return merged
}
