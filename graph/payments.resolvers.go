package graph

import (
	"context"

	"theke/domain/money"
	"theke/domain/orders"
	"theke/ent"
	"theke/graph/generated"
	"theke/graph/model"
	"theke/internal/ordering"
	"theke/internal/payment"
)

func (r *mutationResolver) OrderPaymentAbandon(ctx context.Context, uid string, hash string) (*model.StoreOrderPayload, error) {
	order, err := r.Payments.Return(ctx, ordering.Link{UID: uid, Hash: hash}, payment.Cancel)
	return &model.StoreOrderPayload{Order: order}, err
}

func (r *mutationResolver) OrderPaymentStatusUpdate(ctx context.Context, id int) (*model.OrderPayload, error) {
	order, err := r.Payments.Recheck(ctx, id)
	return &model.OrderPayload{Order: order}, err
}

func (r *mutationResolver) OrderRefund(ctx context.Context, id int, input payment.RefundRequest) (*model.OrderPayload, error) {
	order, err := r.Payments.Refund(ctx, id, input)
	return &model.OrderPayload{Order: order}, err
}

func (r *mutationResolver) PaymentAlertResolve(ctx context.Context, id int, wasPaidOut *bool) (*model.OrderPayload, error) {
	order, err := r.Payments.ResolveAlert(ctx, id, wasPaidOut)
	return &model.OrderPayload{Order: order}, err
}

func (r *mutationResolver) PaymentProviderCheck(ctx context.Context, provider orders.PaymentMethod) (*model.ActionPayload, error) {
	return &model.ActionPayload{}, r.Payments.CheckConnection(ctx, provider)
}

func (r *orderResolver) Payments(ctx context.Context, obj *ent.Order) ([]*ent.Payment, error) {
	return ledgerOf(ctx, obj)
}

func (r *orderResolver) Refundable(ctx context.Context, obj *ent.Order) (money.Cents, error) {
	ledger, err := ledgerOf(ctx, obj)
	return ledger.Refundable(), err
}

func (r *orderResolver) Overpaid(ctx context.Context, obj *ent.Order) (money.Cents, error) {
	ledger, err := ledgerOf(ctx, obj)
	return ledger.Overpaid(obj), err
}

func (r *paymentResolver) Order(ctx context.Context, obj *ent.Payment) (*ent.Order, error) {
	return paidOrderByID.load(ctx, obj.OrderID)
}

func (r *queryResolver) PaymentAlerts(ctx context.Context) ([]*ent.Payment, error) {
	return r.Payments.Alerts(ctx)
}

func (r *queryResolver) PaymentProviders(ctx context.Context) ([]*payment.Provider, error) {
	return r.Payments.Providers(ctx)
}

func (r *Resolver) Payment() generated.PaymentResolver { return &paymentResolver{r} }

type paymentResolver struct{ *Resolver }
