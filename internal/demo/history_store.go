package demo

import (
	"context"
	"errors"
	"time"

	"theke/domain/orders"
	"theke/ent"
	"theke/ent/payment"
)

// storeOrders returns the orders with their items.
func (h *history) storeOrders(ctx context.Context) ([]*ent.Order, error) {
	creates := make([]*ent.OrderCreate, len(h.orders))
	for i, order := range h.orders {
		creates[i] = order.create
	}
	stored, err := inBatches(ctx, creates, h.db.Order.CreateBulk)
	if err != nil {
		return nil, err
	}

	var items []*ent.OrderItemCreate
	var events []*ent.OrderEventCreate
	var payments []*ent.PaymentCreate
	for i, order := range stored {
		for _, item := range h.orders[i].items {
			items = append(items, item.SetOrderID(order.ID))
		}
		events = append(events, h.timelineOf(order)...)
		payments = append(payments, h.paymentsOf(order)...)
	}
	storedItems, err := inBatches(ctx, items, h.db.OrderItem.CreateBulk)
	if err != nil {
		return nil, err
	}
	for i, order := range stored {
		count := len(h.orders[i].items)
		order.Edges.Items, storedItems = storedItems[:count], storedItems[count:]
	}
	_, eventErr := inBatches(ctx, events, h.db.OrderEvent.CreateBulk)
	_, paymentErr := inBatches(ctx, payments, h.db.Payment.CreateBulk)
	_, ticketErr := inBatches(ctx, h.ticketCounters(stored), h.db.TicketCounter.CreateBulk)
	return stored, errors.Join(eventErr, paymentErr, ticketErr, h.countCouponUses(ctx, stored))
}

func (h *history) timelineOf(order *ent.Order) []*ent.OrderEventCreate {
	event := func(at time.Time, eventType orders.EventType, state orders.State) *ent.OrderEventCreate {
		return h.db.OrderEvent.Create().SetOrderID(order.ID).SetCreatedAt(at).SetType(eventType).SetState(state)
	}
	return []*ent.OrderEventCreate{
		event(order.CreatedAt, orders.EventPlaced, orders.AwaitingConfirmation),
		event(*order.ClosedAt, orders.EventStateChanged, order.State).SetActor(h.users["filialleitung"].DisplayName()),
	}
}

func (h *history) paymentsOf(order *ent.Order) (ledger []*ent.PaymentCreate) {
	entry := func(kind payment.Kind, at time.Time) *ent.PaymentCreate {
		return h.db.Payment.Create().SetOrderID(order.ID).SetCreatedAt(at).SetUpdatedAt(at).
			SetKind(kind).SetState(payment.StateSucceeded).SetProvider(order.PaymentMethod).SetMode(payment.ModeSimulated).
			SetCurrency(order.Currency).SetReference(order.UID + "-" + string(kind))
	}
	if order.PaidOnline > 0 {
		ledger = append(ledger, entry(payment.KindCharge, order.CreatedAt).SetAmount(order.PaidOnline))
	}
	if order.Refunded > 0 {
		ledger = append(ledger, entry(payment.KindRefund, *order.ClosedAt).SetAmount(order.Refunded).
			SetActor(h.users["filialleitung"].DisplayName()).SetReason("Ein Gericht kam kalt an."))
	}
	return ledger
}

// ticketCounters lets the orders that are placed for real on the last days number on from here.
func (h *history) ticketCounters(stored []*ent.Order) (counters []*ent.TicketCounterCreate) {
	for i, order := range stored {
		isLastOfDay := i == len(stored)-1 || stored[i+1].TicketNumber == 1
		if isLastOfDay && h.now.Sub(order.CreatedAt) < 4*day {
			counters = append(counters, h.db.TicketCounter.Create().
				SetBranchID(order.BranchID).SetDay(order.FulfilmentDay).SetLastNumber(order.TicketNumber))
		}
	}
	return counters
}
