package ordering

import (
	"context"
	"slices"
	"time"

	"theke/domain/hours"
	"theke/domain/orders"
	"theke/ent"
	"theke/ent/order"
	"theke/ent/orderitem"
)

// An order that has waited this long is missed whatever the hours say.
const longestWait = 14 * 24 * time.Hour

// WithItems makes a query load each order's lines in their order.
func WithItems(query *ent.OrderQuery) *ent.OrderQuery {
	return query.WithItems(func(items *ent.OrderItemQuery) { items.Order(orderitem.ByPosition()) })
}

// Current lists the viewer's orders that need work, the one due first at the top. A nil branch
// means all of them.
func (s *Service) Current(ctx context.Context, branchID *int) ([]*ent.Order, error) {
	return s.queue(branchID, orders.Current...).All(ctx)
}

// Missed lists the viewer's orders that nobody has answered in time.
func (s *Service) Missed(ctx context.Context, branchID *int) ([]*ent.Order, error) {
	snapshot, err := s.catalog.Snapshot(ctx)
	if err != nil {
		return nil, err
	}
	waiting, err := s.queue(branchID, orders.AwaitingConfirmation).WithBranch().All(ctx)
	return slices.DeleteFunc(waiting, func(o *ent.Order) bool {
		return !IsMissed(o, o.Edges.Branch, snapshot.Settings.MissedOrderMinutes, s.clock.Now())
	}), err
}

func (s *Service) queue(branchID *int, states ...orders.State) *ent.OrderQuery {
	return WithItems(s.db.Order.Query()).
		Matching(&ent.OrderFilter{BranchID: branchID}).
		Where(order.StateIn(states...)).
		Order(order.ByDueAt(), order.ByID())
}

// IsMissed reports whether an order has waited for staff through that many minutes of opening time.
// One that waits for its customer's answer is not missed.
func IsMissed(o *ent.Order, branch *ent.Branch, minutes int, now time.Time) bool {
	if o.State != orders.AwaitingConfirmation || o.CounterAppointment != nil || o.OfferSentAt != nil {
		return false
	}
	waited := hours.Interval{From: o.CreatedAt, To: now}
	if o.PaidAt != nil {
		waited.From = *o.PaidAt
	}
	return now.Sub(waited.From) > longestWait ||
		branch.EitherHours().OpenTime(waited, branch.Zone()) >= time.Duration(minutes)*time.Minute
}
