package payment

import (
	"cmp"
	"context"
	"fmt"
	"net/http"

	"theke/ent"
	"theke/ent/payment"
	"theke/internal/payment/gateway"
)

// attempt is one try at a refund.
type attempt struct {
	refund, charge *ent.Payment
	isFirst        bool
}

// sendRefund tries a refund that the provider has not accepted yet. Every try carries the same key,
// and none is made once the provider may have forgotten that key.
func (s *Service) sendRefund(ctx context.Context, refund *ent.Payment) error {
	try, err := s.beginAttempt(ctx, refund)
	if try == nil || err != nil {
		return err
	}
	answer, err := s.makeAttempt(ctx, try.refund)
	if err == nil {
		return s.book(ctx, refund, func(ctx context.Context, refund entry) error {
			return s.bookRefund(ctx, refund, answer)
		})
	}
	failure := gateway.FailureOf(err)
	if failure == nil {
		return err
	}

	// If it went through after all, this books it.
	isListed, err := s.importRefunds(ctx, try.charge)
	if err != nil && gateway.FailureOf(err) == nil {
		return err
	}
	err = s.book(ctx, refund, func(ctx context.Context, refund entry) error {
		return s.bookFailedAttempt(ctx, refund, *try, failure, isListed)
	})
	return cmp.Or(err, error(failure))
}

// beginAttempt stores that a refund is about to be sent. It returns nil when none is to be made.
func (s *Service) beginAttempt(ctx context.Context, refund *ent.Payment) (try *attempt, err error) {
	err = s.book(ctx, refund, func(ctx context.Context, refund entry) error {
		if refund.State != payment.StatePending || refund.ProviderID != "" {
			return nil
		}
		update := s.db.Payment.UpdateOneID(refund.ID).SetCheckAt(s.nextCheck(refund.Payment))
		isFirst := refund.SentAt == nil
		// With two unanswered refunds, nobody could tell which of them the provider has made.
		isBusy := func(p *ent.Payment) bool { return isUnanswered(p) && p.State == payment.StatePending }
		if isFirst && refund.ledger.find(isBusy) != nil {
			return update.Exec(ctx)
		}
		if isFirst {
			update.SetSentAt(s.clock.Now())
		}
		saved, err := update.Save(ctx)
		try = &attempt{refund: saved, charge: refund.ledger.charge(), isFirst: isFirst}
		return err
	})
	return try, err
}

func (s *Service) makeAttempt(ctx context.Context, refund *ent.Payment) (gateway.Refund, error) {
	if s.isKeyOutdated(refund) {
		why := cmp.Or(refund.Failure, providerName(refund.Provider)+" hat nicht geantwortet.")
		return gateway.Refund{}, &gateway.Failure{Message: why}
	}
	provider, err := s.gatewayOf(ctx, refund)
	if err != nil {
		return gateway.Refund{}, err
	}
	return provider.Refund(ctx, gateway.RefundRequest{
		CaptureID: refund.CaptureID,
		Reference: refund.Reference,
		Key:       fmt.Sprint(refund.Reference, "-", refund.SentAt.UnixMicro()),
		Amount:    refund.Amount,
		Currency:  refund.Currency,
	})
}

func (s *Service) isKeyOutdated(refund *ent.Payment) bool {
	return s.clock.Now().Sub(*refund.SentAt) >= gateway.KeyLifetime
}

// bookFailedAttempt calls a refund failed only when it surely paid nothing: its first try was
// refused, or the provider has just listed its refunds without it.
func (s *Service) bookFailedAttempt(
	ctx context.Context, refund entry, try attempt, failure *gateway.Failure, isListed bool,
) error {
	if refund.State != payment.StatePending || refund.ProviderID != "" || !refund.SentAt.Equal(*try.refund.SentAt) {
		return nil
	}
	isHopeless := failure.IsRefusal || s.isKeyOutdated(refund.Payment)
	switch {
	case isHopeless && (try.isFirst || isListed):
		return s.failRefund(ctx, refund.Payment, failure.Message)
	case isHopeless:
		return s.doubtRefund(ctx, refund.Payment, failure.Message)
	}

	update := s.db.Payment.UpdateOneID(refund.ID).SetFailure(failure.Message)
	if failure.Status == http.StatusInternalServerError && isListed && s.mayChangeKey(refund) {
		update.SetSentAt(s.clock.Now())
	}
	return update.Exec(ctx)
}

// mayChangeKey decides about a key under which the provider would only repeat its error, for a
// refund that its list does not show. The first request may yet take effect, so another key is safe
// only if the provider would refuse the refund a second time, for want of money left.
func (s *Service) mayChangeKey(refund entry) bool {
	if s.clock.Now().Sub(refund.CreatedAt) >= gateway.KeyLifetime {
		return false
	}
	left := refund.ledger.charge().Amount
	for _, other := range refund.ledger {
		if other.Kind == payment.KindRefund && other.ProviderID != "" && other.State != payment.StateFailed {
			left -= other.Amount
		}
	}
	return 2*refund.Amount > left
}

func (s *Service) failRefund(ctx context.Context, refund *ent.Payment, why string) error {
	if err := s.finish(refund, payment.StateFailed, why).Exec(ctx); err != nil {
		return err
	}
	return s.alert(ctx, refund, "Die Erstattung von "+describe(refund)+" ist fehlgeschlagen. "+why)
}

func (s *Service) doubtRefund(ctx context.Context, refund *ent.Payment, why string) error {
	if err := s.finish(refund, payment.StateUnclear, why).Exec(ctx); err != nil {
		return err
	}
	return s.alert(ctx, refund, "Ob die Erstattung von "+describe(refund)+" ausgezahlt wurde, ist unklar. "+why)
}
