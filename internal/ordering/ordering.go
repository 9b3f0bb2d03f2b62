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
	arrivals  *database.Batch[*arrival]
}

// New makes a Service.
func New(db *database.DB, clock clock.Clock, catalog *catalog.Store, hub *live.Hub) *Service {
	s := &Service{db: db, clock: clock, catalog: catalog, hub: hub}
	s.Listen(s.countCouponUse)
	s.arrivals = database.NewBatch(db, ordersPerBatch, s.store)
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

// happening is an event with the order before and after it.
type happening struct {
	event         Event
	before, after *ent.Order
}

// record puts an event on the order's timeline and tells everyone who waits for it.
func (s *Service) record(ctx context.Context, event Event, before, after *ent.Order) error {
	return s.recordAll(ctx, []happening{{event, before, after}})
}

func (s *Service) recordAll(ctx context.Context, happenings []happening) error {
	ctx = viewer.Unrestricted(ctx)
	err := s.db.OrderEvent.MapCreateBulk(happenings, func(create *ent.OrderEventCreate, i int) {
		h := happenings[i]
		create.SetOrderID(h.after.ID).
			SetType(h.event.Type).
			SetState(h.after.State).
			SetActor(viewer.From(ctx).Name).
			SetDetail(h.event.Detail)
	}).Exec(ctx)
	if err != nil {
		return err
	}
	for _, h := range happenings {
		for _, listener := range s.listeners {
			if err := listener(ctx, h.event, h.before, h.after); err != nil {
				return err
			}
		}
		s.hub.Publish(ctx, live.Orders, h.after.ID)
	}
	return nil
}
