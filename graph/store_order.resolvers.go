package graph

import (
	"context"

	"theke/domain/orders"
	"theke/ent"
	"theke/graph/generated"
	"theke/graph/model"
	"theke/internal/catalog"
	"theke/internal/ordering"
)

func (r *mutationResolver) OrderCounterAppointmentAccept(ctx context.Context, uid string, hash string) (*model.StoreOrderPayload, error) {
	order, err := r.Ordering.AcceptProposal(ctx, ordering.Link{UID: uid, Hash: hash})
	return &model.StoreOrderPayload{Order: order}, err
}

func (r *mutationResolver) OrderCounterAppointmentDecline(ctx context.Context, uid string, hash string) (*model.StoreOrderPayload, error) {
	order, err := r.Ordering.DeclineProposal(ctx, ordering.Link{UID: uid, Hash: hash})
	return &model.StoreOrderPayload{Order: order}, err
}

func (r *mutationResolver) OrderQuestionnaireSubmit(ctx context.Context, uid string, hash string, input orders.Questionnaire) (*model.StoreOrderPayload, error) {
	order, err := r.Ordering.Rate(ctx, ordering.Link{UID: uid, Hash: hash}, input)
	return &model.StoreOrderPayload{Order: order}, err
}

func (r *queryResolver) StoreOrder(ctx context.Context, uid string, hash string) (*ent.Order, error) {
	return orNull(r.Ordering.Open(ctx, ordering.Link{UID: uid, Hash: hash}))
}

func (r *storeOrderResolver) TicketNumber(ctx context.Context, obj *ent.Order) (*int, error) {
	return fromSnapshot(ctx, r.Catalog, func(s *catalog.Snapshot) *int {
		if s.Settings.DisableTickets {
			return nil
		}
		return &obj.TicketNumber
	})
}

func (r *storeOrderResolver) CanBeRated(ctx context.Context, obj *ent.Order) (bool, error) {
	return r.Ordering.CanBeRated(ctx, obj)
}

func (r *storeOrderResolver) Items(ctx context.Context, obj *ent.Order) ([]*ent.OrderItem, error) {
	return r.itemsOf(ctx, obj)
}

func (r *subscriptionResolver) OrderStatus(ctx context.Context, uid string, hash string) (<-chan *ent.Order, error) {
	return r.watchOrder(ctx, ordering.Link{UID: uid, Hash: hash})
}

func (r *Resolver) StoreOrder() generated.StoreOrderResolver { return &storeOrderResolver{r} }

type storeOrderResolver struct{ *Resolver }
