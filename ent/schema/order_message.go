package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema"
	"entgo.io/ent/schema/index"

	"theke/domain/viewer"
	"theke/ent/access"
	"theke/ent/column"
	"theke/ent/schema/exposure"
)

// OrderMessage is a mail, text message or push message about an order, and how sending it went. It
// holds neither address nor text: both are looked up when it is sent.
type OrderMessage struct{ ent.Schema }

func (OrderMessage) Mixin() []ent.Mixin {
	return []ent.Mixin{Created{}}
}

func (OrderMessage) Fields() []ent.Field {
	return []ent.Field{
		column.Ref("orderId", "The order."),
		column.Ref("eventId", "The timeline entry that caused it.").Optional(),
		column.Ref("deliveryId", "Its entry in a device's log, when it goes to a device.").Optional(),
		column.Choice("topic", "MessageTopic", "What it tells the customer or, from `NEW_ORDER` on, the branch.",
			"RECEIVED", "CONFIRMED", "RESCHEDULED", "TIME_PROPOSED", "OFFER", "READY", "CALLED_OFF",
			"NEW_ORDER", "MISSED_ORDER", "ALERT",
		),
		column.Choice("channel", "MessageChannel", "How it travels.", "EMAIL", "SMS", "WEB_PUSH"),
		column.Choice("state", "MessageState", "How far it has come.", "PENDING", "SENT", "FAILED", "OUTDATED"),
		column.Text("error", 2000, "Why the last attempt failed."),
		column.Time("sentAt", "When the mail server or provider took it.").Optional(),
	}
}

func (OrderMessage) Edges() []ent.Edge {
	return []ent.Edge{
		belongsTo("order", Order.Type, "The order."),
		mayBelongTo("delivery", DeviceDelivery.Type, "Its entry in a device's log, when it goes to a device."),
	}
}

func (OrderMessage) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("order_id"),
		index.Fields("delivery_id"),
		index.Fields("created_at"),
	}
}

func (OrderMessage) Policy() ent.Policy {
	return access.Policy{
		Read: access.To(access.Through("order_id", "orders", "id", access.OwnBranches(viewer.Manager, viewer.Employee))),
	}
}

func (OrderMessage) Annotations() []schema.Annotation {
	return exposure.None()
}
