package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema"
	"entgo.io/ent/schema/index"

	"theke/ent/access"
	"theke/ent/column"
	"theke/ent/schema/exposure"
)

// CancellationNotice keeps a cancelled order on the kitchen's screens until someone there has seen it.
type CancellationNotice struct{ ent.Schema }

func (CancellationNotice) Mixin() []ent.Mixin {
	return []ent.Mixin{Created{}}
}

func (CancellationNotice) Fields() []ent.Field {
	return []ent.Field{
		column.Ref("branchId", "The order's branch."),
		column.Ref("orderId", "The order."),
	}
}

func (CancellationNotice) Edges() []ent.Edge {
	return []ent.Edge{
		belongsTo("order", Order.Type, "The order."),
	}
}

func (CancellationNotice) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("order_id").Unique(),
		index.Fields("branch_id"),
	}
}

func (CancellationNotice) Policy() ent.Policy {
	return access.Policy{
		Read:  access.To(access.OrderDesk),
		Write: access.To(access.OrderDesk),
	}
}

func (CancellationNotice) Annotations() []schema.Annotation {
	return exposure.None()
}
