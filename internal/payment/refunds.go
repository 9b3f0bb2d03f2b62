package payment

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"strings"

	"theke/domain/fault"
	"theke/domain/money"
	"theke/domain/orders"
	"theke/domain/text"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/payment"
	"theke/internal/payment/gateway"
)

const maxReason = 500

// RefundRequest is staff's wish to pay money back.
type RefundRequest struct {
	// Amount is all that is left when nil.
	Amount *money.Cents
	Reason string
	// IdempotencyKey makes a repeated request the same refund.
	IdempotencyKey string
}

// Refund stores a refund and tries it at once. One that the provider refuses is an error; one that
// it leaves unanswered stays pending and is tried again.
func (s *Service) Refund(ctx context.Context, orderID int, request RefundRequest) (*ent.Order, error) {
	var refund *ent.Payment
	err := s.ordering.Locked(ctx, orderID, func(ctx context.Context, order *ent.Order) (err error) {
		refund, err = s.requestRefund(viewer.Unrestricted(ctx), order, request)
		return err
	})
	if err != nil {
		return nil, err
	}

	own := viewer.Unrestricted(context.WithoutCancel(ctx))
	if err := s.sendRefund(own, refund); err != nil && gateway.FailureOf(err) == nil {
		return nil, err
	}
	if refund, err = s.db.Payment.Get(own, refund.ID); err != nil {
		return nil, err
	}
	if refund.State == payment.StateFailed {
		return nil, fault.New(fault.Conflict, "Die Erstattung ist fehlgeschlagen. %s", refund.Failure)
	}
	return s.db.Order.Get(ctx, orderID)
}

func (s *Service) requestRefund(ctx context.Context, order *ent.Order, request RefundRequest) (*ent.Payment, error) {
	ledger, err := s.ledgerOf(ctx, order.ID)
	if err != nil {
		return nil, err
	}
	reference := refundReference(order, request.IdempotencyKey)
	if earlier := ledger.find(func(p *ent.Payment) bool { return p.Reference == reference }); earlier != nil {
		if request.Amount != nil && *request.Amount != earlier.Amount {
			return nil, fault.New(fault.Conflict, "Diese Erstattung wurde bereits über %s veranlasst.",
				earlier.Amount.Format(earlier.Currency)).At("idempotencyKey")
		}
		return earlier, nil
	}

	amount, reason := ledger.Refundable(), strings.TrimSpace(request.Reason)
	if amount == 0 {
		return nil, fault.New(fault.Conflict, "Bei dieser Bestellung gibt es nichts zu erstatten.")
	}
	var failures fault.List
	if request.Amount != nil {
		failures.Add("amount", checkAmount(*request.Amount, amount, order.Currency))
		amount = *request.Amount
	}
	failures.Add("reason", text.MaxLength(maxReason)(reason))
	if len(failures) > 0 {
		return nil, failures
	}

	// Trying again is how staff deal with a refund that failed.
	err = s.db.Payment.Update().
		Where(payment.OrderID(order.ID), payment.StateEQ(payment.StateFailed), payment.AlertedAtNotNil()).
		ClearAlertedAt().Exec(ctx)
	if err != nil {
		return nil, err
	}
	refund, err := s.newRefund(order, ledger, amount).
		SetReference(reference).
		SetActor(viewer.From(ctx).Name).
		SetReason(reason).
		Save(ctx)
	if err != nil {
		return nil, err
	}
	return refund, s.updateReminder(ctx, order)
}

func checkAmount(amount, refundable money.Cents, currency string) error {
	switch {
	case amount <= 0:
		return fault.Invalidf("Der Betrag muss größer als 0 sein.")
	case amount > refundable:
		return fault.Invalidf("Es können höchstens %s erstattet werden.", refundable.Format(currency))
	}
	return nil
}

// refundReference has 20 characters, the most that older Datatrans accounts take.
func refundReference(order *ent.Order, key string) string {
	digest := sha256.Sum256([]byte(cmp.Or(key, rand.Text())))
	return fmt.Sprintf("%s-R%X", order.UID, digest[:5])
}

func (s *Service) newRefund(order *ent.Order, ledger Ledger, amount money.Cents) *ent.PaymentCreate {
	charge := ledger.charge()
	return s.db.Payment.Create().
		SetOrderID(order.ID).
		SetKind(payment.KindRefund).
		SetProvider(charge.Provider).
		SetMode(charge.Mode).
		SetAmount(amount).
		SetExcess(min(amount, ledger.Overpaid(order))).
		SetCurrency(charge.Currency).
		SetReference(refundReference(order, "")).
		SetCaptureID(charge.CaptureID).
		SetCheckAt(s.clock.Now().Add(minCheckDelay))
}

// unwind pays back all that is left of an order that has ended, or has its payment page closed.
func (s *Service) unwind(ctx context.Context, order *ent.Order, isLateMoney bool) error {
	ledger, err := s.ledgerOf(ctx, order.ID)
	if err != nil || ledger.charge() == nil {
		return err
	}
	if charge := ledger.charge(); charge.State == payment.StatePending && order.State == orders.Canceled {
		return s.checkSoon(ctx, charge.ID)
	}
	if ledger.Refundable() == 0 {
		return nil
	}

	reason := "Bestellung " + strings.ToLower(order.State.Label())
	if isLateMoney {
		reason = "Zahlung erst nach dem Ende der Bestellung eingegangen"
	}
	refund, err := s.newRefund(order, ledger, ledger.Refundable()).SetReason(reason).Save(ctx)
	if err != nil {
		return err
	}
	return s.checkSoon(ctx, refund.ID)
}
