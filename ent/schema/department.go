package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema"
	"entgo.io/ent/schema/edge"

	"theke/ent/access"
	"theke/ent/column"
	"theke/ent/schema/exposure"
)

// Department is a branch's work area, which routes tickets and shifts.
type Department struct{ ent.Schema }

func (Department) Mixin() []ent.Mixin {
	return []ent.Mixin{Revised{}, searched("name")}
}

func (Department) Fields() []ent.Field {
	return []ent.Field{
		column.Line("name", "Name.").Required(),
		column.Ref("branchId", "The branch it belongs to.").Filter(),
	}
}

func (Department) Edges() []ent.Edge {
	return []ent.Edge{
		belongsTo("branch", Branch.Type, "The branch it belongs to."),
		edge.To("categories", Category.Type).Comment("The categories whose products it makes."),
		listedBy("devices", Device.Type, "departments"),
	}
}

func (Department) Policy() ent.Policy {
	return access.Policy{
		Read:  access.To(access.OrderDesk),
		Write: access.To(access.Admins),
	}
}

func (Department) Annotations() []schema.Annotation {
	return exposure.Resource("A branch's work area, which routes tickets and shifts.")
}
