package graph

import (
	"context"
	"time"

	"theke/domain/goods"
	"theke/domain/money"
	"theke/ent"
	"theke/graph/model"
	"theke/internal/catalog"
	"theke/internal/ordering"
)

func (r *mutationResolver) OrderEnter(ctx context.Context, input ordering.Entry) (*model.OrderPayload, error) {
	order, err := r.Ordering.Enter(ctx, input)
	return &model.OrderPayload{Order: order}, err
}

func (r *mutationResolver) OrderItemAdd(ctx context.Context, id int, revision *int, input ordering.Item) (*model.OrderPayload, error) {
	order, err := r.Ordering.AddItem(ctx, id, revision, input)
	return &model.OrderPayload{Order: order}, err
}

func (r *mutationResolver) OrderItemUpdate(ctx context.Context, id int, revision *int, index int, input ordering.ItemChanges) (*model.OrderPayload, error) {
	order, err := r.Ordering.UpdateItem(ctx, id, revision, index, input)
	return &model.OrderPayload{Order: order}, err
}

func (r *mutationResolver) OrderItemRemove(ctx context.Context, id int, revision *int, index int) (*model.OrderPayload, error) {
	order, err := r.Ordering.RemoveItem(ctx, id, revision, index)
	return &model.OrderPayload{Order: order}, err
}

func (r *mutationResolver) OrderOfferSend(ctx context.Context, id int, revision *int, message *string) (*model.OrderPayload, error) {
	order, err := r.Ordering.SendOffer(ctx, id, revision, message)
	return &model.OrderPayload{Order: order}, err
}

func (r *mutationResolver) OrderOfferConfirm(ctx context.Context, id int, revision *int) (*model.OrderPayload, error) {
	order, err := r.Ordering.ConfirmOffer(ctx, id, revision)
	return &model.OrderPayload{Order: order}, err
}

func (r *mutationResolver) OrderAnonymize(ctx context.Context, id int) (*model.OrderPayload, error) {
	order, err := r.Ordering.Anonymize(ctx, id)
	return &model.OrderPayload{Order: order}, err
}

func (r *mutationResolver) OrderOfferAccept(ctx context.Context, uid string, hash string, expectedTotal *money.Cents) (*model.StoreOrderPayload, error) {
	order, err := r.Ordering.AcceptOffer(ctx, ordering.Link{UID: uid, Hash: hash}, expectedTotal)
	return &model.StoreOrderPayload{Order: order}, err
}

func (r *mutationResolver) OrderOfferDecline(ctx context.Context, uid string, hash string) (*model.StoreOrderPayload, error) {
	order, err := r.Ordering.DeclineOffer(ctx, ordering.Link{UID: uid, Hash: hash})
	return &model.StoreOrderPayload{Order: order}, err
}

func (r *orderResolver) ItemTerms(ctx context.Context, obj *ent.Order) ([]*goods.Terms, error) {
	items, err := r.itemsOf(ctx, obj)
	terms := make([]*goods.Terms, len(items))
	for i, item := range items {
		terms[i] = &item.Terms
	}
	return terms, err
}

func (r *queryResolver) OrderEntryQuote(ctx context.Context, input ordering.Cart) (*ordering.EntryQuote, error) {
	return r.Ordering.QuoteEntry(ctx, input)
}

func (r *queryResolver) OrderEntryProducts(ctx context.Context, branch string, at *time.Time) ([]*catalog.ProductView, error) {
	return r.Ordering.EntryProducts(ctx, branch, at)
}

func (r *storeOrderResolver) OfferMessage(ctx context.Context, obj *ent.Order) (*string, error) {
	return r.Ordering.OfferMessage(ctx, obj)
}
