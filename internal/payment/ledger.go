package payment

import (
	"slices"

	"theke/domain/money"
	"theke/ent"
	"theke/ent/payment"
)

// Ledger is an order's charge and its refunds, oldest first. An order has at most one charge: a
// customer who tries again places another order.
type Ledger []*ent.Payment

// Refundable is what was paid, less every refund that has been or may yet be paid out.
func (l Ledger) Refundable() (left money.Cents) {
	for _, p := range l {
		switch {
		case p.Kind == payment.KindCharge && p.State == payment.StateSucceeded:
			left += p.Amount
		case p.Kind == payment.KindRefund && p.State != payment.StateFailed:
			left -= p.Amount
		}
	}
	return max(left, 0)
}

// Overpaid is the refundable money that the order does not cost, or no longer does.
func (l Ledger) Overpaid(order *ent.Order) money.Cents {
	if order.IsAborted() {
		return l.Refundable()
	}
	return max(l.Refundable()-order.Pricing.Payable(), 0)
}

func (l Ledger) find(matches func(*ent.Payment) bool) *ent.Payment {
	if i := slices.IndexFunc(l, matches); i >= 0 {
		return l[i]
	}
	return nil
}

func (l Ledger) charge() *ent.Payment {
	return l.find(func(p *ent.Payment) bool { return p.Kind == payment.KindCharge })
}

// isUnanswered reports a refund that was sent without the provider ever naming it.
func isUnanswered(p *ent.Payment) bool {
	return p.Kind == payment.KindRefund && p.SentAt != nil && p.ProviderID == "" && p.State != payment.StateFailed
}
