package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema"
	"entgo.io/ent/schema/index"

	"theke/domain/orders"
	"theke/ent/access"
	"theke/ent/column"
	"theke/ent/schema/exposure"
)

// Throttle pauses or slows one order type of a branch for a while. One that has ended stays in the
// table until the next replaces it.
type Throttle struct{ ent.Schema }

func (Throttle) Fields() []ent.Field {
	return []ent.Field{
		column.Ref("branchId", "The branch."),
		column.Enum[orders.Type]("orderType", "OrderType", "", "Takeaway, delivery or dine-in."),
		column.Int("extraMinutes", "How much longer orders take. Null stops them.").Optional(),
		column.Time("endsAt", "When it ends by itself."),
	}
}

func (Throttle) Edges() []ent.Edge {
	return []ent.Edge{
		belongsTo("branch", Branch.Type, "The branch it belongs to."),
	}
}

func (Throttle) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("branch_id", "order_type").Unique(),
	}
}

func (Throttle) Policy() ent.Policy {
	return access.Policy{
		Read:  access.To(access.OrderDesk),
		Write: access.To(access.OrderDesk),
	}
}

func (Throttle) Annotations() []schema.Annotation {
	return exposure.None()
}
