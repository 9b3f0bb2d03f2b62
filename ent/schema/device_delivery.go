package schema

import (
	"entgo.io/contrib/entgql"
	"entgo.io/ent"
	"entgo.io/ent/dialect/entsql"
	"entgo.io/ent/schema"
	"entgo.io/ent/schema/edge"
	"entgo.io/ent/schema/index"

	"theke/domain/viewer"
	"theke/ent/access"
	"theke/ent/column"
	"theke/ent/schema/exposure"
)

// DeviceDelivery is a ticket or notification for a device, and how sending it went.
type DeviceDelivery struct{ ent.Schema }

func (DeviceDelivery) Mixin() []ent.Mixin {
	return []ent.Mixin{Revised{}}
}

func (DeviceDelivery) Fields() []ent.Field {
	return []ent.Field{
		column.Ref("deviceId", "The device.").Filter(),
		column.Ref("orderId", "The order it is about.").Optional().Filter(),
		column.Choice("kind", "DeviceDeliveryKind", "What is sent to a device.",
			"TICKET", "REPRINT", "CHANGE", "CANCELLATION", "NOTIFICATION", "MISSED_ORDER", "ALERT", "TEST",
		),
		column.Line("subject", "What it is about, in German and without personal data."),
		column.Choice("state", "DeviceDeliveryState", "How far a delivery has come.",
			"PENDING", "DELIVERED", "FAILED", "DISCARDED",
		).Filter(),
		column.Int("attempts", "How often it was tried."),
		column.Text("error", 2000, "Why the last attempt failed, or why it was discarded."),
		column.Time("deliveredAt", "When the device took it.").Optional(),
		column.Int("handovers", "How often a printer was given the ticket, so that it may be on paper.").Internal(),
		column.Time("handedOverAt", "Since when a printer has had the ticket without saying how it went.").
			Optional().Internal(),
		column.Line("digest", "Hash of the work that the ticket asked for, to notice later changes.").Internal(),
		column.Int("ticketNumber", "The order's number on the ticket. It changes with the day of fulfilment.").Internal(),
	}
}

func (DeviceDelivery) Edges() []ent.Edge {
	return []ent.Edge{
		belongsTo("device", Device.Type, "The device."),
		edge.To("order", Order.Type).Field("order_id").Unique().Annotations(entsql.OnDelete(entsql.Cascade), entgql.Skip()),
	}
}

func (DeviceDelivery) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("device_id", "state"),
		index.Fields("order_id"),
		index.Fields("created_at"),
	}
}

func (DeviceDelivery) Policy() ent.Policy {
	return access.Policy{
		Read: access.To(access.Through("device_id", "devices", "id", access.OwnBranches(viewer.Manager, viewer.Employee))),
	}
}

func (DeviceDelivery) Annotations() []schema.Annotation {
	return exposure.Listed("A ticket or notification for a device, and how sending it went.")
}
