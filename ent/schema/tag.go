package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema"

	"theke/domain/viewer"
	"theke/ent/access"
	"theke/ent/column"
	"theke/ent/schema/exposure"
)

// Tag is a label for branches.
type Tag struct{ ent.Schema }

func (Tag) Mixin() []ent.Mixin {
	return []ent.Mixin{Revised{}, searched("name")}
}

func (Tag) Fields() []ent.Field {
	return []ent.Field{
		column.Line("name", "Name.").Required(),
		column.Ref("imageId", "Icon.").Optional(),
	}
}

func (Tag) Edges() []ent.Edge {
	return []ent.Edge{
		refersTo("image", Image.Type, "Icon."),
		listedBy("branches", Branch.Type, "tags"),
	}
}

func (Tag) Policy() ent.Policy {
	return access.Policy{
		Read:  access.To(access.Staff),
		Write: access.To(access.Roles(viewer.Manager)),
	}
}

func (Tag) Annotations() []schema.Annotation {
	return exposure.Resource("A label for branches.")
}
