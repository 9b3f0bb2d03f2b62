package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema"

	"theke/domain/hours"
	"theke/domain/viewer"
	"theke/ent/access"
	"theke/ent/column"
	"theke/ent/schema/exposure"
)

// Category is a group of products on a menu.
type Category struct{ ent.Schema }

func (Category) Mixin() []ent.Mixin {
	return []ent.Mixin{Revised{}, searched("name")}
}

func (Category) Fields() []ent.Field {
	return []ent.Field{
		column.Line("name", "Name.").Required(),
		column.Text("description", 2000, "Plain text below the name."),
		column.Ref("imageId", "Picture.").Optional(),
		column.Flag("isEnabled", "Whether it can be ordered at all.").Default(true).Filter(),
		column.Objects[hours.Entry]("schedule", "HoursEntry", "When it can be ordered; empty for always."),
		column.Flag("isVisibleWhenUnavailable", "Whether it shows, greyed out, while unavailable."),
	}
}

func (Category) Edges() []ent.Edge {
	return []ent.Edge{
		refersTo("image", Image.Type, "Picture."),
		listedBy("departments", Department.Type, "categories"),
	}
}

func (Category) Policy() ent.Policy {
	return access.Policy{
		Read:  access.To(access.Staff),
		Write: access.To(access.Roles(viewer.Manager)),
	}
}

func (Category) Annotations() []schema.Annotation {
	return exposure.Resource("A group of products on a menu.")
}
