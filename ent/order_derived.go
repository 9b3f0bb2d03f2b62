package ent

import (
	"slices"
	"time"

	"theke/domain/civil"
	"theke/domain/money"
	"theke/domain/orders"
)

// Hand-written: what follows from an order's columns.

// Zone is the time zone that the order's times are shown in.
func (o *Order) Zone() *time.Location { return civil.Zone(o.BranchSnapshot.TimeZone) }

// StatusPath is the address of the customer's status page.
func (o *Order) StatusPath() string { return "/status/" + o.UID + "/" + o.Hash }

// NextStates lists the states that staff can move the order to.
func (o *Order) NextStates() []orders.State {
	return slices.DeleteFunc(o.State.StaffMoves(), func(next orders.State) bool {
		return next == orders.Confirmed && o.IsOpenQuotation()
	})
}

// IsOpenQuotation reports whether the order asks for a quotation and nothing is agreed yet.
func (o *Order) IsOpenQuotation() bool {
	return o.IsQuotation && o.State == orders.AwaitingConfirmation
}

// HasOpenOffer reports whether an offer is waiting for the customer's answer.
func (o *Order) HasOpenOffer() bool { return o.IsOpenQuotation() && o.OfferSentAt != nil }

// AreItemsEditable is false once the order is final, and while its total is being paid online.
func (o *Order) AreItemsEditable() bool { return slices.Contains(orders.Current, o.State) }

// IsDeletable is false for an order that the books need, or that money may still arrive for.
func (o *Order) IsDeletable() bool {
	return !o.IsCompleted() && o.PaidOnline == 0 && o.State != orders.AwaitingPayment
}

// IsConfirmed stays true once the order was confirmed.
func (o *Order) IsConfirmed() bool { return o.ConfirmedAt != nil }

// IsInDelivery reads "ready for pickup" unless the order is a delivery.
func (o *Order) IsInDelivery() bool { return o.State == orders.InDelivery }

// IsCompleted reports whether the order was handed over.
func (o *Order) IsCompleted() bool { return o.State == orders.Completed }

// IsDelivered reports whether the order is a completed delivery.
func (o *Order) IsDelivered() bool { return o.IsCompleted() && o.IsDelivery() }

// IsRejected reports whether the branch turned the order down.
func (o *Order) IsRejected() bool { return o.State == orders.Rejected }

// IsCanceled reports whether the order was cancelled.
func (o *Order) IsCanceled() bool { return o.State == orders.Canceled }

// IsFailed reports whether the order's online payment failed.
func (o *Order) IsFailed() bool { return o.State == orders.Failed }

// IsPaid reports whether the order was paid, online or on handover.
func (o *Order) IsPaid() bool { return o.PaidAt != nil }

// IsRefunded reports whether money was paid back.
func (o *Order) IsRefunded() bool { return o.Refunded > 0 }

// IsDelivery reports whether the order is brought to an address.
func (o *Order) IsDelivery() bool { return o.Type == orders.Delivery }

// IsDineIn reports whether the order is served at the branch.
func (o *Order) IsDineIn() bool { return o.Type == orders.DineIn }

// DeliveryAreaName is nil unless the order is delivered to an area.
func (o *Order) DeliveryAreaName() *string {
	if o.DeliveryArea == nil {
		return nil
	}
	return &o.DeliveryArea.Area
}

// QuestionnaireRating is the customer's overall rating, if there is one.
func (o *Order) QuestionnaireRating() *int {
	if o.Questionnaire == nil {
		return nil
	}
	return &o.Questionnaire.Rating
}

// IsAborted reports whether the order ended without being handed over.
func (o *Order) IsAborted() bool { return o.State.IsAborted() }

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
