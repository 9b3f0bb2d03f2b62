package webhook

import (
	"context"
	"slices"
	"time"

	"theke/domain/enum"
	"theke/domain/events"
	"theke/domain/orders"
	"theke/ent"
	"theke/internal/ordering"
)

// orderFacts is all that a payload tells of an order, spelled as in GraphQL.
type orderFacts struct {
	ID            int       `json:"id,string"`
	UID           string    `json:"uid"`
	BranchID      int       `json:"branchId,string"`
	Revision      int       `json:"revision"`
	State         string    `json:"state"`
	Type          string    `json:"type"`
	DueAt         time.Time `json:"dueAt"`
	TotalGross    string    `json:"totalGross"`
	DiscountGross string    `json:"discountGross"`
	Tip           string    `json:"tip"`
	Payable       string    `json:"payable"`
	Currency      string    `json:"currency"`
}

var stateEvents = map[orders.State]events.Type{
	orders.Confirmed:  events.OrderConfirmed,
	orders.InDelivery: events.OrderReady,
	orders.Completed:  events.OrderCompleted,
	orders.Rejected:   events.OrderRejected,
	orders.Canceled:   events.OrderCanceled,
}

var edits = []orders.EventType{
	orders.EventEdited, orders.EventTimeProposed, orders.EventProposalAnswer,
	orders.EventOfferSent, orders.EventOfferAnswer, orders.EventAnonymized,
}

func (s *Service) followOrder(ctx context.Context, event ordering.Event, before, after *ent.Order) error {
	facts := orderFacts{
		ID:            after.ID,
		UID:           after.UID,
		BranchID:      after.BranchID,
		Revision:      after.Revision,
		State:         enum.Name(string(after.State)),
		Type:          enum.Name(string(after.Type)),
		DueAt:         after.DueAt.UTC().Truncate(time.Second),
		TotalGross:    after.TotalGross.String(),
		DiscountGross: after.Pricing.DiscountGross.String(),
		Tip:           after.Pricing.Tip.String(),
		Payable:       after.Pricing.Payable().String(),
		Currency:      after.Currency,
	}
	for _, happened := range orderEvents(event.Type, before, after) {
		hooks, err := s.subscribers(ctx, happened)
		if err != nil {
			return err
		}
		hooks = slices.DeleteFunc(hooks, func(hook *ent.Webhook) bool {
			return len(hook.BranchIds) > 0 && !slices.Contains(hook.BranchIds, after.BranchID)
		})
		if err := s.announce(ctx, hooks, happened, facts); err != nil {
			return err
		}
	}
	return nil
}

// orderEvents says what an entry in an order's timeline means to the outside.
func orderEvents(entry orders.EventType, before, after *ent.Order) []events.Type {
	if !hasComeIn(after) {
		return nil
	}
	var happened []events.Type
	if before == nil || !hasComeIn(before) {
		happened, before = append(happened, events.OrderPlaced), &ent.Order{}
	}
	reached, isNamed := stateEvents[after.State]
	switch {
	case isNamed && after.State != before.State:
		happened = append(happened, reached)
	case slices.Contains(edits, entry):
		happened = append(happened, events.OrderUpdated)
	case entry == orders.EventRefunded:
		happened = append(happened, events.OrderRefunded)
	}
	if after.PaidAt != nil && before.PaidAt == nil {
		happened = append(happened, events.OrderPaid)
	}
	return happened
}

// hasComeIn is false for an order that awaits its online payment, or ended while it did.
func hasComeIn(o *ent.Order) bool {
	if o.State == orders.Canceled {
		return !o.PaymentMethod.IsOnline() || o.PaidAt != nil || o.IsQuotation
	}
	return o.State != orders.AwaitingPayment && o.State != orders.Failed
}
