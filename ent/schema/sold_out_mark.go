package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema"
	"entgo.io/ent/schema/index"

	"theke/ent/access"
	"theke/ent/column"
	"theke/ent/schema/exposure"
)

// SoldOutMark says that a branch has run out of a product or an option. Nothing has to happen when
// it ends: whoever reads it compares the time.
type SoldOutMark struct{ ent.Schema }

func (SoldOutMark) Mixin() []ent.Mixin {
	return []ent.Mixin{Created{}}
}

func (SoldOutMark) Fields() []ent.Field {
	return []ent.Field{
		column.Ref("branchId", "The branch."),
		column.Ref("productId", "The product; missing for an option in every product that has it.").Optional(),
		column.Line("part", "Name of the option's part; empty for the product itself."),
		column.Line("option", "Name of the option; empty for the product itself."),
		column.Time("endsAt", "When it can be had again; missing until further notice.").Optional(),
	}
}

func (SoldOutMark) Edges() []ent.Edge {
	return []ent.Edge{
		belongsTo("branch", Branch.Type, "The branch."),
		mayBelongTo("product", Product.Type, "The product."),
	}
}

func (SoldOutMark) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("branch_id"),
		index.Fields("product_id"),
	}
}

func (SoldOutMark) Policy() ent.Policy {
	return access.Policy{
		Read:  access.To(access.OrderDesk),
		Write: access.To(access.OrderDesk),
	}
}

func (SoldOutMark) Annotations() []schema.Annotation {
	return exposure.None()
}
