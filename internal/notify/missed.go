package notify

import (
	"context"

	"theke/ent"
	"theke/ent/order"
	"theke/ent/ordermessage"
)

func (s *Service) alertMissedOrders(ctx context.Context) error {
	missed, err := s.ordering.Missed(ctx, nil)
	if err != nil {
		return err
	}
	for _, o := range missed {
		if o.MissedAlertAt != nil {
			continue
		}
		if err := s.db.Write(ctx, func(ctx context.Context) error { return s.alertOnce(ctx, o) }); err != nil {
			return err
		}
	}
	return nil
}

func (s *Service) alertOnce(ctx context.Context, o *ent.Order) error {
	marked, err := s.db.Order.Update().
		Where(order.ID(o.ID), order.MissedAlertAtIsNil()).
		SetMissedAlertAt(s.clock.Now()).
		Save(ctx)
	if marked == 0 || err != nil {
		return err
	}
	shop, err := s.settings(ctx)
	if err != nil {
		return err
	}
	return s.tellBranch(ctx, shop, due{topic: ordermessage.TopicMissedOrder, order: o})
}
