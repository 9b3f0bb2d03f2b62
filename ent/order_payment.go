package ent

import (
	"theke/domain/money"
	"theke/domain/orders"
)

// Hand-written: what follows from the sums of an order's payments.

// IsAborted reports whether the order ended without being handed over.
func (o *Order) IsAborted() bool { return o.State.IsFinal() && !o.IsCompleted() }

// DueOnHandover is what the customer still has to pay in person: the total, or its rise since they
// paid online. A refund out of goodwill does not become due again.
func (o *Order) DueOnHandover() money.Cents {
	isPaidInPerson := o.IsPaid() && !o.PaymentMethod.IsOnline()
	if o.State.IsFinal() || o.State == orders.AwaitingPayment || isPaidInPerson {
		return 0
	}
	return o.NotPaidOnline()
}

// NotPaidOnline is the part of the total and the tip that no online payment covers.
func (o *Order) NotPaidOnline() money.Cents {
	return max(o.Pricing.Payable()-o.PaidOnline+o.RefundedExcess, 0)
}
