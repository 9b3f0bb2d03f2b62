package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema"
	"entgo.io/ent/schema/index"

	"theke/domain/events"
	"theke/ent/access"
	"theke/ent/column"
	"theke/ent/schema/exposure"
)

// WebhookDelivery is one event for one webhook, and how sending it went.
type WebhookDelivery struct{ ent.Schema }

func (WebhookDelivery) Mixin() []ent.Mixin {
	return []ent.Mixin{Created{}}
}

func (WebhookDelivery) Fields() []ent.Field {
	return []ent.Field{
		column.Ref("webhookId", "The webhook.").Filter(),
		column.Line("messageKey", "The header `webhook-id`, which retries and replays repeat."),
		column.Enum[events.Type]("event", "WebhookEvent", "", "What happened.").Filter(),
		column.Text("payload", 100_000, "The JSON body, exactly as it is signed."),
		column.Choice("state", "WebhookDeliveryState", "How far a webhook's delivery has come.",
			"PENDING", "DELIVERED", "FAILED",
		).Filter(),
		column.Int("attempts", "How often it was tried."),
		column.Time("lastAttemptAt", "When it was last tried.").Optional(),
		column.Time("nextAttemptAt", "When it will be tried again.").Optional(),
		column.Int("responseStatus", "The HTTP status of the last answer; null if there was none.").Optional(),
		column.Text("error", 2000, "Why the last attempt failed."),
	}
}

func (WebhookDelivery) Edges() []ent.Edge {
	return []ent.Edge{belongsTo("webhook", Webhook.Type, "The webhook.")}
}

func (WebhookDelivery) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("webhook_id"),
		index.Fields("created_at"),
	}
}

func (WebhookDelivery) Policy() ent.Policy {
	return access.Policy{Read: access.To(access.Admins)}
}

func (WebhookDelivery) Annotations() []schema.Annotation {
	return exposure.Listed("One event for one webhook, and how sending it went.")
}
