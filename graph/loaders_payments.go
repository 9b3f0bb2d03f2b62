package graph

import (
	"context"

	"theke/ent"
	"theke/ent/order"
	"theke/ent/payment"
	"theke/internal/app"
	payments "theke/internal/payment"
)

var paymentsByOrder = manyBy(
	func(p *ent.Payment) int { return p.OrderID },
	func(ctx context.Context, a *app.App, ids []int) ([]*ent.Payment, error) {
		return a.DB.Payment.Query().Where(payment.OrderIDIn(ids...)).Order(payment.ByID()).All(ctx)
	},
)

var paidOrderByID = oneBy(
	func(o *ent.Order) int { return o.ID },
	func(ctx context.Context, a *app.App, ids []int) ([]*ent.Order, error) {
		return a.DB.Order.Query().Where(order.IDIn(ids...)).All(ctx)
	},
)

func ledgerOf(ctx context.Context, o *ent.Order) (payments.Ledger, error) {
	if !o.PaymentMethod.IsOnline() {
		return nil, nil
	}
	return paymentsByOrder.load(ctx, o.ID)
}
