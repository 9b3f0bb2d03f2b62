package payment

import (
	"context"
	"time"

	"theke/domain/fault"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/payment"
	"theke/internal/jobs"
	"theke/internal/payment/gateway"
)

// PollJob is the name of the periodic job that comes back to unfinished payments.
const PollJob = "payments"

const (
	pollInterval                 = 10 * time.Second
	pollBatch                    = 200
	minCheckDelay, maxCheckDelay = 5 * time.Second, time.Hour
)

var errNotChecked = fault.New(fault.NotAvailable, "Zahlungsstatus konnte nicht überprüft werden.")

type checkArgs struct {
	PaymentID int `json:"paymentId"`
}

func (checkArgs) Kind() string  { return "payment_check" }
func (checkArgs) Label() string { return "Zahlung mit dem Anbieter abgleichen" }

func (s *Service) poll(ctx context.Context) error {
	due, err := s.db.Payment.Query().
		Where(payment.CheckAtLTE(s.clock.Now())).
		Order(payment.ByCheckAt()).
		Limit(pollBatch).
		IDs(ctx)
	if err != nil || len(due) == 0 {
		return err
	}
	return s.db.Write(ctx, func(ctx context.Context) error {
		for _, id := range due {
			if err := s.checkSoon(ctx, id); err != nil {
				return err
			}
		}
		return nil
	})
}

func (s *Service) checkSoon(ctx context.Context, paymentID int) error {
	return s.jobs.Enqueue(ctx, checkArgs{PaymentID: paymentID}, jobs.Unique)
}

// work leaves a provider's failure to the payment, which notes it and knows when to try again.
func (s *Service) work(ctx context.Context, args checkArgs) error {
	p, err := s.db.Payment.Get(ctx, args.PaymentID)
	if err != nil {
		return ent.MaskNotFound(err)
	}
	if err := s.check(ctx, p); gateway.FailureOf(err) == nil {
		return err
	}
	return nil
}

func (s *Service) check(ctx context.Context, p *ent.Payment) error {
	if p.Kind == payment.KindCharge {
		return s.checkCharge(ctx, p, noHint)
	}
	return s.checkRefund(ctx, p)
}

// nextCheck asks the more seldom the older a payment is.
func (s *Service) nextCheck(p *ent.Payment) time.Time {
	now := s.clock.Now()
	return now.Add(min(max(now.Sub(p.CreatedAt)/8, minCheckDelay), maxCheckDelay))
}

// Recheck does for one order, at once, what the poller would. The caller must be able to see it.
func (s *Service) Recheck(ctx context.Context, orderID int) (*ent.Order, error) {
	if _, err := s.db.Order.Get(ctx, orderID); err != nil {
		return nil, err
	}
	err := s.recheck(viewer.Unrestricted(ctx), orderID)
	if failure := gateway.FailureOf(err); failure != nil {
		return nil, fault.List{errNotChecked, fault.New(fault.NotAvailable, "%s", failure.Message)}
	}
	if err != nil {
		return nil, err
	}
	return s.db.Order.Get(ctx, orderID)
}

func (s *Service) recheck(ctx context.Context, orderID int) error {
	ledger, err := s.ledgerOf(ctx, orderID)
	if err != nil || len(ledger) == 0 {
		return err
	}
	for _, p := range ledger {
		// A refund that has its outcome keeps it, even if the provider will not be asked about it.
		err := s.check(ctx, p)
		hasOutcome := p.State == payment.StateSucceeded || p.State == payment.StateFailed
		if isMoot := p.Kind == payment.KindRefund && hasOutcome && gateway.IsRefusal(err); err != nil && !isMoot {
			return err
		}
	}
	// The list only adds refunds that the shop has not heard of, so its absence is no failure.
	if _, err := s.importRefunds(ctx, ledger.charge()); gateway.FailureOf(err) == nil {
		return err
	}
	return nil
}
