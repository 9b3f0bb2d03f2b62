package payment

import (
	"context"
	"net/http"

	"theke/domain/fault"
	"theke/domain/orders"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/payment"
	"theke/ent/predicate"
	"theke/internal/payment/gateway"
)

var errUnsigned = fault.New(fault.Forbidden, "%s", gateway.ErrSignature.Message)

// Callback takes a signed message as the reason to ask the provider, so neither its order nor its
// repetition matters. One about a payment that is not the shop's is passed over.
func (s *Service) Callback(ctx context.Context, method orders.PaymentMethod, header http.Header, body []byte) error {
	if !method.IsOnline() {
		return fault.ErrNotFound
	}
	ctx = viewer.Unrestricted(ctx)
	var notice gateway.Notice
	provider, err := s.currentClient(ctx, method)
	if err == nil {
		notice, err = provider.ReadCallback(header, body, s.clock.Now())
	}
	switch {
	case gateway.FailureOf(err) != nil:
		return errUnsigned
	case err != nil:
		return err
	case notice.ChargeID != "":
		return s.followChargeNotice(ctx, method, notice)
	}
	return s.followRefundNotice(ctx, method, notice)
}

func (s *Service) followChargeNotice(ctx context.Context, method orders.PaymentMethod, notice gateway.Notice) error {
	// The reference finds a charge whose id was lost with the provider's answer.
	charge, err := s.find(ctx, method, payment.KindCharge, payment.Or(
		payment.ProviderID(notice.ChargeID),
		payment.And(payment.Reference(notice.Reference), payment.ProviderID("")),
	))
	if charge == nil {
		return err
	}
	if charge.ProviderID == "" {
		charge.ProviderID = notice.ChargeID
		if err := s.book(ctx, charge, s.adoptID(notice.ChargeID)); err != nil {
			return err
		}
	}
	if notice.HasBounced {
		return s.checkCharge(ctx, charge, bounced)
	}
	return s.checkCharge(ctx, charge, noHint)
}

func (s *Service) adoptID(providerID string) func(context.Context, entry) error {
	return func(ctx context.Context, charge entry) error {
		if charge.ProviderID != "" {
			return nil
		}
		return s.db.Payment.UpdateOneID(charge.ID).SetProviderID(providerID).Exec(ctx)
	}
}

func (s *Service) followRefundNotice(ctx context.Context, method orders.PaymentMethod, notice gateway.Notice) error {
	about, err := s.subjectOf(ctx, method, notice)
	switch {
	case about == nil:
		return err
	case about.Kind == payment.KindRefund:
		err = s.followRefund(ctx, about)
	default:
		_, err = s.importRefunds(ctx, about)
	}
	switch {
	case !gateway.IsRefusal(err):
		return err
	case notice.Refund.ID == "":
		return nil // Being told again would not help.
	}
	// The provider will not be asked, so their signed word is all that there is.
	return s.book(ctx, about, func(ctx context.Context, about entry) error {
		return s.bookRefund(ctx, about, notice.Refund)
	})
}

// subjectOf finds the refund that a notice names or, if the ledger does not know it, its charge.
func (s *Service) subjectOf(
	ctx context.Context, method orders.PaymentMethod, notice gateway.Notice,
) (*ent.Payment, error) {
	if notice.Refund.ID != "" {
		refund, err := s.find(ctx, method, payment.KindRefund, payment.ProviderID(notice.Refund.ID))
		if refund != nil || err != nil {
			return refund, err
		}
	}
	if notice.CaptureID == "" {
		return nil, nil
	}
	return s.find(ctx, method, payment.KindCharge, payment.CaptureID(notice.CaptureID))
}

func (s *Service) find(
	ctx context.Context, method orders.PaymentMethod, kind payment.Kind, where predicate.Payment,
) (*ent.Payment, error) {
	found, err := s.db.Payment.Query().Where(payment.ProviderEQ(method), payment.KindEQ(kind), where).First(ctx)
	return found, ent.MaskNotFound(err)
}
