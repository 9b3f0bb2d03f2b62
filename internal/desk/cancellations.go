package desk

import (
	"context"
	"slices"
	"time"

	"theke/domain/orders"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/cancellationnotice"
	"theke/ent/order"
	"theke/internal/live"
	"theke/internal/ordering"
)

// A branch without a kitchen screen never acknowledges anything.
const noticeLifetime = 24 * time.Hour

// noteCancellation keeps an order that was on the desk in front of the kitchen, which may be cooking it.
func (s *Service) noteCancellation(ctx context.Context, _ ordering.Event, before, after *ent.Order) error {
	if before == nil || after.State != orders.Canceled || !slices.Contains(orders.Current, before.State) {
		return nil
	}
	_, err := s.db.CancellationNotice.Delete().
		Where(cancellationnotice.BranchID(after.BranchID), cancellationnotice.CreatedAtLTE(s.oldestNotice())).
		Exec(ctx)
	if err != nil {
		return err
	}
	return s.db.CancellationNotice.Create().SetBranchID(after.BranchID).SetOrderID(after.ID).Exec(ctx)
}

func (s *Service) oldestNotice() time.Time { return s.clock.Now().Add(-noticeLifetime) }

// unacknowledged lists the cancelled orders that a kitchen has yet to see. Other viewers have none.
func (s *Service) unacknowledged(ctx context.Context) ([]*ent.Order, error) {
	if !viewer.From(ctx).IsKitchen() {
		return nil, nil
	}
	ids, err := s.db.CancellationNotice.Query().
		Where(cancellationnotice.CreatedAtGT(s.oldestNotice())).
		Select(cancellationnotice.FieldOrderID).
		Ints(ctx)
	if err != nil || len(ids) == 0 {
		return nil, err
	}
	return ordering.WithItems(s.db.Order.Query()).Where(order.IDIn(ids...)).Order(order.ByClosedAt(), order.ByID()).All(ctx)
}

// AcknowledgeCancellation takes a cancelled order off all of its kitchen's screens. Repeating it changes nothing.
func (s *Service) AcknowledgeCancellation(ctx context.Context, orderID int) error {
	return s.db.Write(ctx, func(ctx context.Context) error {
		deleted, err := s.db.CancellationNotice.Delete().Where(cancellationnotice.OrderID(orderID)).Exec(ctx)
		if err != nil || deleted == 0 {
			return err
		}
		s.hub.Publish(ctx, live.Orders, orderID)
		return nil
	})
}
