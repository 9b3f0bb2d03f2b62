package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema"
	"entgo.io/ent/schema/edge"

	"theke/domain/goods"
	"theke/domain/viewer"
	"theke/ent/access"
	"theke/ent/column"
	"theke/ent/schema/exposure"
)

// Menu is an arrangement of products that some branches sell from a given time on.
type Menu struct{ ent.Schema }

func (Menu) Mixin() []ent.Mixin {
	return []ent.Mixin{Revised{}, searched("name")}
}

func (Menu) Fields() []ent.Field {
	return []ent.Field{
		column.Line("name", "Name."),
		column.Time("availableFrom", "When it takes over. Without it, the menu counts as the oldest.").Optional(),
		column.Objects[goods.MenuEntry]("catalog", "MenuEntry", "Its categories and their products, in order."),
	}
}

func (Menu) Edges() []ent.Edge {
	return []ent.Edge{
		edge.To("branches", Branch.Type).Comment("The branches that use it."),
	}
}

func (Menu) Policy() ent.Policy {
	return access.Policy{
		Read:  access.To(access.Staff),
		Write: access.To(access.Roles(viewer.Manager)),
	}
}

func (Menu) Annotations() []schema.Annotation {
	return exposure.Resource("An arrangement of products that some branches sell from a given time on.")
}
