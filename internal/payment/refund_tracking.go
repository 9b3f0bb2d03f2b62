package payment

import (
	"cmp"
	"context"
	"time"

	"theke/domain/orders"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/payment"
	"theke/internal/payment/gateway"
)

// A refund that has succeeded can come back for a month, as when the card's account was closed.
const reversalPeriod, reversalCheckInterval = 30 * 24 * time.Hour, 24 * time.Hour

// checkRefund takes a refund one step further.
func (s *Service) checkRefund(ctx context.Context, refund *ent.Payment) error {
	if refund.ProviderID == "" {
		return s.sendRefund(ctx, refund)
	}
	return s.followRefund(ctx, refund)
}

// trackerOf is nil for a provider who cannot be asked about refunds.
func (s *Service) trackerOf(ctx context.Context, p *ent.Payment) gateway.RefundTracker {
	provider, _ := s.gatewayOf(ctx, p)
	tracker, _ := provider.(gateway.RefundTracker)
	return tracker
}

// followRefund asks what became of a refund that the provider has accepted.
func (s *Service) followRefund(ctx context.Context, refund *ent.Payment) error {
	var answer gateway.Refund
	var trouble error
	if tracker := s.trackerOf(ctx, refund); tracker != nil {
		answer, trouble = tracker.RefundStatus(ctx, refund.ProviderID)
	}
	err := s.book(ctx, refund, func(ctx context.Context, refund entry) error {
		if trouble != nil || answer.ID == "" {
			return s.awaitRefund(ctx, refund.Payment, trouble)
		}
		return s.moveRefund(ctx, refund.Payment, answer)
	})
	return cmp.Or(err, trouble)
}

// awaitRefund books that there is no news of a refund. One that nobody can ask about does not stay
// pending for ever: staff are asked to look it up.
func (s *Service) awaitRefund(ctx context.Context, refund *ent.Payment, trouble error) error {
	update := s.db.Payment.UpdateOneID(refund.ID)
	switch {
	case refund.CheckAt == nil:
		return nil
	case refund.State != payment.StatePending || trouble == nil:
	case s.clock.Now().Sub(refund.CreatedAt) >= unclearLifetime:
		return s.doubtRefund(ctx, refund, trouble.Error())
	default:
		update.SetFailure(trouble.Error())
	}
	s.watchRefund(update, refund, refund.State)
	return update.Exec(ctx)
}

// importRefunds books every refund that the provider knows of a charge, and reports whether it got
// to see them all.
func (s *Service) importRefunds(ctx context.Context, charge *ent.Payment) (isListed bool, err error) {
	tracker := s.trackerOf(ctx, charge)
	if tracker == nil || charge.CaptureID == "" {
		return false, nil
	}
	listed, err := tracker.Refunds(ctx, charge.CaptureID)
	if err != nil {
		return false, err
	}
	for _, answer := range listed {
		err := s.book(ctx, charge, func(ctx context.Context, charge entry) error { return s.bookRefund(ctx, charge, answer) })
		if err != nil {
			return false, err
		}
	}
	return true, nil
}

// bookRefund finds the ledger's entry for a refund of the provider's: the one that has its id, the
// one that asked for it, or an unanswered one of its amount. Any other was made at the provider.
func (s *Service) bookRefund(ctx context.Context, asking entry, answer gateway.Refund) error {
	own := cmp.Or(
		asking.ledger.find(func(p *ent.Payment) bool { return p.Kind == payment.KindRefund && p.ProviderID == answer.ID }),
		asking.ledger.find(func(p *ent.Payment) bool { return p.ID == asking.ID && p.ProviderID == "" }),
		asking.ledger.find(func(p *ent.Payment) bool {
			return isUnanswered(p) && p.Amount == answer.Amount && answer.State != gateway.Failed
		}),
	)
	if own == nil && (answer.State == gateway.Failed || answer.Amount <= 0) {
		return nil
	}
	if own == nil {
		var err error
		own, err = s.newRefund(asking.order, asking.ledger, answer.Amount).
			SetReason("Direkt bei " + providerName(asking.Provider) + " veranlasst").
			Save(ctx)
		if err != nil {
			return err
		}
		if err := s.updateReminder(ctx, asking.order); err != nil {
			return err
		}
	}
	return s.moveRefund(ctx, own, answer)
}

// moveRefund only moves forwards, from processing to succeeded to failed, so an answer that was
// overtaken changes nothing.
func (s *Service) moveRefund(ctx context.Context, refund *ent.Payment, answer gateway.Refund) error {
	if refund.State == payment.StateFailed && refund.ProviderID != "" {
		return nil
	}
	wasPaidOut := refund.State == payment.StateSucceeded
	state := payment.StatePending
	if wasPaidOut || answer.State == gateway.Succeeded {
		state = payment.StateSucceeded
	}
	update := s.db.Payment.UpdateOneID(refund.ID).SetState(state).SetProviderID(answer.ID).SetFailure("").ClearAlertedAt()
	s.watchRefund(update, refund, state)
	if err := update.Exec(ctx); err != nil {
		return err
	}

	switch {
	case answer.State == gateway.Failed && wasPaidOut:
		if err := s.ordering.ReverseRefund(ctx, refund.OrderID, refund.Amount, refund.Excess); err != nil {
			return err
		}
		fallthrough
	case answer.State == gateway.Failed:
		return s.failRefund(ctx, refund, providerName(refund.Provider)+" konnte das Geld nicht zurückzahlen.")
	case state == payment.StateSucceeded && !wasPaidOut:
		return s.recordRefund(ctx, refund)
	}
	return nil
}

// watchRefund has the poller come back to a refund that can still change.
func (s *Service) watchRefund(update *ent.PaymentUpdateOne, refund *ent.Payment, state payment.State) {
	now := s.clock.Now()
	canComeBack := refund.Provider == orders.Stripe && refund.Mode != payment.ModeSimulated
	switch {
	case state == payment.StatePending:
		update.SetCheckAt(s.nextCheck(refund))
	case canComeBack && now.Sub(refund.CreatedAt) < reversalPeriod:
		update.SetCheckAt(now.Add(reversalCheckInterval))
	default:
		update.ClearCheckAt()
	}
}

func (s *Service) recordRefund(ctx context.Context, refund *ent.Payment) error {
	if refund.Actor != "" {
		ctx = viewer.InNameOf(ctx, refund.Actor)
	}
	return s.ordering.RecordRefund(ctx, refund.OrderID, refund.Amount, refund.Excess, describe(refund))
}
