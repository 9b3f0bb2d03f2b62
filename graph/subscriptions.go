package graph

import (
	"context"
	"log/slog"
	"time"

	"theke/domain/orders"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/order"
	"theke/internal/database"
	"theke/internal/desk"
	"theke/internal/live"
	"theke/internal/ordering"
)

const (
	// Orders become missed or due by time alone, which no message announces.
	deskInterval = 30 * time.Second
	outageRetry  = 2 * time.Second
)

// stream turns the hub's ids into a subscription's results. Load returns nil for an id that is not
// the subscriber's business; an error other than an outage ends the subscription.
func stream[T any](ctx context.Context, first *T, ids <-chan int, load func(id int) (*T, error)) <-chan *T {
	results := make(chan *T, 1)
	if first != nil {
		results <- first
	}
	go func() {
		defer close(results)
		for id := range ids {
			result, err := outlastOutage(ctx, id, load)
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

// outlastOutage loads again until the database is back, so that a subscriber misses no change.
func outlastOutage[T any](ctx context.Context, id int, load func(id int) (*T, error)) (*T, error) {
	for {
		result, err := load(id)
		if database.Outage(err) == nil {
			return result, err
		}
		select {
		case <-time.After(outageRetry):
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

// watchOrder sends a customer their order now and after every change.
func (r *Resolver) watchOrder(ctx context.Context, link ordering.Link) (<-chan *ent.Order, error) {
	found, err := aside(ctx, func() (*ent.Order, error) { return r.Ordering.Open(ctx, link) })
	if err != nil {
		return nil, err
	}
	id := found.ID
	load := func(int) (*ent.Order, error) {
		return aside(ctx, func() (*ent.Order, error) {
			return ordering.WithItems(r.DB.Order.Query()).Where(order.ID(id)).Only(viewer.Unrestricted(ctx))
		})
	}

	// Loading after subscribing leaves no moment in which a change could be missed.
	changes := r.Hub.Watch(ctx, live.Orders.One(id))
	current, err := load(id)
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

// followDesk sends a screen its whole desk, then each change, and the whole again at intervals.
func (r *Resolver) followDesk(ctx context.Context, branchID *int) (<-chan *desk.Change, error) {
	feed, ids := r.Desks.NewFeed(branchID), r.Hub.Follow(ctx, live.Orders)
	first, err := feed.Everything(ctx)
	if err != nil {
		return nil, err
	}
	return stream(ctx, first, withTicks(ctx, ids, deskInterval), func(id int) (*desk.Change, error) {
		current, err := r.Auth.Refresh(ctx)
		switch {
		case err != nil:
			return nil, err
		case id == live.WholeDesk:
			return feed.Everything(viewer.With(ctx, current))
		}
		return feed.About(viewer.With(ctx, current), id)
	}), nil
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
