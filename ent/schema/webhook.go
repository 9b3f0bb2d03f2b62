package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema"

	"theke/domain/events"
	"theke/ent/access"
	"theke/ent/column"
	"theke/ent/schema/exposure"
)

// Webhook is an address of another system that is told of events.
type Webhook struct{ ent.Schema }

func (Webhook) Mixin() []ent.Mixin {
	return []ent.Mixin{Revised{}, searched("name", "url")}
}

func (Webhook) Fields() []ent.Field {
	return []ent.Field{
		column.Line("name", "What it is used for.").Required(),
		column.Text("url", 2000, "Where events are posted to.").Required(),
		column.Values[events.Type]("events", "WebhookEvent", "What it is told of; at least one."),
		// No relation, because deleting the only listed branch must not widen the filter to all.
		column.Values[int]("branchIds", "ID", "It is told only of these branches' orders; of all when empty."),
		column.Flag("isEnabled", "Whether it gets anything.").Default(true).Filter(),
		column.Line("signingSecret", "Signs the deliveries.").Internal().Secret(),
		column.Line("previousSecret", "The secret before the last rotation.").Internal().Secret(),
		column.Time("previousSecretExpiresAt", "Until when the secret before the last rotation signs as well.").
			Optional().ReadOnly(),
		column.Text("lastError", 2000, "Why it is failing or was switched off; empty while it works.").ReadOnly(),
		column.Time("failingSince", "When it began to fail; null while it works.").Optional().ReadOnly(),
	}
}

func (Webhook) Policy() ent.Policy {
	return access.Policy{
		Read:  access.To(access.Admins),
		Write: access.To(access.Admins),
	}
}

func (Webhook) Annotations() []schema.Annotation {
	return exposure.Resource("An address of another system that is told of events, as a Standard Webhook.")
}
