package ordering

import (
	"context"

	"theke/domain/money"
	"theke/domain/orders"
	"theke/ent"
	"theke/internal/live"
)

// What follows are the effects of an order's ledger on the order. Package payment calls them inside
// Locked, in the transaction that changes the ledger, so that the two never disagree.

// Locked loads an order under the viewer's rights and runs work while no other change to it can.
func (s *Service) Locked(ctx context.Context, id int, work func(context.Context, *ent.Order) error) error {
	return s.db.Write(ctx, func(ctx context.Context) error {
		current, err := s.lock(ctx, id)
		if err != nil {
			return err
		}
		return work(ctx, current)
	})
}

// SetPaymentPage says where the customer of an unpaid order can pay, or with nil that they cannot.
func (s *Service) SetPaymentPage(ctx context.Context, id int, url *string) error {
	return s.Locked(ctx, id, func(ctx context.Context, current *ent.Order) error {
		if current.State != orders.AwaitingPayment || (url == nil && current.PaymentRedirectURL == nil) {
			return nil
		}
		update := s.db.Order.UpdateOneID(id).SetNillablePaymentRedirectURL(url)
		if url == nil {
			update.ClearPaymentRedirectURL()
		}
		if err := update.Exec(ctx); err != nil {
			return err
		}
		s.hub.Publish(ctx, live.Orders, id)
		return nil
	})
}

// RecordPayment passes an order on to its branch. Money for one that has ended changes only its sum.
func (s *Service) RecordPayment(ctx context.Context, id int, amount money.Cents, detail string) error {
	return s.apply(ctx, id, func(_ context.Context, current *ent.Order, update *ent.OrderUpdateOne) (*Event, error) {
		update.SetPaidOnline(current.PaidOnline + amount)
		if current.State != orders.AwaitingPayment {
			return &Event{Type: orders.EventPaid, Detail: detail + ", zu spät eingegangen"}, nil
		}
		_, err := s.move(current, update.SetPaidAt(s.clock.Now()), orders.AwaitingConfirmation)
		return &Event{Type: orders.EventPaid, Detail: detail}, err
	})
}

// FailPayment ends an order that still awaits its payment, and leaves any other alone.
func (s *Service) FailPayment(ctx context.Context, id int, why string) error {
	return s.apply(ctx, id, func(_ context.Context, current *ent.Order, update *ent.OrderUpdateOne) (*Event, error) {
		if current.State != orders.AwaitingPayment {
			return nil, nil
		}
		_, err := s.move(current, update, orders.Failed)
		return &Event{Type: orders.EventStateChanged, Detail: why}, err
	})
}

// RecordRefund notes money that was paid back. Excess is the part that had been paid beyond the total.
func (s *Service) RecordRefund(ctx context.Context, id int, amount, excess money.Cents, detail string) error {
	return s.apply(ctx, id, func(_ context.Context, current *ent.Order, update *ent.OrderUpdateOne) (*Event, error) {
		update.SetRefunded(current.Refunded + amount).SetRefundedExcess(current.RefundedExcess + excess)
		return &Event{Type: orders.EventRefunded, Detail: detail}, nil
	})
}

// ReverseRefund undoes RecordRefund for money that came back. The Alert that follows tells of it.
func (s *Service) ReverseRefund(ctx context.Context, id int, amount, excess money.Cents) error {
	return s.Locked(ctx, id, func(ctx context.Context, current *ent.Order) error {
		return s.db.Order.UpdateOneID(id).
			SetRefunded(current.Refunded - amount).
			SetRefundedExcess(current.RefundedExcess - excess).
			Exec(ctx)
	})
}

// Alert asks staff to look at an order. The message goes to devices, so it holds no personal data.
func (s *Service) Alert(ctx context.Context, id int, message string) error {
	return s.apply(ctx, id, func(_ context.Context, _ *ent.Order, update *ent.OrderUpdateOne) (*Event, error) {
		update.AddRevision(1).SetUpdatedAt(s.clock.Now())
		return &Event{Type: orders.EventAttentionNeeded, Detail: message}, nil
	})
}

func (s *Service) apply(ctx context.Context, id int, edit edit) error {
	_, err := s.change(ctx, id, edit)
	return err
}
