package payment

import (
	"context"

	"theke/domain/fault"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/payment"
)

const maxAlerts = 100

var errUnsettled = fault.New(fault.Conflict,
	"Die Bestellung kann nicht gelöscht werden, solange ihre Online-Zahlung noch eingehen kann.")

// alert tells the branch, and keeps the payment among Alerts until someone has dealt with it.
func (s *Service) alert(ctx context.Context, p *ent.Payment, message string) error {
	if err := s.db.Payment.UpdateOneID(p.ID).SetAlertedAt(s.clock.Now()).Exec(ctx); err != nil {
		return err
	}
	return s.ordering.Alert(ctx, p.OrderID, message)
}

// Alerts lists the payments of the caller's branches that someone has to look at, oldest first.
func (s *Service) Alerts(ctx context.Context) ([]*ent.Payment, error) {
	return s.db.Payment.Query().
		Where(payment.AlertedAtNotNil()).
		Order(payment.ByAlertedAt(), payment.ByID()).
		Limit(maxAlerts).
		All(ctx)
}

// ResolveAlert marks a payment as dealt with. For an unclear refund, staff say what the provider's
// own records show. An unclear charge counts as failed: only the provider makes an order paid.
func (s *Service) ResolveAlert(ctx context.Context, id int, wasPaidOut *bool) (*ent.Order, error) {
	found, err := s.db.Payment.Get(ctx, id)
	if err != nil {
		return nil, err
	}
	actor := viewer.From(ctx).Name
	err = s.book(ctx, found, func(ctx context.Context, p entry) error {
		return s.resolve(viewer.InNameOf(ctx, actor), p, wasPaidOut)
	})
	if err != nil {
		return nil, err
	}
	return s.db.Order.Get(ctx, found.OrderID)
}

func (s *Service) resolve(ctx context.Context, p entry, wasPaidOut *bool) error {
	isMoneyOwed := p.Kind == payment.KindRefund || p.State == payment.StateSucceeded
	switch {
	case p.State != payment.StateUnclear && p.AlertedAt != nil && isMoneyOwed:
		// It may have been paid back another way, which a colleague must not do again.
		return s.finish(p.Payment, p.State, p.Failure+" Laut "+viewer.From(ctx).Name+" erledigt.").Exec(ctx)
	case p.State != payment.StateUnclear:
		return s.db.Payment.UpdateOneID(p.ID).ClearAlertedAt().Exec(ctx)
	case p.Kind == payment.KindCharge:
		return s.failCharge(ctx, p, p.Failure)
	case wasPaidOut == nil:
		return fault.New(fault.Required, "Bitte geben Sie an, ob die Erstattung ausgezahlt wurde.").At("wasPaidOut")
	case !*wasPaidOut:
		return s.finish(p.Payment, payment.StateFailed, "Laut "+viewer.From(ctx).Name+" nicht ausgezahlt.").Exec(ctx)
	}
	if err := s.finish(p.Payment, payment.StateSucceeded, "").Exec(ctx); err != nil {
		return err
	}
	return s.ordering.RecordRefund(ctx, p.OrderID, p.Amount, p.Excess, describe(p.Payment)+", von Hand bestätigt")
}

// keepUnsettledOrders refuses to delete an order that money may still arrive for, since nobody
// would then pay it back.
func (s *Service) keepUnsettledOrders(next ent.Mutator) ent.Mutator {
	return ent.MutateFunc(func(ctx context.Context, m ent.Mutation) (ent.Value, error) {
		if id, isOne := m.(*ent.OrderMutation).ID(); isOne && m.Op().Is(ent.OpDeleteOne) {
			isUnsettled, err := s.db.Payment.Query().
				Where(payment.OrderID(id), payment.StateIn(payment.StatePending, payment.StateUnclear)).
				Exist(viewer.Unrestricted(ctx))
			if err != nil {
				return nil, err
			}
			if isUnsettled {
				return nil, errUnsettled
			}
		}
		return next.Mutate(ctx, m)
	})
}
