package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema"
	"entgo.io/ent/schema/index"

	"theke/domain/orders"
	"theke/domain/viewer"
	"theke/ent/access"
	"theke/ent/column"
	"theke/ent/schema/exposure"
)

// OrderEvent is one entry in an order's timeline.
type OrderEvent struct{ ent.Schema }

func (OrderEvent) Mixin() []ent.Mixin {
	return []ent.Mixin{Created{}}
}

func (OrderEvent) Fields() []ent.Field {
	return []ent.Field{
		column.Ref("orderId", "The order."),
		column.Enum[orders.EventType]("type", "OrderEventType", "", "What happened."),
		column.Enum[orders.State]("state", "OrderState", "", "The order's state afterwards."),
		column.Text("actor", 500, "Who did it; empty for the customer."),
		column.Text("detail", 5000, "German text with the particulars."),
	}
}

func (OrderEvent) Edges() []ent.Edge {
	return []ent.Edge{
		belongsTo("order", Order.Type, "The order."),
	}
}

func (OrderEvent) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("order_id"),
	}
}

func (OrderEvent) Policy() ent.Policy {
	return access.Policy{
		Read: access.To(access.Through("order_id", "orders", "id", access.OwnBranches(viewer.Manager, viewer.Employee))),
	}
}

func (OrderEvent) Annotations() []schema.Annotation {
	return exposure.None()
}
