package payment

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"theke/domain/orders"
	"theke/ent"
	"theke/ent/payment"
	"theke/internal/payment/gateway"
)

const (
	// A direct debit can take two weeks to arrive or bounce.
	processingLifetime = 21 * 24 * time.Hour
	// How long after its expiry a charge may stay without an outcome.
	expiryGrace = time.Hour
	// How long after that a provider who cannot be asked is tried again.
	unclearLifetime = 7 * 24 * time.Hour
)

// hint is what is known about a charge besides its status.
type hint int

const (
	noHint hint = iota
	// customerLeft is a customer who does not mean to pay.
	customerLeft
	// bounced is the provider's word that a delayed payment has failed.
	bounced
)

// checkCharge asks the provider about a charge and books the answer. It returns the provider's
// failure after booking what follows from the time alone.
func (s *Service) checkCharge(ctx context.Context, charge *ent.Payment, known hint) error {
	if charge.ProviderID == "" {
		return s.book(ctx, charge, s.dropIfStalled)
	}
	order, err := s.db.Order.Get(ctx, charge.OrderID)
	if err != nil {
		return err
	}
	isUnwanted := known == customerLeft || order.IsAborted() || s.hasExpired(charge, 0)
	report, trouble := s.ask(ctx, charge, isUnwanted)
	if trouble != nil && gateway.FailureOf(trouble) == nil {
		return trouble
	}
	if known == bounced && report.State == gateway.Processing {
		report.State = gateway.Failed
	}

	err = s.book(ctx, charge, func(ctx context.Context, charge entry) error {
		if trouble != nil {
			return s.await(ctx, charge, known, trouble.Error())
		}
		return s.bookReport(ctx, charge, report, known)
	})
	return cmp.Or(err, trouble)
}

// ask fetches a charge's status, and closes the page of one that is unwanted and still open.
func (s *Service) ask(ctx context.Context, charge *ent.Payment, isUnwanted bool) (gateway.Report, error) {
	provider, err := s.gatewayOf(ctx, charge)
	if err != nil {
		return gateway.Report{}, err
	}
	report, err := provider.Status(ctx, chargeOf(charge))
	switch {
	case err != nil || report.State != gateway.Open || !isUnwanted:
		return report, err
	case provider.Close(ctx, charge.ProviderID):
		return gateway.Report{State: gateway.Failed}, nil
	}
	// It may have been paid in between.
	return provider.Status(ctx, chargeOf(charge))
}

func (s *Service) bookReport(ctx context.Context, charge entry, report gateway.Report, known hint) error {
	switch {
	case charge.State == payment.StateSucceeded:
		return nil
	case report.State == gateway.Open:
		return s.await(ctx, charge, known, "")
	case report.State == gateway.Failed:
		return s.failCharge(ctx, charge, "Die Zahlung wurde abgelehnt, abgebrochen oder ist abgelaufen.")
	case report.Charge != chargeOf(charge.Payment):
		return s.bookMismatch(ctx, charge, report)
	case report.State == gateway.Processing:
		return s.bookProcessing(ctx, charge)
	}
	if err := s.finish(charge.Payment, payment.StateSucceeded, "").SetCaptureID(report.CaptureID).Exec(ctx); err != nil {
		return err
	}
	return s.ordering.RecordPayment(ctx, charge.OrderID, charge.Amount, describe(charge.Payment))
}

func (s *Service) failCharge(ctx context.Context, charge entry, why string) error {
	if charge.State == payment.StateFailed {
		return nil
	}
	if err := s.finish(charge.Payment, payment.StateFailed, why).Exec(ctx); err != nil {
		return err
	}
	return s.ordering.FailPayment(ctx, charge.OrderID, why)
}

func (s *Service) dropIfStalled(ctx context.Context, charge entry) error {
	isStalled := charge.order.IsAborted() || s.clock.Now().Sub(charge.CreatedAt) >= startPatience
	if charge.ProviderID != "" || charge.State != payment.StatePending || !isStalled {
		return nil
	}
	return s.drop(ctx, charge, "Die Zahlungsseite wurde nie geöffnet.")
}

// bookMismatch leaves the money alone, since it may not even be this order's.
func (s *Service) bookMismatch(ctx context.Context, charge entry, report gateway.Report) error {
	why := fmt.Sprintf("%s meldet %s mit der Referenz „%.60s“. Erwartet waren %s mit „%s“.",
		providerName(charge.Provider), report.Amount.Format(fmt.Sprintf("%.3s", report.Currency)), report.Reference,
		charge.Amount.Format(charge.Currency), charge.Reference)
	if charge.Failure == why {
		return nil
	}
	if err := s.finish(charge.Payment, payment.StateUnclear, why).Exec(ctx); err != nil {
		return err
	}
	if err := s.ordering.SetPaymentPage(ctx, charge.OrderID, nil); err != nil {
		return err
	}
	return s.alert(ctx, charge.Payment, "Eine Zahlung passt nicht zur Bestellung. "+why)
}

// bookProcessing lets the order wait for money that is on its way, however long its page was valid.
func (s *Service) bookProcessing(ctx context.Context, charge entry) error {
	charge.ExpiresAt = new(charge.CreatedAt.Add(processingLifetime))
	if err := s.db.Payment.UpdateOneID(charge.ID).SetExpiresAt(*charge.ExpiresAt).Exec(ctx); err != nil {
		return err
	}
	if err := s.ordering.SetPaymentPage(ctx, charge.OrderID, nil); err != nil {
		return err
	}
	return s.await(ctx, charge, noHint, "Das Geld ist unterwegs, aber noch nicht angekommen.")
}

// await books that a charge has no outcome yet. Its order may end first: the charge is then watched
// on, so that money which still arrives is paid back. Obstacle is empty for a page that is simply open.
func (s *Service) await(ctx context.Context, charge entry, known hint, obstacle string) error {
	if charge.CheckAt == nil {
		return nil
	}
	isOverdue := s.hasExpired(charge.Payment, expiryGrace)
	if isOverdue && obstacle == "" {
		return s.failCharge(ctx, charge, "Die Zahlung ist abgelaufen.")
	}

	update := s.db.Payment.UpdateOneID(charge.ID).SetFailure(obstacle)
	if s.hasExpired(charge.Payment, unclearLifetime) {
		update.ClearCheckAt()
	} else {
		update.SetCheckAt(s.nextCheck(charge.Payment))
	}
	if isOverdue {
		update.SetState(payment.StateUnclear)
	}
	if err := update.Exec(ctx); err != nil {
		return err
	}
	if err := s.stopWaiting(ctx, charge, known); err != nil || !isOverdue || charge.State == payment.StateUnclear {
		return err
	}
	return s.alert(ctx, charge.Payment, "Ob eine Zahlung eingegangen ist, lässt sich nicht feststellen. "+obstacle)
}

// stopWaiting fails an order whose time is up, or whose customer left a page that was still open.
func (s *Service) stopWaiting(ctx context.Context, charge entry, known hint) error {
	switch {
	case charge.order.State != orders.AwaitingPayment:
		return nil
	case s.hasExpired(charge.Payment, 0):
		return s.ordering.FailPayment(ctx, charge.OrderID, "Die Zahlung ist nicht rechtzeitig eingegangen.")
	case known == customerLeft && charge.order.PaymentRedirectURL != nil:
		return s.ordering.FailPayment(ctx, charge.OrderID, "Die Zahlung wurde abgebrochen.")
	}
	return nil
}

func (s *Service) hasExpired(charge *ent.Payment, since time.Duration) bool {
	return !s.clock.Now().Before(charge.ExpiresAt.Add(since))
}

// describe puts a payment into the timeline's words.
func describe(p *ent.Payment) string {
	text := p.Amount.Format(p.Currency) + " über " + providerName(p.Provider)
	if p.Mode != payment.ModeLive {
		text += " (Testzahlung)"
	}
	return text
}
