package payment

import (
	"context"

	"theke/ent"
)

// A total that staff have lowered, as by weighing, leaves money that only a manager can pay back.
// Nobody opens a completed order again, so its charge waits among the alerts until one has.

// remindOfOverpayment begins the reminder for an order that was just completed.
func (s *Service) remindOfOverpayment(ctx context.Context, order *ent.Order) error {
	ledger, err := s.ledgerOf(ctx, order.ID)
	if err != nil || ledger.Overpaid(order) == 0 {
		return err
	}
	return s.db.Payment.UpdateOneID(ledger.charge().ID).
		SetAlertedAt(s.clock.Now()).
		SetFailure(overpaymentText(ledger, order)).
		Exec(ctx)
}

// updateReminder lets an open reminder follow a new refund, and ends it when nothing is left.
func (s *Service) updateReminder(ctx context.Context, order *ent.Order) error {
	ledger, err := s.ledgerOf(ctx, order.ID)
	if err != nil || ledger.charge().AlertedAt == nil {
		return err
	}
	update := s.db.Payment.UpdateOneID(ledger.charge().ID)
	if ledger.Overpaid(order) == 0 {
		return update.ClearAlertedAt().SetFailure("").Exec(ctx)
	}
	return update.SetFailure(overpaymentText(ledger, order)).Exec(ctx)
}

func overpaymentText(ledger Ledger, order *ent.Order) string {
	return ledger.Overpaid(order).Format(order.Currency) + " wurden zu viel bezahlt."
}
