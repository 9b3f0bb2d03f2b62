package graph

import (
	"context"

	"entgo.io/contrib/entgql"
	"github.com/99designs/gqlgen/graphql"

	"theke/ent"
	"theke/graph/model"
)

func (r *mutationResolver) WebhookCreate(ctx context.Context, input ent.WebhookInput) (*model.WebhookPayload, error) {
	webhook, err := r.Webhooks.Create(ctx, input)
	return &model.WebhookPayload{Webhook: webhook}, err
}

func (r *mutationResolver) WebhookUpdate(ctx context.Context, id int, revision *int, input ent.WebhookInput) (*model.WebhookPayload, error) {
	webhook, err := r.Webhooks.Update(ctx, id, revision, input)
	return &model.WebhookPayload{Webhook: webhook}, err
}

func (r *mutationResolver) WebhookDelete(ctx context.Context, id int) (*model.ActionPayload, error) {
	return &model.ActionPayload{}, r.DB.Webhook.Remove(ctx, id)
}

func (r *mutationResolver) WebhookSecretRotate(ctx context.Context, id int) (*model.WebhookPayload, error) {
	webhook, err := r.Webhooks.RotateSecret(ctx, id)
	return &model.WebhookPayload{Webhook: webhook}, err
}

func (r *mutationResolver) WebhookPing(ctx context.Context, id int) (*model.WebhookDeliveryPayload, error) {
	delivery, err := r.Webhooks.Ping(ctx, id)
	return &model.WebhookDeliveryPayload{Delivery: delivery}, err
}

func (r *mutationResolver) WebhookDeliveryReplay(ctx context.Context, id int) (*model.WebhookDeliveryPayload, error) {
	delivery, err := r.Webhooks.Replay(ctx, id)
	return &model.WebhookDeliveryPayload{Delivery: delivery}, err
}

func (r *queryResolver) Webhooks(ctx context.Context, first int, after *entgql.Cursor[int], filter *ent.WebhookFilter, sort *ent.WebhookOrder) (*ent.WebhookConnection, error) {
	return r.DB.Webhook.Query().Matching(filter).Paginate(ctx, after, &first, nil, nil, ent.WithWebhookOrder(sort))
}

func (r *queryResolver) Webhook(ctx context.Context, id int) (*ent.Webhook, error) {
	return orNull(r.DB.Webhook.Get(ctx, id))
}

func (r *queryResolver) WebhookDeliveries(ctx context.Context, first int, after *entgql.Cursor[int], skip int, filter *ent.WebhookDeliveryFilter) (*ent.WebhookDeliveryConnection, error) {
	newestFirst := ent.WithWebhookDeliveryOrder(&ent.WebhookDeliveryOrder{Direction: entgql.OrderDirectionDesc})
	return r.DB.WebhookDelivery.Query().Matching(filter).Where(skipping(skip)).
		Paginate(ctx, after, &first, nil, nil, newestFirst)
}

func (r *queryResolver) WebhookDelivery(ctx context.Context, id int) (*ent.WebhookDelivery, error) {
	return orNull(r.DB.WebhookDelivery.Get(ctx, id))
}

func (r *webhookResolver) Secret(ctx context.Context, obj *ent.Webhook) (*string, error) {
	if root := graphql.GetRootFieldContext(ctx).Field.Name; root != "webhookCreate" && root != "webhookSecretRotate" {
		return nil, nil
	}
	return &obj.SigningSecret, nil
}
