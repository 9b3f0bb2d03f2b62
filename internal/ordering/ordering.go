// Package ordering prices carts, places orders and moves them through their states.
//
// It trusts a caller's ids, amounts, units and choices, and nothing else. Every write to an order
// is one transaction that ends in Service.record.
package ordering

import (
	"context"

	"theke/domain/orders"
	"theke/domain/viewer"
	"theke/ent"
	"theke/internal/catalog"
	"theke/internal/clock"
	"theke/internal/database"
	"theke/internal/live"
	"theke/internal/ratelimit"
)

// Service is the way to read and write orders.
type Service struct {
	// Limiter slows the guessing of coupon codes. It is set before the server starts.
	Limiter *ratelimit.Limiter

	db        *database.DB
	clock     clock.Clock
	catalog   *catalog.Store
	hub       *live.Hub
	listeners []Listener
}

// New makes a Service.
func New(db *database.DB, clock clock.Clock, catalog *catalog.Store, hub *live.Hub) *Service {
	s := &Service{db: db, clock: clock, catalog: catalog, hub: hub}
	s.Listen(s.countCouponUse)
	return s
}

// Event is something that happened to an order.
type Event struct {
	Type orders.EventType
	// Detail is German text for the timeline.
	Detail string
	// ChangesItems is true when a line was changed, added or removed.
	ChangesItems bool
}

// Listener reacts to an event inside the order's transaction, which is where jobs are queued.
// Before is nil for a new order.
type Listener func(ctx context.Context, event Event, before, after *ent.Order) error

// Listen adds a listener. It must be called before the server starts.
func (s *Service) Listen(listener Listener) { s.listeners = append(s.listeners, listener) }

// record puts an event on the order's timeline and tells everyone who waits for it.
func (s *Service) record(ctx context.Context, event Event, before, after *ent.Order) error {
	ctx = viewer.Unrestricted(ctx)
	err := s.db.OrderEvent.Create().
		SetOrderID(after.ID).
		SetType(event.Type).
		SetState(after.State).
		SetActor(viewer.From(ctx).Name).
		SetDetail(event.Detail).
		Exec(ctx)
	if err != nil {
		return err
	}
	for _, listener := range s.listeners {
		if err := listener(ctx, event, before, after); err != nil {
			return err
		}
	}
	return s.hub.Publish(ctx, live.Orders, after.ID)
}
