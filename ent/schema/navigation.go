package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema"

	"theke/domain/content"
	"theke/domain/viewer"
	"theke/ent/access"
	"theke/ent/column"
	"theke/ent/schema/exposure"
)

// Navigation is a menu of links.
type Navigation struct{ ent.Schema }

func (Navigation) Mixin() []ent.Mixin {
	return []ent.Mixin{Revised{}, searched("identifier")}
}

func (Navigation) Fields() []ent.Field {
	return []ent.Field{
		column.Identifier("Short name. The storefront shows `main` and `footer`."),
		column.Objects[content.NavigationItem]("items", "NavigationItem", "Its entries."),
	}
}

func (Navigation) Policy() ent.Policy {
	return access.Policy{
		Read:  access.To(access.Roles(viewer.Editor)),
		Write: access.To(access.Roles(viewer.Editor)),
	}
}

func (Navigation) Annotations() []schema.Annotation {
	return exposure.Resource("A menu of links.")
}
